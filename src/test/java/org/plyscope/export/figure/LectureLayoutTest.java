package org.plyscope.export.figure;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyscope.Cases;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.catalog.lesson.MainSearch;
import org.plyscope.export.format.Drawing;
import org.plyscope.input.Options;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.MonteCarloPlan;
import org.plyscope.search.SearchPlan;
import org.plyscope.tree.SearchTree;
import org.plyscope.view.draw.layout.Box;
import org.plyscope.view.draw.layout.Pane;
import org.plyscope.view.draw.layout.ProbabilityPlace;
import org.plyscope.view.draw.layout.RemarkPlace;
import org.plyscope.view.draw.layout.Scene;
import org.plyscope.view.draw.model.Children;
import org.plyscope.view.draw.model.LookSource;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.draw.model.NodeLook;
import org.plyscope.view.geom.Line;
import org.plyscope.view.geom.Point;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.TextStyle;
import org.plyscope.view.replay.DepthFirst;
import org.plyscope.view.replay.Jumps;
import org.plyscope.view.replay.Lane;
import org.plyscope.view.replay.LecturePage;
import org.plyscope.view.replay.Replay;
import org.plyscope.view.replay.SearchLane;
import org.plyscope.view.replay.Stage;
import org.plyscope.view.replay.Viewpoint;

/** The lecture view at 1280×720, step by step. Slides are that view, with every stroke kept. */
class LectureLayoutTest {
    private static final String TWENTY_SEVEN =
            "[[[8,7,9],[4,6,5],[3,1,2]],[[24,22,23],[21,19,20],[26,27,25]],[[13,15,14],[17,16,18],[10,12,11]]]";

    private static final SearchPlan MINIMAX = SearchPlan.of(Algorithm.MINIMAX);

    /** What a slide shows, and where. */
    private record Slide(Stage stage, List<Drawing.Text> texts) {
        static Stream<Slide> all(Lesson lesson) {
            Replay replay = LessonReplay.record(lesson, null, new Budget()).replay();
            Viewpoint viewpoint = Viewpoint.of(LecturePage.SLIDE.showsWhole(replay));
            return Cases.moments(replay.timeline().length()).mapToObj(moment -> {
                List<Lane> lanes = replay.at(moment);
                return new Slide(
                        Stage.of(replay, lanes, viewpoint, LecturePage.SLIDE.trees(lanes, viewpoint, 0)),
                        Slides.slide(replay, viewpoint, moment).marks().stream()
                                .filter(Drawing.Text.class::isInstance)
                                .map(Drawing.Text.class::cast)
                                .toList());
            });
        }

        double share() {
            return stage.lanes().size() * stage.pane().width() * stage.pane().height() / (1280 * 720);
        }

        Rect onPage(int lane, Rect area) {
            Point corner = stage.corners().get(lane);
            return new Rect(corner.x() + area.x(), corner.y() + area.y(), area.width(), area.height());
        }

