package org.plyscope.coach.reading;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.BoardGame;
import org.plyscope.games.Games;
import org.plyscope.lesson.Lesson;
import org.plyscope.lesson.LessonReader;
import org.plyscope.notation.Key;
import org.plyscope.notation.Options;
import org.plyscope.notation.trace.Literal;
import org.plyscope.notation.trace.Trace;
import org.plyscope.search.SearchPlan;
import org.plyscope.text.InputException;

/** The searches of a trace, and for each the setups under which its moves fit the game best. */
public final class TracedSearches {
    private static final int MOST_CONTENDERS = 40;

    private final Trace trace;
    private final Options given;
    private final Calls calls;
    private final List<ScorePlace> places;
    private final BoardSetups boards;
    private final boolean hasBoards;
    private final List<Fit> first;

    /**
     * Reads a trace of a search of the lesson's position, or of whatever position it shows.
     *
     * @param given the position file's options, and those that bind
     * @throws InputException if it shows none, or its results hold no score
     */
    public TracedSearches(@Nullable Lesson lesson, Options given, Trace trace) {
        this.trace = trace;
        this.given = given;
        calls = new Calls(trace);
        places = ScorePlace.of(trace);
        boards = new BoardSetups(trace, calls, lesson, given);
        List<Fit> byBoards = likeliest(boards.at(0));
        // A tree's nodes may have names of nine letters.
        boolean isTree = lesson != null
                && Games.of(lesson.position()).isWrittenOut()
                && !lesson.position().isOver();
        hasBoards = (boards.isCertain() && !isTree) || (!byBoards.isEmpty() && areBoards(byBoards.get(0), lesson));
        if (hasBoards) {
            first = byBoards;
        } else {
            InputException.refuseIf(
                    trace.isRecorded() && lesson != null && !isTree,
                    "no board of this game was found in the search; add the two prints, and check the program's output");
            first = lesson == null ? ofPrintedTree() : likeliest(new MoveSetups(trace, calls).of(lesson, given));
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
    public boolean isOfInput(Setup setup) {
        return !hasBoards || boards.isInput(setup);
    }

    /** Returns the event that starts the next search, at or after this one. */
    public OptionalInt next(int from) {
        return IntStream.range(from, trace.events().size())
                .filter(event -> calls.move(event).isPresent())
                .findFirst();
    }

    /** Returns the setups for the search that starts at an event, the likeliest first; none for an impossible board. */
    public List<Fit> at(int from) {
        return from == 0 ? first : likeliest(boards.at(from));
    }

    /** Returns a setup with each meaning that its numbers may have: where the score stands, and who is MAX. */
    public List<Setup> withValues(Setup setup) {
        List<Setup> setups = new ArrayList<>();
        for (ScorePlace place : places) {
            Setup scored = setup.within(setup.span(), place.events()).guessing(0, place.said());
            setups.add(scored);
            if (setup.root() instanceof BoardGame board && !given.has(Key.MAX)) {
                setups.add(scored.withRoot(board.withMax(board.max().other()), Setup.Roles.OTHER_MARK_IS_MAX)
                        .guessing(1, ""));
            }
        }
        return setups;
    }

    /** A few numbers may as well be a move, so they must fit well. */
    private boolean areBoards(Fit fit, @Nullable Lesson lesson) {
        return fit.legal() > 1
                && (lesson == null || boards.isCertain() || boards.isInput(fit.setup()))
                && (given.has(Key.GAME) ? 4 * fit.unexplained() < fit.legal() : fit.unexplained() == 0);
    }

    /** A program that holds a tree in lists prints it all on entering the root. */
    private List<Fit> ofPrintedTree() {
        String printed = calls.move(0).orElse("");
        List<Fit> fits = List.of();
        if (Literal.isCompound(printed)
                && calls.withRoot(0).to() > 2
                && Literal.parts(printed).size() > 1) {
            try {
                Lesson tree = LessonReader.read(printed, given.set(Key.GAME, Games.TREE.id()));
                fits = likeliest(new MoveSetups(trace, calls)
                        .of(tree, given.set(Key.GAME, Games.TREE.id())).stream()
                                .filter(setup -> setup.span().printsRoot())
                                .map(setup -> setup.guessing(0, "The tree is the one that the root is given."))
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

    /** Returns the setup that costs least, and those that explain the moves at least as well. */
    private List<Fit> likeliest(List<Setup> setups) {
        List<Fit> fits = new ArrayList<>();
        for (Setup setup : setups) {
            Fit fit = Fit.of(setup);
            if (fit.isCredible()) {
                fits.add(fit);
            }
            if (!given.has(Key.DEPTH)
                    && setup.depth() == SearchPlan.NO_DEPTH
                    && !fit.earlyPlies().isEmpty()) {
                fit.withHorizon(calls.height(setup.span())).ifPresent(fits::add);
            }
        }
        fits.sort(Comparator.comparingDouble(Fit::cost));
        return fits.stream()
                .filter(fit -> fit.isAsGoodAs(fits.get(0)))
                .limit(MOST_CONTENDERS)
                .toList();
    }
}
