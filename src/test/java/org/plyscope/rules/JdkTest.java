package org.plyscope.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.plyscope.text.InputException;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "Shell scripts stand in for the JDKs")
class JdkTest {
    @TempDir
    Path folder;

    private Path jdk(String name, String script) throws IOException {
        Path programs = Files.createDirectory(folder.resolve(name));
        Files.createFile(programs.resolve("javac"));
        Path java = Files.writeString(programs.resolve("java"), "#!/bin/sh\n" + script + "\n");
        assertThat(java.toFile().setExecutable(true)).isTrue();
        return programs;
    }

    @Test
    void oneThatIsTooOldIsPassedOverAndNamedIfThereIsNoOther() throws Exception {
        Path old = jdk("old", "echo UnsupportedClassVersionError >&2; exit 1");
        Path recent = jdk("recent", "exec '" + Path.of(System.getProperty("java.home"), "bin", "java") + "' \"$@\"");
        assertThat(Jdk.firstOf(List.of(folder, old, recent)))
                .startsWith(recent.resolve("java").toString());
        assertThatThrownBy(() -> Jdk.firstOf(List.of(folder, old)))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("17 or later", old + " is older");
        assertThatThrownBy(() -> Jdk.firstOf(List.of(folder))).hasMessageContaining("no javac");
    }
}
