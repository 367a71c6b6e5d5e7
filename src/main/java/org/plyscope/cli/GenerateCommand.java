package org.plyscope.cli;

import org.plyscope.notation.InputException;
import org.plyscope.notation.Lesson;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The {@code generate} command. */
@Command(name = "generate", description = "Print a random tree.")
final class GenerateCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "INPUT", description = INPUT)
    private String input = "";

    @Mixin
    private PositionOptions position = new PositionOptions();

    @Mixin
    private SearchOptions search = new SearchOptions();

    @Override
    public Integer call() {
        Lesson lesson = terminal().load(input, position.options().and(search.options()));
        throw new InputException("generate is not built yet for " + lesson.position());
    }
}
