package org.plyscope.app.practice;

import java.util.Objects;
import java.util.Optional;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Bound;
import org.plyscope.search.Trait;
import org.plyscope.teach.practice.AnswerSheet;
import org.plyscope.teach.practice.AnswerSheet.Field;
import org.plyscope.text.NodePath;
import org.plyscope.text.Words;
import org.plyscope.tree.Claim;
import org.plyscope.view.draw.model.DrawnGraph;
import org.plyscope.view.draw.model.LookSource;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.draw.model.NodeLook;

/** The leaves' scores and what the student wrote. It never sees the right search, so it cannot give it away. */
record ExamLooks(DrawnGraph drawn, Algorithm algorithm, AnswerSheet sheet) implements LookSource {
    @Override
    public boolean hasWindows() {
        return algorithm.has(Trait.WINDOW);
    }

    @Override
    public NodeLook of(Node node) {
        boolean isLeaf = !drawn.goesOn(node);
        NodeLook.Value score = isLeaf
                ? NodeLook.Value.ofLeaf(Objects.requireNonNull(node.position()), algorithm)
                : NodeLook.Value.NONE;
        if (sheet.isCutOff(node.path())) {
            return NodeLook.plain(NodeLook.State.PRUNED, NodeLook.Edge.PRUNED, score);
        }
        if (isLeaf) {
            return NodeLook.plain(NodeLook.State.DONE, NodeLook.Edge.PLAIN, score);
        }
        NodeLook.Value value = shown(node, Field.VALUE);
        String alpha = shown(node, Field.ALPHA).text();
        String beta = shown(node, Field.BETA).text();
        // A card has no room for the chip.
        String caption = (alpha + beta).isEmpty() ? "" : "(" + orDot(alpha) + ", " + orDot(beta) + ")";
        return new NodeLook(
                value.text().isEmpty() ? NodeLook.State.WAITING : NodeLook.State.DONE,
                NodeLook.Edge.PLAIN,
                value,
                NodeLook.Caption.of(NodeLook.Caption.Kind.DETAIL, caption),
                hasWindows() ? new NodeLook.Bounds(alpha, beta, null) : null,
                NodeLook.Remark.NONE);
    }

    /** As it was understood, such as −∞ for -inf; or as it was typed, until it can be read. */
    private NodeLook.Value shown(Node node, Field field) {
        NodePath path = node.path();
        Optional<Claim> entry = sheet.flaw(path, field).isPresent() ? Optional.empty() : sheet.entry(path, field);
        Words words = new Words(Objects.requireNonNull(node.position()));
        return entry.map(claim -> new NodeLook.Value(
                        words.number(claim.number()), claim.bound() == Bound.NONE ? Bound.EXACT : claim.bound(), false))
                .orElse(NodeLook.Value.plain(sheet.text(path, field).strip()));
    }

    private static String orDot(String end) {
        return end.isEmpty() ? "·" : end;
    }
}
