package org.plyscope.view.draw.layout;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.plyscope.catalog.Games;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.game.ConnectFour;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.game.RandomGames;
import org.plyscope.game.TicTacToe;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.input.Options;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Plans;
import org.plyscope.search.SearchPlan;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.View;
import org.plyscope.view.draw.model.DrawnGraph;
import org.plyscope.view.draw.model.Folding;
import org.plyscope.view.draw.model.StepLooks;
import org.plyscope.view.draw.paint.Minimap;
import org.plyscope.view.explain.step.GameSizes;

class LayoutTest {
    private static final Pane PANE = new Pane(1_000, 560);

    @Property(seed = "11", tries = 150)
    void noTwoNodesOverlapAndTheCurrentOneIsInSight(@ForAll long seed) {
        Random random = new Random(seed);
        Position root = RandomGames.any(random);
        SearchTree search = SearchTree.record(root, Plans.any(root, random));
        GameSizes games = new GameSizes(root);
        View view = search.at(random.nextInt(search.steps() + 1));
        DrawnGraph drawn = new DrawnGraph(
                List.of(search),
                search.pass(view.step().visit()),
                Games.lookOf(search.rootPosition()),
                games,
                SearchPlan.NO_DEPTH);
        StepLooks looks = new StepLooks(drawn, 0, view, games, new StepLooks.LookOptions(true, false, SearchTree.NONE));
        for (Layout layout : List.of(
                new FoldedLayout(drawn, List.of(looks), Folding.NONE),
                new WholeLayout(drawn, looks.path(), looks.hasWindows()))) {
            List<Box> boxes = layout.place(PANE, Camera.FIT).boxes();
            assertThat(boxes)
                    .filteredOn(box -> box.form() != Box.Form.MORE
                            && box.node().visit(0) == view.step().visit())
                    .singleElement()
                    .matches(box -> new Rectangle2D.Double(0, 0, PANE.width(), PANE.height()).contains(box.bounds()));
            List<Rectangle2D> shapes = boxes.stream()
                    .filter(box -> box.form() != Box.Form.DOT)
                    .map(Box::bounds)
                    .toList();
            for (int i = 0; i < shapes.size(); i++) {
                assertThat(shapes.subList(0, i)).noneMatch(shapes.get(i)::intersects);
            }
        }
    }

    @Test
    void theEmptyBoardCostsWhatIsInSightAtEveryZoom() {
        Position root = TicTacToe.of(".........");
        SearchTree search = SearchTree.record(root, SearchPlan.of(Algorithm.MINIMAX));
        DrawnGraph drawn = new DrawnGraph(
                List.of(search), 0, Games.lookOf(search.rootPosition()), new GameSizes(root), SearchPlan.NO_DEPTH);
        WholeLayout layout = new WholeLayout(drawn, drawn.path(0, 300_000), false);
        Camera camera = Camera.FIT;
        for (int turn = 0; turn < 20; turn++) {
            camera = camera.zoomed(2, new Point2D.Double(600, 550), layout, PANE);
            assertThat(layout.place(PANE, camera).boxes()).hasSizeLessThan(600);
        }
        assertThat(layout.place(PANE, camera).boxes())
                .anyMatch(box -> box.form() == Box.Form.CARD && box.node().depth() >= 8 && box.scale() > 1);
    }

    @Test
    void aRowOfHundredsShowsThePageThatTheSearchIsOn() {
        TreeNode wide = TreeNode.inner(
                null,
                IntStream.range(0, 500).mapToObj(i -> TreeNode.leaf(null, i)).toList());
        SearchTree search = SearchTree.record(new TreePosition(wide, Player.MAX), SearchPlan.of(Algorithm.ALPHABETA));
        GameSizes games = new GameSizes(search.rootPosition());
        DrawnGraph drawn =
                new DrawnGraph(List.of(search), 0, Games.lookOf(search.rootPosition()), games, SearchPlan.NO_DEPTH);
        List<StepLooks> looks = List.of(new StepLooks(
                drawn,
                0,
                search.at(search.enterStep(251)),
                games,
                new StepLooks.LookOptions(true, false, SearchTree.NONE)));

        List<Box> boxes = new FoldedLayout(drawn, looks, Folding.NONE)
                .place(PANE, Camera.FIT)
                .boxes();
        assertThat(boxes)
                .filteredOn(box -> box.form() == Box.Form.MORE)
                .extracting(Box::hidden)
                .containsExactly(246, 248);
        Folding paged = Folding.NONE.pagedTo(boxes.get(boxes.size() - 1).node());
        assertThat(new FoldedLayout(drawn, looks, paged)
                        .place(PANE, Camera.FIT)
                        .boxes()
                        .get(2)
                        .node()
                        .move())
                .isEqualTo(252);
    }

    @Test
    void aClickOnTheMapFindsTheStepThatEnteredOrPrunedTheNode() {
        Lesson lesson = LessonReader.read("[[3,12,8],[2,4,6],[14,5,2]]", Options.NONE);
        SearchTree search = SearchTree.record(lesson.position(), lesson.search());
        Minimap map = Minimap.whole(
                new DrawnGraph(
                        List.of(search),
                        0,
                        Games.lookOf(search.rootPosition()),
                        new GameSizes(lesson.position()),
                        SearchPlan.NO_DEPTH),
                0,
                90);
        Rectangle2D area = new Rectangle2D.Double(0, 0, 90, 30);
        assertThat(IntStream.range(0, 9)
                        .map(leaf -> map.stepAt(new Point2D.Double(10 * leaf + 5, 25), area)
                                .orElseThrow()))
                .containsExactly(3, 6, 9, 15, 18, 18, 22, 25, 28);
    }

    @Test
    void aGameThatCannotBeCountedIsMappedAsItWasSearched() {
        Position root = ConnectFour.empty(7, 6);
        SearchTree search =
                SearchTree.record(root, SearchPlan.of(Algorithm.ALPHABETA).withDepth(9));
        DrawnGraph drawn = new DrawnGraph(
                List.of(search), 0, Games.lookOf(search.rootPosition()), new GameSizes(root), SearchPlan.NO_DEPTH);
        assertThat(drawn.isCounted()).isFalse();
        assertThat(drawn.slots(drawn.root())).isEqualTo(search.leaves() + search.prunedCount());
        assertThat(drawn.children(drawn.root()).offset(7)).isEqualTo(drawn.slots(drawn.root()));
    }
}
