package org.plyscope.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads CSV by RFC 4180, and fails on anything else. */
public final class CsvRows {
    private static final Pattern CELL = Pattern.compile("\\G(?:\"((?:[^\"]++|\"\")*+)\"|([^\",\\r\\n]*))(,|\\r\\n)");

    private CsvRows() {}

    /** The rows below the header, each by the names of its columns. */
    public static List<Map<String, String>> of(Path file) throws IOException {
        Matcher cell = CELL.matcher(Files.readString(file).replaceFirst("^\ufeff", ""));
        List<List<String>> lines = new ArrayList<>();
        List<String> line = new ArrayList<>();
        int end = 0;
        while (cell.find()) {
            line.add(cell.group(1) == null ? cell.group(2) : cell.group(1).replace("\"\"", "\""));
            if (!cell.group(3).equals(",")) {
                lines.add(line);
                line = new ArrayList<>();
                end = cell.end();
            }
        }
        assertThat(end).isEqualTo(cell.regionEnd());
        List<Map<String, String>> rows = new ArrayList<>();
        for (List<String> cells : lines.subList(1, lines.size())) {
            assertThat(cells).hasSameSizeAs(lines.get(0));
            Map<String, String> row = new LinkedHashMap<>();
            IntStream.range(0, cells.size()).forEach(i -> row.put(lines.get(0).get(i), cells.get(i)));
            rows.add(row);
        }
        return rows;
    }
}
