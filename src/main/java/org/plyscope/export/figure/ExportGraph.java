package org.plyscope.export.figure;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jgrapht.Graph;
import org.plyscope.export.format.RecordingCanvas;
import org.plyscope.game.Position;
import org.plyscope.search.SearchPlan;
import org.plyscope.text.NodeNames;
import org.plyscope.text.Words;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.VisitGraph;
import org.plyscope.view.draw.model.Mover;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.draw.model.NodeLook;
import org.plyscope.view.replay.Lane;

/**
 * A figure as a JGraphT graph, with a tree for each search: the nodes entered so far, and a stub for each pruned move. An
 * exercise has every node. A vertex is a number, which is also that of the edge to it.
 */
final class ExportGraph {
    /** A node of one search, and the number of its parent. */
    record Vertex(int parent, FigurePanel panel, Node node) {

        /** Not kept in the vertex, since half a million looks would not fit into the heap. */
        NodeLook look() {
            return panel.looks().of(node);
        }

        /** The name of the move that leads here, or the root's own. */
        String name() {
            Node above = node.parent();
            if (above == null) {
                return Optional.ofNullable(node.position())
                        .flatMap(NodeNames::given)
                        .map(RecordingCanvas::printable)
                        .orElse("root");
            }
            Position from = above.position();
            return from == null || node.move() < 0 ? "illegal" : RecordingCanvas.printable(from.moveName(node.move()));
        }

        Mover mover() {
            return Mover.at(node, panel.plan().algorithm());
        }

        /** The position of the chance node that picks this one, if one does. */
        Optional<Position> chanceAbove() {
            return Optional.ofNullable(node.parent())
                    .filter(above -> node.move() >= 0
                            && Mover.at(above, panel.plan().algorithm()).isChance())
                    .map(Node::position);
        }

        boolean isLeaf() {
            return !panel.drawn().goesOn(node);
        }

        boolean isPruned() {
            return panel.looks().plainly(node).state() == NodeLook.State.PRUNED;
        }
    }

    /** Row by row, so that siblings are neighbours. */
    private final List<Vertex> vertices = new ArrayList<>();

    private final Map<Integer, Integer> firstChildren = new HashMap<>();
    private final List<FigurePanel> panels;
    private final Figure figure;
    private int pliesKept = SearchPlan.NO_DEPTH;

    /** Unless the figure has a depth of its own, each tree ends with the last row that keeps it within so many nodes. */
    ExportGraph(Figure figure, int mostNodes) {
        this.figure = figure;
        this.panels = figure.panels();
        panels.forEach(panel -> add(panel, figure.framing().hasDepth() ? Integer.MAX_VALUE : mostNodes));
    }

    Graph<Integer, Integer> graph() {
        return new VisitGraph(
                vertices.size(),
                panels.size(),
                id -> vertex(id).parent,
                id -> firstChildren.getOrDefault(id, SearchTree.NONE),
                id -> id + 1 < vertices.size() && vertex(id + 1).parent == vertex(id).parent
                        ? id + 1
                        : SearchTree.NONE);
    }

    Vertex vertex(int id) {
        return vertices.get(id);
    }

    /** The title, and a line for each search. */
    List<String> heading() {
        if (figure.isBare()) {
            return List.of();
        }
        Stream<String> searches = panels.stream().map(panel -> {
            Lane lane = panel.lane();
            return panel.caption() + (lane == null ? "" : " · " + lane.progress());
        });
        return Stream.concat(Stream.of(RecordingCanvas.printable(figure.title())), searches)
                .filter(line -> !line.isEmpty())
                .toList();
    }

    /** Whether the search has been below a node, though the graph ends there. */
    boolean isFolded(int id) {
        Vertex vertex = vertex(id);
        if (firstChildren.containsKey(id) || vertex.isLeaf() || vertex.isPruned()) {
            return false;
        }
        Lane lane = vertex.panel.lane();
        return lane == null || lane.hasBeenBelow(vertex.node);
    }

    Optional<String> remark() {
        return pliesKept == SearchPlan.NO_DEPTH
                ? Optional.empty()
                : Optional.of("the tree is large, so the graph ends " + Words.count(pliesKept, "ply", "plies")
                        + " below the root; to go deeper, say how many plies to draw");
    }

    private void add(FigurePanel panel, int mostNodes) {
        int root = vertices.size();
        vertices.add(new Vertex(SearchTree.NONE, panel, panel.drawn().root()));
        for (int depth = 0, row = root; row < vertices.size(); depth++) {
            int nextRow = vertices.size();
            for (int id = row; id < nextRow && vertices.size() - root <= mostNodes; id++) {
                for (Node child : children(vertex(id))) {
                    firstChildren.putIfAbsent(id, vertices.size());
                    vertices.add(new Vertex(id, panel, child));
                }
            }
            if (vertices.size() - root > mostNodes) {
                vertices.subList(nextRow, vertices.size()).clear();
                firstChildren.values().removeIf(child -> child >= nextRow);
                pliesKept = Math.min(pliesKept, depth);
                return;
            }
            row = nextRow;
        }
    }

    private static List<Node> children(Vertex vertex) {
        if (vertex.isPruned()) {
            return List.of();
        }
        return vertex.panel.drawn().children(vertex.node).stream()
                .filter(child -> vertex.panel.looks().plainly(child).edge() != NodeLook.Edge.WAITING)
                .toList();
    }
}
