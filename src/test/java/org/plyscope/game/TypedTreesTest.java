package org.plyscope.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedTreesTest {
    @Test
    void aSeedGivesTheSameTreeForEver() {
        assertThat(lists(new RandomTree(3, 2, 0, 9, false).grow(1))).isEqualTo("[[9,0,7],[2,7,8],[4,4,0]]");
        assertThat(lists(new RandomTree(3, 3, -5, 5, true).grow(7)))
                .isEqualTo("[[[2,-4,-4],[-3,-3]],[-4,4,[1,3,-2]],[[3,-3],[0,-5,-2]]]");
    }

    @Property(seed = "1")
    void anUnevenTreeReachesItsHeightAndKeepsItsRange(@ForAll long seed) {
        TreeNode tree = new RandomTree(4, 4, -3, 3, true).grow(seed);
        Interval allowed = new Interval(-3, 3);
        assertThat(tree.height()).isEqualTo(4);
        assertThat(new TreePosition(tree, Player.MAX).scoreRange().span(allowed))
                .isEqualTo(allowed);
    }

    @ParameterizedTest
    @CsvSource({"0, 2, 9, at least 1", "1, 1001, 9, from 0 to", "2, 2, -1, above the highest", "10, 7, 9, 10 million"})
    void aBadRecipeIsRefused(int branching, int height, int highest, String message) {
        assertThatThrownBy(() -> new RandomTree(branching, height, 0, highest, false))
                .hasMessageContaining(message);
    }

    @Test
    void aMalformedNodeIsRefused() {
        assertThatThrownBy(() -> TreeNode.inner(null, List.of(TreeNode.leaf("1", 0), TreeNode.leaf(null, 0))))
                .hasMessageContaining("both called 1");
        assertThatThrownBy(() -> TreeNode.inner(null, List.of())).hasMessageContaining("at least one child");
        assertThatThrownBy(() -> TreeNode.leaf(null, Double.NaN)).hasMessageContaining("NaN");
        TreeNode deepest = new RandomTree(1, 1000, 0, 0, false).grow(0);
        assertThatThrownBy(() -> TreeNode.inner(null, List.of(deepest))).hasMessageContaining("1,000");
    }

    @ParameterizedTest
    @CsvSource({
        "3.0, 3",
        "-0.0, 0",
        "-0.25, -0.25",
        "Infinity, inf",
        "-Infinity, -inf",
        "1e-7, 0.0000001",
        "1.5e300, 1.5e300"
    })
    void scoresAreWrittenPlainly(double score, String text) {
        assertThat(Scores.plain(score)).isEqualTo(text);
    }

    private static String lists(TreeNode node) {
        return node.isLeaf()
                ? Scores.plain(node.value().orElseThrow())
                : node.children().stream().map(TypedTreesTest::lists).collect(Collectors.joining(",", "[", "]"));
    }
}
