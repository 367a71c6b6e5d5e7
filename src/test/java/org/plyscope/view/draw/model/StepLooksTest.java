package org.plyscope.view.draw.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.game.Mark;
import org.plyscope.input.Options;
import org.plyscope.search.Bound;
import org.plyscope.search.Budget;
import org.plyscope.tree.Step;
import org.plyscope.view.draw.model.NodeLook.Caption;
import org.plyscope.view.draw.model.NodeLook.State;
import org.plyscope.view.draw.model.NodeLook.Value;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.replay.DepthFirst;
import org.plyscope.view.replay.Lane;
import org.plyscope.view.replay.Replay;
import org.plyscope.view.replay.SearchLane;

class StepLooksTest {
    private static Lane atFirst(Step.Kind kind, Lesson lesson) {
        Replay replay = LessonReplay.record(lesson.comparedWith(null), null, new Budget())
                .replay();
        return replay.lane(
                0,
                IntStream.iterate(0, step -> step + 1)
                        .filter(step -> DepthFirst.main(replay).step(step).kind() == kind)
                        .findFirst()
                        .orElseThrow());
    }

    private static NodeLook look(Lane lane, int... children) {
        Node node = lane.drawn().root();
        for (int child : children) {
            node = lane.drawn().children(node).get(child);
        }
        return lane.looks().of(node);
    }

    @Test
    void aBoundHasAPlayersColourOnlyIfItProvesHerAhead() {
        Replay replay = LessonReplay.record(Examples.load("sample-3"), null, new Budget())
                .replay();
        Lane end = replay.lane(0, replay.timeline().length());
        assertThat(IntStream.range(0, 5)
                        .mapToObj(child -> look(end, child).value())
                        .map(value -> value.text() + " " + value.ink()))
                .containsExactly(
                        "−1 " + Ink.of(Mark.X),
                        "≤ −1 " + Ink.of(Mark.X),
                        "+1 " + Ink.of(Mark.O),
                        "≤ +1 MUTED",
                        "≤ +1 MUTED");
    }

    @Test
    void aCutoffShowsItsBoundItsSourceAndWhatItSaves() {
        Lane lane = atFirst(Step.Kind.CUTOFF, Examples.load("textbook"));
        assertThat(look(lane))
                .returns(State.SOURCE, NodeLook::state)
                .returns(new Value("3", Bound.LOWER, false).in(Ink.MUTED), NodeLook::value);
        assertThat(look(lane, 0)).returns(State.DONE, NodeLook::state).returns(NodeLook.Edge.SOURCE, NodeLook::edge);
        assertThat(look(lane, 1))
                .returns(State.CURRENT, NodeLook::state)
                .returns(new NodeLook.Bounds("3", "+∞", NodeLook.End.ALPHA), NodeLook::window);
        assertThat(look(lane, 1, 1))
                .returns(State.PRUNED, NodeLook::state)
                .returns(new Caption(Caption.Kind.SAVING, "saves 1", "1"), NodeLook::caption);
        assertThat(look(lane, 2)).returns(State.WAITING, NodeLook::state).returns(Value.NONE, NodeLook::value);
    }

    @Test
    void negamaxShowsEachNodeFromItsMoversSide() {
        Lane lane = atFirst(Step.Kind.CUTOFF, LessonReader.read("algorithm: negamax-ab\n[3, [2, 4]]", Options.NONE));
        assertThat(look(lane, 0).value().text()).isEqualTo("−3");
        assertThat(look(lane, 1))
                .returns("≥ −2", look -> look.value().text())
                .returns(new NodeLook.Bounds("−∞", "−3", NodeLook.End.BETA), NodeLook::window);
    }

    @Test
    void anEstimateAndATableHitAreMarked() {
        Lane estimated =
                atFirst(Step.Kind.SCORE, LessonReader.read("depth: 1\n(A (B=4 3 12) (C=1 2 4))", Options.NONE));
        assertThat(look(estimated, 0).value()).isEqualTo(new Value("4", Bound.EXACT, true).in(Ink.MIN));
        SearchLane hit = DepthFirst.lane(atFirst(Step.Kind.HIT, Examples.load("table-hit")));
        List<Node> path = hit.looks().path();
        assertThat(hit.looks().of(path.get(path.size() - 1)).caption().kind()).isEqualTo(Caption.Kind.TABLE_HIT);
    }
}
