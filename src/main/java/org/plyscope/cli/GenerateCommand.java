package org.plyscope.cli;

import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.game.Features;
import org.plyscope.game.Player;
import org.plyscope.game.RandomTree;
import org.plyscope.game.TreePosition;
import org.plyscope.input.Key;
import org.plyscope.input.NodeKind;
import org.plyscope.input.tree.Kinds;
import org.plyscope.text.InputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Prints a random tree. */
@Command(name = "generate", description = "Print a random tree in nested brackets.")
final class GenerateCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Option(names = "--branching", paramLabel = "B", description = "The children of a node (default 3).")
    private int branching = 3;

    @Option(names = "--height", paramLabel = "H", description = "The plies from the root to the leaves (default 3).")
    private int height = 3;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "One seed gives one tree, on every machine (default: a new seed, told on standard error).")
    private @Nullable Long seed;

    @Option(names = "--lowest", paramLabel = "N", description = "The lowest value of a leaf (default 0).")
    private int lowest;

    @Option(names = "--highest", paramLabel = "N", description = "The highest value of a leaf (default 20).")
    private int highest = 20;

    @Option(names = "--uneven", description = "Let some nodes have fewer children, and some branches end early.")
    private boolean uneven;

    @Option(
            names = "--layers",
            paramLabel = "KIND[,KIND...]",
            description = "The kinds of the levels, repeating (default max,min). Chance nodes get equal probabilities.")
    private String layers = "max,min";

    GenerateCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        RandomTree recipe = InputException.checked(() -> new RandomTree(branching, height, lowest, highest, uneven));
        List<NodeKind> kinds = Key.LAYERS.read(layers);
        long chosen = seed != null ? seed : new Random().nextInt(1_000_000);
        if (seed == null) {
            terminal.err().println("Seed: " + chosen);
        }
        TreePosition tree = Kinds.layered(recipe.grow(chosen), kinds);
        // Plain brackets do not say that MIN starts.
        boolean needsTurn = tree.turn() == Player.MIN && Features.of(tree).takesTurns();
        terminal.out().println((needsTurn ? "turn: min\n" : "") + LessonWriter.position(tree));
        return 0;
    }
}
