package org.plyscope.ui.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.EventQueue;
import java.awt.datatransfer.StringSelection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JPanel;
import javax.swing.TransferHandler;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.plyscope.Needs;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.catalog.rules.Rules;
import org.plyscope.input.Options;
import org.plyscope.search.Budget;
import org.plyscope.tree.SearchTree;
import org.plyscope.ui.Offscreen;
import org.plyscope.ui.model.HandThreads;
import org.plyscope.ui.model.Notice;
import org.plyscope.ui.model.Workbench;
import org.plyscope.view.replay.DepthFirst;

class RulesCommandsTest {
    private static final String RULES = """
            def initial_state(): return 1
            def player(n): return "A"
            def actions(n): return range(WIDTH)
            def result(n, move): return n * WIDTH + move
            def terminal(n): return n >= END
            def utility(n): return SCORE
            def evaluate(n): return 0
            WIDTH, END, SCORE = %s
            """;

    private final HandThreads threads = new HandThreads();
    private final Workbench bench =
            new Workbench(threads.threads(), LessonReplay.record(Examples.load("textbook"), null, new Budget()));

    @TempDir
    Path home;

    private Path file;
    private FileCommands files;

    @BeforeEach
    void open() {
        Needs.working("python3", "python");
        file = home.resolve("game.py");
        Offscreen shell = new Offscreen(bench, home, 800, 500);
        files = new FileCommands(shell, shell::watch, List::of, () -> true);
    }

    private void run() throws Exception {
        now(() -> files.rules().run(new Rules(file, ""), Options.NONE));
    }

    private void now(Runnable action) throws Exception {
        EventQueue.invokeAndWait(() -> {
            action.run();
            threads.runAll();
        });
    }

    private Notice.Offer offer() {
        return bench.notice().orElseThrow().offer();
    }

    private double value() {
        SearchTree search = DepthFirst.main(bench.playhead().replay());
        return search.result(search.root()).number();
    }

    @Test
    void aChangedFileIsRunAgainOnlyOnHerWord() throws Exception {
        Files.writeString(file, RULES.formatted("2, 4, None"));
        run();
        assertThat(bench.notice().orElseThrow().text()).contains("game.py, line 6: utility returns None");

        for (int score : List.of(5, 6)) {
            double before = value();
            Files.writeString(file, RULES.formatted("2, 4, " + score));
            now(files.rules()::lookForChange);
            assertThat(value()).isEqualTo(before);
            assertThat(offer().label()).isEqualTo("Run it again");
            now(offer().action());
            assertThat(value()).isEqualTo(score);
            now(files.rules()::lookForChange);
            assertThat(offer()).isNull();
        }

        now(() -> bench.openExample("ties"));
        Files.writeString(file, RULES.formatted("2, 4, 7"));
        now(files.rules()::lookForChange);
        assertThat(bench.notice().map(Notice::offer)).isEmpty();
    }

    @Test
    void aGameThatIsTooLargeIsOfferedAtADepth() throws Exception {
        Files.writeString(file, RULES.formatted("400, 1e99, 0"));
        run();
        assertThat(offer().label()).isEqualTo("Run it to depth 1");
        now(offer().action());
        assertThat(DepthFirst.main(bench.playhead().replay()).nodes()).isEqualTo(401);
    }

    @Test
    void cancelEndsRulesThatNeverDo() throws Exception {
        Files.writeString(file, "while True: pass");
        EventQueue.invokeAndWait(() -> {
            files.rules().run(new Rules(file, ""), Options.NONE);
            assertThat(bench.progress()).contains("Running the rules…");
            bench.cancel();
            threads.runAll();
        });
        assertThat(ProcessHandle.current().children())
                .noneMatch(child -> child.info().commandLine().orElse("").contains(file.toString()));
        assertThat(value()).isEqualTo(3);
    }

    @Test
    void openingDroppingAndPastingRunNothing() throws Exception {
        Path sign = home.resolve("ran");
        String text = "open(r'" + sign + "', 'w')\n" + RULES.formatted("2, 4, 1");
        Files.writeString(file, text);
        now(() -> files.open(file));
        assertThat(bench.notice().orElseThrow().text()).contains("never runs it", "Run a game's rules");
        // A paste takes the same way as a drop.
        for (String dropped : List.of(text, file.toString(), "rules: " + file + "\n[1, 2]")) {
            now(() -> files.dropTarget()
                    .importData(new TransferHandler.TransferSupport(new JPanel(), new StringSelection(dropped))));
            now(() -> {});
        }
        assertThat(sign).doesNotExist();
        run();
        assertThat(sign).exists();
    }
}
