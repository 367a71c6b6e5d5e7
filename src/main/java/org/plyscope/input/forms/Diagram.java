package org.plyscope.input.forms;

import java.util.HashMap;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;
import org.plyscope.input.NodeKind;
import org.plyscope.input.Options;
import org.plyscope.input.ParsedPosition;
import org.plyscope.input.Source;
import org.plyscope.input.forms.NodeTable.Entry;
import org.plyscope.input.tree.Probabilities;
import org.plyscope.text.InputException;
import org.plyscope.text.Numbers;

/** What Graphviz and Mermaid share: nodes with labels, and arrows that may have labels too. */
final class Diagram {
    private static final Pattern ENTITY = Pattern.compile("&#?\\w{2,}+;");

    final NodeTable table;
    private final Map<String, String> labels = new HashMap<>();

    /** Whether entities and classes are followed, as they were not by the releases that saved format 2. */
    final boolean followsMarkup;

    private Diagram(Source source, Options options, boolean followsMarkup) {
        table = new NodeTable(source, options);
        this.followsMarkup = followsMarkup;
    }

    /** Has a diagram filled in and read. If only its markup stands in the way, a saved file is read without that. */
    static ParsedPosition read(Source source, Options options, Function<Diagram, ParsedPosition> reading) {
        try {
            return reading.apply(new Diagram(source, options, true));
        } catch (InputException refused) {
            try {
                return reading.apply(new Diagram(source, options, false)).doubting(refused);
            } catch (InputException refusedToo) {
                throw refused;
            }
        }
    }

    /** A node's last label holds. */
    void label(String id, String text) {
        String plain = plain(text, table.named(id, table.source.start()));
        String earlier = labels.put(id, plain);
        if (earlier != null && !earlier.equals(plain)) {
            table.ledger.leaveOut(id + ": " + earlier);
        }
    }

    /** The text that a label shows, without its markup. */
    private String plain(String label, Entry node) {
        String text = label.replaceAll("(?i)\\\\[nlr]|<br ?/?>", "\n").replaceAll("</?\\p{Alpha}[^<>]*+>", " ");
        String shown = followsMarkup ? StringEscapeUtils.unescapeHtml4(text) : text;
        Matcher entity = ENTITY.matcher(shown);
        if (entity.find()) {
            table.ledger.doubt(
                    table.source,
                    node.at,
                    InputException.brief(entity.group()) + " in a label of " + node
                            + " is not known; write the character itself");
        }
        return shown;
    }

    /** An arrow's label is a probability or the name of a move. */
    void arrow(Entry from, Entry to, String label) {
        String text = plain(label, from).strip().replaceFirst("(?i)^p\\h*+=\\h*+", "");
        OptionalDouble odds = Probabilities.read(text);
        boolean isOdds = odds.stream().anyMatch(p -> from.kind == NodeKind.CHANCE || (p > 0 && p < 1))
                || from.edges.stream().limit(1).anyMatch(edge -> edge.odds().isPresent());
        boolean isName = !text.isEmpty() && odds.isEmpty() && !text.contains("=");
        from.add(to, isName ? text : null, isOdds ? odds : OptionalDouble.empty());
        if (!isName && !isOdds) {
            table.ledger.leaveOut(Label.withoutWorking(text).replaceAll("[,;]", " "));
        }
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
