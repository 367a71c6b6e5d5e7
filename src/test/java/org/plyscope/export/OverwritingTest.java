package org.plyscope.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.plyscope.Needs;
import org.plyscope.cli.Run;

/** An export never replaces its input, under whatever name. */
class OverwritingTest {
    private static final String TREE = "[[3,12,8],[2,4,6],[14,5,2]]";

    @TempDir
    Path folder;

    @Test
    void byAnotherPathOrAHardLink() throws IOException {
        Path input = Files.writeString(folder.resolve("tree.pdf"), TREE);
        assertRefused(input, folder.resolve("./tree.pdf"));
        assertRefused(input, Files.createLink(folder.resolve("hard.dot"), input));
        assertRefused(input, Files.createLink(folder.resolve("hard.html"), input));
        assertRefused(input, input, "--slides", "all");
    }

    @Test
    void byASymbolicLink() throws IOException {
        Path input = Files.writeString(folder.resolve("tree.txt"), TREE);
        assertRefused(input, Needs.symbolicLink(folder.resolve("soft.svg"), input));
    }

    private static void assertRefused(Path input, Path output, String... options) {
        Run run =
                Run.of(Stream.concat(Stream.of("export", input.toString(), "-o", output.toString()), Stream.of(options))
                        .toArray(String[]::new));
        assertThat(run.err()).contains("would overwrite the input");
        assertThat(input).hasContent(TREE);
    }
}
