package org.plyscope.bench;

import aima.core.environment.tictactoe.TicTacToeGame;
import aima.core.search.adversarial.MinimaxSearch;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.game.TicTacToe;
import org.plyscope.search.Algorithm;
import org.plyscope.search.SearchPlan;
import org.plyscope.tree.SearchTree;

/** Minimax on the empty board: recorded, and by a peer that records nothing. */
public class SearchBenchmark {
    static final Position EMPTY = TicTacToe.of(".........");
    static final Position TEN_BOARDS = new TenBoards();

    /** Ten moves that each lead to the empty board: ten times the nodes, each as costly as before. */
    private static final class TenBoards implements Position {
        @Override
        public Player turn() {
            return Player.MIN;
        }

        @Override
        public int[] moves() {
            return IntStream.range(0, 10).toArray();
        }

        @Override
        public Position play(int move) {
            return EMPTY;
        }

        @Override
        public double score() {
            return 0;
        }

        @Override
        public String moveName(int move) {
            return Integer.toString(move);
        }
    }

    static SearchTree minimax(Position root) {
        return SearchTree.record(root, SearchPlan.of(Algorithm.MINIMAX));
    }

    @Benchmark
    public SearchTree recordEmptyBoard() {
        return minimax(EMPTY);
    }

    @Benchmark
    public Object aima() {
        TicTacToeGame game = new TicTacToeGame();
        return MinimaxSearch.createFor(game).makeDecision(game.getInitialState());
    }
}
