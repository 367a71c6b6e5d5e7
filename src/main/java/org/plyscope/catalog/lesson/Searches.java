package org.plyscope.catalog.lesson;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.plyscope.game.Features;
import org.plyscope.game.Interval;
import org.plyscope.game.Position;
import org.plyscope.game.TreeNode;
import org.plyscope.game.UnknownLeafException;
import org.plyscope.input.tree.TreeWalks;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.LimitException;
import org.plyscope.search.MonteCarloPlan;
import org.plyscope.search.SearchListener;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;

/** Which searches go with a position, and why another does not. */
public final class Searches {
    /** The order of a list: minimax and alpha-beta, their negamax forms, and then the rest. */
    public static final Comparator<Algorithm> LISTED =
            Comparator.comparingInt(search -> !isBasic(search) ? 2 : search.has(Trait.MOVERS_SIDE) ? 1 : 0);

    public static final String MORE = "More searches";

    private Searches() {}

    /** The searches to offer: those that can follow the position, and are not just another one under a second name. */
    public static List<Algorithm> offeredFor(Position root) {
        return offeredWith(Features.of(root))
                .filter(search -> search.canFollow(root))
                .toList();
    }

    /** Those for any board game. */
    public static List<Algorithm> onBoards() {
        return offeredWith(Features.PLAIN).toList();
    }

    private static Stream<Algorithm> offeredWith(Features features) {
        return Stream.of(Algorithm.values())
                .filter(search -> search.has(Trait.TUPLES) == features.hasTuples())
                .filter(search ->
                        features.hasChance() || !search.has(Trait.CHANCE) || search.has(Trait.RANDOM_OPPONENT));
    }

    /** Those of them that must agree on the value. */
    public static List<Algorithm> agreeingOn(Position root) {
        return offeredFor(root).stream()
                .filter(search -> !search.has(Trait.RANDOM_OPPONENT))
                .toList();
    }

    /** The heading under which a list has a search. The four that every course teaches come first, and need none. */
    public static String groupOf(Algorithm search) {
        return isBasic(search) ? "" : MORE;
    }

    private static boolean isBasic(Algorithm search) {
        return search.has(Trait.BY_HAND)
                && Stream.of(Trait.CHANCE, Trait.TUPLES, Trait.STOPS_AT_BEST, Trait.ONE_BOUND)
                        .noneMatch(search::has);
    }

    /** A search that enters every node of the same tree in the same order, and so gives nothing away. */
    public static SearchPlan thorough(Position root, SearchPlan plan) {
        return plan.algorithm().prunes() ? plan.withAlgorithm(agreeingOn(root).get(0)) : plan;
    }

    /** The search itself if it can follow the position; else the one nearest to it that can. */
    public static SearchPlan fitted(Position root, SearchPlan plan) {
        Features features = Features.of(root);
        if (plan.algorithm().canFollow(root) && plan.algorithm().has(Trait.TUPLES) == features.hasTuples()) {
            return plan;
        }
        return features.hasTuples() ? SearchPlan.of(usualFor(root)) : plan.withAlgorithm(usualFor(root));
    }

    /** The search for a position when none was asked for. */
    public static Algorithm usualFor(Position root) {
        return Algorithm.ALPHABETA.canFollow(root)
                ? Algorithm.ALPHABETA
                : agreeingOn(root).get(0);
    }

    /** Throws an InputException if the search cannot follow the position. It may still come to an unknown leaf. */
    public static void checkFollows(Position root, SearchPlan plan) {
        InputException.refuseIf(
                Leaves.haveCounts(root),
                "this tree has wins and playouts in place of scores, so only " + MonteCarloPlan.TITLE + " ("
                        + MonteCarloPlan.ID + ") can follow it");
        InputException.refuseIf(
                plan.algorithm().has(Trait.TUPLES) && !Features.of(root).hasTuples(),
                plan.algorithm().id()
                        + " needs a tree whose leaves are tuples of utilities, such as [(1, 2, 6), (4, 2, 3)]; "
                        + usualFor(root).id() + " can search this position");
        checkRange(root, plan);
        try {
            plan.checkFits(root);
            if (plan.algorithm().has(Trait.CHANCE) && Leaves.treeOf(root).isPresent() && hasBothInfinities(root)) {
                // A search that prunes might pass over the chance node that has no mean.
                unknownRead(root, thorough(root, plan));
            }
        } catch (IllegalArgumentException e) {
            throw new InputException(String.valueOf(e.getMessage()));
        }
    }

