package org.plyscope.check.infer;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.Games;
import org.plyscope.catalog.kind.BoardKind;
import org.plyscope.catalog.kind.BoardKind.CellOrder;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.check.trace.Trace;
import org.plyscope.check.trace.TraceEvent;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Position;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.input.Source;
import org.plyscope.search.SearchListener;
import org.plyscope.text.InputException;

/** The ways to read each search of a trace that prints boards. The boards give the game and the position. */
final class GamesFromBoards {
    /** How many objects a silent root's first move may have taken from a heap. */
    private static final int MOST_TAKEN = 20;

    private record Form(BoardKind game, CellOrder order, int size, Naming naming) {}

    private final Trace trace;
    private final OutermostCalls calls;
    private final PrintedMarks marks;
    private final @Nullable Lesson lesson;
    private final Options given;
    private final List<Form> forms = new ArrayList<>();
    private final Map<Position, String> texts = new HashMap<>();

    GamesFromBoards(Trace trace, OutermostCalls calls, @Nullable Lesson lesson, Options given) {
        this.trace = trace;
        this.calls = calls;
        this.lesson = lesson;
        this.given = given;
        marks = new PrintedMarks(trace.events()
                .subList(0, Math.min(Plausibility.SAMPLE, trace.events().size())));
        firstBoard(0).ifPresent(printed -> {
            List<String> cells = marks.cells(printed);
            for (BoardKind game : games()) {
                game.cellOrders(cells, marks.lists(printed))
                        .forEach(order -> forms.add(form(game, order, cells.size())));
            }
        });
    }

    /** Returns whether the trace has boards with marks, which no move looks like. */
    boolean hasMarks() {
        return marks.hasMarks()
                && IntStream.range(0, Plausibility.SAMPLE)
                        .mapToObj(calls::move)
                        .flatMap(Optional::stream)
                        .anyMatch(board -> marks.cells(board).contains("X")
                                || marks.cells(board).contains("O"));
    }

    /**
     * Returns whether a search is surely of this game, so that breaking its rules is a mistake. Unless the game is
     * given, that takes its usual board: heaps and other sizes are as likely to have rules of their own.
     */
    boolean isSure(TracedGame tracedGame) {
        BoardGame root = (BoardGame) tracedGame.root();
        boolean isUsualBoard =
                Games.of(root).openings().get(0).position().toString().length()
                        == root.toString().length();
        boolean isGiven = given.has(Key.GAME) || isInput(tracedGame);
        return marks.hasMarks() ? marks.arePlacedOneByOne() && (isGiven || isUsualBoard) : isGiven;
    }

    /** Returns the ways to read the search that starts at an event. There are none if no game has such a board. */
    List<TracedGame> at(int from) {
        String board = firstBoard(from).orElse("");
        List<String> cells = marks.cells(board);
        boolean isNameless =
                calls.move(from).filter(OutermostCalls::meansNoMove).isPresent();
        List<TracedGame> own = new ArrayList<>();
        List<TracedGame> parents = new ArrayList<>();
        for (Form form :
                forms.stream().filter(each -> each.size == cells.size()).toList()) {
            if (!isNameless) {
                roots(form, cells, from).forEach(root -> own.add(root.within(calls.withRoot(from), trace.events())));
            }
            for (List<String> before : before(cells)) {
                roots(form, before, from).stream()
                        .filter(root -> root.start().find(board) != SearchListener.NO_MOVE)
                        .map(root -> root.within(isNameless ? calls.withRoot(from) : row(root, from), trace.events()))
                        .forEach(parents::add);
            }
        }
        // One call is a search of its own, unless the next is its sibling or INPUT is its parent.
        int end = calls.withRoot(from).to();
        int furthest = parents.stream().mapToInt(root -> root.span().to()).max().orElse(end);
        List<TracedGame> rows = parents.stream()
                .filter(root -> root.span().to() == furthest)
                .filter(root -> isNameless || calls.starts(root.span()).size() > 1 || (from == 0 && isInput(root)))
                .sorted(Comparator.comparing((TracedGame root) -> !isInput(root))
                        .thenComparingInt(root -> root.root().moves().length))
                .toList();
        return rows.isEmpty() || (!isNameless && mayBeSeveralSearches(rows.get(0)))
                ? Stream.concat(rows.stream(), own.stream()).toList()
                : rows;
    }

