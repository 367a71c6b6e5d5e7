package org.plyscope.app.practice;

import java.util.Arrays;
import org.plyscope.teach.practice.QuizQuestion;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.View;
import org.plyscope.view.draw.model.DrawnGraph;
import org.plyscope.view.draw.model.LookSource;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.draw.model.NodeLook;
import org.plyscope.view.draw.model.StepLooks;
import org.plyscope.view.draw.model.Subtree;

/** The search as far as the student has got, with the node in question as the current one. */
record QuizLooks(StepLooks search, View view, QuizQuestion question, boolean isAnswered) implements LookSource {
    @Override
    public boolean hasWindows() {
        return search.hasWindows();
    }

    @Override
    public DrawnGraph drawn() {
        return search.drawn();
    }

    @Override
    public NodeLook of(Node node) {
        return asked(node, search.of(node));
    }

    @Override
    public NodeLook plainly(Node node) {
        return asked(node, search.plainly(node));
    }

    @Override
    public Subtree below(Node node) {
        return isJustCutOff(node) ? LookSource.super.below(node) : search.below(node);
    }

    private NodeLook asked(Node node, NodeLook look) {
        int visit = node.visit(0);
        if (visit == question.visit()) {
            return look.as(NodeLook.State.CURRENT, NodeLook.Edge.PATH)
                    .with(view.isEntered(visit) ? look.window() : new NodeLook.Bounds("?", "?", null));
        }
        if (isJustCutOff(node)) {
            return NodeLook.plain(NodeLook.State.PRUNED, NodeLook.Edge.PRUNED, look.value());
        }
        if (look.state() != NodeLook.State.CURRENT) {
            return look;
        }
        return view.isDone(visit)
                ? look.as(NodeLook.State.DONE, NodeLook.Edge.PLAIN)
                : look.as(NodeLook.State.ON_PATH, look.edge());
    }

    /** The cutoff's own step would show the value that is asked for next, so its pruning is drawn ahead of it. */
    private boolean isJustCutOff(Node node) {
        SearchTree tree = view.tree();
        int asked = question.visit();
        boolean cutIsKnown =
                question.kind() == QuizQuestion.Kind.VALUE || (question.kind() == QuizQuestion.Kind.CUT && isAnswered);
        if (!cutIsKnown || view.hasSkipped(asked) || node.visit(0) != SearchTree.NONE) {
            return false;
        }
        return node.nearestEntered(0).visit(0) == asked
                && Arrays.stream(tree.children(asked)).allMatch(view::isDone);
    }
}
