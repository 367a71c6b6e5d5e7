package org.plyscope.export.figure;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jgrapht.nio.Attribute;
import org.jgrapht.nio.AttributeType;
import org.jgrapht.nio.DefaultAttribute;
import org.jgrapht.nio.graphml.GraphMLExporter;
import org.plyscope.export.figure.ExportGraph.Vertex;
import org.plyscope.export.format.RecordingCanvas;
import org.plyscope.game.Position;
import org.plyscope.game.Scores;
import org.plyscope.view.draw.model.NodeLook;
import org.plyscope.view.replay.Lane;

/** Writes a graph for other programs to work on. Its numbers are from MAX's side, whichever search found them. */
final class GraphMl {
    static final int MOST_NODES = 100_000;

    private GraphMl() {}

    static void write(ExportGraph tree, OutputStream out) throws IOException {
        GraphMLExporter<Integer, Integer> exporter = new GraphMLExporter<>(id -> "n" + id);
        for (String key : List.of("label", "search", "turn", "state", "bound", "tuple", "unknown")) {
            exporter.registerAttribute(key, GraphMLExporter.AttributeCategory.NODE, AttributeType.STRING);
        }
        for (String key : List.of("value", "alpha", "beta", "probability", "wins", "visits")) {
            exporter.registerAttribute(key, GraphMLExporter.AttributeCategory.NODE, AttributeType.DOUBLE);
        }
        exporter.registerAttribute("folded", GraphMLExporter.AttributeCategory.NODE, AttributeType.BOOLEAN);
        exporter.setVertexAttributeProvider(id -> {
            Map<String, Attribute> attributes = new HashMap<>();
            describe(tree.vertex(id), (key, value) -> attributes.put(key, DefaultAttribute.createAttribute(value)));
            if (tree.isFolded(id)) {
                attributes.put("folded", DefaultAttribute.createAttribute(true));
            }
            return attributes;
        });
        // The exporter hides errors of writing, so they are asked of a writer that remembers them.
        PrintWriter xml = new PrintWriter(out, false, StandardCharsets.UTF_8);
        exporter.exportGraph(tree.graph(), xml);
        if (xml.checkError()) {
            throw new IOException("it stopped part-way, so the disk may be full");
        }
    }

    private static void describe(Vertex vertex, BiConsumer<String, String> attribute) {
        attribute.accept("label", vertex.name());
        attribute.accept(
                "turn",
                vertex.mover().isChance() ? "chance" : vertex.mover().name().toLowerCase(Locale.ROOT));
        vertex.chanceAbove()
                .ifPresent(from -> attribute.accept(
                        "probability",
                        number(
                                from.isChanceNode()
                                        ? from.chanceProbability(vertex.node().move())
                                        : 1.0 / from.moves().length)));
        NodeLook.Value shown = vertex.look().value();
        if (!shown.unknown().isEmpty()) {
            attribute.accept("unknown", shown.unknown().replace("−", ""));
        }
        if (!shown.tuple().isEmpty()) {
            attribute.accept("tuple", shown.number().replace('−', '-'));
        }
        boolean hasTuples = vertex.panel().drawn().hasTuples();
        if (vertex.node().parent() == null) {
            attribute.accept("search", RecordingCanvas.printable(vertex.panel().caption()));
        }

        Position position = vertex.node().position();
        Lane lane = vertex.panel().lane();
        boolean showsAScore = !shown.number().isEmpty()
                && (lane == null ? position != null && position.isOver() : lane.showsScoreOf(vertex.node()));
        if (position != null && vertex.isLeaf() && !hasTuples && showsAScore) {
            attribute.accept("value", number(position.isOver() ? position.score() : position.estimate()));
        }
        if (lane != null) {
            lane.attributes(vertex.node(), vertex.isPruned())
                    .forEach((name, value) ->
                            attribute.accept(name, value instanceof Double real ? number(real) : value.toString()));
        }
    }

    /** GraphML's numbers are spelled as in Java. */
    private static String number(double value) {
        return Double.isInfinite(value) ? Double.toString(value) : Scores.plain(value);
    }
}
