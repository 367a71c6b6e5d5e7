package org.plyscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
}
