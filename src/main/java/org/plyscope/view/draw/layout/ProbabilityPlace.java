package org.plyscope.view.draw.layout;

import java.util.Optional;
import org.plyscope.game.Position;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Trait;
import org.plyscope.text.Words;
import org.plyscope.view.draw.model.Mover;
import org.plyscope.view.geom.Point;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.TextStyle;

/** Where the edge from a typed tree's chance node says how likely it is. A board's moves are all equally likely. */
public record ProbabilityPlace(String text, Rect area, double scale) {
    private static final TextStyle TYPE = TextStyle.bold(Box.SMALL_TEXT, Ink.CHANCE);
    private static final double HEIGHT = 17;
    /** How far down its edge a probability stands. */
    private static final double SHARE_DOWN = 0.6;

    /** That of the edge which leads to a box, if it has one. */
    public static Optional<ProbabilityPlace> of(Box box, Algorithm search) {
        Box parent = box.parent();
        if (!search.has(Trait.CHANCE) || box.node().picture().isPresent() || parent == null) {
            return Optional.empty();
        }
        Position from = parent.form().hasText() ? parent.node().position() : null;
        if (from == null
                || !box.form().hasText()
                || box.form() == Box.Form.TILE
                || box.node().move() < 0
                || !Mover.at(parent.node(), search).isChance()) {
            return Optional.empty();
        }
        String text = Words.probability(from, box.node().move());
        double width = TYPE.width(text) + 7;
        Point at = box.alongEdge(box.form().isCard() ? 0.95 : SHARE_DOWN);
        // Among close siblings it shrinks, so as not to run into theirs.
        double scale = Math.min(
                Math.min(box.scale(), parent.scale()),
                box.form().isCard()
                        ? box.scale()
                        : Math.max(0.6, 2 * SHARE_DOWN * box.room() / (width + 2)) * box.scale());
        // Far out in a wide fan, that point of the edge lies over a sibling, whose probability it would seem to be.
        double over = box.alongEdge(1).x();
        double reach = box.room() * box.scale() / 2;
        double x = Math.max(over - reach, Math.min(over + reach, at.x()));
        Rect area = new Rect(x - width * scale / 2, at.y() - HEIGHT * scale / 2, width * scale, HEIGHT * scale);
        return Optional.of(new ProbabilityPlace(text, area, scale));
    }
}
