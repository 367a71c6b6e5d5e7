package org.plyscope.catalog.lesson;

import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.Games;
import org.plyscope.catalog.kind.GameKind;
import org.plyscope.game.Position;
import org.plyscope.game.TreeNode;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.input.ParsedPosition;
import org.plyscope.input.Source;
import org.plyscope.input.forms.Notation;
import org.plyscope.text.InputException;

/**
 * Hands a position's text to the reader that it belongs to.
 *
 * @param nesting how many notations the text stands within, as a table does in a wrapper in a program
 */
record PositionReader(Options options, int nesting) implements Notation.Reader {
    private static final List<Key<?>> OF_TREES = List.of(Key.BRANCHING, Key.LAYERS, Key.LET, Key.COUNTS);
    private static final int MOST_NESTING = 3;

    /** Finds a text's key lines, and where its position starts: where the test says so, or without one as usual. */
    interface Headers {
        Header find(@Nullable BiPredicate<Source, Options> startsHere);
    }

    /**
     * The one rule for choosing a notation, for a whole text and for a part of one. The usual readers come first, so that
     * what they once read keeps its reading. Another notation gets the text if they refuse it, or if it is sure of it.
     */
    static LessonText choose(Headers headers, UnaryOperator<Options> completed, int nesting) {
        LessonText usual;
        try {
            Header header = headers.find(null);
            usual = new PositionReader(completed.apply(header.options()), nesting).usual(header);
        } catch (InputException refused) {
            return other(headers, completed, nesting, false).orElseThrow(() -> refused);
        }
        // A file of format 1 was written for the usual readers.
        LessonText other;
        try {
            other = usual.header().isOfFormat1()
                    ? null
                    : other(headers, completed, nesting, true).orElse(null);
        } catch (InputException refused) {
            if (!usual.header().isSaved()) {
                throw refused;
            }
            return new LessonText(usual.header(), usual.parsed().doubting(refused));
        }
        if (other == null) {
            return usual;
        }
        Position position = other.parsed().position();
        GameKind game = Games.of(position);
        boolean agree = game.holds(usual.parsed().position())
                && game.isSame(position, usual.parsed().position());
        return new LessonText(agree ? usual.header() : other.header(), other.parsed());
    }

    private static Optional<LessonText> other(
            Headers headers, UnaryOperator<Options> completed, int nesting, boolean mustBeSure) {
        // To recognise a large text can take as long as to read it, so the answer is kept.
        AtomicReference<Iterator<Notation>> fitting = new AtomicReference<>(Collections.emptyIterator());
        Header header = headers.find((source, given) -> {
            Iterator<Notation> found = new PositionReader(completed.apply(given), nesting)
                    .notationsOf(source, mustBeSure)
                    .iterator();
            fitting.set(found);
            return found.hasNext();
        });
        if (!header.startsWhereAsked()) {
            return Optional.empty();
        }
        Options options = completed.apply(header.options());
        InputException first = null;
        for (Iterator<Notation> notations = Objects.requireNonNull(fitting.get()); notations.hasNext(); ) {
            try {
                ParsedPosition parsed =
                        notations.next().read(header.source(), new PositionReader(options, nesting + 1));
                return Optional.of(new LessonText(header, first == null ? parsed : parsed.doubting(first)));
            } catch (InputException refused) {
                // The release that saved a file may have given it to a later notation.
                if (!header.isSaved()) {
                    throw refused;
                }
                first = first == null ? refused : first;
            }
        }
        if (first != null) {
            throw first;
        }
        return Optional.empty();
    }

    private LessonText usual(Header header) {
        ParsedPosition read = usual(header.source());
        if (header.hasHeading()
                && Leaves.treeOf(read.position()).filter(TreeNode::isLeaf).isPresent()) {
            // More likely the "heading" was a tree in some other notation.
            throw header.source()
                    .error(
                            header.source().start(),
                            "only this one leaf was understood; write the tree in brackets, as in (A (B 3 12) (C 2 4))");
        }
        return new LessonText(header, read);
    }

    /** Reads a position of the game that the options name, or else of the game that the text shows. */
    private ParsedPosition usual(Source source) {
        GameKind game = namedGame()
                .or(() -> Games.ALL.stream()
                        .filter(each -> each.recognises(source))
                        .findFirst())
                .orElse(Games.TREE);
        checkOptions(game);
        if (namedGame().isPresent()) {
            return InputException.checked(() -> game.read(source, options));
        }
        ParsedPosition read;
        try {
            read = InputException.checked(() -> game.read(source, options));
        } catch (InputException refused) {
            throw new OtherGames(source, game).askedBeside(refused);
        }
        return new OtherGames(source, game).askedBeside(read);
    }

    private Stream<Notation> notationsOf(Source source, boolean mustBeSure) {
        if (options.get(Key.COUNTS).orElse(false)) {
            // Any other notation would work the counts out as fractions.
            return Stream.empty();
        }
        return Notation.all(namedGame().orElse(Games.TREE).notations()).stream()
                .filter(notation ->
                        mustBeSure ? notation.isSureOf(source, options) : notation.recognises(source, options));
    }

    @Override
    public ParsedPosition read(Source part) {
        return nesting >= MOST_NESTING
                ? usual(part)
                : choose(startsHere -> new Header(part, startsHere), none -> options, nesting)
                        .parsed();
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

    /** Whether a text can be read as a position of a game. */
    static boolean isOf(GameKind game, Source source) {
        PositionReader reader = new PositionReader(Options.NONE.set(Key.GAME, game.id()), MOST_NESTING - 1);
        return InputException.unlessRefused(() -> reader.read(source)).isPresent();
    }
}
