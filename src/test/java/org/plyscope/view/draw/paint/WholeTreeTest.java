package org.plyscope.view.draw.paint;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyscope.Cases;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.game.Mark;
import org.plyscope.jvm.Java2dSurface;
import org.plyscope.jvm.Stamps;
import org.plyscope.search.Budget;
import org.plyscope.search.SearchPlan;
import org.plyscope.tree.GameTree;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.View;
import org.plyscope.view.draw.layout.Box;
import org.plyscope.view.draw.layout.Pane;
import org.plyscope.view.draw.layout.Scene;
import org.plyscope.view.draw.model.Children;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.geom.Point;
import org.plyscope.view.pen.FinePen;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Palette;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.replay.DepthFirst;
import org.plyscope.view.replay.Lane;
import org.plyscope.view.replay.Replay;
import org.plyscope.view.replay.Stage;
import org.plyscope.view.replay.Viewpoint;

/** At every step, every node of the game is in the picture, and looks as the record says. */
class WholeTreeTest {
    private enum Standing {
        SEARCHED,
        PRUNED,
        TO_COME
    }

    private record Crowd(double left, double right, double bottom, Ink ink) {}

    /** Keeps where each line and dot ends up, and each shape. */
    private static final class Strokes implements FinePen {
        final Map<Long, Ink> lines = new HashMap<>();
        final Map<Long, String> dots = new HashMap<>();
        final Map<Long, List<Crowd>> crowds = new HashMap<>();

        static long at(double x, double y) {
            return Math.round(x * 97 + 0.0137) * 10_000 + Math.round(y + 0.0137);
        }

        @Override
        public void band(double top, double height, Ink ink) {}

        @Override
        public void line(double fromX, double fromY, double toX, double toY, Ink ink, double width) {
            lines.put(at(toX, toY), ink);
        }

        @Override
        public void shape(Point tip, double left, double right, double shoulders, double bottom, Ink ink) {
            crowds.computeIfAbsent(at(tip.x(), tip.y()), place -> new ArrayList<>())
                    .add(new Crowd(left, right, bottom, ink));
        }

        @Override
        public void dot(double x, double y, double radius, Ink ink, boolean isHollow) {
            dots.put(at(x, y), (isHollow ? "hollow " : "") + ink);
        }

        @Override
        public void group(Point origin, double left, double right, Supplier<Optional<Object>> key, Runnable painting) {
            painting.run();
        }
    }

    /** One step, with what the record alone says of each node. */
    private static final class Check {
        final Lane lane;
        final Scene scene;
        final Strokes strokes = new Strokes();
        final Map<Node, Box> boxes = new HashMap<>();
        int seen;

        Check(Replay replay, int moment, boolean isStill) {
            lane = replay.at(moment).get(0);
            scene = Stage.of(replay, List.of(lane), Viewpoint.of(isStill), new Pane(1280, 620, 16))
                    .scenes()
                    .get(0);
            scene.fringes().forEach(fringe -> new FringePainter(strokes, fringe, lane.looks()).paint());
            scene.boxes().forEach(box -> boxes.put(box.node(), box));
        }

        long place(Node node) {
            Box box = scene.placeOf(node).orElseThrow();
            return Strokes.at(box.x(), box.form() == Box.Form.DOT ? box.bounds().centreY() : box.bottom());
        }

        /** Counts the nodes below one by their standing. Those that are not in a crowd are looked for one by one. */
        void below(Node node, int visit, Standing standing, boolean isInACrowd, Map<Standing, Integer> counts) {
            View view = DepthFirst.lane(lane).view();
            List<Crowd> crowd = isInACrowd ? null : strokes.crowds.get(place(node));
            Map<Standing, Integer> within = crowd == null ? counts : new EnumMap<>(Standing.class);
            int[] entered = visit == SearchTree.NONE ? new int[0] : view.tree().children(visit);
            int[] moves = node.position().moves();
            for (int i = 0; i < moves.length; i++) {
                Node child = lane.drawn().children(node).get(i);
                Standing own = i < entered.length && view.isEntered(entered[i])
                        ? Standing.SEARCHED
                        : standing == Standing.PRUNED || (visit != SearchTree.NONE && view.hasSkipped(visit))
                                ? Standing.PRUNED
                                : Standing.TO_COME;
                within.merge(own, 1, Integer::sum);
                seen++;
                if (!isInACrowd && crowd == null && (child.move() != moves[i] || shown(child) != own)) {
                    throw new AssertionError(child.path() + " is not shown as " + own + " at " + view.step());
                }
                below(
                        child,
                        i < entered.length ? entered[i] : SearchTree.NONE,
                        own,
                        isInACrowd || crowd != null,
                        within);
            }
            if (crowd != null) {
                checkCrowd(crowd, within);
            }
        }

