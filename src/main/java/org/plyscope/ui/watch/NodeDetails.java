package org.plyscope.ui.watch;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.plyscope.draw.BoardPicture;
import org.plyscope.draw.Children;
import org.plyscope.draw.Ink;
import org.plyscope.draw.Node;
import org.plyscope.draw.Pen;
import org.plyscope.draw.Type;
import org.plyscope.explain.Terms;
import org.plyscope.explain.Words;
import org.plyscope.game.Player;
import org.plyscope.game.TicTacToe;
import org.plyscope.search.Bound;
import org.plyscope.search.SearchPlan;
import org.plyscope.tree.Claim;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.View;
import org.plyscope.ui.model.Lane;

/** The current node, large: its board with what is known of each move, and a few facts. */
final class NodeDetails {
    static final double HEIGHT = 124;

    private static final int MOVES_LISTED = 6;

    private NodeDetails() {}

    static void paint(Pen pen, double room, Lane lane) {
        List<Node> path = lane.looks().path();
        Node node = path.get(path.size() - 1);
        Rectangle2D area = new Rectangle2D.Double(0, 0, 120, 120);
        Optional<BoardPicture> picture = BoardPicture.of(node.position(), node.move());
        Children children = lane.outline().children(node);
        if (picture.isPresent()) {
            picture.get().paint(pen, area);
            for (int i = 0; i < children.size() && children.size() <= 20; i++) {
                annotate(pen, picture.get().placeOf(children.get(i).move(), area), children.get(i), lane);
            }
        } else {
            list(pen, area, node, lane);
        }
        paintFacts(pen, 134, room - 134, lane.view());
    }

    private static void annotate(Pen pen, Rectangle2D place, Node child, Lane lane) {
        String known = known(child, lane);
        double size = Math.min(15, place.getWidth() * 0.6);
        if (child.parent() != null && child.parent().position() instanceof TicTacToe) {
            pen.left(Integer.toString(child.move()), place.getX() + 3, place.getY() + 8, Type.plain(10, Ink.MUTED), 12);
        } else if (!known.isEmpty()) {
            pen.fill(place, Ink.PAPER);
        }
        // A cell too small for a number still shows that its move is done or cut.
        String text = place.getWidth() < 28 && known.length() > 2 ? (known.equals("cut") ? "×" : "✓") : known;
        pen.centred(
                text,
                place.getCenterX(),
                place.getCenterY() + size / 7,
                Type.bold(size, known.equals("cut") ? Ink.PRUNED : Ink.TEXT),
                place.getWidth() - 2);
    }

    /** Of a long list, the moves around the one that the search is at. */
    private static void list(Pen pen, Rectangle2D area, Node node, Lane lane) {
        Children children = lane.outline().children(node);
        pen.fill(Pen.rounded(0, 0, area.getWidth(), area.getHeight(), 6), Ink.BAND);
        int listed = children.size() > MOVES_LISTED ? MOVES_LISTED - 1 : children.size();
        int first = Math.max(0, Math.min(children.size() - listed, lane.looks().childInHand(node, children) - 3));
        for (int i = 0; i < listed; i++) {
            Node child = children.get(first + i);
            String known = known(child, lane);
            pen.left(child.movePhrase(), 8, 13 + 19 * i, Type.plain(12.5, Ink.TEXT), known.isEmpty() ? 104 : 66);
            pen.right(
                    known,
                    area.getWidth() - 8,
                    13 + 19 * i,
                    Type.bold(13, known.equals("cut") ? Ink.PRUNED : Ink.TEXT),
                    38);
        }
        if (listed < children.size() || listed == 0) {
            pen.left(
                    listed == 0 ? "no moves" : "of " + Words.count(children.size()) + " moves",
                    8,
                    13 + 19 * listed,
                    Type.plain(12.5, Ink.MUTED),
                    104);
        }
    }

    /** What a move has given the current node, from the side that the node is shown from. */
    private static String known(Node child, Lane lane) {
        View view = lane.view();
        int visit = child.visit(lane.inOutline());
        if (visit == SearchTree.NONE) {
            return view.hasSkipped(view.step().visit()) ? "cut" : "";
        }
        Terms terms = new Terms(view.tree());
        boolean isReplaced = terms.secondSearchOf(visit).stream().anyMatch(view::isDone);
        return view.isDone(visit) && !isReplaced
                ? terms.claim(view.step().visit(), view.tree().result(visit))
                : "";
    }

    private static void paintFacts(Pen pen, double x, double room, View view) {
        SearchTree tree = view.tree();
        Terms terms = new Terms(tree);
        int visit = view.step().visit();
        Player turn = tree.turn(visit);
        String mover = terms.mover(visit).equals(turn.name()) ? " moves" : " · " + terms.mover(visit) + " moves";
        if (tree.isLeaf(visit)) {
            pen.left(tree.isEstimate(visit) ? "At the horizon" : "A leaf", x, 10, Type.bold(14, Ink.TEXT), room);
        } else {
            pen.fill(Pen.triangle(turn, x + 6, 10, 12, 10), Ink.of(turn));
            pen.left(turn + mover, x + 17, 10, Type.bold(14, Ink.of(turn)), room - 17);
        }
        String reach = tree.horizon(visit) == SearchPlan.NO_DEPTH ? "" : ", to depth " + tree.horizon(visit);
        List<String> facts = new ArrayList<>();
        facts.add("Path: " + terms.path(visit, 21));
        facts.add(view.claim(visit)
                .map(claim -> value(terms, visit, claim) + reach)
                .orElse("No value yet"));
        if (tree.plan().algorithm().usesWindow()) {
            Player alphaOwner = terms.ownerOfAlpha(visit);
            facts.add(bound(view, terms, alphaOwner));
            facts.add(bound(view, terms, alphaOwner.other()));
        }
        for (int i = 0; i < facts.size(); i++) {
            pen.left(facts.get(i), x, 35 + 24 * i, Type.plain(13, Ink.TEXT), room);
        }
    }

    private static String value(Terms terms, int visit, Claim claim) {
        String text = terms.claim(visit, claim);
        return claim.bound() == Bound.NONE
                ? text + " so far"
                : "Value " + (claim.bound() == Bound.EXACT ? "= " : "") + text;
    }

    private static String whereIs(int ancestor, View view, Terms terms) {
        int levels = view.tree().depth(view.step().visit()) - view.tree().depth(ancestor);
        String place = terms.place(ancestor);
        return levels == 0
                ? "here"
                : place.length() <= 10 ? "at " + place : Words.count(levels, "level", "levels") + " up";
    }

    private static String bound(View view, Terms terms, Player owner) {
        int visit = view.step().visit();
        String origin = view.sourceOf(visit, owner)
                .map(source -> ", set " + whereIs(source.ancestor(), view, terms))
                .orElse("");
        return terms.bound(visit, view.window(visit), owner) + origin;
    }
}