    /** Two games that open differently start from boards that look like moves of one root. */
    private boolean mayBeSeveralSearches(TracedGame row) {
        List<Integer> starts = calls.starts(row.span());
        return !isInput(row)
                && starts.size() < row.root().moves().length
                && starts.stream()
                                .map(start -> ((TraceEvent.Enter) trace.events().get(start)).window())
                                .distinct()
                                .count()
                        == 1
                && (!trace.isRecorded() || trace.followsOutput(starts.get(1)));
    }

    boolean isInput(TracedGame tracedGame) {
        return lesson != null
                && lesson.position().toString().equals(tracedGame.root().toString());
    }

    private Optional<String> firstBoard(int from) {
        return calls.move(from)
                .flatMap(move -> OutermostCalls.meansNoMove(move) ? calls.move(from + 1) : Optional.of(move));
    }

    /** An INPUT or an option fixes the game's rules. A few numbers are a board only where they cannot be a move. */
    private List<BoardKind> games() {
        if (given.has(Key.GAME)) {
            return Games.named(given.get(Key.GAME).orElseThrow()) instanceof BoardKind game ? List.of(game) : List.of();
        }
        return Games.boards().stream()
                .filter(game -> lesson == null || marks.hasMarks() || game.holds(lesson.position()))
                .filter(game -> !game.openings().get(0).position().countsPoints())
                .toList();
    }

    private Form form(BoardKind game, CellOrder order, int size) {
        Function<String, String> text = Naming.remembering(printed -> {
            List<String> cells = marks.cells(printed);
            return cells.size() == size ? order.text().apply(cells) : "";
        });
        Naming.Finder finder =
                (node, position, printed) -> node.indexOf(text.apply(printed), move -> text(position.play(move)));
        return new Form(game, order, size, new Naming(Naming.Kind.BOARD, order.description(), finder));
    }

    private String text(Position position) {
        if (texts.size() > Naming.TEXTS_KEPT) {
            texts.clear();
        }
        return texts.computeIfAbsent(position, Position::toString);
    }

    /** Returns the boards that may have come one move earlier. */
    private List<List<String>> before(List<String> cells) {
        List<List<String>> boards = new ArrayList<>();
        for (int cell = 0; cell < cells.size(); cell++) {
            String now = cells.get(cell);
            List<String> earlier = now.matches("\\d{1,2}")
                    ? IntStream.rangeClosed(1, MOST_TAKEN)
                            .mapToObj(taken -> String.valueOf(Integer.parseInt(now) + taken))
                            .toList()
                    : now.equals(".") ? List.of() : List.of(".");
            for (String symbol : earlier) {
                List<String> board = new ArrayList<>(cells);
                board.set(cell, symbol);
                boards.add(board);
            }
        }
        return boards;
    }

    /** Returns a board with each side that may be to move there. */
    private List<TracedGame> roots(Form form, List<String> cells, int from) {
        // The option says who moves in the first search. Later ones may be the other side's.
        Options options = from == 0 ? given : given.without(Key.TURN);
        BoardGame board;
        try {
            Source text = new Source(form.order.text().apply(cells), 0);
            board = (BoardGame) form.game.read(text, options).position();
        } catch (InputException | IllegalArgumentException impossible) {
            return List.of();
        }
        int depth = lesson == null ? given.plan().depth() : lesson.search().depth();
        TracedGame tracedGame = TracedGame.of(board, depth, trace)
                .withNaming(form.naming)
                .assuming("The trace prints " + form.order.description() + ".")
                .assuming(marks.said());
        Optional<BoardGame> other = options.has(Key.TURN) ? Optional.empty() : Roots.withOtherMover(board, given);
        return Stream.concat(
                        Stream.of(tracedGame),
                        other.stream()
                                .map(root -> tracedGame
                                        .withRoot(root, tracedGame.roles())
                                        .assuming("")))
                .toList();
    }

    private EventRange row(TracedGame root, int from) {
        Cursor node = root.start();
        return calls.withoutRoot(from, event -> node.take(calls.move(event).orElseThrow()) == SearchListener.NO_MOVE);
    }
}
