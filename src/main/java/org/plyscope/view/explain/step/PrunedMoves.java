package org.plyscope.view.explain.step;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.plyscope.game.Position;
import org.plyscope.text.NodePath;
import org.plyscope.tree.SearchTree;

/** A search's pruned branches, as files for other programs name them. */
public final class PrunedMoves {
    private static final int MOST = 10_000;

    private PrunedMoves() {}

    /** Returns the first 10,000 in search order, each as the names of the moves from the root. */
    public static List<List<String>> of(SearchTree search) {
        List<List<String>> pruned = new ArrayList<>();
        for (int cutoff = 0; cutoff < search.cutoffs() && pruned.size() < MOST; cutoff++) {
            int visit = search.step(search.cutoffStep(cutoff)).visit();
            List<String> names = new ArrayList<>();
            Position position = search.rootPosition();
            for (int move : NodePath.to(search, visit).moves()) {
                names.add(position.moveName(move));
                position = position.play(move);
            }
            for (int move : search.skippedMoves(visit)) {
                pruned.add(Stream.concat(names.stream(), Stream.of(position.moveName(move)))
                        .toList());
            }
        }
        return pruned.subList(0, Math.min(MOST, pruned.size()));
    }
}
