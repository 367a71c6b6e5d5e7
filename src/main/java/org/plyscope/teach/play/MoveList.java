package org.plyscope.teach.play;

import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.plyscope.game.BoardGame;
import org.plyscope.search.Budget;
import org.plyscope.text.InputException;

/** Plays the first free move of its list, and after that the game's first free move. */
public record MoveList(List<String> names) implements Computer {
    public MoveList {
        names = List.copyOf(names);
    }

    static MoveList parse(String text) {
        List<String> names = Pattern.compile("[,\\s]+")
                .splitAsStream(text)
                .filter(name -> !name.isEmpty())
                .toList();
        if (names.isEmpty()) {
            throw new InputException("a list needs at least one move, as in list:0,8,6");
        }
        return new MoveList(names);
    }

    @Override
    public String title() {
        return "List " + String.join(", ", names);
    }

    @Override
    public void checkFits(BoardGame game) {
        for (String name : names) {
            if (!MoveNames.entry(game).exists(name)) {
                throw new InputException("the list holds '" + name + "', but a move is " + MoveNames.form(game));
            }
        }
    }

    @Override
    public Move choose(BoardGame position, Budget budget) {
        for (String name : names) {
            OptionalInt move = MoveNames.legal(position, name);
            if (move.isPresent()) {
                return new Move(position, move.getAsInt(), "It is the first free move on the list.", null);
            }
        }
        return new Move(
                position,
                position.moves()[0],
                "Nothing on the list is free, and this is the first move that is.",
                null);
    }
}
