package org.plyscope.app.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.catalog.lesson.Searches;
import org.plyscope.game.Interval;
import org.plyscope.game.Position;
import org.plyscope.game.TicTacToe;
import org.plyscope.input.Options;
import org.plyscope.io.FileNames;
import org.plyscope.io.Fingerprint;
import org.plyscope.io.FolderStorage;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.SearchPlan;
import org.plyscope.tree.SearchTree;
import org.plyscope.view.draw.layout.Camera;
import org.plyscope.view.replay.DepthFirst;
import org.plyscope.view.replay.Viewpoint;

class WorkbenchTest {
    private final HandThreads threads = new HandThreads();
    private final Workbench bench =
            new Workbench(threads.threads(), LessonReplay.record(Examples.load("sample-2"), null, new Budget()));

    @Test
    void aChangeWhilePlayingLeavesNothingOfTheOldSearch() {
        Playhead old = bench.playhead();
        old.goTo(500);
        bench.look(bench.viewpoint().opening(old.main().drawn().root()).with(new Camera(2, 30, 30)));
        old.setPlaying(true);

        bench.change(bench.lesson().withSearch(SearchPlan.of(Algorithm.MINIMAX)));
        assertThat(old.isPlaying()).isFalse();
        threads.runAll();

        assertThat(DepthFirst.main(bench.playhead().replay()).nodes()).isEqualTo(1_053);
        assertThat(bench.playhead().moment()).isZero();
        assertThat(bench.playhead().isPlaying()).isFalse();
        assertThat(bench.viewpoint()).isEqualTo(new Viewpoint(false, null, Camera.FIT));
    }

    @Test
    void aMoveDuringASearchIsMadeInThatSearchTooAndInNoLaterOne() {
        bench.openExample("sample-3");
        bench.move(head -> head.goTo(head.length()));
        bench.move(Playhead::back);
        threads.runAll();
        assertThat(bench.lesson().title()).startsWith("Sample 3");
        assertThat(bench.playhead().moment()).isEqualTo(bench.playhead().length() - 1);

        bench.openExample("sample-1");
        threads.runAll();
        assertThat(bench.playhead().moment()).isZero();
    }

    @Test
    void aLessonOfAnotherModeLeavesEditsOneUndoAway() {
        bench.edit(read("[1, 2]"));
        bench.visit(Examples.load("sample-1"));
        bench.visit(Examples.load("sample-3"));
        threads.runAll();
        assertThat(bench.unsaved()).hasSize(1);
        assertThat(bench.notice().orElseThrow().text()).contains("Undo goes back");

        bench.undo();
        threads.runAll();
        assertThat(bench.lesson().text()).isEqualTo("[1, 2]");
    }

    @Test
    void aNewerRequestReplacesOneThatHasAlreadyFinished() {
        bench.openExample("sample-3");
        threads.runBackground();
        bench.openExample("sample-1");
        List<Integer> seen = new ArrayList<>();
        bench.changed()
                .listen(() ->
                        seen.add(DepthFirst.main(bench.playhead().replay()).nodes()));
        threads.runAll();
        assertThat(seen).endsWith(81).doesNotContain(94);
    }

    @Test
    void aCancelledOrRefusedRequestKeepsTheSearchOnScreen() {
        Playhead shown = bench.playhead();
        bench.openExample("sample-3");
        bench.worker().cancel();
        threads.runAll();
        assertThat(bench.document().name()).startsWith("Sample 2");

        bench.read(() -> Document.of(read("[[1,2")));
        threads.runAll();
        assertThat(bench.playhead()).isSameAs(shown);
        assertThat(bench.notice().orElseThrow())
                .matches(Notice::isProblem)
                .extracting(Notice::text)
                .asString()
                .contains("line 1");
    }

    @Test
    void cancelStopsTheSearchAndKeepsTheEdits() {
        Playhead before = bench.playhead();
        Lesson open = bench.lesson();
        Position moved = open.position().play(open.position().moves()[0]);
        bench.edit(open.withPosition(moved, ""));
        bench.edit(bench.lesson().titled("Mine", "A note"));
        bench.cancel();
        threads.runAll();
        assertThat(bench.playhead()).isSameAs(before);
        assertThat(bench.lesson()).extracting(Lesson::position, Lesson::note).containsExactly(moved, "A note");
        assertThat(bench.unsaved())
                .singleElement()
                .matches(work -> work.text().get().contains("A note"));
        before.goTo(5);
        assertThat(bench.notice().orElseThrow().text()).contains("Your edits are kept", "from before them");

        bench.change(bench.lesson().withSearch(open.search().withDepth(1)));
        threads.runAll();
        assertThat(DepthFirst.main(bench.playhead().replay()).rootPosition()).isEqualTo(moved);
        assertThat(bench.lesson().note()).isEqualTo("A note");
        assertThat(bench.notice()).isEmpty();
        assertThat(bench.canUndo()).isTrue();
    }

