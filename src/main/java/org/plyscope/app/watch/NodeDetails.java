package org.plyscope.app.watch;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.search.Bound;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;
import org.plyscope.text.Words;
import org.plyscope.tree.Claim;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.View;
import org.plyscope.view.draw.model.Children;
import org.plyscope.view.draw.model.Mover;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.explain.step.SearchWords;
import org.plyscope.view.explain.step.UtilityTuples;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.look.BoardPicture;
import org.plyscope.view.look.Picture;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;
import org.plyscope.view.replay.SearchLane;

/** The current node, large: its board with what is known of each move, and a few facts. */
public final class NodeDetails {
    public static final double HEIGHT = 124;

    private static final int MOVES_LISTED = 6;

    private record Known(String text, String sign, Ink ink) {
        static final Known NOTHING = new Known("", "", Ink.TEXT);
    }

    private NodeDetails() {}

    public static void paint(Pen pen, double room, SearchLane lane) {
        Node node = lane.looks().current();
        Rect area = new Rect(0, 0, 120, 120);

        Children children = lane.drawn().children(node);
        if (node.picture().orElse(null) instanceof BoardPicture picture) {
            picture.paint(pen, area);
            for (int i = 0; i < children.size() && children.size() <= 20; i++) {
                annotate(pen, picture, area, children.get(i), lane);
            }
        } else {
            node.picture()
                    .filter(Picture::isBoard)
                    .ifPresentOrElse(board -> board.paint(pen, area), () -> list(pen, area, node, lane));
        }
        paintFacts(
                pen,
                134,
                room - 134,
                lane.view(),
                Mover.at(node, lane.view().tree().plan().algorithm()));
    }

    private static void annotate(Pen pen, BoardPicture picture, Rect area, Node child, SearchLane lane) {
        Rect place = picture.placeOf(child.move(), area);
        Known known = known(child, lane);
        double size = Math.min(15, place.width() * 0.6);
        picture.clearForValue(pen, child.move(), place, !known.text.isEmpty());
        // A cell too small for a number still shows that its move is done or cut.
        String text = place.width() < 28 && known.text.length() > 2 ? known.sign : known.text;
        pen.centred(
                text, place.centreX(), place.centreY() + size / 7, TextStyle.bold(size, known.ink), place.width() - 2);
    }

    /** Of a long list, the moves around the one that the search is at. */
    private static void list(Pen pen, Rect area, Node node, SearchLane lane) {
        Children children = lane.drawn().children(node);
        pen.fill(Pen.rounded(0, 0, area.width(), area.height(), 6), Ink.BAND);
        int listed = children.size() > MOVES_LISTED ? MOVES_LISTED - 1 : children.size();
        int first = Math.max(0, Math.min(children.size() - listed, lane.looks().childInHand(node, children) - 3));
        for (int i = 0; i < listed; i++) {
            Node child = children.get(first + i);
            Known known = known(child, lane);
            double valueRoom = lane.drawn().hasTuples() ? 76 : 38;
            Position position = node.position();
            String odds = position != null && position.isChanceNode()
                    ? " · " + Words.probability(position, child.move())
                    : "";
            pen.left(
                    child.movePhrase() + odds,
                    8,
                    13 + 19 * i,
                    TextStyle.plain(12.5, Ink.TEXT),
                    known.text.isEmpty() ? 104 : 104 - valueRoom);
            pen.right(known.text, area.width() - 8, 13 + 19 * i, TextStyle.bold(13, known.ink), valueRoom);
        }
        if (listed < children.size() || listed == 0) {
            pen.left(
                    listed == 0 ? "no moves" : "of " + Words.count(children.size()) + " moves",
                    8,
                    13 + 19 * listed,
                    TextStyle.plain(12.5, Ink.MUTED),
                    104);
        }
    }

    /** What a move has given the current node, from the side that the node is shown from. */
    private static Known known(Node child, SearchLane lane) {
        View view = lane.view();
        int visit = child.visit(lane.inDrawn());
        if (visit == SearchTree.NONE) {
            return view.hasSkipped(view.step().visit()) ? new Known("cut", "×", Ink.PRUNED) : Known.NOTHING;
        }
        SearchWords terms = new SearchWords(view.tree());
        boolean isReplaced = terms.secondSearchOf(visit).stream().anyMatch(view::isDone);
        if (!view.isDone(visit) || isReplaced) {
            return Known.NOTHING;
        }
        return new Known(
                lane.drawn().hasTuples()
                        ? terms.value(visit)
                        : terms.claim(view.step().visit(), view.tree().result(visit)),
                "✓",
                Ink.TEXT);
    }

    private static void paintFacts(Pen pen, double x, double room, View view, Mover mover) {
        SearchTree tree = view.tree();
        SearchWords terms = new SearchWords(tree);
        int visit = view.step().visit();
        String name = Words.capital(terms.mover(visit));
        String moves = switch (mover.kind()) {
            case MAX_OR_MIN, ONE_OF_SEVERAL ->
                (name.equals(mover.name()) ? "" : mover.name() + " · ") + name + " moves";
            case CHANCE -> "Chance decides";
            case RANDOM_PLAYER -> name + " moves at random";
        };
        if (tree.isLeaf(visit)) {
            pen.left(tree.isEstimate(visit) ? "At the horizon" : "A leaf", x, 10, TextStyle.bold(14, Ink.TEXT), room);
        } else {
            pen.fill(mover.shape(x + 6, 10, 12, 10), mover.nameInk());
            pen.left(moves, x + 17, 10, TextStyle.bold(14, mover.nameInk()), room - 17);
        }
        String reach = tree.horizon(visit) == SearchPlan.NO_DEPTH ? "" : ", to depth " + tree.horizon(visit);
        List<String> facts = new ArrayList<>();
        facts.add(tree.parent(visit) == SearchTree.NONE ? "The root" : "Path: " + terms.line(visit));
        facts.add(view.claim(visit)
                .map(claim -> value(view, terms, claim) + reach)
                .orElse("No value yet"));
        if (tree.plan().algorithm().has(Trait.WINDOW) && view.isEntered(visit)) {
            Player alphaOwner = terms.ownerOfAlpha(visit);
            facts.add(bound(view, terms, alphaOwner));
            facts.add(bound(view, terms, alphaOwner.other()));
        }
        for (int i = 0; i < facts.size(); i++) {
            pen.left(facts.get(i), x, 35 + 24 * i, TextStyle.plain(13, Ink.TEXT), room);
        }
    }

    private static String value(View view, SearchWords terms, Claim claim) {
        int visit = view.step().visit();
        if (terms.hasTuples()) {
            return (view.isDone(visit) ? "Value = " : "So far ") + terms.words().tuple(UtilityTuples.held(view, visit));
        }
        Optional<String> sum = terms.sumSoFar(view, visit);
        if (sum.isPresent()) {
            return "Sum so far = " + sum.get();
        }
        String text = terms.claim(visit, claim);
        return claim.bound() == Bound.NONE
                ? text + " so far"
                : "Value " + (claim.bound() == Bound.EXACT ? "= " : "") + text;
    }

    private static String whereIs(int ancestor, View view, SearchWords terms) {
        int levels = view.tree().depth(view.step().visit()) - view.tree().depth(ancestor);
        return levels == 0 ? "here" : terms.where(ancestor, levels);
    }

    private static String bound(View view, SearchWords terms, Player owner) {
        int visit = view.step().visit();
        String origin = view.sourceOf(visit, owner)
                .map(source -> ", set " + whereIs(source.ancestor(), view, terms))
                .orElse("");
        return terms.bound(visit, view.window(visit), owner) + origin;
    }
}
