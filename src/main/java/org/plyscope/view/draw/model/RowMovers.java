package org.plyscope.view.draw.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.plyscope.game.Features;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.search.Algorithm;

/** Who moves in each row of a game's tree. */
public final class RowMovers {
    private final Position root;

    /** For each row of a tree whose players do not take turns, an inner node of each kind that it has. */
    private final List<Collection<Position>> kindsByRow = new ArrayList<>();

    public RowMovers(Position root, int levels) {
        this.root = root;
        Set<Position> row = Features.of(root).takesTurns() ? Set.of() : Set.of(root);
        while (!row.isEmpty() && kindsByRow.size() < levels) {
            Map<Mover, Position> kinds = new HashMap<>();
            Set<Position> below = new HashSet<>();
            for (Position position : row) {
                kinds.put(Mover.at(position, 0, Algorithm.MINIMAX), position);
                Arrays.stream(position.moves())
                        .mapToObj(position::play)
                        .filter(child -> !child.isOver())
                        .forEach(below::add);
            }
            kindsByRow.add(kinds.values());
            row = below;
        }
    }

    public Position root() {
        return root;
    }

    /** Who moves in a row, as a search sees it; nobody, where the row holds several kinds of node. */
    public Optional<Mover> at(int depth, Algorithm search) {
        if (Features.of(root).hasTuples()) {
            return Optional.of(Mover.at(root, depth, search));
        }
        if (kindsByRow.isEmpty()) {
            return Optional.of(
                    Mover.of(depth % 2 == 0 ? root.turn() : root.turn().other(), search));
        }
        return depth < kindsByRow.size() && kindsByRow.get(depth).size() == 1
                ? Optional.of(Mover.at(kindsByRow.get(depth).iterator().next(), depth, search))
                : Optional.empty();
    }

    /** Every other row is shaded: MAX's, where the players take turns. */
    public boolean isShaded(int depth) {
        return (depth % 2 == 0) == (root.turn() == Player.MAX);
    }
}
