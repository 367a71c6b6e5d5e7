package org.plyscope.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.plyscope.text.Printable;

/** Text in columns. A row with fewer cells lets its last one run on. */
final class Table {

    private final String alignments;
    private final List<List<String>> rows = new ArrayList<>();

    /** Takes a letter a column: {@code l} for left, {@code r} for right. */
    Table(String alignments) {
        this.alignments = alignments;
    }

    void add(String... cells) {
        rows.add(Arrays.stream(cells).map(Printable::of).toList());
    }

    void print(PrintWriter out) {
        // A sign that the console lacks takes several letters.
        UnaryOperator<String> spelling =
                out instanceof TerminalWriter terminal ? terminal::spelled : UnaryOperator.identity();
        List<List<String>> shown =
                rows.stream().map(row -> row.stream().map(spelling).toList()).toList();
        int[] widths = new int[alignments.length()];
        for (List<String> row : shown) {
            for (int i = 0; i < (row.size() == widths.length ? row.size() : row.size() - 1); i++) {
                widths[i] = Math.max(widths[i], row.get(i).length());
            }
        }
        for (List<String> row : shown) {
            StringBuilder line = new StringBuilder();
            for (int i = 0; i < row.size(); i++) {
                String gap = " ".repeat(Math.max(0, widths[i] - row.get(i).length()));
                line.append(alignments.charAt(i) == 'l' ? row.get(i) + gap : gap + row.get(i))
                        .append("  ");
            }
            out.println(line.toString().stripTrailing());
        }
    }
}
