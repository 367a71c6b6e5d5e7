package org.plyscope.cli;

import picocli.CommandLine.Mixin;

/** A command that reads a position. */
abstract class PositionCommand extends Subcommand {
    /** The help text of an INPUT parameter. */
    static final String INPUT =
            "A file, - for standard input, an example such as sample-1, a code such as 7/hard, start, or the position itself.";

    @Mixin
    PositionOptions position = new PositionOptions();
}
