package org.plyscope.view.pen;

import org.plyscope.game.Mark;
import org.plyscope.game.Player;

/** The colours, named by their role. A {@link Palette} gives each its value. */
public enum Ink {
    PAPER,
    BAND,
    PANEL,
    CARD,
    TEXT,
    MUTED,
    LINE,
    GRID,
    MAX,
    MAX_TINT,
    MIN,
    MIN_TINT,
    CHANCE,
    CHANCE_TINT,
    PATH,
    PATH_TINT,
    PRUNED,
    PRUNED_TINT,
    SOURCE,
    ON_SOURCE,
    CHIP,
    ON_CHIP,
    LAST_MOVE,
    BOARD,
    WINNING_LINE,
    SEARCHED,
    PRUNED_LINE,
    WAITING_LINE,
    WAITING;

    /** X and O keep their colours, whichever of them is MAX. */
    public static Ink of(Mark mark) {
        return mark == Mark.O ? MAX : MIN;
    }

    public static Ink of(Player player) {
        return player == Player.MAX ? MAX : MIN;
    }

    public static Ink tintOf(Player player) {
        return player == Player.MAX ? MAX_TINT : MIN_TINT;
    }
}
