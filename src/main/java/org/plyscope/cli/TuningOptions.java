package org.plyscope.cli;

import org.jspecify.annotations.Nullable;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import picocli.CommandLine.Option;

/** The options of a search, short of which search it is. */
final class TuningOptions {
    @Option(
            names = "--cut",
            paramLabel = "ge|gt",
            description = "Stop when a value reaches the bound, or only when it passes it.")
    private @Nullable String cut;

    @Option(
            names = "--fail",
            paramLabel = "soft|hard",
            description = "Return the best value seen, or that value clamped to the window.")
    private @Nullable String fail;

    @Option(
            names = "--update",
            paramLabel = "after|before",
            description = "Narrow the window after the cutoff test, or before it.")
    private @Nullable String update;

    @Option(names = "--depth", paramLabel = "N", description = "Look N plies ahead, and estimate the positions there.")
    private @Nullable String depth;

    @Option(
            names = "--order",
            paramLabel = "ORDER",
            description = "The order of moves: given (default), reverse, best, worst or random[:SEED].")
    private @Nullable String order;

    @Option(names = "--range", paramLabel = "LO,HI", description = "Every score lies in here, and the search knows it.")
    private @Nullable String range;

    @Option(
            names = "--window",
            paramLabel = "A,B",
            description = "The root's window, such as 3,inf. The result may then be only a bound.")
    private @Nullable String window;

    Options options() {
        return Options.NONE
                .with(Key.CUT, cut)
                .with(Key.FAIL, fail)
                .with(Key.UPDATE, update)
                .with(Key.DEPTH, depth)
                .with(Key.ORDER, order)
                .with(Key.RANGE, range)
                .with(Key.WINDOW, window);
    }
}
