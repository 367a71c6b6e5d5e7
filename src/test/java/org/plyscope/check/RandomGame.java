package org.plyscope.check;

import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.plyscope.game.Player;
import org.plyscope.game.Position;

/** A game that a seed makes up. It has transpositions and early ends, and perhaps extra turns or passes. */
record RandomGame(Rules rules, int place, Player turn, int pliesLeft) implements Position {
    enum Turns {
        ALTERNATE,
        EXTRA,
        PASSES
    }

    /** Scores lie between minus the spread and the spread. */
    record Rules(long seed, Turns turns, int mostMoves, int spread) {}

    static RandomGame start(Random random, Turns turns) {
        Rules rules = new Rules(random.nextLong(), turns, 2 + random.nextInt(3), random.nextInt(4) == 0 ? 1 : 20);
        return new RandomGame(rules, 0, Player.MAX, 3 + random.nextInt(4));
    }

    @Override
    public int[] moves() {
        boolean isOver = pliesLeft == 0 || (place > 0 && draw(0, 8) == 0);
        return IntStream.range(0, isOver ? 0 : passes() ? 1 : 2 + draw(1, rules.mostMoves - 1))
                .toArray();
    }

    @Override
    public RandomGame play(int move) {
        boolean movesAgain = rules.turns == Turns.EXTRA && draw(4 + move, 4) == 0;
        return new RandomGame(
                rules, passes() ? place : place + 1 + move * move, movesAgain ? turn : turn.other(), pliesLeft - 1);
    }

    @Override
    public double score() {
        return draw(2, 2 * rules.spread + 1) - rules.spread;
    }

    @Override
    public String moveName(int move) {
        return play(move).toString();
    }

    @Override
    public String toString() {
        return "[" + (100 + place) + "," + (100 + pliesLeft) + "," + turn.sign() + "]";
    }

    private boolean passes() {
        return rules.turns == Turns.PASSES && place > 0 && draw(3, 4) == 0;
    }

    private int draw(int what, int bound) {
        return new SplittableRandom(rules.seed + ((place * 31L + pliesLeft) * 3 + turn.sign()) * 17 + what)
                .nextInt(bound);
    }
}
