package org.plyscope.platform;

import java.util.ServiceLoader;
import java.util.function.Supplier;

/** What differs between a JVM and a browser, short of a screen and files. */
public interface Platform {
    Platform CURRENT = find();

    /** Does some work with a stack that holds a tree of 1,000 levels, and returns or throws what it does. */
    <T> T withDeepStack(Supplier<T> work);

    Limits limits();

    /** The most bytes that the program may hold. */
    long heapLimit();

    /** The bytes that it can still take, without counting garbage. */
    long heapLeft();

    /** Returns the width of a text in one of the bundled typefaces, which is given by its constant's name. */
    double textWidth(String face, double size, String text);

    /** A Mac has ⌘ where others have Ctrl, and its trackpad scrolls in another way. */
    boolean isMac();

    /** The compiler for the browser puts that platform in the place of this call. */
    private static Platform find() {
        return ServiceLoader.load(Platform.class, Platform.class.getClassLoader())
                .iterator()
                .next();
    }
}
