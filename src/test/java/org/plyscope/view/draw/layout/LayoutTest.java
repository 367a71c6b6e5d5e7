package org.plyscope.view.draw.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jgrapht.Graph;
import org.jgrapht.graph.DefaultDirectedGraph;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyscope.catalog.Games;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.game.ConnectFour;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.game.RandomGames;
import org.plyscope.game.TicTacToe;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Plans;
import org.plyscope.search.SearchPlan;
import org.plyscope.text.NodePath;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.Timeline;
import org.plyscope.view.draw.model.DrawnGraph;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.draw.model.StepLooks;
import org.plyscope.view.geom.Point;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.replay.DepthFirst;
import org.plyscope.view.replay.Replay;
import org.plyscope.view.replay.SearchLane;
import org.plyscope.view.replay.Stage;
import org.plyscope.view.replay.Viewpoint;

class LayoutTest {
    private static final Pane PANE = new Pane(1_000, 560);

    private static Replay replay(Position root, SearchPlan plan) {
        return Replay.of(Timeline.of(SearchTree.record(root, plan)), Games.lookOf(root));
    }

    private static Scene scene(Replay replay, int moment, Viewpoint viewpoint) {
        return Stage.of(replay, replay.at(moment), viewpoint, PANE).scenes().get(0);
    }

    private static void assertApart(Scene scene) {
        List<Rect> shapes = scene.boxes().stream()
                .filter(box -> box.form() != Box.Form.DOT)
                .map(Box::bounds)
                .toList();
        for (int i = 0; i < shapes.size(); i++) {
            assertThat(shapes.subList(0, i)).noneMatch(shapes.get(i)::intersects);
        }
    }

