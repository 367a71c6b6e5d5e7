package org.plyscope.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.plyscope.game.ConnectFour;
import org.plyscope.game.Position;
import org.plyscope.search.Budget;
import org.plyscope.search.MonteCarloListener;
import org.plyscope.search.MonteCarloPlan;
import org.plyscope.tree.MonteCarloTree;

/** 100,000 iterations on Connect Four, with a record and without. */
public class MonteCarloBenchmark {
    static final MonteCarloPlan PLAN = MonteCarloPlan.USUAL.withIterations(100_000);
    private static final Position START = ConnectFour.empty(7, 6);

    @Benchmark
    public MonteCarloTree recordPlayouts() {
        return MonteCarloTree.record(START, PLAN, new Budget());
    }

    @Benchmark
    public void onlyPlayouts() {
        PLAN.run(START, new MonteCarloListener() {}, new Budget());
    }
}
