package org.plyscope.check.calls;

import java.util.Arrays;
import java.util.BitSet;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.game.TreePosition;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;

/**
 * A call of a traced search, as a position. Its moves are the calls that it made, so nothing is known of those that it
 * skipped, and a call that made none is a leaf.
 *
 * @param again the calls at which the parent's player moves once more
 */
public record Call(CallTree tree, BitSet again, int number, Player turn) implements Position {
    @Override
    public int[] moves() {
        int[] moves = new int[tree.width(number)];
        Arrays.setAll(moves, index -> index);
        return moves;
    }

    @Override
    public boolean isOver() {
        return tree.width(number) == 0;
    }

    @Override
    public Call play(int move) {
        int child = tree.child(number, move);
        return new Call(tree, again, child, again.get(child) ? turn : turn.other());
    }

    /** Returns the number as it was printed, which in negamax is from the mover's side. */
    @Override
    public double score() {
        return Double.isNaN(tree.value(number)) ? 0 : tree.value(number);
    }

    /** Where a board is printed, the move is known only as the first, the second and so on that was tried. */
    @Override
    public String moveName(int move) {
        String print = tree.print(tree.child(number, move));
        boolean isNoMove =
                print.isBlank() || CallTree.mayBeABoard(print) || print.startsWith("[") || print.startsWith("{");
        return isNoMove ? "#" + (move + 1) : print;
    }

    @Override
    public Object key() {
        return number;
    }

    /** Returns this root, with the player at each call below who fits best what that call does under a plan. */
    public Call withInferredTurns(SearchPlan plan, boolean trustsWindows) {
        return plan.algorithm().has(Trait.MOVERS_SIDE)
                ? new Call(tree, new InferredSides(tree, plan).again(), 0, turn)
                : new InferredPlayers(tree, plan, trustsWindows).root();
    }

    /** Returns this call and those below as a typed tree, with what they printed as pictures. */
    public TreePosition pictured(boolean fromMoversSide) {
        return new TreePosition(new PrintedPictures(fromMoversSide).tree(this), turn);
    }
}
