import java.util.List;
import java.util.stream.Collectors;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.game.Scores;
import org.plyscope.search.Algorithm;
import org.plyscope.search.SearchPlan;
import org.plyscope.tree.SearchTree;

/**
 * A game of your own, searched with Plyscope as a library. The players take turns to take a coin from either end of a
 * row, and the score is MAX's money minus MIN's. After {@code mvn package}, run it with
 *
 * <pre>java -cp target/plyscope.jar examples/library/CoinRow.java</pre>
 */
public record CoinRow(List<Integer> coins, int lead, Player turn) implements Position {
    private static final int LEFT = 0;
    private static final int RIGHT = 1;

    public static void main(String[] args) {
        CoinRow start = new CoinRow(List.of(4, 9, 1, 3, 3, 3), 0, Player.MAX);
        for (Algorithm algorithm : Algorithm.values()) {
            SearchTree tree = SearchTree.record(start, SearchPlan.of(algorithm));
            String value = Scores.plain(tree.result(tree.root()).number());
            String best = tree.moveName(tree.bestChild(tree.root()));
            System.out.println(
                    algorithm.id() + ": value " + value + ", take the " + best + " coin, " + tree.nodes() + " nodes");
        }
    }

    @Override
    public int[] moves() {
        return coins.isEmpty() ? new int[0] : new int[] {LEFT, RIGHT};
    }

    @Override
    public CoinRow play(int move) {
        int last = coins.size() - 1;
        int coin = coins.get(move == LEFT ? 0 : last);
        List<Integer> rest = move == LEFT ? coins.subList(1, last + 1) : coins.subList(0, last);
        return new CoinRow(rest, lead + turn.sign() * coin, turn.other());
    }

    @Override
    public double score() {
        return lead;
    }

    @Override
    public String moveName(int move) {
        return move == LEFT ? "left" : "right";
    }

    /** Plyscope shows this text as the position's picture. */
    @Override
    public String toString() {
        return coins.stream().map(String::valueOf).collect(Collectors.joining(" ")) + "\nlead " + lead;
    }
}