        Standing shown(Node node) {
            return standingOf(
                    boxes.containsKey(node)
                            ? FringePainter.inkOf(lane.looks().of(node).edge())
                            : strokes.lines.get(place(node)));
        }

        void checkCrowd(List<Crowd> crowd, Map<Standing, Integer> counts) {
            double width =
                    crowd.stream().mapToDouble(part -> part.right - part.left).sum();
            double nodes = counts.values().stream().mapToInt(Integer::intValue).sum();
            for (Standing standing : Standing.values()) {
                double shown = crowd.stream()
                        .filter(part -> standingOf(part.ink) == standing)
                        .mapToDouble(part -> part.right - part.left)
                        .sum();
                double due = width * counts.getOrDefault(standing, 0) / nodes;
                if (Math.abs(shown - due) > 0.41 || (shown > 0) != (due > 0)) {
                    throw new AssertionError(crowd + " does not stand for " + counts + " at "
                            + DepthFirst.lane(lane).view().step());
                }
            }
        }

        static Standing standingOf(Ink ink) {
            return ink == Ink.SEARCHED || ink == Ink.PATH || ink == Ink.SOURCE
                    ? Standing.SEARCHED
                    : ink == Ink.PRUNED_LINE ? Standing.PRUNED : ink == Ink.WAITING_LINE ? Standing.TO_COME : null;
        }
    }

    private static Replay replay(String example) {
        return LessonReplay.record(Examples.load(example), null, new Budget()).replay();
    }

    @ParameterizedTest
    @CsvSource({"sample-1, false", "sample-2, false", "sample-3, false", "sample-1, true", "sample-3, true"})
    void everyNodeHasItsPlaceAndItsStanding(String sample, boolean isStill) {
        Replay replay = replay(sample);
        long nodes = new GameTree(DepthFirst.main(replay).rootPosition(), SearchPlan.NO_DEPTH)
                .size()
                .orElseThrow()
                .nodes();
        for (int moment : Cases.moments(replay.timeline().length()).toArray()) {
            Check check = new Check(replay, moment, isStill);
            check.below(check.lane.drawn().root(), 0, Standing.SEARCHED, false, new EnumMap<>(Standing.class));
            assertThat(check.seen + 1L).isEqualTo(nodes);
        }
    }

    @Test
    void aDotHasTheColourOfWhoeverIsAheadAndIsHollowForABound() {
        Replay replay = replay("sample-2");
        Check end = new Check(replay, replay.timeline().length(), false);
        Children afterCell1 = end.lane
                .drawn()
                .children(end.lane.drawn().children(end.lane.drawn().root()).get(0));
        // Unless X blocks at cell 7, O wins. After two of those moves the search has only a bound.
        String ofO = Ink.of(Mark.O).name();
        assertThat(afterCell1.stream().map(node -> end.strokes.dots.get(end.place(node))))
                .containsExactly(ofO, "hollow " + ofO, "hollow " + ofO, ofO, "MUTED");
    }

    @ParameterizedTest
    @ValueSource(strings = {"light", "dark", "print"})
    void searchedPrunedAndToComeDifferInGreyscale(String theme) {
        Palette palette = Palette.named(theme);
        List<Double> greys = Stream.of(Ink.SEARCHED, Ink.PRUNED_LINE, Ink.WAITING_LINE, Ink.PAPER)
                .map(palette::get)
                .map(colour -> 0.299 * colour.red() + 0.587 * colour.green() + 0.114 * colour.blue())
                .toList();
        for (int i = 1; i < greys.size(); i++) {
            assertThat((greys.get(i) - greys.get(i - 1)) * Math.signum(greys.get(3) - greys.get(0)))
                    .isGreaterThan(40);
        }
    }

    @Test
    void theScreenShowsWhatAFileShows() {
        Replay replay = replay("sample-2");
        Stage stage = Stage.of(replay, replay.at(700), Viewpoint.of(true), new Pane(1280, 620));
        List<BufferedImage> images = Stream.of(true, false)
                .map(isScreen -> {
                    BufferedImage image = new BufferedImage(1280, 620, BufferedImage.TYPE_INT_RGB);
                    Pen pen = new Pen(
                            new Java2dSurface(image.createGraphics(), isScreen ? new Stamps() : null),
                            Palette.named("light"));
                    stage.paint(pen, 1);
                    return image;
                })
                .toList();
        int inked = 0;
        int unlike = 0;
        for (int y = 190; y < 620; y++) {
            for (int x = 80; x < 1280; x++) {
                int green = (images.get(1).getRGB(x, y) >> 8) & 0xff;
                inked += green < 200 ? 1 : 0;
                unlike += Math.abs(green - ((images.get(0).getRGB(x, y) >> 8) & 0xff)) > 50 ? 1 : 0;
            }
        }
        assertThat(inked).isGreaterThan(20_000);
        assertThat(unlike).isLessThan(inked / 20);
    }
}