    /** Throws an InputException if the search cannot be run to its end. */
    public static void checkRuns(Position root, SearchPlan plan) {
        checkFollows(root, plan);
        if (Features.of(root).hasUnknowns()) {
            unknownRead(root, plan).ifPresent(leaf -> {
                String name = Leaves.of(root).unknownName(leaf);
                throw new InputException(plan.algorithm().id() + " must read the unknown leaf " + name
                        + ". Give it a value with --let " + name + "=4"
                        + (plan.algorithm().has(Trait.CHANCE) ? "" : ", or see every case with plyscope whatif"));
            });
        }
    }

    /** Whether a search ends within a budget. */
    public static boolean finishes(Position root, SearchPlan plan, Budget budget) {
        return finishes(root, plan, new SearchListener() {}, budget);
    }

    static boolean finishes(Position root, SearchPlan plan, SearchListener listener, Budget budget) {
        try {
            plan.run(root, listener, budget);
            return true;
        } catch (LimitException tooLarge) {
            return false;
        }
    }

    /** The first unknown without a value that a search comes to. */
    public static Optional<TreeNode> unknownRead(Position root, SearchPlan plan) {
        try {
            plan.run(root, new SearchListener() {}, new Budget());
            return Optional.empty();
        } catch (UnknownLeafException unknown) {
            return Optional.of(unknown.leaf());
        }
    }

    private static boolean hasBothInfinities(Position root) {
        return root.estimateRange().equals(Interval.ALL);
    }

    static void checkRange(Position root, SearchPlan plan) {
        if (plan.range().equals(Interval.ALL)) {
            return;
        }
        Words words = new Words(root);
        Interval range = plan.range();
        String outside = "outside the range from " + words.number(range.low()) + " to " + words.number(range.high());
        boolean usesEstimates = plan.hasDepth() || plan.algorithm().has(Trait.PASSES);
        TreeNode tree = Leaves.treeOf(root).orElse(null);
        if (tree == null) {
            Interval scores = usesEstimates ? root.scoreRange().span(root.estimateRange()) : root.scoreRange();
            InputException.refuseIf(
                    !range.contains(scores.low()) || !range.contains(scores.high()),
                    "this game's scores run from " + words.number(scores.low()) + " to " + words.number(scores.high())
                            + ", so some may lie " + outside);
            return;
        }
        for (TreeNode node : TreeWalks.nodes(tree)) {
            double value = node.value().orElse(range.low());
            if ((node.isLeaf() || usesEstimates) && node.tuple().isEmpty() && !range.contains(value)) {
                throw new InputException((node.isLeaf() ? "leaf " : "the estimate of ")
                        + Leaves.of(root).label(node) + " is " + words.number(value) + ", which lies " + outside);
            }
        }
    }

    /**
     * The search to set beside one: the first for the position that holds its numbers alike, and prunes only if this one
     * does not. Beside a random opponent stands one who plays well.
     */
    public static Optional<Algorithm> counterpart(Algorithm search, Position root) {
        boolean wantsWindow = !search.prunes() && !search.has(Trait.RANDOM_OPPONENT);
        return agreeingOn(root).stream()
                .filter(other -> other.has(Trait.MOVERS_SIDE) == search.has(Trait.MOVERS_SIDE))
                .filter(other -> wantsWindow ? other.has(Trait.WINDOW) : !other.prunes())
                .findFirst();
    }
}
