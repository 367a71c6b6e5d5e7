package org.plyscope.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.io.Inputs;
import org.plyscope.rules.Rules;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** A command that reads positions. It returns its exit status, and refuses bad input by throwing an InputException. */
abstract class PositionCommand implements Callable<Integer> {
    /** The help text of an INPUT parameter. */
    static final String INPUT =
            "A file, - for standard input, an example such as sample-1, a code such as 7/hard, start, or the position itself.";

    final Terminal terminal;
    private final List<Flag> flags;
    private final Map<Flag, OptionSpec> declared = new LinkedHashMap<>();

    @Option(
            names = "--rules",
            paramLabel = "FILE[:NAME]",
            description = "In place of INPUT: run a game's rules, in Python or Java, and take its tree.")
    private @Nullable String rules;

    @Option(
            names = "--after",
            paramLabel = "MOVE",
            description = "With --rules: start from the position after this move. It may be repeated.")
    private List<String> after = new ArrayList<>();

    /** Makes a command that takes the flags of a position, and these groups of others. */
    PositionCommand(Terminal terminal, List<List<Flag>> groups) {
        this.terminal = terminal;
        this.flags = Stream.concat(Flag.POSITION.stream(), groups.stream().flatMap(List::stream))
                .toList();
    }

    @Spec
    final void declareFlags(CommandSpec command) {
        flags.forEach(flag -> declared.put(flag, flag.option()));
        declared.values().forEach(command::addOption);
    }

    /** The options that the flags have set. */
    final Options options() {
        InputException.refuseIf(
                rules == null && !after.isEmpty(), "--after plays moves by a game's rules, so it needs --rules FILE");
        Options options = Options.NONE;
        for (Map.Entry<Flag, OptionSpec> flag : declared.entrySet()) {
            List<String> typed =
                    flag.getValue().typedValues().stream().map(Object::toString).toList();
            if (typed.isEmpty()) {
                continue;
            }
            options = rules != null && flag.getKey().key().equals(Key.MAX)
                    ? options.set(Key.MAX_PLAYER, typed.get(typed.size() - 1).strip())
                    : flag.getKey().addTo(options, typed);
        }
        return options;
    }

    final Optional<Rules> rules() {
        return Optional.ofNullable(rules)
                .map(name -> Rules.named(name)
                        .startingAfter(after.stream().map(String::strip).toList()));
    }

    /** Reads the INPUT, or runs the rules that stand in its place. */
    final Lesson load(@Nullable String input, Options options) {
        if (rules == null) {
            InputException.refuseIf(input == null, "the INPUT is missing: name a position, or give --rules FILE");
            return terminal.load(Objects.requireNonNull(input), options);
        }
        InputException.refuseIf(
                input != null,
                "--rules takes the place of INPUT; leave out " + InputException.brief(String.valueOf(input)));
        Rules.Outcome outcome = terminal.withProgress(
                "unfolding", budget -> rules().orElseThrow().run(options, budget));
        if (outcome instanceof Rules.Several several) {
            throw new InputException(
                    rules + " has several games: " + Words.all(several.classNames()) + ". Name one, as in --rules "
                            + rules + ":" + several.classNames().get(0));
        }
        return terminal.warnedOf(((Rules.Unfolded) outcome).lesson());
    }

    /** The files behind these INPUTs, which no output may replace. Standard input may be a file too. */
    static List<Path> filesOf(List<String> inputs) {
        return inputs.stream()
                .flatMap(input -> Inputs.file(input.equals("-") ? "/dev/stdin" : input).stream())
                .toList();
    }
}
