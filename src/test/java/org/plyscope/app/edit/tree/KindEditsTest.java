package org.plyscope.app.edit.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.plyscope.app.edit.EditDesk;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.game.TreeNode;
import org.plyscope.input.NodeKind;
import org.plyscope.input.Options;
import org.plyscope.input.tree.Probabilities;
import org.plyscope.search.Algorithm;
import org.plyscope.text.NodePath;

/** Edits keep a tree's kinds, probabilities, unknowns and tuples. */
class KindEditsTest {
    private static final NodePath FIRST = NodePath.of(0);

    @Test
    void aNodeChangesItsKindAloneAndTheSearchFollows() {
        EditDesk desk = new EditDesk("[[[1, 2], 3], 4]");
        desk.make(FIRST, tree -> TreeChange.setKind(tree, FIRST, NodeKind.CHANCE, Probabilities.typed("25%, 3/4", 2)));
        assertThat(desk.written()).isEqualTo("max(chance(1/4: max(1, 2), 3/4: 3), 4)");
        assertThat(desk.bench.lesson().search().algorithm()).isEqualTo(Algorithm.EXPECTIMINIMAX);
        assertThat(desk.notice()).contains("Alpha-beta cannot follow");

        desk.make(FIRST, tree -> TreeChange.setKind(tree, FIRST, NodeKind.MIN, List.of()));
        assertThat(desk.written()).isEqualTo("[[[1, 2], 3], 4]");
        assertThatThrownBy(() -> Probabilities.typed("0.5, 0.2", 2)).hasMessageContaining("add up to 0.7");
    }

    @Test
    void aProbabilityStaysWithItsChild() {
        EditDesk desk = new EditDesk("chance(0.2: 1, 0.2: 2, 0.6: min(3, 4))");
        desk.make(NodePath.ROOT, tree -> TreeChange.move(tree, NodePath.of(2), -1));
        assertThat(desk.bench.lesson().text()).isEqualTo("chance(0.2: 1, 0.6: min(3, 4), 0.2: 2)");
        desk.make(NodePath.ROOT, tree -> TreeChange.remove(tree, FIRST));
        assertThat(desk.written()).isEqualTo("chance(3/4: min(3, 4), 1/4: 2)");
        desk.make(NodePath.ROOT, tree -> TreeChange.addChild(tree, NodePath.ROOT, TreeNode.leaf(null, 9), false));
        assertThat(desk.written()).isEqualTo("chance(3/4: min(3, 4), 1/4: 2, 0: 9)");
        desk.make(NodePath.ROOT, TreeChange::swapPlayers);
        assertThat(desk.written()).contains("max(3, 4)");
    }

    @Test
    void theEditorShowsTheKindsThatCameFromLayers() {
        assertThat(TreeDraft.textOf(LessonReader.read("layers: max,max\n[[1, 2], 3]", Options.NONE)))
                .isEqualTo("max(max(1, 2), 3)");
    }

    @Test
    void aLeafMayBecomeAnUnknownAndATupleStaysOne() {
        EditDesk plain = new EditDesk("[[3, 4], [2, 9]]");
        NodePath last = NodePath.of(1, 1);
        plain.make(last, tree -> TreeChange.retype(tree, last, TypedLeaf.read("?y", tree)));
        assertThat(plain.written()).isEqualTo("[[3, 4], [2, ?y]]");

        EditDesk tuples = new EditDesk("algorithm: maxn\n[(1, 2), (3, 4)]");
        tuples.make(FIRST, tree -> TreeChange.retype(tree, FIRST, TypedLeaf.read("(5, 6)", tree)));
        assertThat(tuples.bench.lesson().text()).isEqualTo("[(5, 6), (3, 4)]");
        tuples.make(FIRST, tree -> TreeChange.retype(tree, FIRST, TypedLeaf.read("7", tree)));
        assertThat(tuples.notice()).contains("each of the 2 players");
    }
}
