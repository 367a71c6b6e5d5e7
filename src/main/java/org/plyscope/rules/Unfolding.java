package org.plyscope.rules;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.alg.connectivity.GabowStrongConnectivityInspector;
import org.jgrapht.graph.DefaultDirectedGraph;
import org.jgrapht.graph.DefaultEdge;
import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.game.Player;
import org.plyscope.game.TreeNode;
import org.plyscope.jvm.DeepStack;
import org.plyscope.search.Budget;
import org.plyscope.search.SearchPlan;

/**
 * Unfolds the states of a game into its tree. A state that is reached in several ways is one node with several parents,
 * wherever all that lies below it is the same.
 */
final class Unfolding {
    /** About what a saved node takes besides its picture, and a move besides its name. */
    private static final int BYTES_OF_A_NODE = 90;

    private static final int BYTES_OF_A_MOVE = 16;

    /** What lies below a state depends on the plies that are left, and on the states above it that could come again. */
    private record Place(int state, int pliesLeft, Set<Integer> mayRepeat) {}

    private final StateGraph game;

    /** Two states have one number here if each can be reached from the other. */
    private final int[] circles;

    private final Map<Place, TreeNode> made = new HashMap<>();
    private long bytes;
    private boolean repeats;
    private boolean lacksEstimate;

    Unfolding(StateGraph game) {
        this.game = game;
        this.circles = circles(game.states());
    }

    /**
     * The tree down to a depth, or to its end; nothing if that is too large. Without a depth, a state that comes again
     * on its own path is a leaf worth 0.
     */
    Optional<TreeNode> to(int depth) {
        made.clear();
        bytes = 0;
        repeats = false;
        lacksEstimate = false;
        return game.isCutShort() && depth > game.plies()
                ? Optional.empty()
                : DeepStack.call(() -> Optional.ofNullable(node(new Place(0, depth, Set.of()), 0)));
    }

    /** Whether the last tree has such a repeated state. */
    boolean repeats() {
        return repeats;
    }

    /** Whether the last tree ends at an unfinished state that has no estimate. */
    boolean lacksEstimate() {
        return lacksEstimate;
    }

    /** The greatest depth, up to this one, at which the tree is not too large. */
    int deepestFit(int most) {
        int fits = 0;
        for (int tooDeep = most + 1; fits + 1 < tooDeep; ) {
            int depth = Math.min(2 * fits + 1, (fits + tooDeep) / 2);
            if (to(depth).isPresent()) {
                fits = depth;
            } else {
                tooDeep = depth;
            }
        }
        return fits;
    }

    /** Gives null when a limit is passed. */
    private @Nullable TreeNode node(Place place, int ply) {
        TreeNode node = made.get(place);
        if (node != null) {
            return node;
        }
        StateGraph.State state = game.states().get(place.state);
        bytes += BYTES_OF_A_NODE + 2L * bytesOf(state.picture());
        if (made.size() >= StateGraph.MOST_STATES || bytes > LessonReader.MAX_SIZE || ply > TreeNode.MAX_HEIGHT) {
            return null;
        }
        if (place.mayRepeat.contains(place.state)) {
            repeats = true;
            node = TreeNode.leaf(null, 0).withEnd(TreeNode.End.REPEATED);
        } else if (state.isOver() || place.pliesLeft == 0) {
            // A tree that lacks a value serves only to have its size measured.
            lacksEstimate |= state.value() == null;
            node = TreeNode.leaf(null, Objects.requireNonNullElse(state.value(), 0.0))
                    .withEnd(state.isOver() ? TreeNode.End.OVER : TreeNode.End.UNFINISHED);
        } else {
            node = inner(state, place, ply);
        }
        if (node != null) {
            node = node.withPicture(state.picture())
                    .withPlayerNames(game.players().get(0), game.players().get(1));
            made.put(place, node);
        }
        return node;
    }

    private @Nullable TreeNode inner(StateGraph.State state, Place place, int ply) {
        int pliesLeft = place.pliesLeft == SearchPlan.NO_DEPTH ? place.pliesLeft : place.pliesLeft - 1;
        List<TreeNode> children = new ArrayList<>();
        long size = 1;
        for (int target : state.targets()) {
            TreeNode child = node(new Place(target, pliesLeft, mayRepeat(place, target)), ply + 1);
            if (child == null || size + child.size() > Budget.MAX_NODES || child.height() == TreeNode.MAX_HEIGHT) {
                return null;
            }
            size += child.size();
            children.add(child);
        }
        state.moves().forEach(name -> bytes += BYTES_OF_A_MOVE + bytesOf(name));
        Double estimate = state.value();
        TreeNode node = TreeNode.inner(
                        null, estimate == null ? OptionalDouble.empty() : OptionalDouble.of(estimate), children)
                .withMoveNames(state.moves());
        return state.odds().isEmpty()
                ? node.withPlayer(state.isMax() ? Player.MAX : Player.MIN)
                : node.withProbabilities(state.odds());
    }

    private Set<Integer> mayRepeat(Place above, int target) {
        if (above.pliesLeft != SearchPlan.NO_DEPTH || circles[target] != circles[above.state]) {
            return Set.of();
        }
        if (target == above.state || above.mayRepeat.contains(target)) {
            // Nothing lies below a repetition, so one leaf serves every path.
            return Set.of(target);
        }
        return Set.copyOf(
                Stream.concat(above.mayRepeat.stream(), Stream.of(above.state)).toList());
    }

    private static int[] circles(List<StateGraph.State> states) {
        int[] circles = IntStream.range(0, states.size()).toArray();
        // The states are numbered as they were found, so only a move to an earlier one can close a circle.
        if (IntStream.range(0, states.size())
                .anyMatch(from -> states.get(from).targets().stream().anyMatch(to -> to < from))) {
            Graph<Integer, DefaultEdge> graph = new DefaultDirectedGraph<>(DefaultEdge.class);
            for (int from = 0; from < states.size(); from++) {
                Graphs.addOutgoingEdges(graph, from, states.get(from).targets());
            }
            for (Set<Integer> circle : new GabowStrongConnectivityInspector<>(graph).stronglyConnectedSets()) {
                int first = circle.iterator().next();
                circle.forEach(state -> circles[state] = first);
            }
        }
        return circles;
    }

    private static int bytesOf(String text) {
        return text.getBytes(StandardCharsets.UTF_8).length;
    }
}
