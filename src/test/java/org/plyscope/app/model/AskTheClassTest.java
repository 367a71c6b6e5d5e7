package org.plyscope.app.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.export.format.RecordingCanvas;
import org.plyscope.export.format.Svg;
import org.plyscope.game.Position;
import org.plyscope.game.RandomGames;
import org.plyscope.input.Options;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.Plans;
import org.plyscope.search.SearchPlan;
import org.plyscope.tree.Step;
import org.plyscope.view.draw.layout.Pane;
import org.plyscope.view.draw.model.Children;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.draw.model.NodeLook;
import org.plyscope.view.explain.guide.Pseudocode;
import org.plyscope.view.explain.step.Narration;
import org.plyscope.view.replay.DepthFirst;
import org.plyscope.view.replay.Lane;
import org.plyscope.view.replay.Replay;
import org.plyscope.view.replay.Stage;
import org.plyscope.view.replay.Viewpoint;

class AskTheClassTest {
    private static Workbench asking(Lesson lesson) {
        Workbench bench = new Workbench(
                new Threads(Runnable::run, Runnable::run), LessonReplay.record(lesson, null, new Budget()));
        bench.presentation().toggleAsking();
        return bench;
    }

    private static List<String> leaves(Playhead head) {
        Lane lane = head.main();
        Children forks = lane.drawn().children(lane.drawn().root());
        return IntStream.range(0, 9)
                .mapToObj(i -> lane.looks()
                        .of(lane.drawn().children(forks.get(i / 3)).get(i % 3))
                        .value()
                        .text())
                .toList();
    }

    @Test
    void stopsOnTheQuestionAndTheNextPressAnswersIt() {
        Playhead head = asking(Examples.load("textbook")).playhead();
        assertThat(head.narration().detail()).doesNotContain("cut off");
        head.nextQuestion();
        assertThat(head.narration())
                .isEqualTo(new Narration(
                        "Can MIN skip the other moves at C?",
                        "The value 2 comes up from H to MIN, where α = 3 and β = +∞."));
        assertThat(leaves(head)).containsExactly("3", "12", "8", "2", "?", "?", "?", "?", "?");

        head.back();
        assertThat(head.narration().headline()).isEqualTo("Leaf H scores 2.");
        head.forward();
        assertThat(head.moment()).isEqualTo(16);
        head.forward();
        assertThat(head.narration().headline()).startsWith("Yes. ");

        head.setPlaying(true);
        head.playOn(1_000);
        assertThat(head)
                .returns(false, Playhead::isPlaying)
                .returns(
                        "Can MIN skip the other moves at D?",
                        at -> at.narration().headline());
        head.forward();
        assertThat(head.narration().headline()).startsWith("No: 14 > α, which is 3. ");
    }

    @Test
    void switchingItOffBringsEverythingBack() {
        Workbench bench = asking(Examples.load("textbook"));
        bench.playhead().nextQuestion();
        bench.presentation().toggleAsking();
        assertThat(leaves(bench.playhead())).doesNotContain("?");
        assertThat(bench.playhead().narration().headline()).isEqualTo("Leaf H scores 2.");
    }

    @Property(seed = "31", tries = 80)
    void everyCutoffIsAskedAboutAndNothingElseGetsAYes(@ForAll long seed) {
        Random random = new Random(seed);
        Position root = RandomGames.any(random);
        Playhead head = asking(Lesson.of(root, Plans.any(root, random))).playhead();
        int yeses = 0;
        while (head.moment() < head.length()) {
            int before = head.moment();
            head.forward();
            if (head.moment() == before) {
                assertThat(head.narration().headline()).endsWith("?");
                head.forward();
                boolean cuts =
                        DepthFirst.main(head.replay()).step(head.moment() + 1).kind() == Step.Kind.CUTOFF;
                assertThat(head.narration().headline()).matches(cuts ? "Yes\\. .*" : "No[:.] .*");
                yeses += cuts ? 1 : 0;
            }
        }
        assertThat(yeses).isEqualTo(DepthFirst.main(head.replay()).cutoffs());
    }

    @Test
    void aComparisonTellsItsResultOnlyAtTheEnd() {
        Replay replay = LessonReplay.record(
                        Examples.load("textbook").comparedWith(SearchPlan.of(Algorithm.MINIMAX)), null, new Budget())
                .replay();
        int end = replay.timeline().length();
        assertThat(replay.standing(0)).isEqualTo("Neither search has saved a node so far.");
        assertThat(replay.standing(replay.timeline().moment(1, 19))).isEqualTo("Alpha-beta has saved 2 nodes so far.");
        assertThat(IntStream.range(0, end).mapToObj(moment -> replay.narrate(moment) + replay.standing(moment)))
                .noneMatch(said -> said.contains("fewer"));
        assertThat(replay.narrate(end).detail()).endsWith("Alpha-beta enters 11 nodes instead of 13: 15% fewer.");
    }

    @Test
    void theQuestionRingsItsNodeAndLightsThatNodesTest() {
        Playhead head = asking(Examples.load("sample-3")).playhead();
        head.nextQuestion();
        Node asked = DepthFirst.lane(head.main()).looks().current().parent();
        assertThat(head.narration().headline()).startsWith("Can X skip");
        assertThat(DepthFirst.lane(head.main()).looks().of(asked).remark()).isEqualTo(NodeLook.Remark.QUESTION);
        assertThat(head.main().code().get(0).text()).startsWith("minValue");
        assertThat(head.main().code())
                .filteredOn(Pseudocode.Line::isLit)
                .extracting(line -> line.text().strip())
                .containsExactly("if v ≤ α: break");
        head.back();
        assertThat(DepthFirst.lane(head.main()).looks().of(asked).remark()).isEqualTo(NodeLook.Remark.NONE);
    }

    /** The two trees agree on the leaves that are read before the first question, and differ in all that is pruned later. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void thePictureGivesNothingAway(boolean isStill) {
        List<String> pictures = Stream.of(
                        "[[[3,5],[6,9]],[[1,2],[0,8]],[[7,4],[2,1]]]", "[[[3,5],[6,0]],[[9,8],[7,1]],[[2,4],[2,1]]]")
                .map(tree -> {
                    Playhead head =
                            asking(LessonReader.read(tree, Options.NONE)).playhead();
                    head.nextQuestion();
                    RecordingCanvas canvas = new RecordingCanvas();
                    Stage stage = Stage.of(head.replay(), head.lanes(), Viewpoint.of(isStill), new Pane(1280, 620));
                    stage.paint(canvas.pen(), 1);
                    return Svg.of(canvas.finish(1280, 620));
                })
                .toList();
        assertThat(pictures.get(0)).contains(">?<").isEqualTo(pictures.get(1));
    }
}
