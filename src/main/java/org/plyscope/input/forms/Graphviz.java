package org.plyscope.input.forms;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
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
import org.plyscope.input.Key;
import org.plyscope.input.Ledger;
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
import org.plyscope.text.Numbers;

/** A graph in the DOT language, such as the ones that Plyscope exports. */
final class Graphviz implements Notation {
    private static final Pattern START = Pattern.compile(
            "(?i)\\s*+(?:/\\*(?s:.){0,2000}?\\*/\\s*+|//.*+\\s*+){0,20}+(?:strict\\s++)?(?:di)?graph(?:\\s++(?:[\\p{L}\\w]++|\"[^\"]*+\"))?\\s*+\\{");
    private static final Pattern PLACE = Pattern.compile("line (\\d++):(\\d++)");
    private static final Pattern OWN_HEADING = Pattern.compile("Step ([\\d,]++) of ([\\d,]++) · ");

    /** The attributes that only change the look. */
    private static final Pattern STYLE = Pattern.compile(
            "(?i)\\w*(color|style|size|sep|width|height|rank|port|tooltip|url)\\w*"
                    + "|(font|arrow|label|layout|pack|grad)\\w++|id|class|shape|margin|pad|pos|splines|ordering|weight|minlen|len|constraint"
                    + "|group|dpi|ratio|overlap|compound|concentrate|center|regular|peripheries|orientation|sides|layout|charset|bb|lp");

    private static final int MOST_NESTING = 8;

    /** A label, which is passed over, or the nodes in braces at one end of an arrow. */
    private static final Pattern GROUP =
            Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|(?<=->|--)\\s*+\\{([^{}=>]*+)}|\\{([^{}=>]*+)}(?=\\s*+-[->])");

    private static final Pattern ID = Pattern.compile("\"([^\"]*+)\"|-?[\\w.]++");

    /** Parts an id from the number that makes it new. No text has this character. */
    private static final String ALIAS = "\uffff";

    private record Arrow(Pair<String, String> ends, Map<String, String> attributes) {}

    /** What the importer reports. */
    private static final class Statements {
        final Map<String, Map<String, String>> nodes = new LinkedHashMap<>();
        final List<Arrow> arrows = new ArrayList<>();
        final Set<String> ids = new LinkedHashSet<>();
        final Map<String, String> attributes = new HashMap<>();
    }

    @Override
    public boolean recognises(Source source, Options options) {
        return source.startsWith(START);
    }

    @Override
    public ParsedPosition read(Source source, Reader reader) {
        Statements graph = parse(source, reader.options().has(Key.AS_RELEASED));
        return Diagram.read(source, reader.options(), diagram -> read(source, graph, diagram, reader));
    }

