package org.plyscope.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyscope.cli.Run;

class FileNamesTest {
    @TempDir
    Path folder;

    @Test
    void everyCommandTakesAPathInExplorersQuotes() throws IOException {
        Path tree = Files.writeString(folder.resolve("week 3.txt"), "[[3,12,8],[2,4,6],[14,5,2]]");
        Path trace = Path.of("examples", "check", "alphabeta.trace");
        assertThat(Run.of("export", quoted(tree), "-o", quoted(folder.resolve("a.dot")))
                        .status())
                .isZero();
        assertThat(Run.of("check", quoted(tree), quoted(trace)).status()).isZero();
        assertThat(Run.of(
                                "mark",
                                "--algorithm",
                                "alphabeta",
                                "--input",
                                quoted(tree),
                                quoted(trace),
                                "-o",
                                quoted(folder.resolve("a.csv")))
                        .status())
                .isZero();
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("week 3.txt", "a.dot", "a.csv");
        assertThat(Run.of("solve", quoted(folder.resolve("none.txt"))).err()).contains("no such file");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "solve",
                "check textbook",
                "check --run",
                "export textbook -o",
                "worksheet -o",
                "mark",
                "mark examples -o"
            })
    void aNameThatNoFileCanHaveIsRefusedInOneLine(String command) {
        Run run = Run.of((command + " week\0.pdf").split(" ", -1));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err())
                .startsWith("plyscope: cannot use the name week .pdf: this system does not allow it")
                .hasLineCount(1);
    }

    @Test
    @EnabledOnOs(OS.WINDOWS)
    void windowsNamesTheSignThatItForbids() {
        assertThatThrownBy(() -> FileNames.path("week: 3.pdf"))
                .hasMessageContaining("<:>")
                .hasMessageNotContaining("LANG");
        assertThatThrownBy(() -> FileNames.path("b:1.pdf")).hasMessageContaining("no drive b:");
        assertThatThrownBy(() -> FileNames.path("???.pdf")).hasMessageContaining("code page");
    }

    private static String quoted(Path path) {
        return "\"" + path + "\"";
    }
}
