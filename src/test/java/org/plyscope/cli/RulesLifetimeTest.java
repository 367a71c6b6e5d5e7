package org.plyscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.plyscope.Needs;

/** Rules that never end go with Plyscope, even if that is killed and can do nothing about them. */
class RulesLifetimeTest {
    private static final String PYTHON = """
            import itertools, threading
            print("running", flush=True)
            %s
            """;

    private static final String JAVA = """
            public class Game {
                public static org.plyscope.game.Position start() throws Exception {
                    System.out.println("running");
                    %s
                }
            }
            """;

    @TempDir
    Path folder;

    /** That sum is one call into C, during which no other thread of its Python runs. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            game.py   | while True: pass
            game.py   | threading.Event().wait()
            game.py   | sum(itertools.repeat(0))
            Game.java | while (true) {}
            Game.java | while (true) { Thread.currentThread().join(); }
            """)
    void rulesEndWhenPlyscopeIsKilled(String name, String endless) throws Exception {
        Needs.working("python3", "python");
        Path file = Files.writeString(folder.resolve(name), (name.endsWith(".py") ? PYTHON : JAVA).formatted(endless));
        Process plyscope = Run.process(List.of("-Djava.io.tmpdir=" + folder), "solve", "--rules", file.toString())
                .start();
        BufferedReader printed = plyscope.errorReader(StandardCharsets.UTF_8);
        assertThat(printed.readLine()).isEqualTo("running");
        List<ProcessHandle> rules = plyscope.descendants().toList();
        try {
            assertThat(rules).isNotEmpty();
            plyscope.toHandle().destroyForcibly();
            for (ProcessHandle each : rules) {
                CompletableFuture<ProcessHandle> end = each.onExit();
                assertThat(end).succeedsWithin(1, TimeUnit.MINUTES);
            }
        } finally {
            rules.forEach(ProcessHandle::destroyForcibly);
        }
    }
}
