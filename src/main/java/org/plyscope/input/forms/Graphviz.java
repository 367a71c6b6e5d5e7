package org.plyscope.input.forms;

import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jgrapht.alg.util.Pair;
import org.jgrapht.nio.dot.DOTEventDrivenImporter;
import org.plyscope.input.NodeKind;
import org.plyscope.input.Options;
import org.plyscope.input.ParsedPosition;
import org.plyscope.input.Source;
import org.plyscope.input.Warning;
import org.plyscope.input.forms.NodeTable.Edge;
import org.plyscope.input.forms.NodeTable.Entry;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Trait;
import org.plyscope.text.InputException;

/** A graph in the DOT language, such as the ones that Plyscope exports. */
final class Graphviz implements Notation {
    private static final Pattern START = Pattern.compile(
            "(?i)\\s*+(?:/\\*[^*]*+\\*/\\s*+)?(?:strict\\s++)?(?:di)?graph(?:\\s++(?:\\w++|\"[^\"]*+\"))?\\s*+\\{");
    private static final Pattern PLACE = Pattern.compile("line (\\d++):(\\d++)");
    private static final Pattern OWN_HEADING = Pattern.compile("Step ([\\d,]++) of ([\\d,]++) · ");

    private static final int MOST_NESTING = 8;

    private record Arrow(Pair<String, String> ends, Map<String, String> attributes) {}

    /** What the importer reports. */
    private static final class Statements {
        final Map<String, Map<String, String>> nodes = new HashMap<>();
        final List<Arrow> arrows = new ArrayList<>();
        String heading = "";
    }

    @Override
    public boolean claims(Source source, Options options) {
        return source.startsWith(START);
    }

    @Override
    public ParsedPosition read(Source source, Reader reader) {
        Statements graph = parse(source);
        Diagram diagram = new Diagram(source);
        Map<String, Integer> places = new HashMap<>();
        Pattern.compile("\\w++")
                .matcher(source.text())
                .region(source.start(), source.text().length())
                .results()
                .forEach(word -> places.putIfAbsent(word.group(), word.start()));
        Function<String, Entry> node = id -> diagram.table.named(id, places.getOrDefault(id, source.start()));
        for (Arrow arrow : graph.arrows) {
            if (!arrow.attributes.getOrDefault("style", "").contains("invis")) {
                diagram.arrow(
                        node.apply(arrow.ends.getFirst()),
                        node.apply(arrow.ends.getSecond()),
                        arrow.attributes.getOrDefault("label", ""));
            }
        }
        diagram.table
                .byId()
                .forEach((id, entry) -> describe(id, entry, graph.nodes.getOrDefault(id, Map.of()), diagram));
        Entry root = diagram.root();
        undoSearch(graph.heading, diagram.table);
        return diagram.table.read(root, reader);
    }

    private static void describe(String id, Entry entry, Map<String, String> attributes, Diagram diagram) {
        String label = Stream.of("label", "xlabel", "value")
                .map(attributes::get)
                .filter(Objects::nonNull)
                .collect(Collectors.joining("\n"));
        boolean isPruned = attributes.getOrDefault("style", "").contains("dashed");
        if (attributes.containsKey("label") || !label.isEmpty()) {
            // Plyscope writes an unknown under its leaf's name.
            diagram.label(
                    id,
                    (isPruned ? label.replaceFirst("(?<=\\\\n)(?=\\p{Lower}\\d*+$)", "?") : label).replace("\\N", id));
        }
        String shape = attributes.getOrDefault("shape", "");
        entry.kind = shape.matches("triangle|trapezium")
                ? NodeKind.MAX
                : shape.matches("inv(triangle|trapezium)") ? NodeKind.MIN : null;
        // A pruned branch is drawn without its score.
        entry.unknown = isPruned ? "" : null;
    }

    /** Plyscope's own graph shows a search: results in place of estimates, and under negamax the mover's side. */
    private static void undoSearch(String heading, NodeTable table) {
        Matcher step = OWN_HEADING.matcher(heading);
        if (!step.find()) {
            return;
        }
        table.warnings.clear();
        boolean isNegated =
                Algorithm.with(Trait.MOVERS_SIDE).stream().anyMatch(search -> heading.contains(search.title() + " ·"));
        for (Entry parent : table.byId().values()) {
            if (!parent.edges.isEmpty()) {
                parent.value = OptionalDouble.empty();
            }
            // A move that was searched twice is drawn twice, and the second search saw more.
            Map<Object, Edge> moves = new LinkedHashMap<>();
            parent.edges.forEach(edge -> moves.put(Objects.requireNonNullElse(edge.child().name, edge), edge));
            parent.edges.retainAll(Set.copyOf(moves.values()));
            for (Edge edge : parent.edges) {
                if (isNegated && parent.kind == NodeKind.MAX) {
                    edge.child().value =
                            edge.child().value.stream().map(score -> -score).findAny();
                }
            }
        }
        if (!step.group(1).equals(step.group(2))) {
            table.warnings.add(new Warning("This graph shows a search at step " + step.group(1) + " of " + step.group(2)
                    + ", so it lacks the nodes that come later."));
        }
    }

    /** The importer takes minutes over braces within braces. */
    private static void checkNesting(Source source) {
        String text = source.text();
        int depth = 0;
        for (int at = source.start(); at < text.length(); at = Math.max(at + 1, CodeScanner.afterText(text, at))) {
            depth += text.charAt(at) == '{' ? 1 : text.charAt(at) == '}' ? -1 : 0;
            if (depth > MOST_NESTING) {
                throw source.error(
                        at, "subgraphs may nest " + MOST_NESTING + " deep at most; write the edges one by one");
            }
        }
    }

    private static Statements parse(Source source) {
        checkNesting(source);
        Statements graph = new Statements();
        DOTEventDrivenImporter importer = new DOTEventDrivenImporter();
        importer.addGraphAttributeConsumer(
                (key, value) -> graph.heading = key.equals("label") ? value.getValue() : graph.heading);
        importer.addVertexAttributeConsumer((place, value) -> graph.nodes
                .computeIfAbsent(place.getFirst(), id -> new HashMap<>())
                .put(place.getSecond(), value.getValue()));
        importer.addEdgeConsumer(ends -> graph.arrows.add(new Arrow(ends, new HashMap<>())));
        importer.addEdgeAttributeConsumer((place, value) ->
                graph.arrows.get(graph.arrows.size() - 1).attributes.put(place.getSecond(), value.getValue()));
        // The empty lines in front keep the numbers of the lines.
        String text = source.text().substring(0, source.start()).replaceAll("[^\n]", "")
                + source.text().substring(source.start());
        try {
            importer.importInput(new StringReader(text));
        } catch (RuntimeException | StackOverflowError e) {
            // Not all of the importer's refusals are ImportExceptions.
            Matcher place = PLACE.matcher(String.valueOf(e.getMessage()));
            boolean isPlaced = place.find();
            int lineStart = isPlaced
                    ? text.lines()
                            .limit(Integer.parseInt(place.group(1)) - 1L)
                            .mapToInt(line -> line.length() + 1)
                            .sum()
                    : 0;
            throw InputException.at(
                    text,
                    isPlaced ? Math.min(text.length(), lineStart + Integer.parseInt(place.group(2))) : 0,
                    "Graphviz's language does not allow this; an edge is written A -> B, and a leaf B [label=\"5\"]");
        }
        return graph;
    }
}
