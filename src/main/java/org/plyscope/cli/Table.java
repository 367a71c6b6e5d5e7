package org.plyscope.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Text in columns. A row with fewer cells lets its last one run on. */
final class Table {
    private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

    private final String alignments;
    private final List<List<String>> rows = new ArrayList<>();

    /** Takes a letter a column: {@code l} for left, {@code r} for right. */
    Table(String alignments) {
        this.alignments = alignments;
    }

    void add(String... cells) {
        rows.add(Arrays.stream(cells).map(Table::printable).toList());
    }

    void print(PrintWriter out) {
        int[] widths = new int[alignments.length()];
        for (List<String> row : rows) {
            for (int i = 0; i < (row.size() == widths.length ? row.size() : row.size() - 1); i++) {
                widths[i] = Math.max(widths[i], row.get(i).length());
            }
        }
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int i = 0; i < row.size(); i++) {
                String gap = " ".repeat(Math.max(0, widths[i] - row.get(i).length()));
                line.append(alignments.charAt(i) == 'l' ? row.get(i) + gap : gap + row.get(i))
                        .append("  ");
            }
            out.println(line.toString().stripTrailing());
        }
    }

    /** Keeps a user's names from steering the terminal. */
    static String printable(String text) {
        return CONTROL.matcher(text).replaceAll(" ");
    }
}
