package org.plyscope.input.forms;

import java.util.HashMap;
import java.util.Map;
import java.util.OptionalDouble;
import org.plyscope.input.NodeKind;
import org.plyscope.input.Source;
import org.plyscope.input.forms.NodeTable.Entry;
import org.plyscope.input.tree.Probabilities;
import org.plyscope.text.Numbers;

/** What Graphviz and Mermaid share: nodes with labels, and arrows that may have labels too. */
final class Diagram {
    final NodeTable table;
    private final Map<String, String> labels = new HashMap<>();

    Diagram(Source source) {
        table = new NodeTable(source);
    }

    void label(String id, String text) {
        labels.put(
                id,
                text.replaceAll("(?i)\\\\[nlr]|<br ?/?>", "\n")
                        .replaceAll("</?\\p{Alpha}[^<>]*+>", " ")
                        .replace("&amp;", "&"));
    }

    /** An arrow's label is a probability or the name of a move. */
    void arrow(Entry from, Entry to, String label) {
        String text = label.strip().replaceFirst("(?i)^p\\h*+=\\h*+", "");
        OptionalDouble odds = Probabilities.read(text);
        boolean isOdds = odds.stream().anyMatch(p -> from.kind == NodeKind.CHANCE || (p > 0 && p < 1))
                || from.edges.stream().limit(1).anyMatch(edge -> edge.odds().isPresent());
        from.add(
                to,
                text.isEmpty() || odds.isPresent() || text.contains("=") ? null : text,
                isOdds ? odds : OptionalDouble.empty());
    }

    /** Reads the labels, once all arrows are known. A node without one shows its id. */
    Entry root() {
        Entry root = table.root();
        table.byId().forEach((id, entry) -> {
            String label = labels.get(id);
            if (label != null || entry.edges.isEmpty() || Label.hasKind(id)) {
                entry.name = Numbers.parse(id).isPresent() || Label.hasKind(id) ? null : id;
                Label.read(label == null ? id : label, entry, table);
            }
        });
        return root;
    }
}