        /** The size at which a node's value is written within its box; 0 if it is not. */
        double valueSize(int lane, Box box) {
            String value = DepthFirst.lane(stage.lanes().get(lane))
                    .looks()
                    .of(box.node())
                    .value()
                    .text();
            return texts.stream()
                    .filter(text -> text.text().equals(value)
                            && onPage(lane, box.bounds()).contains(text.x(), text.y()))
                    .mapToDouble(Drawing.Text::size)
                    .max()
                    .orElse(0);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"sample-1", "sample-2", "sample-3", "textbook"})
    void oneSearchHasTheScreen(String example) {
        Slide.all(Examples.load(example)).forEach(slide -> {
            check(slide, 0.8, 16);
            LookSource looks = DepthFirst.lane(slide.stage.lanes().get(0)).looks();
            List<RemarkPlace> placed =
                    remarks(slide.stage.lanes().get(0), slide.stage.scenes().get(0));
            for (Box box : slide.stage.scenes().get(0).boxes()) {
                NodeLook look = looks.of(box.node());
                assertThat(look.value().text().isEmpty()
                                || (box.hasCurvedEdge() && !look.state().isOnPath())
                                || slide.valueSize(0, box) >= 24)
                        .as("%s is large", look)
                        .isTrue();
                assertThat(look.remark().text().isEmpty()
                                || placed.stream().anyMatch(place -> place.box().equals(box))
                                || slide.texts.stream()
                                        .anyMatch(text ->
                                                text.text().equals(look.remark().brief())
                                                        && box.bounds().contains(text.x(), text.y())))
                        .as("%s has its remark", look)
                        .isTrue();
            }
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"sample-1", "sample-2", "sample-3"})
    void aSampleFitsBesideMinimax(String sample) {
        Slide.all(Examples.load(sample).comparedWith(MINIMAX)).forEach(slide -> check(slide, 0.75, 14));
    }

    @Test
    void everyOneOfTwentySevenLeavesShowsItsValue() {
        Lesson lesson = LessonReader.read(TWENTY_SEVEN, Options.NONE);
        Stream.of(lesson, lesson.comparedWith(MINIMAX), Examples.load("ordering"))
                .flatMap(Slide::all)
                .forEach(slide -> {
                    check(slide, 0.75, 14);
                    for (int i = 0; i < slide.stage.lanes().size(); i++) {
                        int lane = i;
                        List<Box> boxes = slide.stage.scenes().get(lane).boxes();
                        assertThat(boxes.stream()
                                        .filter(box -> box.node().depth() == 3 && slide.valueSize(lane, box) >= 14))
                                .hasSize(27);
                        assertThat(boxes.stream()
                                        .map(box -> box.node().depth() + " at " + box.scale())
                                        .distinct())
                                .as("one size for a row")
                                .hasSize(4);
                    }
                });
    }

    @ParameterizedTest
    @CsvSource({"empty-board, 10", "nim, 6", "connect4-small, 6"})
    void theLongestPathFitsThePageWithCardsAtItsEnd(String example, int cards) {
        Replay replay =
                LessonReplay.record(Examples.load(example), null, new Budget()).replay();
        SearchTree search = DepthFirst.main(replay);
        int deepest = IntStream.range(0, search.nodes())
                .boxed()
                .max(Comparator.comparingInt(search::depth))
                .orElseThrow();
        List<Lane> lanes = replay.at(search.enterStep(deepest));
        Pane pane = LecturePage.SLIDE.trees(lanes, Viewpoint.of(false), 0);
        Scene scene =
                Stage.of(replay, lanes, Viewpoint.of(false), pane).scenes().get(0);
        List<Box> path = DepthFirst.lane(lanes.get(0)).looks().path().stream()
                .map(node -> scene.boxOf(node).orElseThrow())
                .toList();
        assertThat(scene.boxes()).allMatch(box -> box.bottom() <= pane.height());
        assertThat(path)
                .filteredOn(box -> box.form() == Box.Form.CARD_WITH_TAB)
                .hasSize(cards)
                .contains(path.get(0), path.get(path.size() - 1))
                .allMatch(box -> box.scale() * Box.SMALL_TEXT >= 16 - 1e-9);
    }

    @Test
    void noNumberIsCutShortOrMadeSmall() {
        Slide.all(Examples.load("connect4-depth")
                        .withSearch(SearchPlan.of(Algorithm.ALPHABETA).withDepth(3))
                        .comparedWith(MINIMAX.withDepth(3)))
                .forEach(slide ->
                        assertThat(slide.texts).noneMatch(text -> text.text().matches(".+…") || text.size() < 13.99));
    }

    @Test
    void noRemarkCoversAProbabilityOrAnotherRemark() {
        Replay replay = LessonReplay.record(Examples.load("chance-cutoff"), null, new Budget())
                .replay();
        List<Lane> lanes = replay.at(new Jumps(replay, 0).nextStop().orElseThrow());
        int seen = 0;
        for (int width = 400; width <= 1_440; width += 80) {
            for (int height = 300; height <= 750; height += 50) {
                Scene scene = Stage.of(replay, lanes, Viewpoint.of(true), new Pane(width, height))
                        .scenes()
                        .get(replay.mainLane());
                List<Rect> remarks = remarks(lanes.get(replay.mainLane()), scene).stream()
                        .map(RemarkPlace::area)
                        .toList();
                assertApart(remarks);
                scene.boxes().stream()
                        .flatMap(box -> ProbabilityPlace.of(box, Algorithm.STAR1).stream())
                        .forEach(probability -> assertThat(remarks).noneMatch(probability.area()::intersects));
                seen += remarks.size();
            }
        }
        assertThat(seen).isGreaterThan(140);
    }

    @Test
    void aProbabilityStandsNearestToItsOwnChild() {
        Replay replay = LessonReplay.record(
                        LessonReader.read("chance(1, 2, 3, 4, 5, 6, 7, 8)", Options.NONE), null, new Budget())
                .replay();
        List<Box> leaves =
                Stage.of(replay, replay.at(0), Viewpoint.of(true), new Pane(900, 400)).scenes().get(0).boxes().stream()
                        .filter(box -> box.parent() != null)
                        .toList();
        assertThat(leaves).hasSize(8).allSatisfy(leaf -> {
            double x = ProbabilityPlace.of(leaf, Algorithm.STAR1)
                    .orElseThrow()
                    .area()
                    .centreX();
            assertThat(Collections.min(leaves, Comparator.comparingDouble(box -> Math.abs(box.x() - x))))
                    .isSameAs(leaf);
        });
    }

    private static List<RemarkPlace> remarks(Lane lane, Scene scene) {
        return RemarkPlace.all(
                scene,
                box -> DepthFirst.lane(lane).looks().remark(box.node()),
                DepthFirst.lane(lane).view().tree().plan().algorithm());
    }

    @Test
    void monteCarloKeepsTheSizes() {
        Lesson phases = Examples.load("four-phases");
        Stream.of(
                        phases,
                        Examples.load("explore-exploit"),
                        Examples.load("connect4-playouts")
                                .withMain(new MainSearch.MonteCarlo(MonteCarloPlan.USUAL.withIterations(30))))
                .flatMap(Slide::all)
                .forEach(slide -> checkSizes(slide, 0.8, 16));
        Slide.all(phases.withMain(new MainSearch.MonteCarlo(MonteCarloPlan.USUAL.withIterations(30)))
                        .comparedWith(SearchPlan.of(Algorithm.ALPHABETA)))
                .forEach(slide -> checkSizes(slide, 0.75, 14));
    }

    private static void checkSizes(Slide slide, double share, double leastText) {
        assertThat(slide.share()).isGreaterThanOrEqualTo(share);
        assertThat(slide.texts.stream()
                        .filter(text ->
                                text.size() < leastText - 0.01 || text.text().matches(".+…")))
                .as("too small, or clipped")
                .isEmpty();
    }

    private static void check(Slide slide, double share, double leastText) {
        checkSizes(slide, share, leastText);
        assertApart(slide.texts.stream()
                .map(text -> new Rect(
                        text.x(),
                        text.y() - 0.73 * text.size(),
                        new TextStyle(text.face(), text.size(), Ink.TEXT).width(text.text()),
                        0.9 * text.size()))
                .toList());
        for (int i = 0; i < slide.stage.lanes().size(); i++) {
            SearchLane lane = DepthFirst.lane(slide.stage.lanes().get(i));
            Scene scene = slide.stage.scenes().get(i);
            List<Node> due = new ArrayList<>(lane.looks().path());
            Children children = lane.drawn().children(due.get(due.size() - 1));
            IntStream.range(0, children.size()).mapToObj(children::get).forEach(due::add);
            Rect sight = new Rect(
                    scene.pane().gutter(), 0, scene.pane().room(), scene.pane().height());
            assertThat(due.stream()
                            .filter(node -> scene.boxOf(node)
                                    .filter(box -> box.form().hasText() && sight.contains(box.bounds()))
                                    .isEmpty()))
                    .as("out of sight at %s", lane.view().step())
                    .isEmpty();

            List<Rect> remarks =
                    remarks(lane, scene).stream().map(RemarkPlace::area).toList();
            assertApart(Stream.concat(scene.boxes().stream().map(Box::bounds), remarks.stream())
                    .toList());
            for (Box box : scene.boxes().subList(1, scene.boxes().size())) {
                Line edge = new Line(box.parent().x(), box.parent().bottom(), box.x(), box.y());
                if (box.hasCurvedEdge()) {
                    assertBehindNoCard(box, scene, remarks);
                } else {
                    assertThat(remarks).noneMatch(edge::intersects);
                }
            }
        }
    }

    /** A curve keeps to the gap above its row, and then comes straight down. */
    private static void assertBehindNoCard(Box box, Scene scene, List<Rect> remarks) {
        Rect gap = new Line(box.parent().x() + 0.01, box.parent().bottom() + 0.02, box.x(), box.y() - box.stem() - 0.02)
                .bounds();
        Line stem = new Line(box.x(), gap.bottom(), box.x(), box.y() - 0.02);
        if (Stream.concat(scene.boxes().stream().map(Box::bounds), remarks.stream())
                .anyMatch(area -> gap.intersects(area) || stem.intersects(area))) {
            throw new AssertionError("the edge to " + box.node().path() + " runs behind something");
        }
    }

    private static void assertApart(List<? extends Rect> areas) {
        for (int i = 0; i < areas.size(); i++) {
            for (int j = 0; j < i; j++) {
                if (areas.get(i).intersects(areas.get(j))) {
                    throw new AssertionError(areas.get(j) + " overlaps " + areas.get(i));
                }
            }
        }
    }
}
