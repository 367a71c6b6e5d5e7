package org.plyscope.export.figure;

import java.io.StringWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jgrapht.nio.Attribute;
import org.jgrapht.nio.DefaultAttribute;
import org.jgrapht.nio.dot.DOTExporter;
import org.plyscope.export.figure.ExportGraph.Vertex;
import org.plyscope.export.format.RecordingCanvas;
import org.plyscope.game.Player;
import org.plyscope.text.Words;
import org.plyscope.view.draw.model.Mover;
import org.plyscope.view.draw.model.NodeLook;

/** Writes a graph for Graphviz, in black and white. */
final class Dot {
    /** Graphviz takes minutes over much more, and nobody could read the result. */
    static final int MOST_NODES = 2_000;

    private Dot() {}

    static String of(ExportGraph tree) {
        DOTExporter<Integer, Integer> exporter = new DOTExporter<>(id -> "n" + id);
        // The exporter quotes the attributes of nodes and edges, but not the graph's own.
        String heading = "\"" + label(tree.heading()).replace("\"", "\\\"") + "\"";
        exporter.setGraphAttributeProvider(() -> attributes("label", heading, "labelloc", "t", "ordering", "out"));
        exporter.setVertexAttributeProvider(id -> {
            Vertex vertex = tree.vertex(id);
            return attributes(
                    "label", label(lines(vertex, tree.isFolded(id))),
                    "shape", vertex.isLeaf() ? "box" : shape(vertex.mover()),
                    "style",
                            vertex.isPruned()
                                    ? "dashed"
                                    : vertex.look().state() == NodeLook.State.CURRENT ? "bold" : "solid");
        });
        exporter.setEdgeAttributeProvider(id -> {
            Vertex edge = tree.vertex(id);
            Map<String, Attribute> attributes = attributes(
                    "style",
                    switch (edge.look().edge()) {
                        case PRUNED -> "dashed";
                        case BEST, PATH, SOURCE -> "bold";
                        case PLAIN, WAITING -> "solid";
                    });
            edge.chanceAbove()
                    .ifPresent(from -> attributes.putAll(attributes(
                            "label", Words.probability(from, edge.node().move()))));
            return attributes;
        });
        StringWriter dot = new StringWriter();
        exporter.exportGraph(tree.graph(), dot);
        return dot.toString();
    }

    private static String shape(Mover mover) {
        return switch (mover.kind()) {
            case MAX_OR_MIN -> mover.turn() == Player.MAX ? "trapezium" : "invtrapezium";
            case CHANCE, RANDOM_PLAYER -> "circle";
            case ONE_OF_SEVERAL -> "octagon";
        };
    }

    private static List<String> lines(Vertex vertex, boolean isFolded) {
        NodeLook look = vertex.look();
        NodeLook.Bounds window = vertex.isLeaf() ? null : look.window();

        String name = vertex.node().name();
        return Stream.of(
                        RecordingCanvas.printable(name.isEmpty() ? vertex.node().movePhrase() : name),
                        look.value().text(),
                        window == null ? "" : window.text(NodeLook.End.ALPHA) + "  " + window.text(NodeLook.End.BETA),
                        isFolded ? "…" : "")
                .filter(line -> !line.isEmpty())
                .toList();
    }

    /** Graphviz reads backslashes and HTML entities in a label. */
    private static String label(List<String> lines) {
        return lines.stream()
                .map(line -> line.replace("\\", "\\\\").replace("&", "&amp;"))
                .collect(Collectors.joining("\\n"));
    }

    private static Map<String, Attribute> attributes(String... namesAndValues) {
        Map<String, Attribute> attributes = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            attributes.put(namesAndValues[i], DefaultAttribute.createAttribute(namesAndValues[i + 1]));
        }
        return attributes;
    }
}
