package org.plyscope.search;

import org.plyscope.platform.Platform;

/** A search would pass a limit. The message names the limit and the way out. */
public final class LimitException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String limit;
    /** Has a slot in braces where the way to set a depth goes. */
    private final String advice;

    /** Makes the exception with a message for the user. */
    public LimitException(String message) {
        this(message, "");
    }

    LimitException(String limit, String advice) {
        super(advice.isEmpty() ? limit : limit + " " + advice.replace("{depth}", "--depth"));
        this.limit = limit;
        this.advice = advice;
    }

    /** Returns the exception for work that the heap cannot hold, such as {@code "The search"}. */
    public static LimitException heap(String work) {
        return new LimitException(
                work + " needs more than the " + (Platform.CURRENT.heapLimit() >> 20) + " MB heap that Java has.",
                "Give it more (java -Xmx2g -jar ...), or ask for less: a nearer horizon ({depth}), a search that prunes, or a smaller tree.");
    }

    /** The same limit, passed by a search that has a depth already. */
    LimitException despiteADepth() {
        return new LimitException(limit, "Lower the depth ({depth}), or choose a search that prunes more.");
    }

    /** Returns the sentence that names the limit. */
    public String limit() {
        return limit;
    }

    /** Returns the way out, if one is known, for a program in which a depth is set like this: {@code --depth}. */
    public String advice(String depthOption) {
        return advice.replace("{depth}", depthOption);
    }
}
