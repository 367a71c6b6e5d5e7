package org.plyscope.search;

import org.plyscope.game.Position;
import org.plyscope.platform.SeededRandom;

/** A game whose moves come in a random order. It depends on the path alone, so all searches meet the same one. */
final class Shuffled extends Wrapper {
    private final long seed;

    Shuffled(Position inner, long seed) {
        super(inner);
        this.seed = (seed ^ seed >>> 29) * 0x9E3779B97F4A7C15L; // scatters neighbouring seeds
    }

    @Override
    public int[] moves() {
        int[] moves = inner.moves();
        SeededRandom random = new SeededRandom(seed >>> 16);
        for (int last = moves.length - 1; last > 0; last--) {
            int pick = random.nextInt(last + 1);
            int move = moves[pick];
            moves[pick] = moves[last];
            moves[last] = move;
        }
        return moves;
    }

    @Override
    public Position play(int move) {
        return new Shuffled(inner.play(move), seed + move + 1);
    }
}
