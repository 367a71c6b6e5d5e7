package org.plyscope.app.edit.board;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.plyscope.game.Mark;
import org.plyscope.game.Nim;
import org.plyscope.game.Position;

/** The heaps of Nim in the making. */
public record NimSketch(List<Integer> sizes, Mark mover, boolean isMisere) implements Sketch {
    static NimSketch of(Nim nim) {
        return new NimSketch(nim.heaps(), nim.mover(), nim.isMisere());
    }

    @Override
    public NimSketch withMover(Mark other) {
        return new NimSketch(sizes, other, isMisere);
    }

    @Override
    public Nim board() {
        return Nim.of(sizes, mover).withMisere(isMisere);
    }

    @Override
    public boolean suits(Position position) {
        return position instanceof Nim;
    }

    public NimSketch withMisere(boolean misere) {
        return new NimSketch(sizes, mover, misere);
    }

    public NimSketch withSize(int heap, int size) {
        List<Integer> changed = new ArrayList<>(sizes);
        changed.set(heap, size);
        return new NimSketch(List.copyOf(changed), mover, isMisere);
    }

    /** Drops the last heaps, or adds heaps of one object. */
    public NimSketch withCount(int count) {
        return new NimSketch(
                Stream.concat(sizes.stream(), Stream.generate(() -> 1))
                        .limit(count)
                        .toList(),
                mover,
                isMisere);
    }
}
