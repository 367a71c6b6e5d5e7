package org.plyscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.plyscope.Needs;

class TemporaryFolderTest {
    @Test
    void aMissingOneIsNamedAsTheCause(@TempDir Path folder) throws Exception {
        Path missing = folder.resolve("gone");
        Process plyscope = Run.process(
                        List.of("-Djava.io.tmpdir=" + missing),
                        "export",
                        "textbook",
                        "-o",
                        folder.resolve("tree.png").toString())
                .start();

        assertThat(plyscope.errorReader(StandardCharsets.UTF_8).lines())
                .anyMatch(line -> line.contains("temporary folder " + missing));
        assertThat(plyscope.waitFor()).isEqualTo(2);
    }

    @Test
    void theWindowSaysSoInOneLineAndEnds(@TempDir Path folder) throws Exception {
        Needs.display();
        Path missing = folder.resolve("gone");
        Process plyscope = Run.process(
                        List.of("-Djava.io.tmpdir=" + missing, "-Duser.home=" + folder, "-Djava.awt.headless=false"))
                .start();

        assertThat(plyscope.errorReader(StandardCharsets.UTF_8).lines().filter(line -> !line.startsWith("WARNING")))
                .singleElement()
                .asString()
                .contains("temporary folder " + missing);
        assertThat(plyscope.waitFor()).isEqualTo(2);
    }
}
