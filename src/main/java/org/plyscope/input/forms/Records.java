package org.plyscope.input.forms;

import java.util.Optional;
import java.util.regex.Pattern;
import org.plyscope.input.Options;
import org.plyscope.input.ParsedPosition;
import org.plyscope.input.Source;
import org.plyscope.input.board.Grid;
import org.plyscope.input.forms.NodeTable.Entry;
import org.plyscope.input.tree.NodeFields;
import org.plyscope.input.tree.Term;
import org.plyscope.input.tree.Term.Call;
import org.plyscope.input.tree.Term.Pair;
import org.plyscope.platform.Platform;

/** A tree of records, as a program builds it: {@code ("B", None, ("a", 5))}, {@code Node("B", [Node(5)])}, {@code dict(…)}. */
final class Records implements Notation {
    private static final Pattern CALL = Pattern.compile("(?:dict|\\w{0,20}(?:Node|Tree|Leaf))\\(");
    private static final Pattern STARTS_WITH_A_CALL = Pattern.compile("[^\\[({]{0,200}+\\(");
    private static final Pattern SIGN = Pattern.compile(
            CALL
                    + "|\\b(?:children|kids)\\h*+=|['\"],\\s*+(?:None|null|nil)\\b|['\"](?:left|successors|val|moves|actions)['\"]\\h*+:");

    @Override
    public boolean recognises(Source source, Options options) {
        return tree(source).isPresent() && source.has(SIGN) && !Grid.isDrawing(source.afterLabel());
    }

    /** The usual reader would take the class for the name of each node, and a score beside children for a leaf. */
    @Override
    public boolean isSureOf(Source source, Options options) {
        return source.startsWith(STARTS_WITH_A_CALL)
                && tree(source)
                        .filter(term -> term instanceof Call call
                                && (CALL.matcher(call.name().text() + "(").matches() || hasChildrenByKeyword(call)))
                        .isPresent();
    }

    @Override
    public ParsedPosition read(Source source, Reader reader) {
        NodeTable table = new NodeTable(source, reader.options());
        Term tree = tree(source).orElseThrow();
        return Platform.CURRENT.withDeepStack(() -> {
            Entry root = new Entry(null, tree.at());
            new DataNodes(table).fill(root, tree);
            return table.read(root, reader);
        });
    }

    private static boolean hasChildrenByKeyword(Call call) {
        return call.arguments().items().stream()
                .anyMatch(part -> part instanceof Pair field && NodeFields.isSurelyChildren(field.key()));
    }

    private static Optional<Term> tree(Source source) {
        return Data.lone(Data.parse(source));
    }
}
