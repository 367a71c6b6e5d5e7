package org.plyscope;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Pastes the manual's commands into real shells, in which each program only notes its arguments. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the programs' stand-ins are shell scripts")
class ShellsTest {
    private static final List<String> PROGRAMS = List.of("java", "mvn", "g++", "dot", "python3", "negamax");
    private static final Pattern BLOCK =
            Pattern.compile("^```(sh|console|bash|powershell)\n(.*?)^```", Pattern.MULTILINE | Pattern.DOTALL);
    private static final Pattern INLINE = Pattern.compile("`((?:plyscope|java|mvn|dot|python3) [^`]+)`");
    private static final Pattern PLACEHOLDER = Pattern.compile("\\b[A-Z]{4,}\\b|…");

    /** Only an interactive zsh takes a comment for arguments. */
    private static final String ZSH = "zsh -f -i +m +Z -s";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "bash, bash --norc -O expand_aliases -H -o history -s",
        "bash, " + ZSH,
        "powershell, pwsh -NoProfile -NonInteractive -Command -"
    })
    void everyCommandArrivesAsItIsWritten(String language, String shell) throws Exception {
        List<String> commands = commands();
        assertThat(commands).hasSizeGreaterThan(30);
        // Windows' own PowerShell is older than the one that runs here. It lacks &&, and drops quotes within an
        // argument.
        assertThat(commands).noneMatch(command -> command.matches(".*(&&|'[^']*\"[^']*').*"));
        List<String> definition = blocks(language).toList();
        assertThat(definition).isNotEmpty();
        List<String> heard = paste(
                shell, Stream.concat(definition.stream(), commands.stream()).toList());
        assertThat(heard)
                .containsExactlyInAnyOrderElementsOf(commands.stream()
                        .flatMap(command -> Stream.of(command.split(" \\| ", -1)))
                        .map(this::meant)
                        .toList());
    }

    @Test
    void theShellOfTheTestStumblesAsAMacsDoes() throws Exception {
        assertThat(paste(ZSH, List.of("mvn verify # tests", "java [?x,4]"))).containsExactly("mvn\tverify\t#\ttests");
    }

    private static List<String> commands() throws IOException {
        List<String> commands = new ArrayList<>(blocks("sh").toList());
        blocks("console").filter(line -> line.startsWith("$ ")).forEach(line -> commands.add(line.substring(2)));
        for (Path page : ManualTest.pages()) {
            INLINE.matcher(Files.readString(page))
                    .results()
                    .map(code -> code.group(1))
                    .filter(command -> !PLACEHOLDER.matcher(command).find())
                    .forEach(commands::add);
        }
        return commands;
    }

    private static Stream<String> blocks(String language) throws IOException {
        List<String> lines = new ArrayList<>();
        for (Path page : ManualTest.pages()) {
            BLOCK.matcher(Files.readString(page))
                    .results()
                    .filter(block -> block.group(1).equals(language))
                    .forEach(block -> block.group(2).lines().forEach(lines::add));
        }
        return lines.stream();
    }

    /** What a reader takes a command to mean: a program and its words, without a comment. */
    private String meant(String command) {
        List<String> words = ManualTest.words(command.replaceFirst(" #.*", "").replaceFirst("^\\./", ""));
        if (words.get(0).equals("plyscope")) {
            words.set(0, "java\t-jar\t" + home().resolve("target/plyscope.jar"));
        }
        return String.join("\t", words);
    }

    private Path home() {
        return folder.resolve("my course");
    }

    private List<String> paste(String shell, List<String> lines) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(ManualTest.words(shell));
        command.set(0, Needs.program(command.get(0)).getPath());
        // On a Mac the temporary folder is behind a link, which the shells resolve.
        folder = folder.toRealPath();
        Files.createDirectory(home());
        for (String program : PROGRAMS) {
            Path script = Files.writeString(home().resolve(program), """
                    #!/bin/sh
                    line=${0##*/}
                    for word; do line="$line\t$word"; done
                    printf '%s\\n' "$line" >> heard
                    """);
            assertThat(script.toFile().setExecutable(true)).isTrue();
        }
        Path pasted = Files.writeString(
                folder.resolve("pasted"), String.join("\n", lines).replace("}\n", "}\n\n") + "\n");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(home().toFile())
                .redirectInput(pasted.toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        builder.environment()
                .putAll(Map.of(
                        "PATH",
                        home() + File.pathSeparator + System.getenv("PATH"),
                        "HOME",
                        folder.toString(),
                        "POWERSHELL_TELEMETRY_OPTOUT",
                        "1",
                        "POWERSHELL_UPDATECHECK",
                        "Off"));
        builder.start().waitFor();
        return Files.readAllLines(home().resolve("heard"));
    }
}
