package org.plyscope.cli;

import org.jspecify.annotations.Nullable;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import picocli.CommandLine.Option;

/** The options of Monte Carlo tree search. */
final class MonteCarloOptions {
    @Option(
            names = "--iterations",
            paramLabel = "N",
            description = "For mcts: how many (default 100, or as many as --playouts has).")
    private @Nullable String iterations;

    @Option(
            names = "--explore",
            paramLabel = "C",
            description = "For mcts: the constant of UCB1 (default: the square root of 2).")
    private @Nullable String explore;

    @Option(names = "--seed", paramLabel = "N", description = "For mcts: the seed of its random moves (default 0).")
    private @Nullable String seed;

    @Option(
            names = "--playouts",
            paramLabel = "R[,R...]",
            description = "For mcts: results from 0 to 1 for MAX, in place of random play.")
    private @Nullable String playouts;

    @Option(names = "--counts", description = "For mcts: each U/N in the tree is a node's wins and playouts.")
    private @Nullable Boolean counts;

    Options options() {
        return Options.NONE
                .with(Key.ITERATIONS, iterations)
                .with(Key.EXPLORE, explore)
                .with(Key.SEED, seed)
                .with(Key.PLAYOUTS, playouts)
                .set(Key.COUNTS, counts);
    }
}
