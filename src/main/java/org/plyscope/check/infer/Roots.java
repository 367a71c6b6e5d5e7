package org.plyscope.check.infer;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plyscope.catalog.Games;
import org.plyscope.catalog.kind.BoardKind;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Mark;
import org.plyscope.game.Position;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.input.Question;
import org.plyscope.text.InputException;

/** The positions that an INPUT may stand for, where no option says. */
public record Roots(Lesson lesson, Options given, TracedGame plain) {
    private static final int MOST_SHAPES = 200;
    /** Reading a larger text again and again would take long. */
    private static final int LONGEST_TEXT = 100_000;

    /** Reads a position without asking for the shape of a flat list, since a trace shows that. It is read as one node. */
    public static Lesson withOpenShape(Function<Options, Lesson> reader, Options options) {
        try {
            return reader.apply(options);
        } catch (Question question) {
            return question.answers().stream()
                    .map(Question.Answer::options)
                    .filter(answer -> answer.get(Key.BRANCHING).isPresent())
                    .reduce((earlier, last) -> last)
                    .map(flat -> reader.apply(options.and(flat)).without(Key.BRANCHING))
                    .orElseThrow(() -> question);
        }
    }

    /** Returns the position as it was read, and then the others. The trace goes so many calls deep. */
    List<TracedGame> all(int calls) {
        List<TracedGame> tracedGames = new ArrayList<>(withEitherMover(plain, Options.NONE));
        if (!given.has(Key.GAME) && !given.has(Key.BRANCHING)) {
            for (BoardKind game : Games.boards()) {
                Options options = Options.NONE.set(Key.GAME, game.id());
                reread(options)
                        .filter(root ->
                                root.getClass() != plain.root().getClass() && !((BoardGame) root).countsPoints())
                        .ifPresent(root -> tracedGames.addAll(withEitherMover(
                                plain.withRoot(root, plain.roles())
                                        .assuming("The game is " + game.id() + ", as the moves show."),
                                options)));
            }
        }
        if (isFlatList()) {
            for (List<Integer> shape : shapes(plain.root().moves().length, calls)) {
                Options options = Options.NONE.set(Key.BRANCHING, shape);
                String said = "The list holds the leaves of a tree with branching "
                        + Key.BRANCHING.writer().apply(shape) + ".";
                reread(options)
                        .ifPresent(root -> tracedGames.addAll(withEitherMover(
                                plain.withRoot(root, plain.roles()).assuming(said), options)));
            }
        }
        return tracedGames;
    }

    /** Returns a board with the other side to move, if its marks allow that. */
    static Optional<BoardGame> withOtherMover(BoardGame board, Options given) {
        Mark mover = board.mover().other();
        try {
            return Optional.of(Games.of(board)
                    .withMover(board, mover)
                    .withMax(given.get(Key.MAX).orElse(mover))
                    .withQuickWins(board.quickWins()));
        } catch (IllegalArgumentException ruledOut) {
            return Optional.empty();
        }
    }

    private List<TracedGame> withEitherMover(TracedGame tracedGame, Options options) {
        if (given.has(Key.TURN)) {
            return List.of(tracedGame);
        }
        Optional<TracedGame> other = tracedGame.root() instanceof BoardGame board
                ? withOtherMover(board, given)
                        .map(root -> tracedGame
                                .withRoot(root, tracedGame.roles())
                                .assuming(root.mover() + " moves first, as the ends of the games show."))
                : withMinFirst(tracedGame, options);
        return Stream.concat(Stream.of(tracedGame), other.stream()).toList();
    }

    /** A root with one move shows nothing of who moves there, and a text that names the players settles it. */
    private Optional<TracedGame> withMinFirst(TracedGame tracedGame, Options options) {
        if (tracedGame.root().moves().length < 2 || lesson.text().matches("(?is).*\\b(max|min)\\b.*")) {
            return Optional.empty();
        }
        return reread(options.set(Key.TURN, Key.Turn.MIN))
                .map(root -> tracedGame
                        .withRoot(root, TracedGame.Roles.MIN_STARTS)
                        .assuming("MIN moves at the root. If MAX is meant to, say --turn max."));
    }

    private boolean isFlatList() {
        Position root = plain.root();
        return Games.of(root).takes(Key.BRANCHING)
                && !given.has(Key.BRANCHING)
                && Games.of(root).pliesLeft(root).equals(OptionalInt.of(1));
    }

    private Optional<Position> reread(Options more) {
        if (lesson.text().isBlank() || lesson.text().length() > LONGEST_TEXT) {
            return Optional.empty();
        }
        return InputException.unlessRefused(
                () -> LessonReader.read(lesson.text(), given.and(more)).position());
    }

    /** The root's own call may be one of the calls. Even trees come first. */
    private static List<List<Integer>> shapes(int leaves, int calls) {
        return IntStream.of(calls - 1, calls)
                .filter(levels -> levels > 1)
                .boxed()
                .flatMap(levels -> factors(leaves, levels).limit(MOST_SHAPES))
                .sorted(Comparator.comparingInt(shape -> Set.copyOf(shape).size()))
                .toList();
    }

    private static Stream<List<Integer>> factors(int product, int count) {
        if (count == 1) {
            return product > 1 ? Stream.of(List.of(product)) : Stream.empty();
        }
        return IntStream.rangeClosed(2, count > Integer.SIZE ? 0 : product >> (count - 1))
                .filter(first -> product % first == 0)
                .boxed()
                .flatMap(first -> factors(product / first, count - 1)
                        .map(rest ->
                                Stream.concat(Stream.of(first), rest.stream()).toList()));
    }
}
