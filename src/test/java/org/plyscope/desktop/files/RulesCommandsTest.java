package org.plyscope.desktop.files;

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
import org.plyscope.app.model.HandThreads;
import org.plyscope.app.model.Notice;
import org.plyscope.app.model.Workbench;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.desktop.Offscreen;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.input.Options;
import org.plyscope.rules.Rules;
import org.plyscope.search.Budget;
import org.plyscope.tree.SearchTree;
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
        files = new FileCommands(shell, shell::watch);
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
        return offers().get(0);
    }

    private List<Notice.Offer> offers() {
        return bench.notice().map(Notice::offers).orElse(List.of());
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
            assertThat(offers()).isEmpty();
        }

        now(() -> bench.openExample("ties"));
        Files.writeString(file, RULES.formatted("2, 4, 7"));
        now(files.rules()::lookForChange);
        assertThat(offers()).isEmpty();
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
    void eachAnswerToWhoseSideIsAButtonAndIsSavedInTheTree() throws Exception {
        Files.writeString(file, """
                def initial_state(): return ""
                def player(s): return "X" if s else "O"
                def actions(s): return "ab"
                def result(s, a): return s + a
                def terminal(s): return len(s) == 2
                def utility(s): return {"aa": 1, "ab": 2, "ba": 3, "bb": 8}[s]
                """);
        for (int answer : List.of(0, 1)) {
            run();
            assertThat(bench.notice().orElseThrow().text())
                    .contains("O moves first")
                    .doesNotContain("--");
            assertThat(offers()).map(Notice.Offer::label).containsExactly("High is good for X", "High is good for O");
            now(offers().get(answer).action());
            assertThat(value()).isEqualTo(answer == 0 ? 2 : 3);
            Position saved = LessonReader.read(
                            LessonWriter.write(bench.document().lesson()), Options.NONE)
                    .position();
            assertThat(saved.playerName(Player.MAX)).isEqualTo(answer == 0 ? "X" : "O");
            assertThat(saved.playerName(saved.turn())).isEqualTo("O");
        }
    }

    @Test
    void aGameWithoutEndIsGivenTheDepthThatSheTypes() throws Exception {
        assertThat(files.rules().depthCommand().isPossible()).isFalse();
        Files.writeString(file, RULES.formatted("2, 9, 5").replace("n * WIDTH + move", "move"));
        run();
        assertThat(bench.notice().orElseThrow().text()).contains("for ever").doesNotContain("--");
        assertThat(offers()).map(Notice.Offer::label).containsExactly("Run it to depth 6", "Another depth…");
        RulesRun asked = files.rules().current().orElseThrow();
        now(() -> files.rules().runToDepth(asked, "deep"));
        assertThat(bench.notice().orElseThrow().text()).contains("Depth cannot be deep");
        now(() -> files.rules().runToDepth(asked, "2"));
        assertThat(DepthFirst.main(bench.playhead().replay()).nodes()).isEqualTo(7);
        assertThat(files.rules().depthCommand().isPossible()).isTrue();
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
        assertThat(ProcessHandle.current().descendants())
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
