package org.plyscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.input.Options;
import org.plyscope.io.CodeInputs;
import org.plyscope.io.TextInput;
import org.plyscope.teach.exercise.Exercise;

/** An exercise's code as an INPUT. */
class CodeInputTest {
    @Test
    void releasedCodesGiveTheTreesThatTheyGave() throws IOException {
        List<String> lines = Files.readAllLines(Path.of("src/test/resources/released/codes-1.txt"));

        assertThat(lines).contains("3/easy [[8,9,8],[7,3,8],[6,8,7]]");
        for (String line : lines) {
            String code = line.substring(0, line.indexOf(' '));
            Lesson lesson = CodeInputs.load(code, Options.NONE, TextInput.of(InputStream.nullInputStream()));
            assertThat(code + " " + LessonWriter.position(lesson.position()).replaceAll("\\s", ""))
                    .isEqualTo(line);
            assertThat(lesson.search()).isEqualTo(Exercise.parse(code).search());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"trace", "compare --json", "whatif --leaf H --json", "solve --json"})
    void aCommandTakesACodeAsItTakesTheTree(String command) {
        Run byCode = Run.of((command + " 3/easy").split(" ", -1));

        assertThat(byCode.status()).as(byCode.err()).isZero();
        assertThat(byCode.out())
                .isEqualTo(Run.of((command + " [[8,9,8],[7,3,8],[6,8,7]]").split(" ", -1))
                        .out());
    }

    @Test
    void checkTakesACode() {
        String trace = Run.of("trace", "-3/easy/min", "--events").out();

        assertThat(Run.withInput(trace, "check", "-3/easy/min", "-").out()).startsWith("No mistake found");
    }

    @Test
    void checkDemandsTheConventionsThatACodeSpellsOut() {
        String soft = Run.of("trace", "3/easy/fail-hard", "--fail", "soft", "--events")
                .out();

        assertThat(Run.withInput(soft, "check", "3/easy/fail-hard", "-").status())
                .isEqualTo(1);
        assertThat(Run.withInput(soft, "check", "3/easy/fail-hard", "-", "--fail", "soft")
                        .status())
                .isZero();
    }

    @Test
    void theCodeBringsItsSearchAndFlagsWin() {
        assertThat(Run.of("solve", "7/Hard/min/negamax-ab/gt").out()).contains("MIN moves", "negamax-ab (cut at >");
        assertThat(Run.of("solve", "7/hard/gt/before", "--cut", "ge").out()).contains("cut at ≥", "before");
        assertThat(Run.of("solve", "7/hard/gt", "--algorithm", "minimax").out()).contains("0 cutoffs");
    }

    @Test
    void aBareSeedStaysALeafAndTellsTheWayToTheExercise() {
        Run run = Run.of("solve", "7", "--json");

        assertThat(run.out()).contains("\"value\": 7,", "\"nodes\": 1,");
        assertThat(run.err()).contains("write 7/medium");
        assertThat(Run.of("solve", "7", "--game", "nim").err()).isEmpty();
    }

    @Test
    void aMistypedCodeIsRefusedByItsPart() {
        assertThat(Run.of("solve", "7/hrad").err())
                .contains("7/hrad is no file", "\"hrad\" is no part")
                .hasLineCount(1);
    }
}
