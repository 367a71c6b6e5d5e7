package org.plyscope.input.board;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Mark;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.input.ParsedPosition;

/** What the options say about any board: who moves, who is MAX, and how a win is scored. */
public record BoardOptions(Options options) {
    /** Returns who moves, if the options say so; {@code --turn min --max x} is a roundabout way. */
    public @Nullable Mark mover() {
        Optional<Mark> max = options.get(Key.MAX);
        return options.get(Key.TURN)
                .flatMap(turn -> switch (turn) {
                    case X -> Optional.of(Mark.X);
                    case O -> Optional.of(Mark.O);
                    case MAX -> max;
                    case MIN -> max.map(Mark::other);
                })
                .orElse(null);
    }

    /** Scores a board as asked, and says that it was read as {@code what}, and why its mover moves. */
    public ParsedPosition applyTo(BoardGame board, String what, String pieces) {
        Mark mover = board.mover();
        Mark max = options.get(Key.MAX)
                .orElse(options.get(Key.TURN).equals(Optional.of(Key.Turn.MIN)) ? mover.other() : mover);
        String cells = board.toString();
        boolean hasFewer =
                cells.replace("X", "").length() != cells.replace("O", "").length();
        String why =
                mover() != null ? "" : ", assumed because " + (hasFewer ? mover + " has fewer " + pieces : "X starts");
        return new ParsedPosition(
                board.withMax(max).withQuickWins(options.get(Key.QUICK_WINS).orElse(false)),
                "Read as " + what + ". " + (board.isOver() ? "The game is over." : mover + " moves" + why + "."));
    }
}
