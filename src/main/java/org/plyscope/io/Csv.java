package org.plyscope.io;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;
import org.plyscope.text.Printable;

/** A table as text that a spreadsheet opens rightly, and in which it finds no formula. */
public final class Csv {
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?([eE][-+]?\\d+)?");

    /** Where the decimal sign is a comma, a spreadsheet also starts a cell after a semicolon or a line break. */
    private static final Pattern BEFORE_FORMULA = Pattern.compile("(^|[;\\n])([\\h\"]*+)(?=[-+=@＝＋－＠])");

    private Csv() {}

    /** Returns the rows, the header first. Excel takes UTF-8 only after a byte order mark, which ASCII does not need. */
    public static String of(List<String> header, List<List<String>> rows) {
        String text = Stream.concat(Stream.of(header), rows.stream())
                .map(row -> row.stream().map(Csv::cell).collect(Collectors.joining(",", "", "\r\n")))
                .collect(Collectors.joining());
        return StandardCharsets.US_ASCII.newEncoder().canEncode(text) ? text : "\ufeff" + text;
    }

    private static String cell(String text) {
        String plain = Printable.lines(text);
        return NUMBER.matcher(plain).matches()
                ? plain
                : StringEscapeUtils.escapeCsv(BEFORE_FORMULA.matcher(plain).replaceAll("$1'$2"));
    }
}
