package org.plyscope.cli;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.Games;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import picocli.CommandLine.Option;

/** The options that say what an INPUT means. */
final class PositionOptions {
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
