package org.plyscope.export.figure;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jgrapht.Graph;
import org.jgrapht.graph.DefaultDirectedGraph;
import org.jspecify.annotations.Nullable;
import org.plyscope.export.format.RecordingCanvas;
import org.plyscope.game.Position;
import org.plyscope.search.SearchPlan;
import org.plyscope.text.NodeNames;
import org.plyscope.text.Words;
import org.plyscope.view.draw.model.Mover;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.draw.model.NodeLook;
import org.plyscope.view.replay.Lane;

/**
 * A figure as a JGraphT graph, with a tree for each search: the nodes entered so far, and a stub for each pruned move. An
 * exercise has every node. An edge is the vertex that it leads to.
 */
final class ExportGraph {
    /** A node of one search. */
    record Vertex(int id, FigurePanel panel, Node node, NodeLook look) {
        /** The name of the move that leads here, or the root's own. */
        String name() {
            Node parent = node.parent();
            if (parent == null) {
                return Optional.ofNullable(node.position())
                        .flatMap(NodeNames::given)
                        .map(RecordingCanvas::printable)
                        .orElse("root");
            }
            Position from = parent.position();
            return from == null || node.move() < 0 ? "illegal" : RecordingCanvas.printable(from.moveName(node.move()));
        }

        Mover mover() {
            return Mover.at(node, panel.plan().algorithm());
        }

        /** The position of the chance node that picks this one, if one does. */
        Optional<Position> chanceAbove() {
            return Optional.ofNullable(node.parent())
                    .filter(parent -> node.move() >= 0
                            && Mover.at(parent, panel.plan().algorithm()).isChance())
                    .map(Node::position);
        }

        boolean isLeaf() {
            return !panel.drawn().goesOn(node);
        }

        boolean isPruned() {
            return look.state() == NodeLook.State.PRUNED;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Vertex vertex && vertex.id == id;
        }

        @Override
        public int hashCode() {
            return id;
        }
    }

    private final Graph<Vertex, Vertex> graph = new DefaultDirectedGraph<>(null, null, false);
    private final List<FigurePanel> panels;
    private final Figure figure;
    private int pliesKept = SearchPlan.NO_DEPTH;

    /** Unless the figure has a depth of its own, each tree ends with the last row that keeps it within so many nodes. */
    ExportGraph(Figure figure, int mostNodes) {
        this.figure = figure;
        this.panels = figure.panels();
        panels.forEach(panel -> add(panel, figure.framing().hasDepth() ? Integer.MAX_VALUE : mostNodes));
    }

    Graph<Vertex, Vertex> graph() {
        return graph;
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
    boolean isFolded(Vertex vertex) {
        if (graph.outDegreeOf(vertex) > 0 || vertex.isLeaf() || vertex.isPruned()) {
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
        int start = graph.vertexSet().size();
        List<Vertex> row = List.of(add(panel, panel.drawn().root()));
        for (int depth = 0; !row.isEmpty(); depth++) {
            long room = (long) mostNodes - (graph.vertexSet().size() - start);
            if (row.stream().mapToLong(vertex -> children(vertex).size()).sum() > room) {
                pliesKept = Math.min(pliesKept, depth);
                return;
            }
            List<Vertex> below = new ArrayList<>();
            for (Vertex parent : row) {
                for (Node node : children(parent)) {
                    Vertex child = add(panel, node);
                    graph.addEdge(parent, child, child);
                    below.add(child);
                }
            }
            row = below;
        }
    }

    private Vertex add(FigurePanel panel, Node node) {
        Vertex vertex =
                new Vertex(graph.vertexSet().size(), panel, node, panel.looks().of(node));
        graph.addVertex(vertex);
        return vertex;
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
