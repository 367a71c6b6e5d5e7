package org.plyscope.app.watch;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.plyscope.search.SearchPlan;
import org.plyscope.view.draw.layout.Box;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.draw.model.NodeLook;
import org.plyscope.view.explain.step.SearchWords;
import org.plyscope.view.explain.step.UtilityTuples;
import org.plyscope.view.replay.Lane;
import org.plyscope.view.replay.SearchLane;
import org.plyscope.view.replay.Viewpoint;

/** The tooltip of a node: its name in full, and what its look means. */
final class NodeTips {
    private NodeTips() {}

    /** Whether a click opens a node's column. A leaf that can be read has nothing more to show. */
    static boolean opens(Box box, Lane lane, Viewpoint viewpoint) {
        return !viewpoint.isStill()
                && (lane.drawn().goesOn(box.node())
                        || !box.form().isCard()
                        || box.node().equals(viewpoint.opened()));
    }

    static String of(Box box, Lane lane, Viewpoint viewpoint) {
        if (box.form() == Box.Form.MORE) {
            return "Click to see more of these moves";
        }
        Node node = box.node();
        return about(node, lane)
                + (!opens(box, lane, viewpoint)
                        ? ""
                        : node.equals(viewpoint.opened()) ? " · click to close" : " · click to open");
    }

    static String about(Node node, Lane lane) {
        NodeLook look = lane.looks().of(node);
        List<String> tip = new ArrayList<>();
        tip.add(!node.name().isEmpty() ? node.name() : node.parent() == null ? "root" : node.movePhrase());
        tip.add(
                switch (look.state()) {
                    case WAITING -> "not searched yet";
                    case PRUNED -> "pruned: never searched";
                    case ON_PATH, CURRENT, SOURCE, DONE ->
                        lane instanceof SearchLane search
                                ? meaning(search, node.visit(search.inDrawn()))
                                : look.value().text() + ": wins/playouts for the player who moved here";
                });
        if (!look.caption().text().isEmpty()) {
            tip.add(look.caption().text());
        }
        return String.join(" · ", tip);
    }

    private static String meaning(SearchLane lane, int visit) {
        SearchWords terms = new SearchWords(lane.view().tree());
        if (lane.drawn().hasTuples()) {
            List<Double> tuple = UtilityTuples.held(lane.view(), visit);
            return tuple.isEmpty()
                    ? "no value yet"
                    : (lane.view().isDone(visit) ? "worth " : "best so far ")
                            + terms.words().tuple(tuple);
        }
        Optional<String> sum = terms.sumSoFar(lane.view(), visit);
        if (sum.isPresent()) {
            return "its outcomes so far add up to " + sum.get();
        }
        return lane.view()
                .claim(visit)
                .map(claim -> {
                    String number = terms.number(visit, claim.number());
                    return switch (terms.shown(visit, claim).bound()) {
                        case EXACT -> "worth exactly " + number;
                        case LOWER -> "worth " + number + " or more";
                        case UPPER -> "worth " + number + " or less";
                        case NONE -> "holds v = " + number + ", which proves nothing yet";
                    };
                })
                .map(worth ->
                        lane.view().tree().horizon(visit) == SearchPlan.NO_DEPTH ? worth : worth + " at this depth")
                .orElse("no value yet");
    }
}
