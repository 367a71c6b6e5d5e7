package org.plyscope.cli;

import org.jspecify.annotations.Nullable;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import picocli.CommandLine.Option;

/** The options that say what the window or a picture shows. */
final class ViewOptions {
    @Option(
            names = "--with",
            paramLabel = "ALGORITHM",
            description =
                    "A second search to compare with. It may carry its own options: alphabeta,cut=gt,order=worst.")
    private @Nullable String with;

    @Option(names = "--step", paramLabel = "N", description = "The step of the main search to show.")
    private @Nullable String step;

    Options options() {
        return Options.NONE.with(Key.WITH, with).with(Key.STEP, step);
    }
}
