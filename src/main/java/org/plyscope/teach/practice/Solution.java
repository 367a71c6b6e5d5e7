package org.plyscope.teach.practice;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plyscope.catalog.lesson.Leaves;
import org.plyscope.game.Position;
import org.plyscope.search.Budget;
import org.plyscope.search.Conventions;
import org.plyscope.search.LimitException;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;
import org.plyscope.teach.mistake.CallFrame;
import org.plyscope.teach.mistake.SearchRules;
import org.plyscope.text.InputException;
import org.plyscope.text.NodeNames;
import org.plyscope.text.NodePath;
import org.plyscope.text.Words;
import org.plyscope.tree.SearchTree;

/** A small search, as the tasks of someone who does it by hand. */
final class Solution {
    /** Enough to find the order of the moves in anything that could be done by hand. */
    private static final int EFFORT = 50_000;

    private final SearchTree tree;
    private final List<Task> tasks = new ArrayList<>();
    private final Map<List<Object>, Task> byPlace = new HashMap<>();

    /** The same exercise under other conventions, as far as they have been asked for. */
    private final Map<Conventions, Optional<Solution>> variants = Collections.synchronizedMap(new HashMap<>());

    Solution(SearchTree tree) {
        this.tree = tree;
        add(0, tree.rootPosition(), NodePath.ROOT, start());
        tasks.forEach(task -> byPlace.put(List.of(task.kind(), task.path()), task));
    }

    /** Runs a search, and throws an InputException if it cannot be practised or enters too many nodes. */
    static SearchTree record(Position root, SearchPlan plan, int mostNodes, String advice) {
        if (!plan.algorithm().has(Trait.BY_HAND)) {
            throw new InputException(plan.algorithm().id()
                    + " cannot be practised; choose minimax, negamax, expectimax or an alpha-beta without a table");
        }
        InputException.refuseIf(Leaves.lackAValue(root), "it has an unknown leaf without a value");
        if (root.isOver()) {
            throw new InputException("the game is over here, so there is nothing to search");
        }
        return InputException.checked(() -> within(root, plan))
                .filter(tree -> tree.nodes() <= mostNodes)
                .orElseThrow(() -> new InputException(
                        "it is too large to do by hand, with over " + Words.count(mostNodes) + " nodes; " + advice));
    }

    SearchTree tree() {
        return tree;
    }

    /** Returns the tasks in search order. */
    List<Task> tasks() {
        return tasks;
    }

    /** Returns what this search has to do at the place of another search's task, if it gets there. */
    Optional<Task> twinOf(Task other) {
        return taskAt(other.kind(), other.path());
    }

    Optional<Task> taskAt(Task.Kind kind, NodePath path) {
        return Optional.ofNullable(byPlace.get(List.of(kind, path)));
    }

    /** Returns the root as the search enters it. */
    CallFrame start() {
        SearchPlan plan = tree.plan();
        Position root = tree.rootPosition();
        return CallFrame.root(new SearchRules(plan, plan.knownScores(root), new NodeNames(root)), root.turn());
    }

    /** Returns the conventions, the nearest to this search's first, under which some test holds. */
    Optional<Conventions> otherConventions(Predicate<Solution> test) {
        SearchPlan plan = tree.plan();
        Conventions own = plan.conventions();
        List<Conventions> others = new ArrayList<>();
        for (Conventions.Cut cut : Conventions.Cut.values()) {
            for (Conventions.Fail fail : Conventions.Fail.values()) {
                for (Conventions.Update update : Conventions.Update.values()) {
                    others.add(new Conventions(cut, fail, update));
                }
            }
        }
        others.sort(Comparator.comparingInt(other -> (other.cut() == own.cut() ? 0 : 1)
                + (other.fail() == own.fail() ? 0 : 1)
                + (other.update() == own.update() ? 0 : 1)));
        return others.stream()
                .filter(other -> plan.algorithm().has(Trait.CHOICE_OF_CONVENTIONS) && !other.equals(own))
                .filter(other -> under(other).filter(test).isPresent())
                .findFirst();
    }

    /** Returns this solution, and its twin that narrows the window at the other moment. Their values and cutoffs agree. */
    List<Solution> underEitherUpdate() {
        SearchPlan plan = tree.plan();
        Stream<Solution> twin = Stream.of(Conventions.Update.values())
                .filter(update -> plan.algorithm().has(Trait.CHOICE_OF_CONVENTIONS)
                        && update != plan.conventions().update())
                .flatMap(update -> under(plan.conventions().with(update)).stream());
        return Stream.concat(Stream.of(this), twin).toList();
    }

    private Optional<Solution> under(Conventions rules) {
        return variants.computeIfAbsent(
                rules,
                other -> within(tree.rootPosition(), tree.plan().withConventions(other))
                        .map(Solution::new));
    }

    private static Optional<SearchTree> within(Position root, SearchPlan plan) {
        try {
            return Optional.of(SearchTree.record(root, plan, new Budget(EFFORT)));
        } catch (LimitException e) {
            return Optional.empty();
        }
    }

    /** Adds the tasks of a visit, and returns its node as it ends. */
    private CallFrame add(int visit, Position position, NodePath path, CallFrame entered) {
        CallFrame node = entered;
        int[] children = tree.children(visit);
        List<Integer> moves = IntStream.concat(
                        Arrays.stream(children).map(tree::move), Arrays.stream(tree.skippedMoves(visit)))
                .boxed()
                .toList();
        for (int i = 0; i < children.length; i++) {
            int move = moves.get(i);
            NodePath below = path.child(move);
            CallFrame child = node.child(move, position.moveName(move));
            tasks.add(new Task(Task.Kind.ENTER, below, children[i], child, List.of()));
            child = add(children[i], position.play(move), below, child);
            node = node.takeIn(
                    child, child.turn().sign() * tree.result(children[i]).number());
            if (i + 1 < moves.size()) {
                tasks.add(new Task(Task.Kind.CUT, below, children[i], node, moves.subList(i + 1, moves.size())));
            }
        }
        tasks.add(new Task(Task.Kind.RETURN, path, visit, node, List.of()));
        return node;
    }
}
