package org.plyscope.view.draw.paint;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeSet;
import java.util.function.DoubleUnaryOperator;
import org.plyscope.game.Interval;
import org.plyscope.text.Words;
import org.plyscope.tree.Step;
import org.plyscope.tree.View;
import org.plyscope.tree.Window;
import org.plyscope.view.explain.step.SearchWords;
import org.plyscope.view.geom.Shape;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;

/**
 * The window on a number line, with the value that comes in. The numbers stand in their order at even distances, as only
 * the order decides a cutoff, and −∞ and +∞ need a place too.
 */
public final class NumberLine {
    public static final double HEIGHT = 58;

    private NumberLine() {}

    /** Paints the window of the current node, from (0, 0) to this width. */
    public static void paint(Pen pen, double width, View view) {
        SearchWords terms = new SearchWords(view.tree());
        Words words = terms.words();
        int visit = view.step().visit();
        Window window = terms.shown(visit, view.window(visit));
        // A child's value means nothing beside a chance node's window; what counts is where the mean can still lie.
        Optional<Interval> reach = view.tree().isChance(visit) ? Optional.of(view.reach(visit)) : Optional.empty();
        OptionalDouble incoming = reach.isPresent() ? OptionalDouble.empty() : incoming(view);
        TreeSet<Double> marks = new TreeSet<>(
                List.of(Double.NEGATIVE_INFINITY, window.alpha(), window.beta(), Double.POSITIVE_INFINITY));
        incoming.ifPresent(value -> marks.add(terms.shown(visit, value)));
        reach.ifPresent(ends -> marks.addAll(List.of(ends.low(), ends.high())));
        if (words.scoresResults() && marks.stream().allMatch(NumberLine::isPlainResult)) {
            marks.addAll(List.of(-1.0, 0.0, 1.0));
        }
        DoubleUnaryOperator place =
                value -> 14 + (width - 28) * marks.headSet(value).size() / (marks.size() - 1);
        double y = 29;
        double alpha = place.applyAsDouble(window.alpha());
        double beta = place.applyAsDouble(window.beta());
        pen.block(alpha, y - 9, Math.max(0, beta - alpha), 18, Ink.PATH_TINT);
        pen.line(14, y, width - 14, y, Ink.LINE, 1.2);
        for (double mark : marks) {
            double x = place.applyAsDouble(mark);
            String label = mark == window.alpha()
                    ? words.alpha(window)
                    : mark == window.beta() ? words.beta(window) : words.number(mark);
            pen.line(x, y - 4, x, y + 4, Ink.LINE, 1.2);
            pen.centred(label, x, y + 22, TextStyle.plain(12.5, Ink.TEXT), Math.min(56, width / marks.size()));
        }
        reach.ifPresent(ends -> {
            double low = place.applyAsDouble(ends.low());
            Shape bar = Pen.rounded(low - 5, y - 5, place.applyAsDouble(ends.high()) - low + 10, 10, 5);
            pen.framed(bar, view.hasSkipped(visit) ? Ink.PRUNED : Ink.CHANCE, Ink.PAPER, 1.5);
        });
        double apart = alpha == beta ? 7 : 0;

        paintEnd(pen, "α", alpha, -apart, y);
        paintEnd(pen, "β", beta, apart, y);
        incoming.ifPresent(value -> {
            Shape dot = Pen.circle(place.applyAsDouble(terms.shown(visit, value)), y, 6);
            pen.framed(dot, view.step().kind() == Step.Kind.CUTOFF ? Ink.PRUNED : Ink.TEXT, Ink.PAPER, 1.5);
        });
    }

    private static boolean isPlainResult(double value) {
        return Double.isInfinite(value) || value == 0 || Math.abs(value) == 1;
    }

    private static OptionalDouble incoming(View view) {
        Step step = view.step();
        return switch (step.kind()) {
            case UPDATE, CUTOFF ->
                OptionalDouble.of(view.tree().result(step.child()).number());
            case SCORE, HIT ->
                OptionalDouble.of(view.tree().result(step.visit()).number());
            case START, PASS, ENTER -> OptionalDouble.empty();
        };
    }

    private static void paintEnd(Pen pen, String letter, double x, double shift, double y) {
        pen.line(x + shift / 4, y - 12, x + shift / 4, y + 12, Ink.PATH, 3);
        pen.centred(letter, x + shift, y - 22, TextStyle.bold(15, Ink.PATH), 20);
    }
}
