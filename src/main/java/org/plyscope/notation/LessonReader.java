package org.plyscope.notation;

import org.plyscope.game.Mark;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.game.TicTacToe;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.search.LimitException;

/** Reads position files, and positions as people type them. Bad input gives an {@link InputException}. */
public final class LessonReader {
    static final int MAX_SIZE = 32 << 20;

    private LessonReader() {}

    /** Reads key lines and a position. The overrides win over the key lines. */
    public static Lesson read(String text, Options overrides) {
        Header header = new Header(text);
        Options options = header.options().and(overrides);
        options.checkFollowed(options.plan(), options.secondPlan());
        return new Lesson(
                position(header.body(), options),
                header.body(),
                options.plan(),
                options.secondPlan(),
                Integer.parseInt(options.get(Key.STEP).orElse("0")),
                header.title(),
                header.note(),
                "",
                options);
    }

    /** Reads a position of the same game, rules and turn as another, unless the text decides otherwise. */
    public static Position position(String text, Position like) {
        return position(text, Options.NONE.with(Key.TURN, like.playerName(like.turn())));
    }

    private static Position position(String text, Options options) {
        String turn = options.get(Key.TURN).orElse("");
        if (text.startsWith("[")) {
            return new TreePosition(
                    tree(com.google.gson.JsonParser.parseString(text)), turn.equals("min") ? Player.MIN : Player.MAX);
        }
        try {
            return TicTacToe.of(
                    text.equals("start") ? "........." : text.replaceAll("\\s", ""),
                    turn.equals("o") ? Mark.O : turn.equals("x") ? Mark.X : null,
                    options.get(Key.GAME).orElse("").endsWith("lines")
                            ? TicTacToe.Rules.COUNT_LINES
                            : TicTacToe.Rules.FIRST_LINE);
        } catch (IllegalArgumentException e) {
            throw InputException.of(e);
        }
    }

    private static TreeNode tree(com.google.gson.JsonElement json) {
        return json.isJsonArray()
                ? TreeNode.inner(
                        null,
                        json.getAsJsonArray().asList().stream()
                                .map(LessonReader::tree)
                                .toList())
                : TreeNode.leaf(null, json.getAsDouble());
    }

    static void checkSize(int size) {
        if (size > MAX_SIZE) {
            throw new InputException("the input passes the limit of 32 MB for a position; use a smaller tree");
        }
    }

    static InputException outOfHeap() {
        return new InputException(
                String.valueOf(LimitException.heap("Reading the input").getMessage()));
    }
}
