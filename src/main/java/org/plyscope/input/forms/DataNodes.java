package org.plyscope.input.forms;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.plyscope.input.NodeKind;
import org.plyscope.input.forms.NodeTable.Entry;
import org.plyscope.input.tree.NodeFields;
import org.plyscope.input.tree.Term;
import org.plyscope.input.tree.Term.Call;
import org.plyscope.input.tree.Term.Name;
import org.plyscope.input.tree.Term.Pair;
import org.plyscope.text.Numbers;

/** Fills in nodes from data: objects, records such as {@code ("B", None, [3, 12])}, lists, and moves by their names. */
final class DataNodes {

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
        return Data.pairs(term).stream().map(Pair::key).anyMatch(NodeFields::isKey);
    }

    void fill(Entry node, Term term) {
        List<Pair> pairs = Data.pairs(term);
        List<Term> items = Data.items(term);
        if (NodeFields.word(term).isPresent()) {
            takeWord(node, term);
        } else if (isObject(term)) {
            takeFields(node, pairs);
        } else if (pairs.isEmpty() && (term instanceof Call || (Term.bracketOf(term) == '(' && isRecord(items)))) {
            takeRecord(node, term, items);
        } else {
            takeChildren(node, term);
        }
    }

    private boolean isRecord(List<Term> items) {
        return !items.isEmpty()
                && items.get(0) instanceof Name head
                && !table.byId().containsKey(head.text());
    }

    private void takeWord(Entry node, Term term) {
        String word = NodeFields.word(term).orElseThrow();
        if (Numbers.parse(word).isPresent()) {
            table.setValue(node, Numbers.parse(word));
        } else if (NodeKind.meant(word).isPresent()) {
            table.setKind(node, NodeKind.meant(word).orElseThrow());
        } else if (!NodeFields.isNothing(term)) {
            takeChild(node, term, null);
        }
    }

    /** The parts are told by what they are: a name, a kind, one score, and children, in a list or not. */
    private void takeRecord(Entry node, Term record, List<Term> parts) {
        node.kind =
                record instanceof Call call ? NodeKind.meant(call.name().text()).orElse(null) : null;
        boolean hasOneScore = parts.stream().filter(Term::isNumber).count() == 1 && node.kind == null;
        List<Name> names = new ArrayList<>();
        for (Term part : parts) {
            if (part instanceof Pair field) {
                takeFields(node, List.of(field));
            } else if (Data.isWord(part, "true", "false")) {
                throw table.source.error(
                        part.at(),
                        "it is unclear what this says of the node; write is_max=True, or \"max\" or \"min\"");
            } else if (part instanceof Name name
                    && !NodeFields.isNothing(part)
                    && NodeKind.meant(name.text()).isEmpty()) {
                node.name = name.text();
                names.add(name);
            } else if (part instanceof Name || (Term.isNumber(part) && hasOneScore)) {
                takeWord(node, part);
            } else if (Term.bracketOf(part) == '[') {
                takeChildren(node, part);
            } else {
                takeChild(node, part, null);
            }
        }
        // Beside a name, or after the first place, a bare word is likely to be a variable that holds a child.
        if (names.size() > 1
                || (names.size() == 1
                        && !names.get(0).isQuoted()
                        && names.get(0).at() != parts.get(0).at())) {
            Name last = names.get(names.size() - 1);
            table.ledger.doubt(
                    table.source,
                    last.at(),
                    "it is unclear what " + last
                            + " says of the node; give a node one name in quotes, and write its children out");
        }
    }

    /** Beside the fields of any object, a node here may name its parent, or have its children one by one. */
    private void takeFields(Entry node, List<Pair> pairs) {
        NodeFields fields = NodeFields.of(pairs);
        boolean hasName = pairs.stream().anyMatch(field -> field.key().isOneOf("name"));
        node.name =
                node.name == null || hasName ? fields.nameOr(node.name, table.isAsReleased, table.ledger) : node.name;
        if (fields.pictureFields().picture() != null) {
            node.pictureFields = fields.pictureFields();
        }
        // An id such as #12 only links the nodes, in the table that Plyscope writes.
        if (!hasName
                && node.name != null
                && node.name.startsWith("#")
                && node.name.matches("#\\d++")
                && (!table.isAsReleased || fields.pictureFields().picture() != null)) {
            node.name = null;
        }
        node.unknown = fields.unknown() != null ? fields.unknown().text().replace("?", "") : node.unknown;
        table.setValue(node, fields.value());
        node.probability = fields.probability().isPresent() ? fields.probability() : node.probability;
        table.setKind(node, fields.kind());
        fields.overruled().forEach(field -> NodeFields.passOver(field, table.ledger));
        fields.childLists().forEach(list -> takeChildren(node, list));
        for (Pair field : fields.unread()) {
            if (field.key().isOneOf("left", "middle", "right")) {
                takeChild(node, field.value(), field.key().text());

            } else if (field.key().isOneOf("parent", "parent_id", "parentId")) {
                NodeFields.word(field.value())
                        .ifPresent(id -> reference(id, field.value()).add(node));
            } else {
                NodeFields.passOver(field, table.ledger);
            }
        }
        if (node.kind == null && !node.edges.isEmpty()) {
            fields.checkKind(table.source);
        }
    }

    private void takeChildren(Entry node, Term list) {
        for (Term item : NodeFields.word(list).isPresent() ? List.of(list) : Data.items(list)) {
            if (item instanceof Pair move) {
                takeChild(node, move.value(), move.key().text());
            } else if (!NodeFields.isNothing(item)) {
                takeChild(node, item, null);
            }
        }
    }

    private void takeChild(Entry parent, Term term, @Nullable String move) {
        String id = NodeFields.word(term)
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
}
