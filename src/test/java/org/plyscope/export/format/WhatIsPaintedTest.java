package org.plyscope.export.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.plyscope.export.format.Painting.colour;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.game.Mark;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.game.RandomTree;
import org.plyscope.game.TreePosition;
import org.plyscope.input.Options;
import org.plyscope.jvm.Java2dSurface;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.SearchPlan;
import org.plyscope.view.draw.layout.Box;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.replay.DepthFirst;
import org.plyscope.view.replay.Replay;
import org.plyscope.view.replay.Viewpoint;

/** What the product exists to show, at two cutoffs: a deep one on cards, and the textbook's on triangles. */
class WhatIsPaintedTest {
    /** After the cells 1, 3, 2 and 5, O wins by cell 6. X had as much by cell 2, three moves up, so 7 is pruned. */
    private final Painting cards = painting("sample-2", 80);

    /** C has seen the leaf 2, and the root has 3 from B. */
    private final Painting shapes = painting("textbook", 18);

    private static Painting painting(String example, int step) {
        return Painting.of(
                LessonReplay.record(Examples.load(example), null, new Budget()).replay(), step);
    }

    @Test
    void everyNodeOfThePathShowsItsWindow() {
        assertThat(cards.textsOn(cards.at())).contains("α = −∞", "β = +∞");
        for (Box box : List.of(cards.at(1), cards.at(1, 3), cards.at(1, 3, 2), cards.at(1, 3, 2, 5))) {
            assertThat(cards.textsOn(box)).contains("α = −∞", "β = +1");
        }
        assertThat(shapes.textsOn(shapes.at())).contains("α = 3", "β = +∞");
        assertThat(shapes.textsOn(shapes.at(1))).contains("α = 3", "β = +∞");
    }

    @Test
    void aPrunedBranchIsDashedAndPink() {
        for (Drawing.Line line : List.of(
                cards.edgeInto(cards.at(1, 3, 2, 5, 7)),
                cards.frameOf(cards.at(1, 3, 2, 5, 7)),
                shapes.edgeInto(shapes.at(1, 1)),
                shapes.edgeInto(shapes.at(1, 2)),
                shapes.frameOf(shapes.at(1, 2)))) {
            assertThat(line.colour()).isEqualTo(colour(Ink.PRUNED));
            assertThat(line.dashes()).isNotEmpty();
        }
        assertThat(cards.textsOn(cards.at(1, 3, 2, 5, 7))).contains("pruned");
    }

    @Test
    void aPrunedBranchToADotIsPinkToo() {
        Position root = new TreePosition(new RandomTree(10, 2, 0, 99, false).grow(1), Player.MAX);
        Replay replay = LessonReplay.record(Lesson.of(root, SearchPlan.of(Algorithm.ALPHABETA)), null, new Budget())
                .replay();
        Painting dots = Painting.of(replay, replay.timeline().length(), Viewpoint.of(true), 1280);
        assertThat(dots.boxes())
                .filteredOn(box -> box.form() == Box.Form.DOT
                        && dots.edgeInto(box).colour().equals(colour(Ink.PRUNED_LINE)))
                .isNotEmpty()
                .hasSize(111 - DepthFirst.main(replay).nodes());
    }

    @ParameterizedTest
    @ValueSource(ints = {1000, 1280})
    void theLegendBesideTheRootExplainsEveryColour(int width) {
        Replay replay = LessonReplay.record(Examples.load("othello"), null, new Budget())
                .replay();
        assertThat(Painting.of(replay, replay.timeline().length(), Viewpoint.of(false), width)
                        .texts())
                .containsSubsequence(
                        "pruned: never searched",
                        "searched",
                        "best play",
                        "Black is ahead (+)",
                        "even",
                        "White is ahead (−)",
                        "only a bound");
    }

    @Test
    void theLegendGivesEachPlayerHerOwnColour() {
        Painting end = painting("sample-3", 297);
        assertThat(end.dotBefore("O wins (+)")).isEqualTo(colour(Ink.of(Mark.O)));
        assertThat(end.dotBefore("X wins (−)")).isEqualTo(colour(Ink.of(Mark.X)));
    }

    @Test
    void aTriangleIsTintedOnlyOnceItIsEntered() {
        assertThat(Stream.of(shapes.at(0), shapes.at(1), shapes.at(2))
                        .map(box -> shapes.fillAt(box.x(), box.bounds().centreY())))
                .containsExactly(colour(Ink.MIN_TINT), colour(Ink.MIN_TINT), colour(Ink.CARD));
    }

