package org.plyscope.app.edit;

import java.util.List;
import org.plyscope.app.model.Document;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.game.RandomTree;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.input.Key;
import org.plyscope.input.NodeKind;
import org.plyscope.input.tree.Kinds;
import org.plyscope.search.SearchPlan;
import org.plyscope.text.NodeNames;
import org.plyscope.text.NodePath;

/** Makes the lessons that start from the open one: a new position, a random tree, or a position further down. */
public final class DerivedLessons {
    private static final int MOVES_IN_A_TITLE = 4;

    private DerivedLessons() {}

    /** A position under the searches of the open lesson, without its depth, which was chosen for another game. */
    public static Lesson fresh(Position position, Lesson open) {
        return Edits.withDepths(Lesson.of(position, open.search()).searchedLike(open), depth -> SearchPlan.NO_DEPTH);
    }

    public static TreePosition firstTree() {
        return new TreePosition(TreeNode.inner(null, List.of(pair(3, 5), pair(2, 9))), Player.MAX);
    }

    public static Lesson random(RandomTree recipe, List<NodeKind> layers, long seed, Lesson open) {
        Lesson plain = fresh(Kinds.layered(recipe.grow(seed), layers), open);
        String command = "plyscope generate --branching " + recipe.branching() + " --height " + recipe.height()
                + " --lowest " + recipe.lowest() + " --highest " + recipe.highest()
                + (recipe.uneven() ? " --uneven" : "")
                + (layers.equals(Kinds.IN_TURN)
                        ? ""
                        : " --layers " + Key.LAYERS.writer().apply(layers)) + " --seed " + seed;
        return new Lesson(
                plain.position(),
                "",
                plain.main(),
                plain.with(),
                0,
                "Random tree, seed " + seed,
                "",
                (layers.get(0) == NodeKind.CHANCE ? "Chance" : layers.get(0)) + " moves. The same tree comes from: "
                        + command,
                plain.given(),
                List.of());
    }

    /** The position after some moves, with the same MAX. The note stays behind, as it is about the whole. */
    public static Lesson after(NodePath moves, Document open) {
        Position position = moves.from(open.lesson().position());
        List<String> names = new NodeNames(open.lesson().position()).line(moves);
        // Quick wins count the moves from the root.
        Position root = position instanceof BoardGame board ? board.withQuickWins(board.quickWins()) : position;
        String path = names.size() > MOVES_IN_A_TITLE ? names.size() + " moves" : String.join(", ", names);
        Lesson lesson = open.lesson().withPosition(root, "").titled(open.name() + ", after " + path, "");
        // A board can be estimated anywhere, but a tree's horizon stays on the level that has the estimates.
        return root instanceof TreePosition
                ? Edits.withDepths(
                        lesson,
                        depth -> depth > moves.depth() && root.hasEstimates(depth - moves.depth())
                                ? depth - moves.depth()
                                : SearchPlan.NO_DEPTH)
                : lesson;
    }

    private static TreeNode pair(int left, int right) {
        return TreeNode.inner(null, List.of(TreeNode.leaf(null, left), TreeNode.leaf(null, right)));
    }
}
