package org.plyscope.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.Games;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.rules.Rules;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;
import picocli.CommandLine.Option;

/** The options that say what an INPUT means. */
final class PositionOptions {
    @Option(
            names = "--rules",
            paramLabel = "FILE[:NAME]",
            description = "In place of INPUT: run a game's rules, in Python or Java, and take its tree.")
    private @Nullable String rules;

    @Option(
            names = "--game",
            paramLabel = "GAME",
            description = "${bundle:games}. Without it, the input shows whether it is a tic-tac-toe board or a tree.")
    private @Nullable String game;

    @Option(names = "--size", paramLabel = "CxR", description = "Connect Four's columns and rows (default 7x6).")
    private @Nullable String size;

    @Option(
            names = "--branching",
            paramLabel = "B[,B...]",
            description = "Shapes a flat list of leaves, the root's level first.")
    private @Nullable String branching;

    @Option(
            names = "--layers",
            paramLabel = "KIND[,KIND...]",
            description = "The kinds of a tree's levels, repeating: max,min,min or max,chance,min,chance.")
    private @Nullable String layers;

    @Option(
            names = "--let",
            paramLabel = "NAME=VALUE",
            description = "Gives an unknown leaf a value. It may be repeated.")
    private List<String> values = new ArrayList<>();

    @Option(
            names = "--turn",
            paramLabel = "x|o|max|min",
            description = "Who moves at the root (default: max, or the side with fewer marks).")
    private @Nullable String turn;

    @Option(names = "--max", paramLabel = "x|o", description = "Who is MAX on a board (default: whoever moves).")
    private @Nullable String max;

    @Option(names = "--quick-wins", description = "Score a nearer win higher.")
    private @Nullable Boolean quickWins;

    boolean hasRules() {
        return rules != null;
    }

    /** Reads the INPUT, or runs the rules that stand in its place. */
    Lesson load(@Nullable String input, Options options, Terminal terminal) {
        if (rules == null) {
            if (input == null) {
                throw new InputException("the INPUT is missing: name a position, or give --rules FILE");
            }
            return terminal.load(input, options);
        }
        InputException.refuseIf(
                input != null,
                "--rules takes the place of INPUT; leave out " + InputException.brief(String.valueOf(input)));
        Rules.Outcome outcome = terminal.withProgress(
                "unfolding", budget -> rules().orElseThrow().run(options, budget));
        if (outcome instanceof Rules.TooLarge tooLarge) {
            throw new InputException(tooLarge.why() + ": add --depth " + tooLarge.depth());
        } else if (outcome instanceof Rules.Several several) {
            throw new InputException(
                    rules + " has several games: " + Words.all(several.classNames()) + ". Name one, as in --rules "
                            + rules + ":" + several.classNames().get(0));
        }
        return terminal.warnedOf(((Rules.Unfolded) outcome).lesson());
    }

    /** The same for a command that takes any number of positions. The rules come last. */
    List<Lesson> loadAll(List<String> inputs, Options options, Terminal terminal) {
        List<Lesson> lessons = new ArrayList<>();
        inputs.forEach(input -> lessons.add(terminal.load(input, options)));
        if (hasRules()) {
            lessons.add(load(null, options, terminal));
        }
        return lessons;
    }

    Optional<Rules> rules() {
        return Optional.ofNullable(rules).map(Rules::named);
    }

    Options options() {
        return Options.NONE
                .set(Key.GAME, game == null ? null : Games.named(game).id())
                .with(Key.SIZE, size)
                .with(Key.BRANCHING, branching)
                .with(Key.LAYERS, layers)
                .with(Key.LET, values.isEmpty() ? null : String.join(",", values))
                .with(Key.TURN, turn)
                .with(Key.MAX, max)
                .set(Key.QUICK_WINS, quickWins);
    }
}
