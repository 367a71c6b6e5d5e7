package org.plyscope.cli;

import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ParentCommand;

/** A command. It returns its exit status, and refuses bad input or usage by throwing an InputException. */
abstract class Subcommand implements Callable<Integer> {

    /** The help text of an INPUT parameter. */
    static final String INPUT =
            "A file, - for standard input, an example such as sample-1, a code such as 7/hard, start, or the position itself.";

    @ParentCommand
    private @Nullable RootCommand root;

    final Terminal terminal() {
        return Objects.requireNonNull(root).terminal();
    }
}
