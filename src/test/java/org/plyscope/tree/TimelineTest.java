package org.plyscope.tree;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.plyscope.game.Position;
import org.plyscope.game.RandomGames;
import org.plyscope.game.Trees;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Plans;
import org.plyscope.search.SearchPlan;

class TimelineTest {
    @Property(seed = "9", tries = 500)
    void lanesOnlyAdvanceAndThoseInStepMeetAtTheSameNode(@ForAll long seed) {
        Random random = new Random(seed);
        Position root = RandomGames.any(random);
        List<SearchPlan> plans = Plans.all(root, random);
        List<SearchPlan> others = random.nextInt(4) == 0 ? Plans.all(root, random) : plans;
        SearchTree first = SearchTree.record(root, plans.get(random.nextInt(plans.size())));
        SearchTree second = SearchTree.record(root, others.get(random.nextInt(plans.size())));
        Timeline timeline = Timeline.of(first, second);
        for (int lane = 0; lane < 2; lane++) {
            checkLane(timeline, lane);
        }
        for (int moment = 1; moment <= timeline.length(); moment++) {
            assertThat(timeline.moves(0, moment) || timeline.moves(1, moment)).isTrue();
            View a = timeline.view(0, moment);
            View b = timeline.view(1, moment);
            if (!timeline.isInStep()) {
                assertThat(Math.min(a.nodes(), second.nodes())).isEqualTo(Math.min(b.nodes(), first.nodes()));
            } else if (timeline.moves(0, moment) && timeline.moves(1, moment)) {
                assertThat(moves(a)).isEqualTo(moves(b));
            } else if (timeline.moves(0, moment)) {
                assertThat(moves(a)).startsWith(moves(b));
            } else {
                assertThat(moves(b)).startsWith(moves(a));
            }
        }
    }

    @Test
    void alphaBetaWaitsAtItsCutoffWhileMinimaxWorksThroughTheRest() {
        SearchTree pruning = SearchTree.record(Trees.TEXTBOOK, SearchPlan.of(Algorithm.ALPHABETA));
        Timeline timeline = Timeline.of(SearchTree.record(Trees.TEXTBOOK, SearchPlan.of(Algorithm.MINIMAX)), pruning);
        int cutoff = timeline.moment(1, pruning.cutoffStep(0));
        assertThat(timeline.isInStep()).isTrue();
        assertThat(IntStream.rangeClosed(0, timeline.length()).filter(moment -> !timeline.moves(1, moment)))
                .isEqualTo(IntStream.rangeClosed(cutoff + 1, cutoff + 6).boxed().toList());
    }

    @Test
    void withOneLaneAMomentIsAStep() {
        Timeline timeline = Timeline.of(SearchTree.record(Trees.TEXTBOOK, SearchPlan.of(Algorithm.ALPHABETA)));
        checkLane(timeline, 0);
        assertThat(timeline.length()).isEqualTo(33);
    }

    private static void checkLane(Timeline timeline, int lane) {
        assertThat(timeline.step(lane, 0)).isZero();
        assertThat(timeline.moment(lane, 0)).isZero();
        int step = 0;
        for (int moment = 1; moment <= timeline.length(); moment++) {
            if (timeline.moves(lane, moment)) {
                assertThat(timeline.moment(lane, ++step)).isEqualTo(moment);
            }
            assertThat(timeline.step(lane, moment)).isEqualTo(step);
        }
        assertThat(step).isEqualTo(timeline.lanes().get(lane).steps());
    }

    private static int[] moves(View view) {
        return Arrays.stream(view.tree().path(view.step().visit()))
                .map(view.tree()::move)
                .toArray();
    }
}
