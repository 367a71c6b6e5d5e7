package org.plyscope.teach.check.infer;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.Games;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.game.BoardGame;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.input.trace.Literal;
import org.plyscope.input.trace.Trace;
import org.plyscope.search.SearchPlan;
import org.plyscope.text.InputException;

/** The searches of a trace, and for each the games that its moves fit best. */
public final class TracedSearches {
    private static final int MOST_CONTENDERS = 40;

    private final Trace trace;
    private final Options given;
    private final OutermostCalls calls;
    private final List<ScorePlace> places;
    private final GamesFromBoards boards;
    private final boolean hasBoards;
    private final List<Plausibility> first;

    /**
     * Reads a trace of a search of the lesson's position, or of whatever position it shows.
     *
     * @param given the position file's options, and those that bind
     * @throws InputException if it shows none, or its results hold no score
     */
    public TracedSearches(@Nullable Lesson lesson, Options given, Trace trace) {
        this.trace = trace;
        this.given = given;
        calls = new OutermostCalls(trace);
        places = ScorePlace.of(trace);
        boards = new GamesFromBoards(trace, calls, lesson, given);
        List<Plausibility> byBoards = likeliest(boards.at(0));
        // A tree's nodes may have names of nine letters.
        boolean isTree = lesson != null
                && lesson.game().isWrittenOut()
                && !lesson.position().isOver();
        hasBoards = (boards.isCertain() && !isTree) || (!byBoards.isEmpty() && areBoards(byBoards.get(0), lesson));
        if (hasBoards) {
            first = byBoards;
        } else {
            InputException.refuseIf(
                    trace.isRecorded() && lesson != null && !isTree,
                    "no board of this game was found in the search; add the two prints, and check the program's output");
            first = lesson == null ? ofPrintedTree() : likeliest(new GamesFromMoves(trace, calls).of(lesson, given));
        }
    }

    public Options given() {
        return given;
    }

    /** Returns whether boards are printed, so that every search can be checked. */
    public boolean hasBoards() {
        return hasBoards;
    }

    /** Returns whether a search is of the lesson's position. */
    public boolean isOfInput(TracedGame tracedGame) {
        return !hasBoards || boards.isInput(tracedGame);
    }

    /** Returns the event that starts the next search, at or after this one. */
    public OptionalInt next(int from) {
        return IntStream.range(from, trace.events().size())
                .filter(event -> calls.move(event).isPresent())
                .findFirst();
    }

    /** Returns the games for the search that starts at an event, the likeliest first; none for an impossible board. */
    public List<Plausibility> at(int from) {
        return from == 0 ? first : likeliest(boards.at(from));
    }

    /** Returns a game with each meaning that its numbers may have: where the score stands, and who is MAX. */
    public List<TracedGame> withValues(TracedGame tracedGame) {
        List<TracedGame> tracedGames = new ArrayList<>();
        for (ScorePlace place : places) {
            TracedGame scored =
                    tracedGame.within(tracedGame.span(), place.events()).guessing(0, place.said());
            tracedGames.add(scored);
            if (tracedGame.root() instanceof BoardGame board && !given.has(Key.MAX)) {
                tracedGames.add(scored.withRoot(board.withMax(board.max().other()), TracedGame.Roles.OTHER_MARK_IS_MAX)
                        .guessing(1, ""));
            }
        }
        return tracedGames;
    }

    /** A few numbers may as well be a move, so they must fit well. */
    private boolean areBoards(Plausibility fit, @Nullable Lesson lesson) {
        return fit.legal() > 1
                && (lesson == null || boards.isCertain() || boards.isInput(fit.tracedGame()))
                && (given.has(Key.GAME) ? 4 * fit.unexplained() < fit.legal() : fit.unexplained() == 0);
    }

    /** A program that holds a tree in lists prints it all on entering the root. */
    private List<Plausibility> ofPrintedTree() {
        String printed = calls.move(0).orElse("");
        List<Plausibility> fits = List.of();
        if (Literal.isCompound(printed)
                && calls.withRoot(0).to() > 2
                && Literal.parts(printed).size() > 1) {
            try {
                Lesson tree = LessonReader.read(printed, given.set(Key.GAME, Games.TREE.id()));
                fits = likeliest(new GamesFromMoves(trace, calls)
                        .of(tree, given.set(Key.GAME, Games.TREE.id())).stream()
                                .filter(tracedGame -> tracedGame.span().printsRoot())
                                .map(tracedGame ->
                                        tracedGame.guessing(0, "The tree is the one that the root is given."))
                                .toList());
            } catch (InputException noTree) {
                fits = List.of();
            }
        }
        InputException.refuseIf(
                fits.isEmpty() || fits.get(0).unexplained() > 0,
                trace.isRecorded()
                        ? "no board was found in the search; give the position too: check INPUT --run PROGRAM.py"
                        : "line " + trace.line(0) + " shows no board; give the position too (check INPUT TRACE),"
                                + " or print the board in place of the move");
        return fits;
    }

    /** Returns the game that costs least, and those that explain the moves at least as well. */
    private List<Plausibility> likeliest(List<TracedGame> tracedGames) {
        List<Plausibility> fits = new ArrayList<>();
        for (TracedGame tracedGame : tracedGames) {
            Plausibility fit = Plausibility.of(tracedGame);
            if (fit.isCredible()) {
                fits.add(fit);
            }
            if (!given.has(Key.DEPTH)
                    && tracedGame.depth() == SearchPlan.NO_DEPTH
                    && !fit.earlyPlies().isEmpty()) {
                fit.withHorizon(calls.height(tracedGame.span())).ifPresent(fits::add);
            }
        }
        fits.sort(Comparator.comparingDouble(Plausibility::cost));
        return fits.stream()
                .filter(fit -> fit.isAsGoodAs(fits.get(0)))
                .limit(MOST_CONTENDERS)
                .toList();
    }
}
