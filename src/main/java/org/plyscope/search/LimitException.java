package org.plyscope.search;

/** A search would pass a limit. The message names the limit and the way out. */
public final class LimitException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Makes the exception with a message for the user. */
    public LimitException(String message) {
        super(message);
    }

    /** Returns the exception for work that the heap cannot hold, such as {@code "The search"}. */
    public static LimitException heap(String work) {
        return new LimitException(
                work + " needs more than the " + (Runtime.getRuntime().maxMemory() >> 20)
                        + " MB heap that Java has. Give it more (java -Xmx2g -jar ...), or ask for less:"
                        + " a horizon (--depth), a search that prunes, or a smaller tree.");
    }
}
