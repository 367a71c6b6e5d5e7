package org.plyscope.cli;

import org.plyscope.notation.InputException;
import org.plyscope.notation.Lesson;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The {@code trace} command. */
@Command(name = "trace", description = "Print every step of a search.")
final class TraceCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "INPUT", description = INPUT)
    private String input = "";

    @Mixin
    private PositionOptions position = new PositionOptions();

    @Mixin
    private SearchOptions search = new SearchOptions();

    @Override
    public Integer call() {
        Lesson lesson = terminal().load(input, position.options().and(search.options()));
        throw new InputException("trace is not built yet for " + lesson.position());
    }
}
