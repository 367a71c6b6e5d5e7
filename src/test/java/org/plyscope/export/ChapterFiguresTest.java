package org.plyscope.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.catalog.lesson.Searches;
import org.plyscope.cli.Run;
import org.plyscope.export.format.RecordingCanvas;
import org.plyscope.game.Interval;
import org.plyscope.game.MixedTrees;
import org.plyscope.game.Position;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.Order;
import org.plyscope.search.SearchPlan;
import org.plyscope.text.NodePath;
import org.plyscope.view.draw.layout.Pane;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.draw.paint.NumberLine;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.replay.DepthFirst;
import org.plyscope.view.replay.Lane;
import org.plyscope.view.replay.Replay;
import org.plyscope.view.replay.Stage;
import org.plyscope.view.replay.Viewpoint;

/** Pictures and worksheets of trees with chance, bounds, unknowns and tuples. */
class ChapterFiguresTest {
    @TempDir
    Path folder;

    private Path write(String command, String file, String... args) {
        Path path = folder.resolve(file);
        Run run = Run.of(Stream.concat(Stream.of(command, "-o", path.toString()), Stream.of(args))
                .toArray(String[]::new));
        assertThat(run.status()).as(run.err()).isZero();
        return path;
    }

    @Test
    void edgesCarryTheirProbabilitiesAndOnlyARowOfOneKindIsNamed() throws Exception {
        assertThat(Readers.svgTexts(write("export", "a.svg", "chance"))).contains("Chance", "MIN", "1/2", "0.9", "3.8");
        assertThat(Readers.svgTexts(write("export", "b.svg", "max(chance(1, 2), min(3, 4))")))
                .contains("MAX")
                .doesNotContain("Chance", "MIN");
        assertThat(Readers.svgTexts(write("export", "c.svg", "chance", "--step", "11")))
                .contains("2+…");
        assertThat(Files.readString(write("export", "a.dot", "chance"))).contains("circle", "label=\"0.9\"");
        assertThat(Files.readString(write("export", "a.graphml", "three-players")))
                .contains("player 3", "(4, 4, 3)");
    }

    @Test
    void aSearchFromTheRightLeavesTheTreeAsItWasWritten() throws Exception {
        List<String> names = Readers.svgTexts(write(
                        "export",
                        "a.svg",
                        "[[[1, 2], [3, 4]], [[9, 8], [7, 6]]]",
                        "--order",
                        "reverse",
                        "--step",
                        "12"))
                .stream()
                .filter(text -> text.matches("[H-O]"))
                .toList();
        assertThat(names).hasSize(8).isSorted();
    }

    @Test
    void theKeysGiveTheAnswersAndTheSheetDoesNot() throws Exception {
        Path sheet = write(
                "worksheet",
                "w.pdf",
                "what-if",
                "chance-cutoff",
                "three-players",
                "narrow-window",
                "right-to-left",
                "random-opponent");
        List<String> questions = Readers.pdfPages(sheet);
        List<String> key = Readers.pdfPages(folder.resolve("w-key.pdf"));
        assertThat(questions.get(0)).contains("For which x").doesNotContain("x =", "x ≤");
        assertThat(key.get(0)).contains("I and J are pruned for x ≤ 3.", "Value x, best move C");
        assertThat(key.get(1)).contains("Value of the root: 7. Best move: B.", "6 ≤ α, which is 7");
        assertThat(key.get(2)).contains("Value of the root: (4, 4, 3). Best move: C.");
        assertThat(questions.get(3)).contains("α = 9 and β = 14");
        assertThat(key.get(3)).contains("Value of the root: ≤ 5.").doesNotContain("Best move:");
        assertThat(questions.get(4)).contains("from right to left");
        assertThat(key.get(5)).contains("Value of the root: 9. Best move: C.");
    }

    @Property(seed = "61", tries = 25)
    void everyStepOfAMixedTreeCanBePainted(@ForAll long seed) {
        Random random = new Random(seed);
        Position root = MixedTrees.any(random, seed % 3 != 0);
        List<Algorithm> searches = Searches.offeredFor(root);
        Supplier<SearchPlan> any = () -> SearchPlan.of(searches.get(random.nextInt(searches.size())))
                .withOrder(seed % 2 == 0 ? Order.REVERSE : Order.GIVEN)
                .withRange(random.nextBoolean() ? MixedTrees.RANGE : Interval.ALL);
        Replay replay = LessonReplay.record(Lesson.of(root, any.get()).comparedWith(any.get()), null, new Budget())
                .replay();
        Pen pen = new RecordingCanvas().pen();
        for (int moment = 0; moment <= replay.timeline().length(); moment += 1 + random.nextInt(5)) {
            List<Lane> lanes = replay.at(moment);
            Stage stage = Stage.of(replay, lanes, Viewpoint.of(random.nextBoolean()), new Pane(1400, 800));
            stage.paint(pen, 0.5);
            NumberLine.paint(pen, 300, DepthFirst.lane(lanes.get(1)).view());
            List<Node> path = DepthFirst.lane(lanes.get(1)).looks().path();
            assertThat(path.get(path.size() - 1).path())
                    .isEqualTo(NodePath.to(
                            DepthFirst.main(replay),
                            DepthFirst.lane(lanes.get(1)).view().step().visit()));
            assertThat(replay.narrateForAClass(moment).headline()).isNotBlank();
            replay.question(moment)
                    .ifPresent(question -> assertThat(question.headline()).endsWith("?"));
        }
    }
}
