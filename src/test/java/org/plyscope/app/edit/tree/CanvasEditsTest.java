package org.plyscope.app.edit.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyscope.app.edit.EditDesk;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.game.RandomTree;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.input.Options;
import org.plyscope.text.NodePath;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.replay.DepthFirst;

class CanvasEditsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            [[3,3],[3,4]] # mine            | retype | [[3,3],[-inf,4]] # mine
            max(min(3, 12), min(2, 4))      | retype | max(min(3, 12), min(-inf, 4))
            a: b c⏎b: 3 12⏎c: 1/2 4 # half  | retype | a: b c⏎b: 3 12⏎c: -inf 4 # half
            branching: 2⏎⏎3 12 2 4          | retype | 3 12 -inf 4
            [[3,12],  [2,4]]                | left   | [[2,4],  [3,12]]
            max(min(3, 12), min(2, 4))      | left   | max(min(2, 4), min(3, 12))
            a -> b c⏎b -> 3 12⏎c -> 2 4     | left   | a -> c b⏎b -> 3 12⏎c -> 2 4
            {"a": {"b": [3], "c": [2, 4]}}  | left   | {"a": {"c": [2, 4], "b": [3]}}
            (A (B=4 3 12) (C=1 2 4))        | add    | (A (B=4 3 12) (C=1 2 4 7))
            a: [b, c]⏎b: [3, 12]⏎c: [2, 4]  | add    | a: [b, c]⏎b: [3, 12]⏎c: [2, 4, 7]
            [[3, 12], 5] // last            | add    | [[3, 12], [7]] // last
            [[3], # one⏎ [2,4], [5]]        | remove | [[3], # one⏎ [5]]
            a: b c⏎b: 3 12⏎c: 2 4           | remove | a: b⏎b: 3 12
            [[3,12],[2,4]]                  | swap   | [[3,12],[2,4]]
            max(min(3, 12), min(2, 4))      | swap   | min(max(3, 12), max(2, 4))
            a: b c⏎b: 3 12⏎c: 2 4           | name   | a: b Z⏎b: 3 12⏎Z: 2 4
            """)
    void keepsTheFormThatWasTyped(String typed, String edit, String expected) {
        EditDesk desk = new EditDesk(typed.replace('⏎', '\n'));
        NodePath second = NodePath.of(1);
        NodePath leaf = NodePath.of(1, 0);
        switch (edit) {
            case "retype" ->
                desk.make(
                        leaf, tree -> TreeChange.retype(tree, leaf, null, OptionalDouble.of(Double.NEGATIVE_INFINITY)));
            case "name" -> desk.make(second, tree -> TreeChange.retype(tree, second, "Z", OptionalDouble.empty()));
            case "left" -> desk.make(NodePath.of(), tree -> TreeChange.move(tree, second, -1));
            case "add" -> desk.make(second, tree -> TreeChange.addChild(tree, second, TreeNode.leaf(null, 7), false));
            case "remove" -> desk.make(NodePath.of(), tree -> TreeChange.remove(tree, second));
            default -> desk.make(NodePath.of(), TreeChange::swapPlayers);
        }
        assertThat(desk.bench.lesson().text()).isEqualToIgnoringWhitespace(expected.replace('⏎', '\n'));
        assertThat(desk.bench.document().isEdited()).isTrue();
        assertThat(desk.notice()).isEmpty();
    }

    @Test
    void aFormThatCannotSayTheChangeBecomesBracketsWithItsComments() {
        EditDesk desk = new EditDesk("branching: 2\n# exam\n3 12 2 4 // leaves");
        desk.make(NodePath.of(1), tree -> TreeChange.remove(tree, NodePath.of(1, 1)));
        assertThat(desk.bench.lesson().text()).isEqualTo("# exam\n# leaves\n[[3, 12], [2]]");
        assertThat(desk.notice()).contains("written afresh");
    }

    @Test
    void aSharedChildChangesUnderEveryParentAndStaysShared() {
        EditDesk desk = new EditDesk("a: b c\nb: d 1\nc: d 2\nd: 3 4");
        NodePath leaf = NodePath.of(1, 0, 1);
        desk.make(leaf, tree -> TreeChange.retype(tree, leaf, null, OptionalDouble.of(9)));
        TreePosition tree = (TreePosition) desk.bench.lesson().position();
        assertThat(TreeChange.nodeAt(tree, NodePath.of(0, 0))).isSameAs(TreeChange.nodeAt(tree, NodePath.of(1, 0)));
        assertThat(desk.bench.lesson().text()).endsWith("d: 3 9");
        assertThat(desk.notice()).contains("d is reached in several ways");
    }

    @Test
    void removingAnOnlyChildLeavesALeaf() {
        EditDesk desk = new EditDesk("(A (B=4 (3 12)) (C 2 4))");
        desk.make(NodePath.of(0), tree -> TreeChange.remove(tree, NodePath.of(0, 0)));
        assertThat(desk.written()).isEqualTo("(A (B 4) (C 2 4))");
        assertThat(desk.notice()).contains("now a leaf");
    }

    @Test
    void aMovedSubtreeIsTheCurrentNodeInAnyOrder() {
        EditDesk desk = new EditDesk("algorithm: minimax\norder: worst\n(A (B 9 8) (C 2 4) (D 5 6))");
        desk.make(NodePath.of(), tree -> TreeChange.move(tree, NodePath.of(0), 1));
        assertThat(DepthFirst.lane(desk.bench.playhead().main()).looks().path())
                .extracting(Node::name)
                .containsExactly("A", "B");
    }

    @Test
    void whoeverLooksAtTheResultSeesTheNewOne() {
        EditDesk desk = new EditDesk("step: 999\n[[3,12],[2,4]]");
        desk.make(NodePath.of(), TreeChange::swapPlayers);
        assertThat(desk.bench.playhead().moment())
                .isEqualTo(desk.bench.playhead().length());
        assertThat(desk.bench.lesson().position().turn()).isEqualTo(Player.MIN);
    }

    @ParameterizedTest
    @CsvSource({"inf, Infinity", "−∞, -Infinity", "' −2.5 ', -2.5", "1/4, 0.25", "+7, 7"})
    void readsScoresAsTreesHaveThem(String typed, double score) {
        assertThat(TypedLeaf.score(typed)).isEqualTo(score);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "abc", "NaN", "1/0", "3,5", "[3]", "(a 3)", "start"})
    void refusesWhatIsNoScore(String typed) {
        assertThatThrownBy(() -> TypedLeaf.score(typed)).hasMessageContaining("no number");
    }

    @Property(tries = 40, seed = "4")
    void whatIsSavedAfterAnyEditsIsTheTreeOnScreen(@ForAll long seed) {
        Random random = new Random(seed);
        TreePosition first = new TreePosition(new RandomTree(3, 3, 0, 3, true).grow(seed), Player.MAX);
        EditDesk desk = new EditDesk("# mine\n" + LessonWriter.position(first).replace(", ", " ,"));
        for (int i = 0; i < 5; i++) {
            List<Integer> moves = new ArrayList<>();
            for (Position at = desk.bench.lesson().position(); !at.isOver() && random.nextInt(4) > 0; ) {
                moves.add(random.nextInt(at.moves().length));
                at = at.play(moves.get(moves.size() - 1));
            }
            NodePath path = new NodePath(moves);
            String name = "n " + i;
            int kind = random.nextInt(path.isRoot() ? 2 : 4);
            desk.make(kind < 2 ? path : path.parent(), tree -> switch (kind) {
                case 0 -> TreeChange.retype(tree, path, name, OptionalDouble.of(2));
                case 1 -> TreeChange.addChild(tree, path, TreeNode.leaf(null, 1), false);
                case 2 -> TreeChange.remove(tree, path);
                default -> TreeChange.move(tree, path, path.lastMove() > 0 ? -1 : 0);
            });
            Lesson saved = LessonReader.read(LessonWriter.write(desk.bench.lesson()), Options.NONE);
            assertThat(LessonWriter.position(saved.position())).isEqualTo(desk.written());
            assertThat(saved.text()).isEqualTo(desk.bench.lesson().text()).startsWith("# mine\n");
        }
    }
}
