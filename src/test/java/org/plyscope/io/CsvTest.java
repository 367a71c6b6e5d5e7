package org.plyscope.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CsvTest {
    private static String cell(String text) {
        return Csv.of(List.of(text), List.of()).replaceFirst("\r\n$", "");
    }

    @Test
    void noCellStartsAFormula() {
        assertThat(Stream.of("=1+1", "+1+1", "-1+1", "@SUM(A1)", "\t=1", "\r=1", "a;=1", "a\n=1", "a;\"=1")
                        .map(CsvTest::cell))
                .containsExactly(
                        "'=1+1", "'+1+1", "'-1+1", "'@SUM(A1)", "' =1", "' =1", "a;'=1", "\"a\n'=1\"", "\"a;'\"\"=1\"");
    }

    @Test
    void numbersStayNumbersAndTextStaysWhole() {
        assertThat(Stream.of("-3", "-0.25", "a, \"b\"", "").map(CsvTest::cell))
                .containsExactly("-3", "-0.25", "\"a, \"\"b\"\"\"", "");
    }

    @Test
    void textBeyondAsciiIsAnnouncedAsUtf8() {
        assertThat(Csv.of(List.of("a", "b"), List.of(List.of("α", "1")))).isEqualTo("\ufeffa,b\r\nα,1\r\n");
    }
}
