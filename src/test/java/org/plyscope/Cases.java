package org.plyscope;

import java.util.stream.IntStream;

/** How many seeded cases a long test takes: a few for whoever waits for {@code mvn verify}, and all of them in CI. */
public final class Cases {
    private Cases() {}

    public static int of(int few, int all) {
        return Needs.isInCi() ? all : few;
    }

    /** The moments from 0 to the last. A long search has some left out, but never its last. */
    public static IntStream moments(int last) {
        int stride = of(1 + last / 150, 1);
        return IntStream.rangeClosed(0, last).filter(moment -> moment % stride == 0 || moment == last);
    }
}
