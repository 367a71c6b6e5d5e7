package org.plyscope.input.forms;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.plyscope.input.Options;
import org.plyscope.input.ParsedPosition;
import org.plyscope.input.Source;
import org.plyscope.input.forms.NodeTable.Entry;
import org.plyscope.input.tree.NodeFields;
import org.plyscope.input.tree.Probabilities;
import org.plyscope.input.tree.Term;
import org.plyscope.input.tree.Term.Name;
import org.plyscope.input.tree.Term.Pair;
import org.plyscope.platform.Platform;

/** Nodes that name each other by ids: in a table or a list of objects, with a list of edges, or as moves and scores apart. */
final class NodeLists implements Notation {
    private static final Pattern ID = Pattern.compile("\\bid['\"]?\\h*+[:=]|['\"]\\d++['\"]\\h*+:");

    @Override
    public boolean recognises(Source source, Options options) {
        return collect(entries(source), new NodeTable(source, options));
    }

    /** The usual reader would take the list for the root, and ids for scores. */
    @Override
    public boolean isSureOf(Source source, Options options) {
        return source.has(ID) && recognises(source, options);
    }

    @Override
    public ParsedPosition read(Source source, Reader reader) {
        NodeTable table = new NodeTable(source, reader.options());
        List<Pair> entries = entries(source);
        collect(entries, table);
        Entry root = entries.stream()
                .filter(NodeLists::namesTheRoot)
                .flatMap(entry -> NodeFields.word(entry.value()).stream())
                .map(table.byId()::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseGet(table::root);
        return table.read(root, reader);
    }

    private static boolean namesTheRoot(Pair entry) {
        return entry.key().text().matches("(?i)(root|start|initial)([-_]?(id|node|state))?");
    }

    /** The tables of a text. A bare list or dictionary of nodes is one. */
    private static List<Pair> entries(Source source) {
        List<Term> top = Data.parse(source);
        List<Pair> entries = Data.entries(top);
        return Data.lone(top)
                .filter(only -> entries.stream().allMatch(entry -> DataNodes.isObject(entry.value())))
                .map(only -> List.of(new Pair(new Name("nodes", true, false, only.at()), '=', only, only.at())))
                .orElse(entries);
    }

    /** Returns whether the nodes do name each other. */
    private static boolean collect(List<Pair> entries, NodeTable table) {
        List<Map.Entry<Entry, Term>> definitions = new ArrayList<>();
        List<Term> edges = new ArrayList<>();
        List<Pair> unused = new ArrayList<>();
        for (Pair entry : entries) {
            if (entry.key().isOneOf("edges", "links")) {
                edges.addAll(Data.items(entry.value()));
            } else if (Data.items(entry.value()).stream().anyMatch(item -> id(item).isPresent())
                    && !NodeFields.isSurelyChildren(entry.key())
                    && Data.pairs(entry.value()).stream().map(Pair::key).noneMatch(NodeFields::isSurelyChildren)) {
                Data.items(entry.value())
                        .forEach(item -> id(item).ifPresentOrElse(
                                        id -> definitions.add(Map.entry(
                                                table.named(id, item.at()),
                                                item instanceof Pair pair ? pair.value() : item)),
                                        () -> table.ledger.leaveOut(table.source, item.at())));
            } else {
                unused.add(entry);
            }
        }
        unused.removeIf(
                entry -> namesTheRoot(entry) && NodeFields.word(entry.value()).isPresent());
        Data.passOver(unused, table.ledger);
        DataNodes nodes = new DataNodes(table);
        return Platform.CURRENT.withDeepStack(() -> {
            definitions.forEach(definition -> nodes.fill(definition.getKey(), definition.getValue()));
            edges.forEach(edge -> link(edge, nodes, table));
            return nodes.hasReferences();
        });
    }

    private static Optional<String> id(Term item) {
        return item instanceof Pair pair
                ? Optional.of(pair.key().text())
                : Data.field(item, "id")
                        .flatMap(NodeFields::word)
                        .or(() -> Optional.ofNullable(
                                NodeFields.of(Data.pairs(item)).name()));
    }

    private static OptionalDouble probability(String word, NodeTable table) {
        OptionalDouble probability = Probabilities.read(word);
        if (probability.isEmpty()) {
            table.ledger.leaveOut("the probability " + word);
        }
        return probability;
    }

    private static void link(Term edge, DataNodes nodes, NodeTable table) {
        List<Term> ends = Data.pairs(edge).isEmpty()
                ? Data.items(edge)
                : Stream.of(Data.field(edge, "from", "source", "parent"), Data.field(edge, "to", "target", "child"))
                        .flatMap(Optional::stream)
                        .toList();
        List<String> ids =
                ends.stream().flatMap(end -> NodeFields.word(end).stream()).toList();
        if (ids.size() != 2) {
            throw table.source.error(
                    edge.at(), "an edge is written [\"A\", \"B\"], or {\"from\": \"A\", \"to\": \"B\"}");
        }
        ends.stream()
                .filter(end -> NodeFields.word(end).isEmpty())
                .forEach(end -> table.ledger.leaveOut(table.source, end.at()));
        Data.pairs(edge).stream()
                .filter(field -> !field.key().isOneOf("from", "source", "parent", "to", "target", "child")
                        && !NodeFields.isProbabilityKey(field.key()))
                .forEach(field -> NodeFields.passOver(field, table.ledger));
        nodes.reference(ids.get(0), edge)
                .add(
                        nodes.reference(ids.get(1), edge),
                        Data.field(edge, "label", "move", "action")
                                .flatMap(NodeFields::word)
                                .orElse(null),
                        Data.field(edge, "p", "prob", "probability")
                                .flatMap(NodeFields::word)
                                .map(word -> probability(word, table))
                                .orElse(OptionalDouble.empty()));
    }
}
