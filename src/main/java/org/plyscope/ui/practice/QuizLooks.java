package org.plyscope.ui.practice;

import java.util.Arrays;
import java.util.Objects;
import org.plyscope.coach.Question;
import org.plyscope.draw.Look;
import org.plyscope.draw.Looks;
import org.plyscope.draw.Node;
import org.plyscope.draw.StepLooks;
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
            Look.Bounds window = view.isEntered(visit) ? look.window() : new Look.Bounds("?", "?", "");
            return new Look(Look.State.CURRENT, Look.Edge.PATH, look.value(), look.caption(), window, "");
        }
        if (isJustCutOff(node)) {
            return Look.plain(Look.State.PRUNED, Look.Edge.PRUNED, look.value());
        }
        if (look.state() != Look.State.CURRENT) {
            return look;
        }
        return view.isDone(visit)
                ? new Look(Look.State.DONE, Look.Edge.PLAIN, look.value(), look.caption(), look.window(), "")
                : new Look(Look.State.ON_PATH, look.edge(), look.value(), look.caption(), look.window(), "");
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
        Node entered = node;
        while (entered.visit(0) == SearchTree.NONE) {
            entered = Objects.requireNonNull(entered.parent());
        }
        return entered.visit(0) == asked && Arrays.stream(tree.children(asked)).allMatch(view::isDone);
    }
}
