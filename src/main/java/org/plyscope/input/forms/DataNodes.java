package org.plyscope.input.forms;

import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.plyscope.input.NodeKind;
import org.plyscope.input.forms.NodeTable.Entry;
import org.plyscope.input.tree.JsonNode;
import org.plyscope.input.tree.Probabilities;
import org.plyscope.input.tree.Term;
import org.plyscope.input.tree.Term.Call;
import org.plyscope.input.tree.Term.Name;
import org.plyscope.input.tree.Term.Pair;
import org.plyscope.text.Numbers;

/** Fills in nodes from data: objects, records such as {@code ("B", None, [3, 12])}, lists, and moves by their names. */
final class DataNodes {
    static final String[] ID = {"id", "name", "label", "key", "state"};
    private static final String[] MORE_CHILDREN = {"successors", "succ", "moves", "actions", "branches"};
    private static final String[] MORE_VALUES = {"val", "payoff", "eval"};

    private final NodeTable table;
    private final boolean numbersAreIds;
    private boolean hasReferences;

    DataNodes(NodeTable table) {
        this.table = table;
        numbersAreIds =
                table.byId().keySet().stream().anyMatch(id -> Numbers.parse(id).isPresent());
    }

    /** Whether some node was given by its id. */
    boolean hasReferences() {
        return hasReferences;
    }

    /** Whether a dictionary describes one node, and does not list moves. */
    static boolean isObject(Term term) {
        return Data.pairs(term).stream()
                .map(Pair::key)
                .anyMatch(key -> isChildrenKey(key) || isValueKey(key) || key.isOneOf(ID) || JsonNode.isKindKey(key));
    }

    void fill(Entry node, Term term) {
        List<Pair> pairs = Data.pairs(term);
        List<Term> items = Data.items(term);
        if (Data.word(term).isPresent()) {
            takeWord(node, term);
        } else if (isObject(term)) {
            takeObject(node, pairs);
        } else if (pairs.isEmpty() && (term instanceof Call || (Term.bracketOf(term) == '(' && isRecord(items)))) {
            takeRecord(node, term, items);
        } else {
            takeChildren(node, term);
        }
    }

    private void takeObject(Entry node, List<Pair> fields) {
        fields.forEach(field -> takeField(node, field));
        for (Pair field : fields) {
            if (node.kind == null
                    && !node.edges.isEmpty()
                    && field.value() instanceof Name word
                    && JsonNode.isStrangeKind(field.key(), word)) {
                throw JsonNode.noKind(word, table.source);
            }
        }
    }

    private boolean isRecord(List<Term> items) {
        return !items.isEmpty()
                && items.get(0) instanceof Name head
                && !table.byId().containsKey(head.text());
    }

    private void takeWord(Entry node, Term term) {
        String word = Data.word(term).orElseThrow();
        if (Numbers.parse(word).isPresent()) {
            node.value = Numbers.parse(word);
        } else if (NodeKind.meant(word).isPresent()) {
            node.kind = NodeKind.meant(word).orElseThrow();
        } else if (!Data.isNothing(term)) {
            takeChild(node, term, null);
        }
    }

    /** The parts are told by what they are: a name, a kind, one score, and children, in a list or not. */
    private void takeRecord(Entry node, Term record, List<Term> parts) {
        node.kind =
                record instanceof Call call ? NodeKind.meant(call.name().text()).orElse(null) : null;
        boolean hasOneScore = parts.stream().filter(Term::isNumber).count() == 1 && node.kind == null;
        for (Term part : parts) {
            if (part instanceof Pair field) {
                takeField(node, field);
            } else if (Data.isWord(part, "true", "false")) {
                throw table.source.error(
                        part.at(),
                        "it is unclear what this says of the node; write is_max=True, or \"max\" or \"min\"");
            } else if (part instanceof Name name
                    && !Data.isNothing(part)
                    && NodeKind.meant(name.text()).isEmpty()) {
                node.name = name.text();
            } else if (part instanceof Name || (Term.isNumber(part) && hasOneScore)) {
                takeWord(node, part);
            } else if (Term.bracketOf(part) == '[') {
                takeChildren(node, part);
            } else {
                takeChild(node, part, null);
            }
        }
    }

    private void takeField(Entry node, Pair field) {
        Name key = field.key();
        Term term = field.value();
        String word = Data.word(term).orElse(null);
        if (Data.isNothing(term)) {
            return;
        }
        if (isChildrenKey(key)) {
            takeChildren(node, term);
        } else if (key.isOneOf("left", "middle", "right")) {
            takeChild(node, term, key.text());
        } else if (word != null) {
            takeSetting(node, key, word, term);
        }
    }

    private void takeSetting(Entry node, Name key, String word, Term term) {
        if (isValueKey(key)) {
            node.value = Numbers.parse(word);
        } else if (JsonNode.isProbabilityKey(key)) {
            node.probability = Probabilities.read(word);
        } else if (key.isOneOf("parent", "parent_id", "parentId")) {
            reference(word, term).add(node);
        } else if (JsonNode.isKindKey(key)) {
            node.kind = NodeKind.meant(word).orElse(node.kind);

        } else if (key.isOneOf("name") || (node.name == null && key.isOneOf(ID))) {
            node.name = word;
        } else if (JsonNode.kindByFlag(key, term) != null) {
            node.kind = JsonNode.kindByFlag(key, term);
        }
    }

    private void takeChildren(Entry node, Term list) {
        for (Term item : Data.word(list).isPresent() ? List.of(list) : Data.items(list)) {
            if (item instanceof Pair move) {
                takeChild(node, move.value(), move.key().text());
            } else if (!Data.isNothing(item)) {
                takeChild(node, item, null);
            }
        }
    }

    private void takeChild(Entry parent, Term term, @Nullable String move) {
        String id = Data.word(term)
                .filter(word -> numbersAreIds || Numbers.parse(word).isEmpty())
                .orElse(null);
        if (id != null) {
            parent.add(reference(id, term), move, OptionalDouble.empty());
        } else {
            fill(parent.add(new Entry(move, term.at())), term);
        }
    }

    Entry reference(String id, Term where) {
        hasReferences |= table.byId().containsKey(id);
        return table.named(id, where.at());
    }

    private static boolean isChildrenKey(Name key) {
        return JsonNode.isChildrenKey(key) || key.isOneOf(MORE_CHILDREN);
    }

    private static boolean isValueKey(Name key) {
        return JsonNode.isValueKey(key) || key.isOneOf(MORE_VALUES);
    }
}
