package org.plyscope.cli;

import org.jspecify.annotations.Nullable;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that choose a search and set it up. */
final class SearchOptions {
    @Option(names = "--algorithm", paramLabel = "NAME", description = "${bundle:searches}.")
    private @Nullable String algorithm;

    @Mixin
    private TuningOptions tuning = new TuningOptions();

    Options options() {
        return tuning.options().with(Key.ALGORITHM, algorithm);
    }
}
