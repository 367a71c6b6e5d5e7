package org.plyscope.app.practice;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.plyscope.app.model.Signal;
import org.plyscope.teach.practice.AnswerSheet.Field;
import org.plyscope.text.NodePath;
import org.plyscope.view.draw.model.Children;
import org.plyscope.view.draw.model.DrawnGraph;
import org.plyscope.view.draw.model.Node;

/** Where on an exam the student is writing, and the ways to move from there. */
public final class ExamCursor {
    private final DrawnGraph drawn;
    private final Signal changed;
    private final List<Node> nodes = new ArrayList<>();
    private Node node;
    private Field field = Field.VALUE;

    ExamCursor(DrawnGraph drawn, Signal changed) {
        this.drawn = drawn;
        this.changed = changed;
        collect(drawn.root());
        this.node = nodes.stream().filter(drawn::goesOn).findFirst().orElseThrow();
    }

    /** Every node, children before their parent: the order in which values become known. */
    List<Node> nodes() {
        return nodes;
    }

    public Node node() {
        return node;
    }

    public Field field() {
        return field;
    }

    Node at(NodePath path) {
        return nodes.stream()
                .filter(other -> other.path().equals(path))
                .findFirst()
                .orElseThrow();
    }

    public void moveTo(Node other, Field otherField) {
        node = at(other.path());
        field = otherField;
        changed.fire();
    }

    public void up() {
        Node parent = node.parent();
        moveTo(parent == null ? node : parent, Field.VALUE);
    }

    public void down() {
        moveTo(drawn.goesOn(node) ? drawn.children(node).get(0) : node, Field.VALUE);
    }

    /** Moves along the row: 1 is to the right, and −1 to the left. */
    public void sideways(int direction) {
        int row = node.depth();
        advance(direction, other -> other.depth() == row);
    }

    /** Moves to the next node of a kind, or with −1 to the previous, and returns whether there was one. */
    boolean advance(int direction, Predicate<Node> wanted) {
        Optional<Node> next = next(direction, wanted);
        next.ifPresent(found -> moveTo(found, Field.VALUE));
        return next.isPresent();
    }

    Optional<Node> next(int direction, Predicate<Node> wanted) {
        for (int i = nodes.indexOf(node) + direction; i >= 0 && i < nodes.size(); i += direction) {
            if (wanted.test(nodes.get(i))) {
                return Optional.of(nodes.get(i));
            }
        }
        return Optional.empty();
    }

    private void collect(Node parent) {
        Children children = drawn.children(parent);
        for (int i = 0; i < children.size(); i++) {
            collect(children.get(children.turned(i)));
        }
        nodes.add(parent);
    }
}
