package org.plyscope.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.plyscope.game.Player;
import org.plyscope.game.Position;

/** Two games that Plyscope does not know, each a few plies deep. A move's name is the board that it leads to. */
final class OtherGames {
    private OtherGames() {}

    static Position named(String game, int seed) {
        return game.equals("sowing") ? Sowing.start(seed) : Capturing.start(seed);
    }

    /** A mark goes on one of the first free cells of a 4×4 board, and turns the mark to its left. */
    record Capturing(String cells, Player turn, int pliesLeft, int seed) implements Position {
        static Capturing start(int seed) {
            List<String> cells = new ArrayList<>(List.of("XXXOOO..........".split("")));
            Collections.shuffle(cells, new Random(seed));
            return new Capturing(String.join("", cells), Player.MAX, 4 + seed % 2, seed);
        }

        @Override
        public int[] moves() {
            return IntStream.range(0, 16)
                    .filter(cell -> cells.charAt(cell) == '.')
                    .limit(pliesLeft == 0 ? 0 : 3)
                    .toArray();
        }

        @Override
        public Capturing play(int cell) {
            char[] next = cells.toCharArray();
            next[cell] = turn == Player.MAX ? 'X' : 'O';
            if (cell % 4 > 0 && next[cell - 1] != '.') {
                next[cell - 1] = next[cell];
            }
            return new Capturing(new String(next), turn.other(), pliesLeft - 1, seed);
        }

        @Override
        public double score() {
            return new SplittableRandom(cells.hashCode() + seed).nextInt(-9, 21);
        }

        @Override
        public String moveName(int cell) {
            return play(cell).toString();
        }

        @Override
        public String toString() {
            return cells;
        }
    }

    /** Mancala with three pits a side. A last seed in her own store gives the player another turn. */
    record Sowing(List<Integer> pits, Player turn, int pliesLeft) implements Position {
        static Sowing start(int seed) {
            Random random = new Random(seed * 31L + 7);
            return new Sowing(
                    IntStream.range(0, 8)
                            .mapToObj(pit -> pit % 4 == 3 ? 0 : 1 + random.nextInt(4))
                            .toList(),
                    Player.MAX,
                    5 + seed % 2);
        }

        @Override
        public int[] moves() {
            int first = turn == Player.MAX ? 0 : 4;
            return IntStream.range(first, first + 3)
                    .filter(pit -> pliesLeft > 0 && pits.get(pit) > 0)
                    .toArray();
        }

        @Override
        public Sowing play(int pit) {
            List<Integer> next = new ArrayList<>(pits);
            int seeds = next.set(pit, 0);
            for (int i = 1; i <= seeds; i++) {
                next.set((pit + i) % 8, next.get((pit + i) % 8) + 1);
            }
            boolean movesAgain = (pit + seeds) % 8 == (turn == Player.MAX ? 3 : 7);
            return new Sowing(next, movesAgain ? turn : turn.other(), pliesLeft - 1);
        }

        @Override
        public double score() {
            return IntStream.range(0, 8)
                    .map(pit -> pits.get(pit) * (pit < 4 ? 1 : -1) * (pit % 4 == 3 ? 3 : 1))
                    .sum();
        }

        @Override
        public String moveName(int pit) {
            return play(pit).toString();
        }

        @Override
        public String toString() {
            return pits.toString().replace(" ", "");
        }
    }
}
