package org.plyscope.view.look;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.plyscope.game.TreePosition;

/**
 * What the moves of a game from rules call its columns and rows, such as the b and the 1 of b1; or else its cells.
 * It is learned from the moves that fill one cell, and has only what all of those agree on.
 */
record Coordinates(Map<Integer, String> columns, Map<Integer, String> rows, Map<List<Integer>, String> cells) {
    static final Coordinates NONE = new Coordinates(Map.of(), Map.of(), Map.of());

    private static final int NODES_LOOKED_AT = 300;
    private static final Pattern PART = Pattern.compile("[A-Za-z]+|[0-9]+");

    private record Placing(int column, int row, String name) {
        List<String> parts() {
            return PART.matcher(name).results().map(MatchResult::group).toList();
        }
    }

    static Coordinates of(TreePosition root) {
        List<Placing> placings = new ArrayList<>();
        Deque<TreePosition> waiting = new ArrayDeque<>(List.of(root));
        for (int seen = 0; seen < NODES_LOOKED_AT && !waiting.isEmpty(); seen++) {
            TreePosition node = waiting.remove();
            for (int move : node.moves()) {
                waiting.add(node.play(move));
                placing(node, move).ifPresent(placings::add);
            }
        }
        Map<Integer, String> columns = axis(placings, Placing::column);
        Map<Integer, String> rows = axis(placings, Placing::row);
        return new Coordinates(
                columns,
                rows,
                columns.isEmpty() && rows.isEmpty()
                        ? agreed(placings, each -> List.of(each.column, each.row), Placing::name)
                        : Map.of());
    }

    private static Optional<Placing> placing(TreePosition node, int move) {
        SymbolGrid before = SymbolGrid.of(node.node().picture()).orElse(null);
        SymbolGrid after = SymbolGrid.of(node.play(move).node().picture()).orElse(null);
        List<Placing> filled = new ArrayList<>();
        for (int row = 0; before != null && after != null && row < after.rows().size(); row++) {
            for (int column = 0; column < after.columns(); column++) {
                if (before.at(column, row).isEmpty() != after.at(column, row).isEmpty()) {
                    filled.add(new Placing(column, row, node.moveName(move)));
                }
            }
        }
        return filled.stream().filter(only -> filled.size() == 1).findFirst();
    }

    /** The first or the second part of the names, if it goes with the place along an axis. */
    private static Map<Integer, String> axis(List<Placing> placings, Function<Placing, Integer> place) {
        return IntStream.range(0, 2)
                .filter(part -> placings.stream().allMatch(each -> each.parts().size() > part))
                .mapToObj(part -> agreed(placings, place, each -> each.parts().get(part)))
                .filter(names -> names.size() > 1)
                .findFirst()
                .orElse(Map.of());
    }

    /** Returns the name of each place, if every place has just one, and every name one place. */
    private static <T> Map<T, String> agreed(
            List<Placing> placings, Function<Placing, T> place, Function<Placing, String> name) {
        Map<T, String> names = new HashMap<>();
        placings.forEach(each -> names.putIfAbsent(place.apply(each), name.apply(each)));
        boolean agree = placings.stream().allMatch(each -> name.apply(each).equals(names.get(place.apply(each))));
        return agree && new HashSet<>(names.values()).size() == names.size() ? names : Map.of();
    }
}
