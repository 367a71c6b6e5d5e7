package org.plyscope.teach.whatif;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plyscope.catalog.lesson.Leaves;
import org.plyscope.catalog.lesson.Searches;
import org.plyscope.game.Features;
import org.plyscope.game.Interval;
import org.plyscope.game.Position;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.game.UnknownLeafException;
import org.plyscope.input.tree.TreeWalks;
import org.plyscope.search.Budget;
import org.plyscope.search.LimitException;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;
import org.plyscope.text.InputException;
import org.plyscope.tree.Claim;
import org.plyscope.tree.SearchTree;
import org.plyscope.view.explain.step.SearchWords;

/**
 * One leaf of a typed tree, set free. A search only ever compares numbers, so it can change its course only where the leaf
 * passes another number of the tree: one search at each of those and one between each two tell every case.
 */
public final class WhatIf {
    /** The most nodes in all those searches together, so that nobody waits. */
    private static final long MOST_NODES = 40_000_000;

    private final Leaves leaves;
    private final SearchPlan plan;
    private final TreeNode leaf;
    private final String unknown;
    /** The free leaves and all above them. Each case needs a copy of these alone. */
    private final Set<TreeNode> changing = new HashSet<>();

    private final List<Case> cases;

    private WhatIf(Leaves leaves, SearchPlan plan, TreeNode leaf, Budget budget) {
        this.leaves = leaves;
        this.plan = plan;
        this.leaf = leaf;
        this.unknown = leaf.unknown().filter(name -> !name.isEmpty()).orElseGet(() -> freeName(leaves));
        TreeWalks.upwards(leaves.tree(), (old, same) -> {
            if (isFree(old) || old.children().stream().anyMatch(changing::contains)) {
                changing.add(old);
            }
            return same;
        });
        this.cases = joined(pieces(budget));
    }

    /** Finds the cases for a leaf, and for all others that are the same unknown. It throws an InputException if it cannot. */
    public static WhatIf of(Position root, SearchPlan plan, TreeNode leaf, Budget budget) {
        InputException.refuseFor(obstacle(root, plan));
        return new WhatIf(Leaves.of(root), plan, leaf, budget);
    }

    /** Why a tree or a search has no such cases, if it has none. */
    public static Optional<String> obstacle(Position root, SearchPlan plan) {
        Features features = Features.of(root);
        if (Leaves.treeOf(root).isEmpty() || features.hasChance() || features.hasTuples()) {
            return Optional.of("whatif is for a typed tree of MAX and MIN nodes"
                    + (features.hasChance() ? ", without chance; solve can try one value at a time, with --let" : ""));
        }
        return plan.algorithm().has(Trait.CHANCE)
                ? Optional.of(
                        "whatif cannot follow " + plan.algorithm().id() + "; minimax and alphabeta can be followed")
                : Optional.empty();
    }

    /** The unknown that the search reads, or else the tree's first. */
    public static Optional<TreeNode> openLeaf(Position root, SearchPlan plan) {
        return Features.of(root).hasUnknowns()
                ? Searches.unknownRead(root, plan)
                        .or(() -> Leaves.of(root).unknowns().stream()
                                .min(Comparator.comparing(leaf -> leaf.value().isPresent())))
                : Optional.empty();
    }

    /** The tree as it was given. */
    public Position root() {
        return leaves.root();
    }

    boolean searchPrunes() {
        return plan.algorithm().prunes();
    }

    public TreeNode leaf() {
        return leaf;
    }

    /** What the leaf's value is called, such as {@code x}. */
    public String unknown() {
        return unknown;
    }

    /** The fewest cases, from low values to high. */
    public List<Case> cases() {
        return cases;
    }

    /** The case of a finite value within the search's range. */
    public Case caseOf(double x) {
        return cases.stream().filter(each -> each.contains(x)).findFirst().orElseThrow();
    }

    /** The tree in which the leaf is the unknown, and has this value. */
    public Position at(double x) {
        return with(
                old -> TreeNode.unknownLeaf(old.name().orElse(null), unknown).withValue(x));
    }

    /** The tree in which the leaf is the unknown, and has no value. */
    public Position open() {
        return with(old -> TreeNode.unknownLeaf(old.name().orElse(null), unknown));
    }

    /** The tree in which the leaf is what it was, a plain leaf or an unknown with a name, but has this value. */
    public Position keeping(double x) {
        return leaf.unknown().filter(name -> !name.isEmpty()).isPresent()
                ? at(x)
                : with(old -> TreeNode.leaf(old.name().orElse(null), x));
    }