    private static ParsedPosition read(Source source, Statements graph, Diagram diagram, Reader reader) {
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
                passOver(arrow.attributes, Set.of("label"), diagram.table.ledger);
            }
        }
        diagram.table
                .byId()
                .forEach((id, entry) -> describe(id, entry, graph.nodes.getOrDefault(id, Map.of()), diagram));
        passOverLooseNodes(graph, diagram.table);
        passOver(graph.attributes, Set.of("label"), diagram.table.ledger);
        // The importer stops at the end of the first graph.
        int end = CodeScanner.afterBrackets(source.text(), source.start());
        diagram.table.ledger.leaveOut(
                CodeScanner.withoutComments(source.text().substring(end)).replace(';', ' '));
        Entry root = diagram.root();
        undoSearch(graph.attributes.getOrDefault("label", ""), diagram.table);
        return diagram.table.read(root, reader);
    }

    private static void describe(String id, Entry entry, Map<String, String> attributes, Diagram diagram) {
        String label = Stream.of("label", "xlabel", "value")
                .map(attributes::get)
                .filter(Objects::nonNull)
                .collect(Collectors.joining("\n"));
        passOver(attributes, Set.of("label", "xlabel", "value"), diagram.table.ledger);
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

    /** Invisible nodes and arrows only hold others in place, but what hangs on such an arrow may name a level's kind. */
    private static void passOverLooseNodes(Statements graph, NodeTable table) {
        Set<String> onArrows = graph.arrows.stream()
                .flatMap(arrow -> Stream.of(arrow.ends.getFirst(), arrow.ends.getSecond()))
                .collect(Collectors.toSet());
        for (String id : graph.ids) {
            Map<String, String> attributes = graph.nodes.getOrDefault(id, Map.of());
            String label = attributes.getOrDefault("label", id);
            boolean isSpacer = attributes.getOrDefault("style", "").contains("invis")
                    || (onArrows.contains(id)
                            && !Label.hasKind(label)
                            && Numbers.parse(label).isEmpty());
            if (!table.byId().containsKey(id) && !isSpacer) {
                table.ledger.leaveOut(label.equals(id) ? id : id + ": " + label);
            }
        }
    }

    private static void passOver(Map<String, String> attributes, Set<String> used, Ledger ledger) {
        attributes.forEach((key, value) -> {
            boolean isStyle = STYLE.matcher(key).matches() || (key.equals("dir") && !value.equals("back"));
            if (!isStyle && !used.contains(key) && !Label.withoutWorking(value).isBlank()) {
                ledger.leaveOut(key + "=" + value);
            }
        });
    }

    /** Plyscope's own graph shows a search: results in place of estimates, and under negamax the mover's side. */
    private static void undoSearch(String heading, NodeTable table) {
        Matcher step = OWN_HEADING.matcher(heading);
        if (!step.find()) {
            return;
        }
        table.ledger.clear();
        table.byId().values().forEach(entry -> entry.mayBeLeftOut = true);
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
            table.ledger.warn(new Warning("This graph shows a search at step " + step.group(1) + " of " + step.group(2)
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

    /** The importer leaves a node out of {@code a -> {b c}} if it has met it before, so such a one gets a new id there. */
    private static String withAliases(String text) {
        Set<String> met = new HashSet<>();
        StringBuilder out = new StringBuilder();
        int done = 0;
        for (Matcher group = GROUP.matcher(text); group.find(); ) {
            int index = group.start(1) >= 0 ? 1 : 2;
            if (group.start(index) >= 0) {
                String before = text.substring(done, group.start(index));
                ID.matcher(before).results().forEach(id -> met.add(id.group().replace("\"", "")));
                out.append(before).append(ID.matcher(group.group(index)).replaceAll(id -> {
                    String name = id.group().replace("\"", "");
                    return Matcher.quoteReplacement(
                            met.add(name) ? id.group() : '"' + name + ALIAS + (out.length() + id.start()) + '"');
                }));
                done = group.end(index);
            }
        }
        return out + text.substring(done);
    }

    private static String own(String id) {
        return id.contains(ALIAS) ? id.substring(0, id.indexOf(ALIAS)) : id;
    }

    private static Statements parse(Source source, boolean isAsReleased) {
        checkNesting(source);
        Statements graph = new Statements();
        DOTEventDrivenImporter importer = new DOTEventDrivenImporter();
        importer.addGraphAttributeConsumer((key, value) -> graph.attributes.put(key, value.getValue()));
        importer.addVertexConsumer(id -> graph.ids.add(own(id)));
        importer.addVertexAttributeConsumer((place, value) -> graph.nodes
                .computeIfAbsent(place.getFirst(), id -> new HashMap<>())
                .put(place.getSecond(), value.getValue()));
        importer.addEdgeConsumer(ends ->
                graph.arrows.add(new Arrow(Pair.of(own(ends.getFirst()), own(ends.getSecond())), new HashMap<>())));
        importer.addEdgeAttributeConsumer((place, value) ->
                graph.arrows.get(graph.arrows.size() - 1).attributes.put(place.getSecond(), value.getValue()));
        // The empty lines in front keep the numbers of the lines.
        String text = source.text().substring(0, source.start()).replaceAll("[^\n]", "")
                + source.text().substring(source.start());
        try {
            importer.importInput(new StringReader((isAsReleased ? text : withAliases(text)) + "\n"));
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
            // It names no place for a quote that is never closed.
            int openQuote = text.chars().filter(c -> c == '"').count() % 2 == 1 ? text.lastIndexOf('"') : 0;
            throw InputException.at(
                    text,
                    isPlaced ? Math.min(text.length(), lineStart + Integer.parseInt(place.group(2))) : openQuote,
                    "Plyscope cannot read this, though it may be valid Graphviz. Write one node or edge a statement, as in A -> B and B [label=\"5\"], with no commas between nodes, and with names that are not English in quotes");
        }
        return graph;
    }
}
