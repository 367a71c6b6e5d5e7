package org.plyscope.view.draw.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.search.Budget;
import org.plyscope.tree.Step;
import org.plyscope.view.replay.DepthFirst;
import org.plyscope.view.replay.Lane;
import org.plyscope.view.replay.Replay;

/** All that the inner and the pruned nodes of an example say at a telling step, from top to bottom and left to right. */
class NodeWordsTest {
    @Test
    void aTableHitPointsToWhereItsValueWasStored() {
        assertThat(wordsAtFirst(Step.Kind.HIT, "table-hit")).isEqualTo("""
                A, on_path, ≥ 3, purple
                B, done, 3, 8 nodes
                E, source, 6, 4 nodes, stored here
                D, done, 3, 3 nodes
                C, on_path, purple
                E, current, 6, table hit, table hit, purple
                G, pruned, 4, saves 1
                H, pruned, 6, saves 1
                I, pruned, 5, saves 1
                F, waiting""");
    }

    @Test
    void aSecondSearchStaysHiddenUntilItBegins() {
        assertThat(wordsAtFirst(Step.Kind.CUTOFF, "null-window")).isEqualTo("""
                A, source, ≥ 4, α = 4 was set here, lit α = 4, purple
                B, done, −4, 3 nodes
                C, current, ≥ −2, null window, −2 ≥ β: cut, lit β = −4, purple
                H, pruned, 9, saves 1
                D, waiting""");
    }

    @Test
    void bestPlayGoesThroughTheSecondSearch() {
        assertThat(wordsAtTheEnd("null-window")).isEqualTo("""
                A, current, 6, 12 nodes, purple
                B, done, −4, 3 nodes
                C, done, ≥ −2, 2 nodes
                H, pruned, 9, saves 1
                D, done, −6, 3 nodes
                D, done, −6, 2nd search, purple""");
    }

    @Test
    void aChanceNodeWorksOutABoundAndDoesNotLightItsOwn() {
        assertThat(wordsAtFirst(Step.Kind.CUTOFF, "chance-cutoff")).isEqualTo("""
                A, on_path, ≥ 7, purple
                B, done, 7, 7 nodes
                D, done, 8, 3 nodes
                E, done, 6, 3 nodes
                C, source, α = 4 was worked out here, purple
                F, current, ≤ 2, 2 ≤ α: cut, lit α = 4, purple
                M, pruned, 5, saves 1
                G, waiting""");
    }

    @Test
    void negamaxLightsTheBoundUnderItsNameAtEachLevel() {
        assertThat(wordsAtFirst(Step.Kind.CUTOFF, "deep-cutoff")).isEqualTo("""
                A, source, ≥ 5, α = 5 was set here, lit α = 5, purple
                C, on_path, lit β = −5, purple
                D, on_path, lit α = 5, purple
                E, current, ≥ −2, −2 ≥ β: cut, lit β = −5, purple
                I, pruned, 9, saves 1""");
    }

    @Test
    void whatRestsOnAnEstimateSaysSo() {
        assertThat(wordsAtTheEnd("horizon")).isEqualTo("""
                A, current, ≈ 6, 6 nodes, purple
                B, done, ≈ 6, 3 nodes, purple
                D, done, ≈ 6, estimate, purple
                E, done, ≈ 7, estimate
                C, done, ≤ 3, 2 nodes
                F, done, ≈ 3, estimate
                G, pruned, ≈ 5, saves 1""");
    }

    private static String wordsAtFirst(Step.Kind kind, String example) {
        Replay replay = replay(example);
        return words(replay.lane(
                0,
                IntStream.iterate(0, step -> step + 1)
                        .filter(step -> DepthFirst.main(replay).step(step).kind() == kind)
                        .findFirst()
                        .orElseThrow()));
    }

    private static String wordsAtTheEnd(String example) {
        Replay replay = replay(example);
        return words(replay.lane(0, replay.timeline().length()));
    }

    private static Replay replay(String example) {
        return LessonReplay.record(Examples.load(example).comparedWith(null), null, new Budget())
                .replay();
    }

    private static String words(Lane lane) {
        return below(lane, lane.drawn().root())
                .filter(node ->
                        !node.position().isOver() || lane.looks().of(node).state() == NodeLook.State.PRUNED)
                .map(node -> words(node, lane.looks().of(node)))
                .collect(Collectors.joining("\n"));
    }

    private static Stream<Node> below(Lane lane, Node node) {
        return Stream.concat(
                Stream.of(node),
                lane.looks().graph().outgoingEdgesOf(node).stream().flatMap(child -> below(lane, child)));
    }

    private static String words(Node node, NodeLook look) {
        NodeLook.Bounds window = look.window();
        return Stream.of(
                        node.name(),
                        look.state().name().toLowerCase(Locale.ROOT),
                        look.value().text(),
                        look.caption().text(),
                        look.remark().text(),
                        window == null || window.lit() == null ? "" : "lit " + window.text(window.lit()),
                        look.edge() == NodeLook.Edge.PATH ? "purple" : "")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
    }
}
