package org.plyscope.ui.practice;

import java.util.Arrays;
import org.plyscope.coach.marking.Question;
import org.plyscope.draw.model.Look;
import org.plyscope.draw.model.Looks;
import org.plyscope.draw.model.Node;
import org.plyscope.draw.model.StepLooks;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.View;

/** The search as far as the student has got, with the node in question as the current one. */
record QuizLooks(StepLooks search, View view, Question question, boolean isAnswered) implements Looks {
    @Override
    public boolean hasWindows() {
        return search.hasWindows();
    }

    @Override
    public Look of(Node node) {
        Look look = search.of(node);
        int visit = node.visit(0);
        if (visit == question.visit()) {
            return look.as(Look.State.CURRENT, Look.Edge.PATH)
                    .with(view.isEntered(visit) ? look.window() : new Look.Bounds("?", "?", null));
        }
        if (isJustCutOff(node)) {
            return Look.plain(Look.State.PRUNED, Look.Edge.PRUNED, look.value());
        }
        if (look.state() != Look.State.CURRENT) {
            return look;
        }
        return view.isDone(visit)
                ? look.as(Look.State.DONE, Look.Edge.PLAIN)
                : look.as(Look.State.ON_PATH, look.edge());
    }

    /** The cutoff's own step would show the value that is asked for next, so its pruning is drawn ahead of it. */
    private boolean isJustCutOff(Node node) {
        SearchTree tree = view.tree();
        int asked = question.visit();
        boolean cutIsKnown =
                question.kind() == Question.Kind.VALUE || (question.kind() == Question.Kind.CUT && isAnswered);
        if (!cutIsKnown || view.hasSkipped(asked) || node.visit(0) != SearchTree.NONE) {
            return false;
        }
        return node.nearestEntered(0).visit(0) == asked
                && Arrays.stream(tree.children(asked)).allMatch(view::isDone);
    }
}