    @Test
    void comparingKeepsTheStepAndDoesNotSearchAgain() {
        SearchTree main = DepthFirst.main(bench.playhead().replay());
        bench.playhead().goTo(640);
        bench.toggleComparison();
        threads.runAll();
        assertThat(DepthFirst.main(bench.playhead().replay())).isSameAs(main);
        assertThat(DepthFirst.lane(bench.playhead().main()).view().step().number())
                .isEqualTo(640);
        assertThat(bench.lessonAtStep().step()).isEqualTo(640);
        assertThat(bench.playhead().replay().name(0)).isEqualTo("Minimax");
    }

    @Test
    void editsBuildOnEachOtherAndUndoKnowsWhatIsSaved() {
        bench.edit(bench.lesson().titled("One", ""));
        bench.edit(bench.lesson().titled(bench.lesson().title() + " two", ""));
        Work saved = bench.work();
        saved.file().met(Fingerprint.of(Path.of("mine.txt")), saved.version());
        threads.runAll();
        assertThat(bench.document().name()).isEqualTo("One two");
        assertThat(bench.document().isEdited()).isFalse();

        bench.undo();
        threads.runAll();
        assertThat(bench.document())
                .extracting(Document::name, Document::isEdited, Document::file)
                .containsExactly("One", true, Fingerprint.of(Path.of("mine.txt")));
    }

    @Test
    void aBundledNoteIsShownOnlyWithItsOwnSearch() {
        Lesson sample = Examples.load("sample-1");
        Lesson trap = Examples.load("trap");
        Lesson other = sample.withSearch(SearchPlan.of(Algorithm.MINIMAX));
        assertThat(Stream.of(sample, other, trap, trap.withSearch(trap.search()), other.titled(sample.title(), "Mine"))
                        .map(lesson -> LessonReplay.record(lesson, null, new Budget())
                                .replay()
                                .introduction()
                                .note()))
                .containsExactly(sample.note(), "", trap.note(), "", "Mine");
    }

    @Test
    void anEditDropsABundledNoteAndKeepsTheUsersOwn() {
        bench.edit(bench.lesson().withPosition(TicTacToe.of("X...O...."), ""));
        assertThat(bench.lesson().note()).isEmpty();
        bench.edit(bench.lesson().titled(bench.lesson().title(), "Mine"));
        bench.edit(bench.lesson().withPosition(TicTacToe.of("X........"), ""));
        assertThat(bench.lesson().note()).isEqualTo("Mine");
    }

    @Test
    void aGameTooLargeToSolveOpensWithADepth() {
        bench.read(() -> Document.of(read("game: nim\n20 21 22 23")));
        threads.runAll();
        assertThat(bench.lesson().search().hasDepth()).isTrue();
        assertThat(bench.notice().orElseThrow().text()).contains("too large to solve");
    }

    @Test
    void theJumpsGoWhereTheirNamesSay() {
        bench.open(read("[[3,12,8],[2,4,6],[14,5,2]]"));
        threads.runAll();
        Playhead head = bench.playhead();
        head.goTo(2);
        head.goTo(head.jumps().over());
        assertThat(head.moment()).isEqualTo(12);
        head.goTo(head.jumps().over());
        assertThat(head.moment()).isEqualTo(19);
        assertThat(head.jumps().previousStop()).hasValue(18);
        assertThat(head.jumps().nextStop()).isEmpty();
        head.goTo(head.jumps().overBack());
        assertThat(head.moment()).isEqualTo(14);
        head.goTo(head.jumps().overBack());
        assertThat(head.moment()).isEqualTo(2);
        head.goTo(head.jumps().out());
        assertThat(head.moment()).isEqualTo(13);
        assertThat(head.jumps().nextStop()).hasValue(18);
    }

    @Test
    void aTableHitLeadsToTheVisitThatStoredIt() {
        bench.change(bench.lesson().withSearch(SearchPlan.of(Algorithm.ALPHABETA_TABLE)));
        threads.runAll();
        Playhead head = bench.playhead();
        SearchTree search = DepthFirst.main(head.replay());
        int hit = IntStream.range(0, search.nodes())
                .filter(visit -> search.storedBy(visit) != SearchTree.NONE)
                .findFirst()
                .orElseThrow();
        head.goTo(search.enterStep(hit) + 1);
        head.goTo(head.storingStep().orElseThrow());
        int stored = DepthFirst.lane(head.main()).view().step().visit();
        assertThat(stored).isLessThan(hit);
        assertThat(search.position(stored)).isEqualTo(search.position(hit));
    }

