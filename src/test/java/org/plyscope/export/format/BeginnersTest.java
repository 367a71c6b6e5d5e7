package org.plyscope.export.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.plyscope.app.link.Link;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.input.Question;
import org.plyscope.search.Bound;
import org.plyscope.search.Budget;
import org.plyscope.tree.Claim;
import org.plyscope.view.draw.layout.Pane;
import org.plyscope.view.draw.model.ValueScale;
import org.plyscope.view.explain.step.Narration;
import org.plyscope.view.replay.Replay;
import org.plyscope.view.replay.Stage;
import org.plyscope.view.replay.Viewpoint;

/** What misled a beginner, in the picture or in its sentence. */
class BeginnersTest {
    private static Replay replay(String link) {
        return LessonReplay.record(Link.parse(link).lesson(Question.Answer.NONE), null, new Budget())
                .replay();
    }

    private static String said(String link, int moment) {
        Replay replay = replay(link);
        Narration said = replay.narrate(Math.min(moment, replay.timeline().length()));
        return said.headline() + " " + said.detail();
    }

    private static Stream<String> all(String link) {
        Replay replay = replay(link);
        return IntStream.rangeClosed(0, replay.timeline().length())
                .mapToObj(replay::narrate)
                .map(said -> said.headline() + " " + said.detail());
    }

    @Test
    void aGameIsToldAsWinsAndLossesAndNoBoundGoesBeyondThem() {
        assertThat(all("input=sample-2"))
                .noneMatch(said -> said.matches(
                        ".*(value is [+]1 or more|value is −1 or less|X gets at least [+]1|[≤≥<>] [αβ] = ).*"))
                .anyMatch(said -> said.startsWith("X loses with cell 3 (≥ +1)"))
                .anyMatch(said -> said.startsWith("O at best draws with cell 2 (≤ 0)"));
    }

    @Test
    void aComparisonStartsWithBothSearches() {
        assertThat(said("input=sample-2&with=minimax", 0)).startsWith("Minimax and Alpha-beta are about to");
    }

    @Test
    void monteCarloSearchSaysWhatItsNumbersAre() {
        assertThat(all("input=four-phases&iterations=12"))
                .anyMatch(said -> said.contains("now has 2/2. That is 2 wins for O in 2 playouts."))
                .anyMatch(said -> said.contains("The root counts for X"))
                .anyMatch(said -> said.contains("a bonus for having been tried little"));
    }

    @Test
    void roundingBreaksNoTie() {
        assertThat(said("input=max(min(5,3),min(1,8))&algorithm=mcts&iterations=12", 57))
                .contains("picks B, the first of those");
    }

    @Test
    void aGameThatIsOverCountsAsItEnded() {
        assertThat(all("input=XXXOO....&algorithm=mcts&iterations=1"))
                .anyMatch(said -> said.contains("1 for X") && said.contains("0 for O"))
                .noneMatch(said -> said.contains("0.5"));
    }

    @Test
    void smallScoresKeepTheirDigits() {
        assertThat(said("input=[[0.001,0.002],[0.003,0.004]]&algorithm=mcts", 9_999))
                .contains("scales to 0.003");
    }

    @Test
    void newChildrenAreNumberedFromOneInAnyOrder() {
        assertThat(all("input=(A=3/5 B=1/2 C=1/3)&counts=true&algorithm=mcts&order=reverse&playouts=1"))
                .anyMatch(said -> said.startsWith("Expand: B.1 "));
    }

    @Test
    void aLeadHasItsPlayersColourThoughAllScoresAreLeads() {
        String leads =
                "{\"picture\": [\"..\"], \"moves\": {\"a\": {\"picture\": [\"B.\"], \"value\": 3}, \"b\": {\"picture\": [\".B\"], \"value\": 5}}}";
        ValueScale scale = replay(Link.to(leads).toString()).lane(0, 0).drawn().values();
        assertThat(scale.inkOf(new Claim(3, Bound.EXACT))).isEqualTo(scale.ofMax());
    }

    @Test
    void aCutoffNamesTheRivalMoveInThePicture() {
        assertThat(said("input=sample-2", 80)).contains("X had cell 2");
        assertThat(Painting.of(replay("input=sample-2"), 80).texts())
                .filteredOn("cell 2"::equals)
                .hasSize(2);
        assertThat(Painting.of(replay("input=sample-2"), 79).texts())
                .filteredOn("cell 2"::equals)
                .hasSize(1);
    }

    @Test
    void theReturnToTheRootIsOneMove() {
        Replay replay = replay("input=sample-2");
        List<Double> rooms = IntStream.rangeClosed(370, 372)
                .mapToObj(step -> Stage.of(replay, replay.at(step), Viewpoint.of(false), new Pane(1_000, 560))
                        .scenes()
                        .get(0)
                        .boxes()
                        .get(1))
                .map(box -> box.room() * box.scale())
                .toList();
        assertThat(rooms.get(1)).isEqualTo(rooms.get(0));
        assertThat(rooms.get(2)).isLessThan(rooms.get(1));
    }

    @Test
    void aLargeGameFoldsItsDeepRowsAndCountsThem() {
        // 2,801 nodes, less the 1 + 7 + 49 of the first three rows.
        assertThat(Painting.of(replay("input=connect4-depth"), 0).texts()).contains("2 more rows: 2,744 nodes");
        assertThat(Painting.of(replay("input=sample-2"), 0).texts()).noneMatch(text -> text.contains("more rows"));
    }
}
