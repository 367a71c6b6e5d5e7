package org.plyscope.ui.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.game.Position;
import org.plyscope.game.RandomGames;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.Plans;
import org.plyscope.search.SearchPlan;
import org.plyscope.tree.Step;
import org.plyscope.view.draw.model.Children;
import org.plyscope.view.explain.step.Narration;
import org.plyscope.view.replay.Lane;
import org.plyscope.view.replay.Replay;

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
        assertThat(head.narration().headline()).startsWith("No. ");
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
                boolean cuts = head.replay().main().step(head.moment() + 1).kind() == Step.Kind.CUTOFF;
                assertThat(head.narration().headline()).startsWith(cuts ? "Yes. " : "No. ");
                yeses += cuts ? 1 : 0;
            }
        }
        assertThat(yeses).isEqualTo(head.replay().main().cutoffs());
    }

    @Test
    void aComparisonTellsItsResultOnlyAtTheEnd() {
        Replay replay = LessonReplay.record(
                        Examples.load("textbook").comparedWith(SearchPlan.of(Algorithm.MINIMAX)), null, new Budget())
                .replay();
        int end = replay.timeline().length();
        assertThat(replay.standing(0)).isEqualTo("Nothing is saved so far: each search has entered 0 nodes.");
        assertThat(replay.standing(replay.timeline().moment(1, 19)))
                .isEqualTo("Alpha-beta has saved 2 nodes so far: it has entered 7 instead of 9.");
        assertThat(IntStream.range(0, end).mapToObj(moment -> replay.narrate(moment) + replay.standing(moment)))
                .noneMatch(said -> said.contains("fewer"));
        assertThat(replay.narrate(end).detail()).endsWith("Alpha-beta enters 11 nodes instead of 13: 15% fewer.");
    }
}
