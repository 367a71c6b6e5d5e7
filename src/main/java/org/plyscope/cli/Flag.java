package org.plyscope.cli;

import java.util.List;
import org.plyscope.catalog.Games;
import org.plyscope.catalog.kind.GameKind;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.search.Algorithm;
import org.plyscope.text.Words;
import picocli.CommandLine.Model.OptionSpec;

/**
 * A flag that several commands share. It sets the {@link Key} of its name, as a line of a position file does.
 *
 * @param label what the help calls its value; empty if it takes none
 */
record Flag(Key<?> key, String label, String help) {
    /** What an INPUT means. */
    static final List<Flag> POSITION = List.of(
            new Flag(
                    Key.GAME,
                    "GAME",
                    games() + ". Without it, the input shows whether it is a tic-tac-toe board or a tree."),
            new Flag(Key.SIZE, "CxR", "Connect Four's columns and rows (default 7x6)."),
            new Flag(Key.BRANCHING, "B[,B...]", "Shapes a flat list of leaves, the root's level first."),
            new Flag(
                    Key.LAYERS,
                    "KIND[,KIND...]",
                    "The kinds of a tree's levels, repeating: max,min,min or max,chance,min,chance."),
            new Flag(Key.LET, "NAME=VALUE", "Gives an unknown leaf a value. It may be repeated."),
            new Flag(Key.TURN, "x|o|max|min", "Who moves at the root (default: max, or the side with fewer marks)."),
            new Flag(Key.MAX, "x|o|NAME", "Who is MAX on a board (default: whoever moves), or under --rules."),
            new Flag(Key.QUICK_WINS, "", "Score a nearer win higher."));

    static final List<Flag> SEARCH =
            List.of(new Flag(Key.ALGORITHM, "NAME", Key.ALGORITHM.wanted() + " (default alphabeta)."));

    /** The options of a search, short of which search it is. */
    static final List<Flag> TUNING = List.of(
            new Flag(Key.CUT, "ge|gt", "Stop when a value reaches the bound, or only when it passes it."),
            new Flag(Key.FAIL, "soft|hard", "Return the best value seen, or that value clamped to the window."),
            new Flag(Key.UPDATE, "after|before", "Narrow the window after the cutoff test, or before it."),
            new Flag(Key.DEPTH, "N", "Look N plies ahead, and estimate the positions there."),
            new Flag(Key.ORDER, "ORDER", "The order of moves: given (default), reverse, best, worst or random[:SEED]."),
            new Flag(Key.RANGE, "LO,HI", "Every score lies in here, and the search knows it."),
            new Flag(Key.WINDOW, "A,B", "The root's window, such as 3,inf. The result may then be only a bound."));

    static final List<Flag> MONTE_CARLO = List.of(
            new Flag(Key.ITERATIONS, "N", "For mcts: how many (default 100, or as many as --playouts has)."),
            new Flag(Key.EXPLORE, "C", "For mcts: the constant of UCB1 (default: the square root of 2)."),
            new Flag(Key.SEED, "N", "For mcts: the seed of its random moves (default 0)."),
            new Flag(Key.PLAYOUTS, "R[,R...]", "For mcts: results from 0 to 1 for MAX, in place of random play."),
            new Flag(Key.COUNTS, "", "For mcts: each U/N in the tree is a node's wins and playouts."));

    /** What the window or a picture shows. */
    static final List<Flag> VIEW = List.of(
            new Flag(
                    Key.WITH,
                    "ALGORITHM",
                    "A second search to compare with. It may carry its own options: alphabeta,cut=gt,order=worst."),
            new Flag(Key.STEP, "N", "The step of the main search to show."));

    /** The flag of a command that takes only some of the searches. */
    static List<Flag> search(List<Algorithm> taken, String remark) {
        return List.of(new Flag(
                Key.ALGORITHM,
                "NAME",
                Words.either(taken.stream().map(Algorithm::id).toList()) + remark));
    }

    String name() {
        return "--" + key.id();
    }

    OptionSpec option() {
        OptionSpec.Builder option = OptionSpec.builder(name()).description(help);
        return (label.isEmpty()
                        ? option.type(Boolean.class)
                        : option.type(String.class).paramLabel(label))
                .build();
    }

    /** Adds what was typed to some options. Of a flag that is repeated the last counts, but unknowns add up. */
    Options addTo(Options options, List<String> typed) {
        String value = key.equals(Key.LET) ? String.join(",", typed) : typed.get(typed.size() - 1);
        return options.with(key, key.equals(Key.GAME) ? Games.named(value).id() : value);
    }

    private static String games() {
        return Words.either(Games.ALL.stream().map(GameKind::id).toList());
    }
}