    private Position with(UnaryOperator<TreeNode> change) {
        TreeNode tree = TreeWalks.upwards(
                leaves.tree(), changing::contains, (old, made) -> isFree(old) ? change.apply(old) : made);
        return new TreePosition(tree, root().turn());
    }

    private boolean isFree(TreeNode node) {
        return node.equals(leaf) || node.unknown().equals(Optional.of(unknown));
    }

    private static String freeName(Leaves leaves) {
        Set<String> taken = TreeWalks.nodes(leaves.tree()).stream()
                .flatMap(node -> Stream.concat(node.name().stream(), node.unknown().stream()))
                .collect(Collectors.toSet());
        return Stream.concat(
                        Stream.of("x", "y", "z"),
                        IntStream.iterate(1, i -> i + 1).mapToObj(i -> "x" + i))
                .filter(name -> !taken.contains(name))
                .findFirst()
                .orElseThrow();
    }

    /** A case for each number of the tree, and for each gap between two. */
    private List<Case> pieces(Budget budget) {
        Interval range = plan.range();
        double[] marks = DoubleStream.concat(
                        TreeWalks.nodes(leaves.tree()).stream()
                                .filter(node -> !isFree(node))
                                .flatMapToDouble(node -> node.value().stream()),
                        DoubleStream.of(
                                range.low(),
                                range.high(),
                                plan.window().low(),
                                plan.window().high()))
                .filter(range::contains)
                .sorted()
                .distinct()
                .toArray();
        if (2L * marks.length * leaves.tree().size() > MOST_NODES) {
            throw new LimitException("This tree has too many different leaves to try every case. Use a smaller one.");
        }
        List<Case> pieces = new ArrayList<>();
        for (int i = 0; i < marks.length; i++) {
            if (Double.isFinite(marks[i])) {
                pieces.add(piece(marks[i], marks[i], marks[i], budget));
            }
            double inside = i + 1 < marks.length ? between(marks[i], marks[i + 1]) : marks[i];
            if (inside > marks[i] && inside < marks[i + 1]) {
                pieces.add(piece(marks[i], marks[i + 1], inside, budget));
            }
        }
        return pieces;
    }

    private static double between(double low, double high) {
        return Math.max(low, -Double.MAX_VALUE) / 2 + Math.min(high, Double.MAX_VALUE) / 2;
    }

    private Case piece(double from, double to, double x, Budget budget) {
        SearchTree search = search(x, budget);
        Claim result = search.result(search.root());
        SearchWords terms = new SearchWords(search);
        int best = terms.bestMove(search.root());
        return new Case(
                from,
                from == to,
                to,
                from == to,
                from < to && result.number() == x ? OptionalDouble.empty() : OptionalDouble.of(result.number()),
                result.bound(),
                best == SearchTree.NONE ? OptionalInt.empty() : OptionalInt.of(search.move(best)),
                // Only the last pass of iterative deepening counts.
                terms.pruned(search.enterStep(search.root())).distinct().toList());
    }

    private SearchTree search(double x, Budget budget) {
        try {
            return SearchTree.record(at(x), plan, budget);
        } catch (UnknownLeafException other) {
            String name = leaves.unknownName(other.leaf());
            throw new InputException("for some values of " + unknown + " the search must read the unknown leaf " + name
                    + " too. Only one leaf can vary, so give that one a value, as in --let " + name + "=4");
        }
    }

    private static List<Case> joined(List<Case> pieces) {
        List<Case> cases = new ArrayList<>();
        for (int i = 0; i < pieces.size(); i++) {
            Case piece = pieces.get(i);
            Case last = cases.isEmpty() ? null : cases.get(cases.size() - 1);
            // Where "x" meets a constant, people give the point between to the constant.
            boolean goesWithNext = last != null
                    && last.value().isEmpty()
                    && piece.isPoint()
                    && i + 1 < pieces.size()
                    && piece.joinedWith(pieces.get(i + 1))
                            .filter(both -> both.value().isPresent())
                            .isPresent();
            Optional<Case> both = last == null || goesWithNext ? Optional.empty() : last.joinedWith(piece);
            if (both.isPresent()) {
                cases.set(cases.size() - 1, both.get());
            } else {
                cases.add(piece);
            }
        }
        return List.copyOf(cases);
    }
}
