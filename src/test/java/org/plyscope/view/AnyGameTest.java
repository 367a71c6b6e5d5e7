package org.plyscope.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.catalog.lesson.Searches;
import org.plyscope.export.Readers;
import org.plyscope.export.figure.Export;
import org.plyscope.export.figure.ExportProgress;
import org.plyscope.export.figure.Figure;
import org.plyscope.export.figure.Slides;
import org.plyscope.export.figure.StepRange;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.SearchPlan;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.Timeline;
import org.plyscope.view.look.GameLook;
import org.plyscope.view.replay.Replay;

/** A game that Plyscope has never heard of: the library's own example. */
class AnyGameTest {
    private static Position start;

    @BeforeAll
    static void compileTheExample(@TempDir Path folder) throws Exception {
        String[] arguments = {
            "-proc:none",
            "-cp",
            System.getProperty("java.class.path"),
            "-d",
            folder.toString(),
            "examples/library/CoinRow.java"
        };
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments))
                .isZero();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()}, Position.class.getClassLoader())) {
            start = (Position)
                    loader.loadClass("CoinRow").getConstructors()[0].newInstance(List.of(4, 9, 1, 3), 0, Player.MAX);
        }
    }

    private static Replay replay(Algorithm search) {
        Lesson lesson = Lesson.of(start, SearchPlan.of(search)).comparedWith(SearchPlan.of(Algorithm.MINIMAX));
        return LessonReplay.record(lesson, null, new Budget()).replay();
    }

    @Test
    void itIsNarratedInItsOwnMoves() {
        Replay replay =
                Replay.of(Timeline.of(SearchTree.record(start, SearchPlan.of(Algorithm.ALPHABETA))), GameLook.PLAIN);
        assertThat(IntStream.rangeClosed(0, replay.timeline().length())
                        .mapToObj(moment -> replay.narrate(moment).headline()))
                .contains(
                        "MAX tries move left. Now it is MIN's turn.",
                        "The game is over, and scores −7.",
                        "Done: the value is 7. MAX's best move is right.");
    }

    @Test
    void everySearchOfItIsNarratedAndExported(@TempDir Path folder) throws IOException {
        for (Algorithm search : Searches.offeredFor(start)) {
            Replay replay = replay(search);
            for (int moment = 0; moment <= replay.timeline().length(); moment++) {
                assertThat(replay.narrate(moment).headline()).endsWith(".");
            }
            Path svg = folder.resolve("coins.svg");
            Export.write(Figure.atEnd("Coins", replay).atStep(2), svg, 1, List.of());
            assertThat(Files.readString(svg)).as(search.id()).contains(">4 9 1 3<", ">9 1 3<", ">4 9 1<");
        }
    }

    @Test
    void itMakesSlidesAndAGraph(@TempDir Path folder) throws Exception {
        Figure figure = Figure.atEnd("Coins", replay(Algorithm.ALPHABETA));
        Slides.write(StepRange.of(figure, 0, 3), folder.resolve("a.pdf"), List.of(), ExportProgress.NONE);
        assertThat(Readers.pdfPages(folder.resolve("a.pdf"))).hasSize(4);
        Export.write(figure, folder.resolve("a.dot"), 1, List.of());
        assertThat(Files.readString(folder.resolve("a.dot"))).contains("move right\\n7");
    }
}
