package org.plyscope.ui.practice;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.plyscope.coach.AnswerSheet.Field;
import org.plyscope.draw.Children;
import org.plyscope.draw.Node;
import org.plyscope.draw.Outline;
import org.plyscope.ui.model.Signal;

/** Where on an exam the student is writing, and the ways to move from there. */
final class ExamCursor {
    private final Outline outline;
    private final Signal changed;
    private final List<Node> nodes = new ArrayList<>();
    private Node node;
    private Field field = Field.VALUE;

    ExamCursor(Outline outline, Signal changed) {
        this.outline = outline;
        this.changed = changed;
        collect(outline.root());
        this.node = nodes.stream().filter(outline::goesOn).findFirst().orElseThrow();
    }

    /** Every node, children before their parent: the order in which values become known. */
    List<Node> nodes() {
        return nodes;
    }

    Node node() {
        return node;
    }

    Field field() {
        return field;
    }

    Node at(List<Integer> path) {
        return nodes.stream()
                .filter(other -> other.moves().equals(path))
                .findFirst()
                .orElseThrow();
    }

    void moveTo(Node other, Field otherField) {
        node = at(other.moves());
        field = otherField;
        changed.fire();
    }

    void up() {
        Node parent = node.parent();
        moveTo(parent == null ? node : parent, Field.VALUE);
    }

    void down() {
        moveTo(outline.goesOn(node) ? outline.children(node).get(0) : node, Field.VALUE);
    }

    /** Moves along the row: 1 is to the right, and −1 to the left. */
    void sideways(int direction) {
        int row = node.depth();
        advance(direction, other -> other.depth() == row);
    }

    /** Moves to the next node of a kind, or with −1 to the previous, and returns whether there was one. */
    boolean advance(int direction, Predicate<Node> wanted) {
        for (int i = nodes.indexOf(node) + direction; i >= 0 && i < nodes.size(); i += direction) {
            if (wanted.test(nodes.get(i))) {
                moveTo(nodes.get(i), Field.VALUE);
                return true;
            }
        }
        return false;
    }

    private void collect(Node parent) {
        Children children = outline.children(parent);
        for (int i = 0; i < children.size(); i++) {
            collect(children.get(i));
        }
        nodes.add(parent);
    }
}
