package org.plyscope.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DraftsTest {
    @TempDir
    Path folder;

    /** A program that is ended in the middle of a write. */
    static final class Ending {
        private Ending() {}

        public static void main(String[] args) {
            AtomicFile.write(Path.of(args[0]), out -> System.exit(7));
        }
    }

    @Test
    void theProgramsEndTakesItsDraftsAlong() throws Exception {
        Process program = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Ending.class.getName(),
                        folder.resolve("a.pdf").toString())
                .start();
        assertThat(program.waitFor()).isEqualTo(7);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aWriteSweepsUpOldDraftsAndNothingElse() throws IOException {
        for (String name : List.of(".plyscope-1f.tmp", ".plyscope-notes.tmp")) {
            Files.setLastModifiedTime(Files.createFile(folder.resolve(name)), FileTime.fromMillis(0));
        }
        Files.createFile(folder.resolve(".plyscope-2e.tmp"));
        AtomicFile.write(folder.resolve("a.txt"), "a");
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder("a.txt", ".plyscope-notes.tmp", ".plyscope-2e.tmp");
    }
}
