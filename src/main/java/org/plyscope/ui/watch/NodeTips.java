package org.plyscope.ui.watch;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.plyscope.search.SearchPlan;
import org.plyscope.view.draw.layout.Box;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.draw.model.NodeLook;
import org.plyscope.view.explain.step.SearchWords;
import org.plyscope.view.explain.step.UtilityTuples;
import org.plyscope.view.replay.Lane;

/** The tooltip of a node: its name in full, and what its look means. */
final class NodeTips {
    private NodeTips() {}

    static String of(Box box, Lane lane) {
        if (box.form() == Box.Form.MORE) {
            return "Click to see more of these moves";
        }
        Node node = box.node();
        NodeLook look = lane.looks().of(node);
        StringJoiner tip = new StringJoiner(" · ");
        tip.add(!node.name().isEmpty() ? node.name() : node.parent() == null ? "root" : node.movePhrase());
        tip.add(
                switch (look.state()) {
                    case WAITING, HIDDEN -> "not searched yet";
                    case PRUNED -> "pruned: never searched";
                    case ON_PATH, CURRENT, SOURCE, DONE -> meaning(lane, node.visit(lane.inDrawn()));
                });
        if (!look.caption().text().isEmpty()) {
            tip.add(look.caption().text());
        }
        return tip + (box.isFolded() ? " · click to unfold" : "");
    }

    private static String meaning(Lane lane, int visit) {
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
