package org.plyscope.input.forms;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.plyscope.input.Options;
import org.plyscope.input.ParsedPosition;
import org.plyscope.input.Source;
import org.plyscope.input.forms.NodeTable.Entry;

/** One node a line, below its parent and further in: by spaces, bullets or box characters. */
final class Outline implements Notation {
    /** All that stands before a label. A dash is a bullet only before a space, or else it is a minus. */
    private static final Pattern INDENT = Pattern.compile(
            "(?:[|+`\\\\][-_]++>?|[\\h|\\u2500-\\u257f•◦▪‣·]|[-*+–]++>?(?=\\h))*+(\\d{1,3}[.)]\\h(?=\\h*+\\p{L}))?\\h*+");

    private static final Pattern NOT_AN_OUTLINE =
            Pattern.compile("[|;]|\\{[^}]*+$|^[{}]|^(children|kids)\\h*+:|^\\[\\h*+\\[|[,\\[(]$|^[\\])/\\\\]");
    private static final Pattern COMMENT = Pattern.compile("(?:^|\\h)(?:#|//).*");
    private static final int TAB = 4;

    private record Item(String label, int column, Entry entry) {}

    @Override
    public boolean recognises(Source source, Options options) {
        List<Item> items = items(source);
        if (items.size() < 2
                || items.stream()
                        .anyMatch(item -> NOT_AN_OUTLINE.matcher(item.label).find())) {
            return false;
        }
        Item first = items.get(0);
        long roots = items.stream().filter(item -> item.column <= first.column).count();
        boolean hasBullet =
                !source.text().substring(source.start(), first.entry.at).isBlank();
        return hasBullet || (roots == 1 && !isHeading(items));
    }

    /** "The game tree:" above a single root is not one more level. */
    private static boolean isHeading(List<Item> items) {
        String first = items.get(0).label;
        return items.stream().filter(item -> item.column <= items.get(1).column).count() == 2
                && !Label.hasKind(first)
                && first.matches("(?i).*\\h.*|tree:?");
    }

    @Override
    public ParsedPosition read(Source source, Reader reader) {
        NodeTable table = new NodeTable(source, reader.options());
        List<Item> items = items(source);
        Deque<Item> above = new ArrayDeque<>();
        for (Item item : items) {
            Item sibling = null;
            while (!above.isEmpty() && above.peek().column >= item.column) {
                sibling = above.pop();
            }
            if (sibling != null && (above.isEmpty() || sibling.column != item.column)) {
                throw source.error(
                        item.entry.at,
                        above.isEmpty()
                                ? "a second root starts here; put both under one line for the root"
                                : "this line is indented like no line above it, so its parent is unclear");
            }
            if (!above.isEmpty()) {
                above.peek().entry.add(item.entry);
            }
            above.push(item);
        }
        items.forEach(item -> Label.read(item.label, item.entry, table));
        items.forEach(item -> adoptRowOfLeaves(item.entry));
        return table.read(items.get(0).entry, reader);
    }

    /** A lone line of bare scores lists the leaves of the line above it. */
    private static void adoptRowOfLeaves(Entry parent) {
        Entry row = parent.edges.size() == 1 ? parent.edges.get(0).child() : null;
        if (row != null
                && row.name == null
                && row.kind == null
                && !row.edges.isEmpty()
                && row.edges.get(0).child().at == row.at) {
            parent.edges.clear();
            parent.edges.addAll(row.edges);
        }
    }

    private static List<Item> items(Source source) {
        List<Item> items = new ArrayList<>();
        source.lines().forEach(line -> {
            Matcher indent = INDENT.matcher(line.text());
            int length = indent.lookingAt() ? indent.end() : 0;
            String label = COMMENT.matcher(line.text().substring(length))
                    .replaceFirst("")
                    .strip();
            // 9. and 10. are bullets of one width.
            String before = indent.start(1) < 0 ? indent.group() : line.text().substring(0, indent.start(1)) + "- ";
            if (!label.isEmpty()) {
                items.add(new Item(
                        label, before.replace("\t", " ".repeat(TAB)).length(), new Entry(null, line.at() + length)));
            }
        });
        return items;
    }
}
