package org.plyscope.ui.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Mark;
import org.plyscope.game.Nim;

/** A board as the user has set it up, which may be one that no game can reach. */
sealed interface Sketch permits Sketch.Heaps, GridSketch {
    static Sketch of(BoardGame board) {
        return board instanceof Nim nim ? new Heaps(nim.heaps(), nim.mover()) : GridSketch.of(board);
    }

    Mark mover();

    Sketch withMover(Mark mover);

    /** Returns the position, or throws an IllegalArgumentException that says why there is none. */
    BoardGame board();

    record Heaps(List<Integer> sizes, Mark mover) implements Sketch {
        @Override
        public Heaps withMover(Mark other) {
            return new Heaps(sizes, other);
        }

        @Override
        public Nim board() {
            return Nim.of(sizes, mover);
        }

        Heaps withSize(int heap, int size) {
            List<Integer> changed = new ArrayList<>(sizes);
            changed.set(heap, size);
            return new Heaps(List.copyOf(changed), mover);
        }

        /** Drops the last heaps, or adds heaps of one object. */
        Heaps withCount(int count) {
            return new Heaps(
                    Stream.concat(sizes.stream(), Stream.generate(() -> 1))
                            .limit(count)
                            .toList(),
                    mover);
        }
    }
}
