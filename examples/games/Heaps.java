import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.plyscope.game.Player;
import org.plyscope.game.Position;

/**
 * Grundy's game: split a heap into two of different sizes. Whoever cannot move loses. The heaps are sorted, so that equal
 * positions are equal records.
 */
public record Heaps(List<Integer> heaps, Player turn) implements Position {
    /** A move holds the sizes of both new heaps in one number. */
    private static final int BASE = 100;

    public static Position start() {
        return new Heaps(List.of(7), Player.MAX);
    }

    @Override
    public int[] moves() {
        return heaps.stream()
                .distinct()
                .flatMapToInt(heap -> IntStream.range(1, (heap + 1) / 2).map(small -> (heap - small) * BASE + small))
                .toArray();
    }

    @Override
    public Position play(int move) {
        List<Integer> after = new ArrayList<>(heaps);
        after.remove(Integer.valueOf(move / BASE + move % BASE));
        after.addAll(List.of(move / BASE, move % BASE));
        after.sort(Comparator.reverseOrder());
        return new Heaps(after, turn.other());
    }

    @Override
    public double score() {
        return turn == Player.MAX ? -1 : 1;
    }

    @Override
    public String moveName(int move) {
        return move / BASE + "+" + move % BASE;
    }

    @Override
    public String toString() {
        return heaps.stream().map(String::valueOf).collect(Collectors.joining(", "));
    }
}