    @Test
    void theScoreboardCountsEverySearchAndKnowsTheBestCase() {
        Scoreboard board = new Scoreboard(read("[[3,12,8],[2,4,6],[14,5,2]]"), threads.threads());
        Scoreboard uneven = new Scoreboard(read("[[3,12,8],[2,4],[14,5,2]]"), threads.threads());
        board.start();
        uneven.start();
        threads.runAll();
        assertThat(board.rows()).hasSize(9).extracting(Scoreboard.Row::nodes).startsWith(13L, 11L, 13L, 11L);
        assertThat(board.uniform().orElseThrow().bestCaseLeaves()).isEqualTo(5);
        assertThat(uneven.uniform()).isEmpty();
    }

    @Test
    void settingsAreRememberedAndDamagedOnesFallBack(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("new/settings.properties");
        new Settings(new FolderStorage(file.getParent())).setDark(true);
        new Settings(new FolderStorage(file.getParent()))
                .addRecentFile(folder.resolve("żółw.txt").toString());
        assertThat(new Settings(new FolderStorage(file.getParent())).isDark()).isTrue();
        assertThat(new Settings(new FolderStorage(file.getParent())).recentFiles())
                .containsExactly(folder.resolve("żółw.txt").toString());

        for (byte[] damage : List.of(
                "theme=dark\ntext=\\uZZ".getBytes(StandardCharsets.UTF_8),
                new byte[] {-1, -2, 0, 7},
                "recent.0=a\\u0000".getBytes(StandardCharsets.UTF_8))) {
            Files.write(file, damage);
            assertThat(new Settings(new FolderStorage(file.getParent())).isDark())
                    .isFalse();
            assertThat(new Settings(new FolderStorage(file.getParent())).recentFiles())
                    .noneMatch(name -> FileNames.legal(name).isPresent());
        }
    }

    private static Lesson read(String text) {
        return LessonReader.read(text, Options.NONE);
    }

    @Test
    void aRefusedEditThatWasSavedStaysOpenAndAProblemOutlastsASearch() {
        bench.edit(read("[1, 2]").withSearch(bench.lesson().search().withRange(new Interval(5, 6))));
        Work saved = bench.work();
        saved.file().met(Fingerprint.of(Path.of("mine.txt")), saved.version());
        threads.runAll();
        assertThat(bench.document())
                .extracting(Document::isEdited, Document::file)
                .containsExactly(false, Fingerprint.of(Path.of("mine.txt")));
        assertThat(DepthFirst.main(bench.playhead().replay()).leaves()).isEqualTo(2);

        bench.toggleComparison();
        bench.tell(Notice.problem("Not saved."));
        threads.runAll();
        assertThat(bench.notice()).contains(Notice.problem("Not saved."));
    }

    @Test
    void editsOutlastAnyNumberOfEditsFurtherDown() {
        bench.edit(read("[[1, 2], [7, 8]]"));
        bench.explore(read("[1, 2]"));
        for (int i = 0; i < 300; i++) {
            bench.edit(bench.lesson().titled("Edit " + i, ""));
        }
        assertThat(bench.unsaved())
                .hasSize(2)
                .last()
                .matches(work -> work.text().get().contains("[7, 8]"));
    }

    @Test
    void twoWindowsKeepEachOthersSettings(@TempDir Path home) {
        Path file = home.resolve("settings.properties");
        Settings one = new Settings(new FolderStorage(file.getParent()));
        Settings other = new Settings(new FolderStorage(file.getParent()));
        one.setDark(true);
        one.addRecentFile(home.resolve("a").toString());
        other.setLargeText(true);
        other.addRecentFile(home.resolve("b").toString());
        assertThat(new Settings(new FolderStorage(file.getParent())))
                .matches(Settings::isDark)
                .matches(Settings::hasLargeText);
        assertThat(one.recentFiles())
                .containsExactly(home.resolve("b").toString(), home.resolve("a").toString());
        assertThat(other.isDark()).isFalse();
    }

    @Test
    void theListOfSearchesLeadsWithTheFourThatEveryCourseTeaches() {
        List<Algorithm> listed = Searches.offeredFor(bench.lesson().position()).stream()
                .sorted(Searches.LISTED)
                .toList();
        assertThat(listed.subList(0, 4))
                .containsExactly(Algorithm.MINIMAX, Algorithm.ALPHABETA, Algorithm.NEGAMAX, Algorithm.NEGAMAX_AB);
        assertThat(listed.subList(4, listed.size()))
                .extracting(Searches::groupOf)
                .containsOnly("More searches");
    }
}
