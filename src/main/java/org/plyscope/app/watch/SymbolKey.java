package org.plyscope.app.watch;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.plyscope.app.model.Workbench;
import org.plyscope.game.Features;
import org.plyscope.game.Player;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;
import org.plyscope.tree.SearchTree;
import org.plyscope.view.geom.Line;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Painting;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;
import org.plyscope.view.replay.Replay;

/** "Reading the picture": draws the symbols that the search on screen has, each beside its meaning. */
public final class SymbolKey implements Painting {
    public static final String TITLE = "Reading the picture";

    private static final double SYMBOL = 76;
    private static final double LINE = 17;
    private static final TextStyle MEANING = TextStyle.plain(13.5, Ink.TEXT);

    /** A symbol is painted around the origin. */
    private record Entry(Consumer<Pen> symbol, String meaning) {}

    private final List<Entry> entries = new ArrayList<>();

    public SymbolKey(Workbench bench) {
        Replay replay = bench.playhead().replay();
        List<SearchPlan> plans =
                replay.searches().stream().map(SearchTree::plan).toList();
        Features game = Features.of(bench.lesson().position());
        Predicate<Trait> some =
                trait -> plans.stream().anyMatch(plan -> plan.algorithm().has(trait));
        boolean prunes = plans.stream().anyMatch(plan -> plan.algorithm().prunes());
        add(!game.hasTuples(), triangle(Player.MAX), "MAX moves here, and wants a high score.");
        add(!game.hasTuples(), triangle(Player.MIN), "MIN moves here, and wants a low score.");
        add(
                game.hasChance() || some.test(Trait.RANDOM_OPPONENT),
                pen -> pen.framed(Pen.circle(0, 0, 11), Ink.CHANCE_TINT, Ink.CHANCE, 1.5),
                "Chance decides. The node is worth the weighted mean of its children.");
        add(
                game.hasTuples(),
                card("(1, 2, 6)", Ink.LINE, 1),
                "A score for each player. Each picks by her own, which is bold.");
        add(
                replay.hasIterations(),
                card("3/5", Ink.LINE, 1),
                "3 wins in 5 playouts, for the player who moved into the node.");
        add(true, card("…", Ink.PATH, 3), "The search is here now.");
        add(
                !plans.isEmpty() && !game.hasTuples(),
                card("≤ 2", Ink.LINE, 1),
                "The node is worth 2 or less. A number that stands alone is exact.");
        add(
                some.test(Trait.MOVERS_SIDE),
                card("−3", Ink.LINE, 1),
                "Under negamax, a number is from the side of whoever moves there.");
        add(
                plans.stream().anyMatch(SearchPlan::hasDepth),
                card("≈ 0.2", Ink.LINE, 1),
                "An estimate from the horizon, and not a final score.");
        add(
                some.test(Trait.WINDOW),
                SymbolKey::paintWindow,
                "On the way here, MAX is already sure of α, and MIN of β. Only values in this window can matter.");
        add(true, pen -> pen.line(-24, 0, 24, 0, Ink.PATH, 3.4), "The path from the root. At the end, best play.");
        add(
                !plans.isEmpty(),
                pen -> pen.line(-24, 0, 24, 0, Ink.TEXT, 2.2),
                "Heavy: the move that gave a node its value. Thin lines are searched if dark, and still to come if pale.");
        add(
                prunes,
                pen -> pen.dashed(new Line(-24, 0, 24, 0), Ink.PRUNED, 1.6),
                "Pruned: never searched, since it cannot change the root's value.");
        add(
                prunes && some.test(Trait.WINDOW),
                card("3", Ink.SOURCE, 3),
                "At a cutoff: where the bound was set, by which move, and from which leaf. If that is above the parent, the cutoff is deep.");
        add(
                !plans.isEmpty()
                        && !game.hasTuples()
                        && !bench.playhead().main().drawn().fitsWhole(),
                SymbolKey::paintDots,
                "A small node, in the colour of whoever is ahead. A hollow one has only a bound.");
    }

    public double height(double width) {
        return entries.stream().mapToDouble(entry -> height(entry, width)).sum();
    }

    /** All the meanings, for a screen reader. */
    public String description() {
        return entries.stream().map(Entry::meaning).collect(Collectors.joining(" "));
    }

    @Override
    public void paint(Pen pen, double width, double height) {
        double top = 0;
        for (Entry entry : entries) {
            double middle = top + height(entry, width) / 2;
            pen.at(SYMBOL / 2, middle, 1, () -> entry.symbol.accept(pen));
            List<String> lines = MEANING.wrap(entry.meaning, width - SYMBOL);
            for (int i = 0; i < lines.size(); i++) {
                pen.left(lines.get(i), SYMBOL, middle + LINE * (i - (lines.size() - 1) / 2.0), MEANING, width - SYMBOL);
            }
            top += height(entry, width);
        }
    }

    private void add(boolean applies, Consumer<Pen> symbol, String meaning) {
        if (applies) {
            entries.add(new Entry(symbol, meaning));
        }
    }

    private static double height(Entry entry, double width) {
        return Math.max(2, MEANING.wrap(entry.meaning, width - SYMBOL).size()) * LINE + 6;
    }

    private static Consumer<Pen> triangle(Player player) {
        return pen -> pen.framed(
                Pen.triangle(player, 0, 0, 30, 24),
                player == Player.MAX ? Ink.MAX_TINT : Ink.MIN_TINT,
                Ink.of(player),
                1.5);
    }

    private static Consumer<Pen> card(String text, Ink frame, double width) {
        return pen -> {
            pen.framed(Pen.rounded(-28, -14, 56, 28, 6), Ink.CARD, frame, width);
            pen.centred(text, 0, 0, TextStyle.bold(14, Ink.TEXT), 54);
        };
    }

    private static void paintWindow(Pen pen) {
        pen.fill(Pen.rounded(-28, -17, 56, 34, 5), Ink.CHIP);
        pen.centred("α = 3", 0, -8, TextStyle.bold(13, Ink.ON_CHIP), 54);
        pen.centred("β = 5", 0, 8, TextStyle.bold(13, Ink.ON_CHIP), 54);
    }

    private static void paintDots(Pen pen) {
        pen.fill(Pen.circle(-16, 0, 5), Ink.MAX);
        pen.fill(Pen.circle(0, 0, 5), Ink.MIN);
        pen.outline(Pen.circle(16, 0, 4.2), Ink.MUTED, 1.6);
    }
}
