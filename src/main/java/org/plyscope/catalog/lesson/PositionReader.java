package org.plyscope.catalog.lesson;

import java.util.List;
import java.util.Optional;
import org.plyscope.catalog.Games;
import org.plyscope.catalog.kind.GameKind;
import org.plyscope.game.TreeNode;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.input.ParsedPosition;
import org.plyscope.input.Source;
import org.plyscope.input.Warning;
import org.plyscope.input.forms.Notation;
import org.plyscope.input.forms.Notations;
import org.plyscope.text.InputException;

/**
 * Hands a position's text to the reader that it belongs to.
 *
 * @param nesting how many notations the text stands within, as a table does in a wrapper in a program
 */
record PositionReader(Options options, int nesting) implements Notation.Reader {
    private static final List<Key<?>> OF_TREES = List.of(Key.BRANCHING, Key.LAYERS, Key.LET);
    private static final int MOST_NESTING = 3;

    PositionReader(Options options) {
        this(options, 0);
    }

    /** Reads a position of the game that the options name, or else of the game that the text shows. */
    ParsedPosition usual(Source source) {
        GameKind game = namedGame()
                .or(() -> Games.ALL.stream().filter(each -> each.claims(source)).findFirst())
                .orElse(Games.TREE);
        checkOptions(game);
        ParsedPosition read = InputException.checked(() -> game.read(source, options));
        return namedGame().isEmpty() ? withBoardInNumbers(read, source) : read;
    }

    Optional<Notation> notationOf(Source source, boolean mustInsist) {
        return Notations.ALL.stream()
                .filter(notation -> mustInsist ? notation.insists(source, options) : notation.claims(source, options))
                .findFirst();
    }

    ParsedPosition read(Source source, Notation notation) {
        return notation.read(source, new PositionReader(options, nesting + 1));
    }

    @Override
    public ParsedPosition read(Source text) {
        if (nesting >= MOST_NESTING) {
            return usual(text);
        }
        Optional<Notation> insisting = notationOf(text, true);
        if (insisting.isPresent()) {
            return read(text, insisting.get());
        }
        try {
            return usual(text);
        } catch (InputException refused) {
            return read(text, notationOf(text, false).orElseThrow(() -> refused));
        }
    }

    @Override
    public ParsedPosition read(TreeNode tree) {
        GameKind game = namedGame().orElse(Games.TREE);
        checkOptions(game);
        return InputException.checked(() -> game.read(tree, options));
    }

    private Optional<GameKind> namedGame() {
        return options.get(Key.GAME)
                .map(Games::named)
                .or(() -> Optional.<GameKind>of(Games.TREE)
                        .filter(tree -> OF_TREES.stream().anyMatch(options::has)));
    }

    private void checkOptions(GameKind game) {
        InputException.refuseIf(
                options.has(Key.SIZE) && !game.takes(Key.SIZE), "only Connect Four has a size; add --game connect4");
        InputException.refuseIf(
                options.has(Key.BRANCHING) && !game.takes(Key.BRANCHING),
                "branching shapes a tree, not a position of " + game.id());
        for (Key<?> key : OF_TREES) {
            InputException.refuseIf(
                    options.has(key) && !game.takes(key), key.id() + " is for a tree, not a position of " + game.id());
        }
    }

    /** A small tree of only 0, 1, −1 and 2 may be a board, if a game takes it for one. */
    private static ParsedPosition withBoardInNumbers(ParsedPosition read, Source source) {
        if (Games.of(read.position())
                        .writtenTree(read.position())
                        .filter(tree -> tree.height() <= 2 && tree.leaves() >= 9 && tree.leaves() <= 64)
                        .isEmpty()
                || !source.afterLabel().withoutComments().matches("(?s)(?=.*0)[-012.,;\\s\\[\\](){}npary]*+")) {
            return read;
        }
        return Games.boards().stream()
                .filter(game -> isOf(game, source))
                .findFirst()
                .map(game -> Warning.offering(
                        "The numbers were read as the leaves of a tree. If they are a board, add --game " + game.id()
                                + ".",
                        "Read them as a board",
                        Key.GAME,
                        game.id()))
                .map(warning -> read.withWarnings(List.of(warning)))
                .orElse(read);
    }

    private static boolean isOf(GameKind game, Source source) {
        try {
            new PositionReader(Options.NONE.set(Key.GAME, game.id()), MOST_NESTING - 1).read(source);
            return true;
        } catch (InputException notOfThisGame) {
            return false;
        }
    }
}
