package org.plyscope.input.forms;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.plyscope.input.NodeKind;
import org.plyscope.input.Options;
import org.plyscope.input.ParsedPosition;
import org.plyscope.input.Source;
import org.plyscope.input.forms.NodeTable.Entry;

/** A flowchart in Mermaid's language. */
final class Mermaid implements Notation {
    private static final Pattern START = Pattern.compile(
            "\\s*+(?:---\\h*+\n(?s:.{0,2000}?)\n---\\s++)?(?:%%.*+\\s*+){0,20}+(?:flowchart|graph)(?:\\h++(?:T[DB]|BT|LR|RL)\\b|(?=\\h*+[;\n]))");
    /** Ends, comments, and the statements that only change the look. */
    private static final Pattern PASSED = Pattern.compile(
            "[\\s\\h;]++|%%.*+|(?:style|classDef|linkStyle|click|direction|accTitle|accDescr)\\b[^;\n]*+|end\\b");

    private static final Pattern CLASS = Pattern.compile("class\\h++([^;\n]+)\\h([\\w-]++)");
    private static final Pattern SUBGRAPH = Pattern.compile("subgraph\\b[^;\n]*+");

    private static final Pattern NODE = Pattern.compile(
            "\\h*+([\\p{L}\\p{N}_]++)(?:\\h*+[\\[({>]++[/\\\\]?+(?:\"([^\"]*+)\"|([^\\])}\n]*+))[/\\\\]?[\\])}]++)?(?::::(\\w++))?");
    private static final Pattern ARROW = Pattern.compile(
            "\\h*+(?:(?:--|==|-\\.)(?![-=.>|]|[xo]\\h)([^\n]{1,200}?)(?=--[->]|==[=>]|\\.-|(?<=\\h)[-=.]{2}))?[-=.]{2,}+(?:>|[xo](?=[\\h|]))?(?:\\h*+\\|([^|\n]*+)\\|)?");
    private static final Pattern AND = Pattern.compile("\\h*+&");

    @Override
    public boolean recognises(Source source, Options options) {
        return source.startsWith(START);
    }

    @Override
    public ParsedPosition read(Source source, Reader reader) {
        return Diagram.read(source, reader.options(), diagram -> read(source, diagram, reader));
    }

    private static ParsedPosition read(Source source, Diagram diagram, Reader reader) {
        Matcher text = START.matcher(source.text())
                .region(source.start(), source.text().length());
        take(text, START);
        while (text.regionStart() < text.regionEnd()) {
            if (take(text, PASSED).isPresent()) {
                continue;
            }
            Optional<MatchResult> other = take(text, CLASS).or(() -> take(text, SUBGRAPH));
            if (other.isEmpty()) {
                statement(text, diagram);
            } else if (other.get().groupCount() > 0 && diagram.followsMarkup) {
                takeClass(other.get(), diagram.table);
            } else if (Label.hasKind(other.get().group().replace('_', ' '))) {
                diagram.table.ledger.leaveOut(other.get().group());
            }
        }
        return diagram.table.read(diagram.root(), reader);
    }

    /** {@code class B,C min}. A class whose name is no kind is a style. */
    private static void takeClass(MatchResult statement, NodeTable table) {
        NodeKind.meant(statement.group(2)).ifPresent(kind -> {
            for (String id : statement.group(1).strip().split("[,\\h]++", -1)) {
                table.setKind(table.named(id, statement.start(1)), kind);
            }
        });
    }

    /** Mermaid starts an entity with a hash sign: {@code #minus;} by its name, and {@code #45;} by its number. */
    private static String asHtml(String label) {
        return label.replaceAll("(?<!&)#(\\d++;)", "&#$1").replaceAll("(?<!&)#(\\p{Alpha}\\w++;)", "&$1");
    }

    /** {@code A --> B & C}, which may go on with more arrows. */
    private static void statement(Matcher text, Diagram diagram) {
        List<Entry> parents = nodes(text, diagram);
        for (Optional<MatchResult> arrow = take(text, ARROW); arrow.isPresent(); arrow = take(text, ARROW)) {
            String label =
                    Objects.requireNonNullElse(either(arrow.get(), 1), "").replace("\"", "");
            List<Entry> children = nodes(text, diagram);
            parents.forEach(parent -> children.forEach(child -> diagram.arrow(parent, child, asHtml(label))));
            parents = children;
        }
    }

    private static List<Entry> nodes(Matcher text, Diagram diagram) {
        List<Entry> nodes = new ArrayList<>();
        do {
            int at = text.regionStart();
            MatchResult node = take(text, NODE)
                    .orElseThrow(
                            () -> diagram.table.source.error(
                                    at,
                                    "Plyscope cannot read the flowchart from here on; write an edge as A --> B, a leaf as B[5], and a label of several lines in quotes"));
            Entry entry = diagram.table.named(node.group(1), node.start(1));
            String label = either(node, 2);
            if (label != null) {
                diagram.label(node.group(1), asHtml(label));
            }
            if (node.group(4) != null) {
                diagram.table.setKind(entry, NodeKind.meant(node.group(4)).orElse(null));
            }
            nodes.add(entry);
        } while (take(text, AND).isPresent());
        return nodes;
    }

    private static @Nullable String either(MatchResult match, int group) {
        return match.group(group) != null ? match.group(group) : match.group(group + 1);
    }

    /** Passes what a pattern matches, if that comes next. */
    private static Optional<MatchResult> take(Matcher text, Pattern pattern) {
        if (!text.usePattern(pattern).lookingAt()) {
            return Optional.empty();
        }
        MatchResult match = text.toMatchResult();
        text.region(match.end(), text.regionEnd());
        return Optional.of(match);
    }
}
