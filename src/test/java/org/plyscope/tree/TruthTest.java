package org.plyscope.tree;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.plyscope.game.Player;
import org.plyscope.game.RandomGames;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Bound;
import org.plyscope.search.Oracle;
import org.plyscope.search.Order;
import org.plyscope.search.Plans;
import org.plyscope.search.SearchPlan;

/** Whatever a record shows is true, in every game and for every search, convention, depth and order. */
class TruthTest {
    @Property(seed = "2", tries = 400)
    void theBestLineHasTheTrueValueAndTakesTheFirstOfEqualMoves(@ForAll long seed) {
        Oracle oracle = new Oracle();
        for (SearchTree tree : Plans.recordAll(seed)) {
            double value = oracle.value(tree.rootPosition(), tree.plan().depth());
            assertThat(tree.result(tree.root())).as("%s", tree.plan()).isEqualTo(new Claim(value, Bound.EXACT));
            int visit = tree.root();
            while (tree.size(visit) > 1) {
                int firstBest = Arrays.stream(tree.children(visit))
                        .filter(child -> oracle.value(tree, child) == value)
                        .findFirst()
                        .orElseThrow();
                visit = tree.bestChild(visit);
                assertThat(tree.move(visit)).as("%s", tree.plan()).isEqualTo(tree.move(firstBest));
                assertThat(tree.result(visit)).as("%s", tree.plan()).isEqualTo(new Claim(value, Bound.EXACT));
            }
        }
    }

    @Property(seed = "3", tries = 300)
    void everyClaimAtEveryStepIsTrue(@ForAll long seed) {
        Oracle oracle = new Oracle();
        for (SearchTree tree : Plans.recordAll(seed)) {
            double[] values = IntStream.range(0, tree.nodes())
                    .mapToDouble(visit -> oracle.value(tree, visit))
                    .toArray();
            // Off the path a claim is either absent or final, and a final one was on the path when it was made.
            for (int step = 0; step <= tree.steps(); step++) {
                View view = tree.at(step);
                for (int visit : tree.path(view.step().visit())) {
                    Claim claim = view.claim(visit).orElse(null);
                    if (claim != null && !(holds(claim, values[visit]) && holds(claim.flipped(), -values[visit]))) {
                        throw new AssertionError(
                                tree.plan() + ", " + view.step() + ": " + claim + " for " + values[visit]);
                    }
                }
            }
            assertThat(IntStream.range(0, tree.nodes()))
                    .as("%s", tree.plan())
                    .noneMatch(visit -> tree.result(visit).bound() == Bound.NONE);
        }
    }

    private static boolean holds(Claim claim, double value) {
        return switch (claim.bound()) {
            case EXACT -> value == claim.number();
            case LOWER -> value >= claim.number();
            case UPPER -> value <= claim.number();
            case NONE -> true;
        };
    }

    @Property(seed = "4", tries = 300)
    void theAncestorNamedForACutoffHoldsItsBound(@ForAll long seed) {
        for (SearchTree tree : Plans.recordAll(seed)) {
            for (int cutoff = 0; cutoff < tree.cutoffs(); cutoff++) {
                checkCutoff(tree, tree.at(tree.cutoffStep(cutoff)));
            }
        }
    }

    private static void checkCutoff(SearchTree tree, View view) {
        int visit = view.step().visit();
        Player owner = tree.turn(visit).other();
        double bound = view.window(visit).boundOf(owner);
        double held = view.held(visit).orElseThrow();
        View.Source source = view.cutoffSource().orElse(null);
        if (source == null) {
            assertThat(held)
                    .isEqualTo(tree.plan().knownScores(tree.rootPosition()).bestFor(tree.turn(visit)) + 0.0);
            return;
        }
        assertThat(owner == Player.MAX ? held <= bound : held >= bound).isTrue();
        assertThat(tree.path(tree.parent(visit))).contains(source.ancestor());
        if (source.child() == SearchTree.NONE) {
            assertThat(tree.plan().algorithm()).isEqualTo(Algorithm.PVS);
            assertThat(tree.windowGiven(tree.path(visit)[tree.depth(source.ancestor()) + 1])
                            .isNull())
                    .isTrue();
        } else {
            assertThat(tree.turn(source.ancestor())).isEqualTo(owner);
            assertThat(view.window(source.ancestor()).boundOf(owner)).isEqualTo(bound);
            assertThat(tree.parent(source.child())).isEqualTo(source.ancestor());
            assertThat(view.isDone(source.child())).isTrue();
            assertThat(tree.result(source.child()).number()).isEqualTo(bound);
        }
    }

    @Property(seed = "5", tries = 300)
    void aTableHitRepeatsATrueEntryForTheSamePositionPlyAndPass(@ForAll long seed) {
        Oracle oracle = new Oracle();
        for (SearchTree tree : Plans.recordAll(seed)) {
            for (int visit = 0; visit < tree.nodes(); visit++) {
                int stored = tree.storedBy(visit);
                if (stored != SearchTree.NONE) {
                    assertThat(tree.position(stored)).isEqualTo(tree.position(visit));
                    assertThat(List.of(tree.depth(stored), tree.pass(stored)))
                            .containsExactly(tree.depth(visit), tree.pass(visit));
                    assertThat(holds(
                                    new Claim(tree.result(stored).number(), tree.entryBound(visit)),
                                    oracle.value(tree, visit)))
                            .isTrue();
                }
            }
        }
    }

    @Property(seed = "6")
    void bestAndWorstOrdersSortByTrueValue(@ForAll long seed, @ForAll boolean best) {
        Oracle oracle = new Oracle();
        SearchTree tree = SearchTree.record(
                RandomGames.any(new Random(seed)),
                SearchPlan.of(Algorithm.MINIMAX).withOrder(best ? Order.BEST : Order.WORST));
        for (int visit = 0; visit < tree.nodes(); visit++) {
            int direction = tree.turn(visit).sign() * (best ? -1 : 1);
            assertThat(Arrays.stream(tree.children(visit))
                            .mapToDouble(child -> direction * oracle.value(tree, child))
                            .toArray())
                    .isSorted();
        }
    }
}
