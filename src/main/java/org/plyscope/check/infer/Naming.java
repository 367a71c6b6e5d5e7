package org.plyscope.check.infer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.plyscope.catalog.Games;
import org.plyscope.catalog.kind.BoardKind.Numbering;
import org.plyscope.check.trace.Literal;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Position;

/**
 * A way to tell, from what is printed after {@code enter}, which move was made.
 *
 * @param description what is printed, such as "a cell from 1"
 */
public record Naming(Kind kind, String description, Finder finder) {
    /** What a naming rests on. */
    public enum Kind {
        /** The names that the game gives. */
        USUAL,
        /** Other numbers, each of which says which move it is. */
        NUMBERS,
        /** The place in the program's list of moves, which is taken to be in the game's order. */
        LIST_INDEX,
        /** Only the order of the lines. */
        ORDER,
        /** The board after the move. */
        BOARD
    }

    /** Gives the move's index among the node's moves. Any other number means that there is no such move. */
    public interface Finder {
        long indexOf(Cursor node, Position position, String printed);
    }

    static final int TEXTS_KEPT = 50_000;

    static final Naming IN_ORDER = new Naming(
            Kind.ORDER,
            "a name of the program's own, taken in the tree's order",
            (node, position, printed) -> node.triedCount());

    /** Returns the ways in which a program may name the moves of a game, the likelier first. */
    public static List<Naming> of(Position root) {
        Function<String, String> numbers = remembering(Literal::coordinates);
        Finder index = (node, position, printed) -> whole(numbers.apply(printed));
        List<Naming> namings = new ArrayList<>();
        if (root instanceof BoardGame board) {
            namings.add(byNumbers(Kind.USUAL, "", (at, move) -> numbers.apply(at.moveName(move)), numbers));
            for (Numbering each : Games.of(board).numberings()) {
                namings.add(byNumbers(Kind.NUMBERS, each.description(), each.numbers(), numbers));
            }
            namings.add(new Naming(Kind.LIST_INDEX, "an index into the list of legal moves", index));
        } else {
            namings.add(new Naming(Kind.USUAL, "", Naming::byNameOrIndex));
            namings.add(new Naming(
                    Kind.NUMBERS, "a child's number from 1", (node, position, printed) -> whole(printed) - 1));
            namings.add(new Naming(
                    Kind.NUMBERS,
                    "a node's index within its level",
                    (node, position, printed) -> whole(printed) - node.firstInLevel()));
            namings.add(IN_ORDER);
        }
        return namings;
    }

    /** Returns the further ways of a program that turns its list of moves round, and counts along that. */
    static List<Naming> fromTheRight(Position root) {
        boolean isBoard = root instanceof BoardGame;
        Naming byIndex = new Naming(
                isBoard ? Kind.LIST_INDEX : Kind.NUMBERS,
                "an index into the reversed list of moves",
                (node, position, printed) -> node.width() - 1 - whole(printed));
        Naming byOrder = new Naming(
                Kind.ORDER,
                "a name of the program's own, taken from right to left",
                (node, position, printed) -> node.width() - 1 - node.triedCount());
        return isBoard ? List.of(byIndex) : List.of(byIndex, byOrder);
    }

    /** A long trace repeats few texts many times. */
    static <T> Function<String, T> remembering(Function<String, T> work) {
        Map<String, T> known = new HashMap<>();
        return text -> {
            T result = known.get(text);
            if (result == null) {
                result = work.apply(text);
                if (known.size() > TEXTS_KEPT) {
                    known.clear();
                }
                known.put(text, result);
            }
            return result;
        };
    }

    private static Naming byNumbers(
            Kind kind,
            String description,
            BiFunction<BoardGame, Integer, String> ofMove,
            Function<String, String> ofPrint) {
        return new Naming(
                kind,
                description,
                (node, position, printed) ->
                        node.indexOf(ofPrint.apply(printed), move -> ofMove.apply((BoardGame) position, move)));
    }

    /** A program that holds a tree as nested lists knows no names, so there an index does as well. */
    private static long byNameOrIndex(Cursor node, Position position, String printed) {
        int named = node.indexOf(printed, position::moveName);
        return named >= 0 ? named : whole(printed);
    }

    private static long whole(String text) {
        boolean isWhole = !text.isEmpty() && text.length() < 10 && text.chars().allMatch(c -> c >= '0' && c <= '9');
        return isWhole ? Integer.parseInt(text) : Integer.MIN_VALUE;
    }
}