    @Property(seed = "11", tries = 150)
    void noTwoNodesOverlapAndTheCurrentOneIsInSight(@ForAll long seed) {
        Random random = new Random(seed);
        Position root = RandomGames.any(random);
        Replay replay = replay(root, Plans.any(root, random));
        int moment = 1 + random.nextInt(replay.timeline().length());
        StepLooks looks = DepthFirst.lane(replay.at(moment).get(0)).looks();
        Scene following = scene(replay, moment, Viewpoint.of(false));
        for (Scene scene : List.of(
                following,
                scene(replay, moment, Viewpoint.of(true)),
                new WholeLayout(looks.drawn(), looks, looks.path(), looks.hasWindows()).place(PANE, Camera.FIT))) {
            assertThat(scene.placeOf(looks.current()))
                    .get()
                    .matches(box -> new Rect(0, 0, PANE.width(), PANE.height()).contains(box.bounds()));
            assertApart(scene);
        }
        assertThat(following.boxOf(looks.current()).orElseThrow().form().isCard())
                .isTrue();
        assertApart(following.comingFrom(scene(replay, moment - 1, Viewpoint.of(false)), random.nextDouble()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"sample-1", "sample-2", "sample-3"})
    void aStepMovesNothingAboveTheParentsRow(String sample) {
        Lesson lesson = Examples.load(sample);
        Replay replay = replay(lesson.position(), lesson.search());
        Scene before = scene(replay, 0, Viewpoint.of(false));
        for (int moment = 1; moment <= replay.timeline().length(); moment++) {
            Scene after = scene(replay, moment, Viewpoint.of(false));
            int parentsRow = Math.min(
                    DepthFirst.lane(replay.at(moment - 1).get(0))
                            .looks()
                            .current()
                            .depth(),
                    DepthFirst.lane(replay.at(moment).get(0)).looks().current().depth());
            assertThat(placesDownTo(parentsRow, after))
                    .as("step %d", moment)
                    .isEqualTo(placesDownTo(parentsRow, before));
            assertThat(after.rows()).isEqualTo(before.rows());
            before = after;
        }
    }

    private static List<String> placesDownTo(int row, Scene scene) {
        return scene.boxes().stream()
                .filter(box -> box.node().depth() <= row)
                .map(box -> box.node().path() + " " + box.form() + " " + box.bounds())
                .toList();
    }

    @Test
    void aGlideStartsWhereTheNodesWereAndEndsWhereTheyBelong() {
        Replay replay = replay(Examples.load("sample-2").position(), SearchPlan.of(Algorithm.ALPHABETA));
        Scene before = scene(replay, 1, Viewpoint.of(false));
        Scene after = scene(replay, 2, Viewpoint.of(false));
        Node last = DepthFirst.lane(replay.at(0).get(0))
                .drawn()
                .children(before.boxes().get(0).node())
                .get(5);
        double from = before.boxOf(last).orElseThrow().x();
        double to = after.boxOf(last).orElseThrow().x();
        assertThat(to).isGreaterThan(from + 30);
        for (double share : new double[] {0, 0.25, 1}) {
            assertThat(after.comingFrom(before, share).boxOf(last).orElseThrow().x())
                    .isCloseTo(from + share * (to - from), within(0.01));
        }
    }

    @Test
    void aClickFindsEvenANodeThatIsOnlyALineAndOpensItsColumn() {
        Replay replay = replay(Examples.load("sample-2").position(), SearchPlan.of(Algorithm.ALPHABETA));
        Scene scene = scene(replay, 0, Viewpoint.of(false));
        Box line =
                scene.boxAt(new Point(PANE.width() - 6, scene.rows().middle(4))).orElseThrow();
        assertThat(line.node().path()).isEqualTo(NodePath.of(7, 6, 5, 3));
        assertThat(line.form()).isEqualTo(Box.Form.DOT);
        Scene opened = scene(replay, 0, Viewpoint.of(false).opening(line.node()));
        assertThat(line.node().fromRoot())
                .allMatch(node -> opened.boxOf(node).orElseThrow().form().isCard());
    }

    @Test
    void everyRowThatHasRoomShowsItsBoards() {
        Replay replay = replay(
                TicTacToe.of("........."), SearchPlan.of(Algorithm.ALPHABETA).withDepth(2));
        assertThat(scene(replay, 0, Viewpoint.of(true)).boxes())
                .filteredOn(box -> box.node().depth() == 1)
                .hasSize(9)
                .allMatch(box -> box.form().isCard());
    }

    @Test
    void anyJGraphTTreeCanBeLaidOut() {
        DrawnGraph drawn = replay(
                        TicTacToe.of("........."),
                        SearchPlan.of(Algorithm.MINIMAX).withDepth(2))
                .lane(0, 0)
                .drawn();
        Graph<Node, Node> grown = new DefaultDirectedGraph<>(null, null, false);
        grown.addVertex(drawn.root());
        for (int index : new int[] {4, 0}) {
            Node child = drawn.children(drawn.root()).get(index);
            grown.addVertex(child);
            grown.addEdge(drawn.root(), child, child);
        }
        List<Node> path = drawn.children(drawn.root()).get(0).fromRoot();
        List<Box> boxes = new ColumnLayout(
                        grown, path, OptionalInt.empty(), 2, new CardSize(60, 20), node -> false, false, 0, 0, false)
                .place(PANE, Camera.FIT)
                .boxes();
        assertThat(boxes).extracting(box -> box.node().move()).containsExactly(-1, 4, 0);
        assertThat(boxes.get(2).room()).isGreaterThan(2 * boxes.get(1).room());
    }

    @Test
    void theEmptyBoardCostsWhatIsInSightAtEveryZoom() {
        SearchLane lane = replay(TicTacToe.of("........."), SearchPlan.of(Algorithm.MINIMAX))
                .lane(0, 900_000);
        for (Layout layout : List.of(
                Viewpoint.of(true).layout(List.of(lane), 0),
                new WholeLayout(lane.drawn(), lane.looks(), lane.looks().path(), false))) {
            // With a slot for each of so many leaves, a leaf has its value under its board.
            Box.Form deepest = layout instanceof WholeLayout ? Box.Form.SMALL_CARD : Box.Form.CARD;
            Camera camera = Camera.FIT;
            for (int turn = 0; turn < 20; turn++) {
                camera = camera.zoomed(2, new Point(600, 550), layout, PANE);
                assertThat(layout.place(PANE, camera).boxes()).hasSizeLessThan(600);
            }
            assertThat(layout.place(PANE, camera).boxes())
                    .anyMatch(box -> box.form() == deepest && box.node().depth() >= 8);
        }
    }

    @Test
    void aRowOfHundredsShowsThePageThatTheSearchIsOn() {
        TreeNode wide = TreeNode.inner(
                null,
                IntStream.range(0, 500).mapToObj(i -> TreeNode.leaf(null, i)).toList());
        Replay replay = replay(new TreePosition(wide, Player.MAX), SearchPlan.of(Algorithm.ALPHABETA));
        int step = DepthFirst.main(replay).enterStep(251);
        List<Box> boxes = scene(replay, step, Viewpoint.of(false)).boxes();
        assertThat(boxes)
                .filteredOn(box -> box.form() == Box.Form.MORE)
                .extracting(Box::hidden)
                .containsExactly(246, 248);
        Viewpoint paged =
                Viewpoint.of(false).opening(boxes.get(boxes.size() - 1).node());
        assertThat(scene(replay, step, paged).boxes().get(2).node().move()).isEqualTo(252);
    }

    @Test
    void aGameThatCannotBeCountedHasTheSlotsOfItsSearch() {
        Replay replay = replay(
                ConnectFour.empty(7, 6), SearchPlan.of(Algorithm.ALPHABETA).withDepth(9));
        DrawnGraph drawn = DepthFirst.lane(replay.at(0).get(0)).drawn();
        assertThat(drawn.isCounted()).isFalse();
        assertThat(drawn.slots(drawn.root()))
                .isEqualTo(DepthFirst.main(replay).leaves()
                        + DepthFirst.main(replay).prunedCount());
        assertThat(drawn.children(drawn.root()).offset(7)).isEqualTo(drawn.slots(drawn.root()));
    }
}
