package org.plyscope.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jgrapht.Graph;
import org.jgrapht.GraphTests;
import org.jgrapht.Graphs;
import org.jgrapht.alg.connectivity.ConnectivityInspector;
import org.jgrapht.alg.lca.NaiveLCAFinder;
import org.jgrapht.alg.shortestpath.BFSShortestPath;
import org.jgrapht.graph.AsUndirectedGraph;
import org.jgrapht.graph.MaskSubgraph;
import org.jgrapht.graph.SimpleDirectedGraph;
import org.jgrapht.traverse.BreadthFirstIterator;
import org.jgrapht.traverse.TopologicalOrderIterator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyscope.game.TicTacToe;
import org.plyscope.game.Trees;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Plans;
import org.plyscope.search.SearchPlan;

class VisitGraphTest {
    private final SearchTree tree = SearchTree.record(TicTacToe.of("X...O...X"), SearchPlan.of(Algorithm.ALPHABETA));
    private final Graph<Integer, Integer> graph = tree.graph();

    @Test
    void jgraphtWalksItAsATree() {
        assertThat(GraphTests.isTree(new AsUndirectedGraph<>(graph))).isTrue();
        assertThat(new TopologicalOrderIterator<>(graph)).toIterable().hasSize(318);
        BreadthFirstIterator<Integer, Integer> walk = new BreadthFirstIterator<>(graph, tree.root());
        walk.forEachRemaining(visit -> assertThat(walk.getDepth(visit)).isEqualTo(tree.depth(visit)));
        assertThat(BFSShortestPath.findPathBetween(graph, 0, 317).getVertexList())
                .isEqualTo(Arrays.stream(tree.path(317)).boxed().toList());
        int[] siblings = tree.children(1);
        assertThat(new NaiveLCAFinder<>(graph).getLCA(siblings[0] + 1, siblings[1]))
                .isEqualTo(1);
    }

    @Test
    void itAnswersLikeACopyInAStockGraph() {
        Graph<Integer, Integer> copy = new SimpleDirectedGraph<>(null, null, false);
        Graphs.addGraph(copy, graph);
        assertThat(graph.vertexSet()).isEqualTo(copy.vertexSet());
        assertThat(graph.edgeSet()).isEqualTo(copy.edgeSet());
        for (int visit : copy.vertexSet()) {
            assertThat(Graphs.successorListOf(graph, visit)).isEqualTo(Graphs.successorListOf(copy, visit));
            assertThat(graph.edgesOf(visit)).isEqualTo(copy.edgesOf(visit)).hasSize(graph.degreeOf(visit));
            assertThat(graph.getAllEdges(200, visit)).isEqualTo(copy.getAllEdges(200, visit));
            assertThat(graph.getEdge(visit, 300)).isEqualTo(copy.getEdge(visit, 300));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 0, 318})
    void anEdgeThatIsNotThereHasNoEnds(int edge) {
        assertThatThrownBy(() -> graph.getEdgeSource(edge)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> graph.getEdgeTarget(edge)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void deepeningLeavesOneTreeForEachPass() {
        SearchTree passes = SearchTree.record(tree.rootPosition(), SearchPlan.of(Algorithm.DEEPENING));
        assertThat(new ConnectivityInspector<>(passes.graph()).connectedSets()).hasSize(6);
        assertThat(passes.graph().edgeSet()).hasSize(passes.nodes() - 6);
    }

    @Test
    void itCannotBeChanged() {
        assertThatThrownBy(() -> graph.removeVertex(1)).isInstanceOf(UnsupportedOperationException.class);
        assertThatThrownBy(() -> graph.outgoingEdgesOf(318)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aNumberThatIsNoVisitIsRefused() {
        SearchTree search = SearchTree.record(Trees.TEXTBOOK, SearchPlan.of(Algorithm.ALPHABETA));
        List<Method> questions = Stream.of(SearchTree.class, View.class)
                .flatMap(type -> Stream.of(type.getMethods()))
                .filter(method -> Arrays.equals(method.getParameterTypes(), new Class<?>[] {int.class}))
                .filter(method -> !method.getName().equals("cutoffsUpTo"))
                .toList();
        assertThat(questions).hasSizeGreaterThan(35);
        for (Method question : questions) {
            Object asked = question.getDeclaringClass() == View.class ? search.at(5) : search;
            for (int number : new int[] {SearchTree.NONE, 999}) {
                assertThatThrownBy(() -> question.invoke(asked, number), "%s", question)
                        .hasCauseInstanceOf(IndexOutOfBoundsException.class);
            }
        }
    }

    @Test
    void nullIsNoVertex() {
        Graph<Integer, Integer> graph = SearchTree.record(Trees.TEXTBOOK, SearchPlan.of(Algorithm.ALPHABETA))
                .graph();
        assertThat(graph.getEdge(null, 1)).isNull();
        assertThat(graph.getEdge(0, null)).isNull();
        assertThat(graph.getAllEdges(null, 1)).isNull();
    }

    @Property(seed = "22", tries = 20)
    void theGraphAtAStepHasWhatWasEnteredByThen(@ForAll long seed) {
        for (SearchTree search : Plans.recordAll(seed)) {
            View view = search.at(Math.floorMod(seed, search.steps() + 1));
            Graph<Integer, Integer> masked =
                    new MaskSubgraph<>(search.graph(), visit -> !view.isEntered(visit), edge -> false);
            assertThat(List.copyOf(view.graph().vertexSet())).isEqualTo(List.copyOf(masked.vertexSet()));
            assertThat(view.graph().edgeSet()).hasSize(masked.edgeSet().size()).hasSameElementsAs(masked.edgeSet());
            masked.vertexSet()
                    .forEach(visit -> assertThat(Graphs.successorListOf(view.graph(), visit))
                            .isEqualTo(Graphs.successorListOf(masked, visit)));
        }
    }
}