    @Test
    void noOtherBranchLooksPruned() {
        for (Drawing.Line line : List.of(
                cards.edgeInto(cards.at(1, 3, 2, 5, 6)),
                cards.edgeInto(cards.at(2)),
                shapes.edgeInto(shapes.at(1, 0)),
                shapes.edgeInto(shapes.at(2)))) {
            assertThat(line.colour()).isNotEqualTo(colour(Ink.PRUNED));
            assertThat(line.dashes()).isEmpty();
        }
    }

    @Test
    void aValueIsPlainAndABoundHasItsSign() {
        assertThat(cards.textsOn(cards.at(1, 2))).contains("+1");
        assertThat(cards.textsOn(cards.at(1))).contains("≤ +1");
        assertThat(cards.textsOn(cards.at(1, 3, 2, 5))).contains("≥ +1");
        assertThat(shapes.textsOn(shapes.at(0))).contains("3");
        assertThat(shapes.textsOn(shapes.at())).contains("≥ 3");
        assertThat(shapes.textsOn(shapes.at(1))).contains("≤ 2");
    }

    @Test
    void theBoundOfACutoffIsLitAllTheWayFromItsSource() {
        assertThat(cards.frameOf(cards.at(1)).colour()).isEqualTo(colour(Ink.SOURCE));
        assertThat(cards.texts()).containsAnyOf("β = +1 was set here", "β set here");
        assertThat(cards.litOn(cards.at())).isEmpty();
        for (Box box : List.of(cards.at(1), cards.at(1, 3), cards.at(1, 3, 2), cards.at(1, 3, 2, 5))) {
            assertThat(cards.litOn(box)).containsExactly("β = +1");
        }
        assertThat(shapes.frameOf(shapes.at()).colour()).isEqualTo(colour(Ink.SOURCE));
        assertThat(shapes.litOn(shapes.at(1))).containsExactly("α = 3");
    }

    @Test
    void onlyThePathIsPurpleAndItsEndHasTheHeaviestFrame() {
        assertThat(cards.boxes())
                .filteredOn(box -> box.parent() != null
                        && box.form().hasText()
                        && cards.edgeInto(box).colour().equals(colour(Ink.PATH)))
                .containsExactly(cards.at(1), cards.at(1, 3), cards.at(1, 3, 2), cards.at(1, 3, 2, 5));
        Drawing.Line current = cards.frameOf(cards.at(1, 3, 2, 5));
        Drawing.Line above = cards.frameOf(cards.at(1, 3, 2));
        assertThat(List.of(current.colour(), above.colour())).containsOnly(colour(Ink.PATH));
        assertThat(current.width()).isGreaterThan(2 * above.width());
        assertThat(shapes.edgeInto(shapes.at(1)).colour()).isEqualTo(colour(Ink.PATH));
    }

    @Test
    void bestPlayIsPurpleOnlyAsFarAsItIsProved() {
        // The first 4 is only a bound, of a node that is worth 9.
        Replay replay = LessonReplay.record(
                        LessonReader.read("window: 1,4\n[[[4,9],4]]", Options.NONE), null, new Budget())
                .replay();
        Painting end = Painting.of(replay, DepthFirst.main(replay).steps());
        assertThat(end.edgeInto(end.at(0, 0)).colour()).isNotEqualTo(colour(Ink.PATH));
    }

    @Test
    void theCardsThatTheSentenceSpeaksOfNumberTheirFreeCells() {
        assertThat(cards.textsOn(cards.at(1))).contains("2", "3", "5", "6", "7");
        assertThat(cards.textsOn(cards.at(1, 3, 2, 5))).contains("6", "7");
        assertThat(cards.textsOn(cards.at(1, 3))).doesNotContain("6", "7");
    }

    @Test
    void maxHasOneColourInEveryGameAndTheMarksKeepTheirs() {
        Painting connectFour = painting("connect4-depth", 1);
        assertThat(List.of(cards, shapes, connectFour))
                .extracting(one -> one.colourOf("MAX"))
                .containsOnly(colour(Ink.TEXT));
        assertThat(List.of(cards, connectFour))
                .extracting(one -> one.colourOf("X moves"))
                .containsOnly(colour(Ink.of(Mark.X)));
        assertThat(cards.texts()).doesNotContain("Leaves");
    }

    @Test
    void anEstimateIsAsSquareAsALeaf() {
        Painting estimates = painting("horizon", 0);
        Box estimate = estimates.boxes().get(estimates.boxes().size() - 1);
        Rect frame = estimates.frameOf(estimate).bounds();
        assertThat(estimates.textsOn(estimate)).anyMatch(text -> text.startsWith("≈"));
        assertThat(Java2dSurface.toAwt(estimates.frameOf(estimate).shape()).contains(frame.x() + 3, frame.y() + 3))
                .isTrue();
    }
}
