package org.plyscope.check.infer;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.Games;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.check.trace.Literal;
import org.plyscope.check.trace.Trace;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Position;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.search.SearchPlan;
import org.plyscope.text.InputException;

/** Reads the searches of a trace as those of the INPUT, or of a game whose boards Plyscope knows. */
public final class SearchesOfKnownGames implements Readings {
    private static final int MOST_CONTENDERS = 40;

    /** How sure it is that the search is of the game that fits best. */
    public enum Certainty {
        /** The game is given, or its boards are unmistakable. */
        SURE,
        /** The root prints a list that can be a tree. */
        LIKELY,
        /** The boards may be those of a game with other rules. */
        POSSIBLE
    }

    private final Trace trace;
    private final Options given;
    /** The lesson, if its position, player and depth may not be inferred. */
    private final @Nullable Lesson exercise;

    private final OutermostCalls calls;
    private final List<ScorePlace> places;
    private final GamesFromBoards boards;
    private final boolean hasBoards;
    private final List<Plausibility> first;
    private final Certainty certainty;
    private final Comparator<Plausibility> ranking;

    /**
     * Reads a trace of a search of the lesson's position, or of whatever position it shows.
     *
     * @param given the position file's options, and those that bind
     * @param isExercise whether only the first search counts, and only as the lesson sets it
     * @param ranking puts the likeliest game first
     * @throws InputException if its results hold no score
     */
    public SearchesOfKnownGames(
            @Nullable Lesson lesson, Options given, Trace trace, boolean isExercise, Comparator<Plausibility> ranking) {
        this.ranking = ranking;
        exercise = isExercise ? lesson : null;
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
        hasBoards = (boards.hasMarks() && !isTree && (lesson == null || !byBoards.isEmpty()))
                || (!byBoards.isEmpty() && areBoards(byBoards.get(0), lesson));
        if (hasBoards) {
            first = byBoards;
            certainty =
                    !first.isEmpty() && boards.isSure(first.get(0).tracedGame()) ? Certainty.SURE : Certainty.POSSIBLE;
        } else if (lesson == null) {
            first = ofPrintedTree();
            certainty = Certainty.LIKELY;
        } else {
            boolean showsNoMoves = !isTree && (trace.isRecorded() || boards.hasMarks());
            first = showsNoMoves ? List.of() : likeliest(new GamesFromMoves(trace, calls).of(lesson, given));
            certainty = Certainty.SURE;
        }
    }

    public Certainty certainty() {
        return certainty;
    }

    /** Moves do not say which position a later search starts from, but boards do. */
    @Override
    public boolean coverLaterSearches() {
        return hasBoards && exercise == null;
    }

    /** Returns whether a search is of the lesson's position. */
    public boolean isOfInput(TracedGame tracedGame) {
        return tracedGame.hasRules() && (!hasBoards || boards.isInput(tracedGame));
    }

    /** There are none if no known game has such a board. */
    @Override
    public List<Supplier<Reading>> at(int from) {
        List<Plausibility> fits = from == 0 ? first : likeliest(boards.at(from));
        // Every way to read a row of calls as one search comes before those that split it.
        return Stream.of(false, true)
                .flatMap(split -> readings(
                        fits.stream().filter(fit -> isSplit(fit) == split).toList()))
                .toList();
    }

    /** Returns whether one call is taken for a whole search of boards, where it might be one of a row. */
    private static boolean isSplit(Plausibility fit) {
        return fit.tracedGame().naming().kind() == Naming.Kind.BOARD
                && fit.tracedGame().span().printsRoot();
    }

    private Stream<Supplier<Reading>> readings(List<Plausibility> fits) {
        List<Supplier<Reading>> readings = new ArrayList<>();
        List<Supplier<Reading>> rarer = new ArrayList<>();
        List<Supplier<Reading>> lenient = new ArrayList<>();
        for (Plausibility fit : fits) {
            for (TracedGame each : withValues(fit.tracedGame())) {
                readings.add(() -> new Reading(fit, each));
                if (each.roles() == TracedGame.Roles.AS_GIVEN && rarer.size() < places.size()) {
                    rarer.add(() -> new Reading(fit, each.negatedOnReturn()));
                    lenient.add(() -> new Reading(fit, each.negatedOnReturn().hiding(fit.mayHide())));
                }
                lenient.add(() -> new Reading(fit, each.hiding(fit.mayHide())));
            }
        }
        return Stream.of(readings, rarer, lenient).flatMap(List::stream);
    }

    /** Returns a game with each meaning that its numbers may have: where the score stands, and who is MAX. */
    private List<TracedGame> withValues(TracedGame tracedGame) {
        List<TracedGame> tracedGames = new ArrayList<>();
        for (ScorePlace place : places) {
            TracedGame scored =
                    tracedGame.within(tracedGame.span(), place.events()).assuming(place.said());
            tracedGames.add(scored);
            if (tracedGame.root() instanceof BoardGame board && !given.has(Key.MAX)) {
                tracedGames.add(scored.withRoot(board.withMax(board.max().other()), TracedGame.Roles.OTHER_MARK_IS_MAX)
                        .assuming(""));
            }
        }
        return tracedGames;
    }

    /** A few numbers may as well be a move, so they must fit well. */
    private boolean areBoards(Plausibility fit, @Nullable Lesson lesson) {
        return fit.legal() > 1
                && (lesson == null || boards.hasMarks() || boards.isInput(fit.tracedGame()))
                && (given.has(Key.GAME) ? 4 * fit.unexplained() < fit.legal() : fit.unexplained() == 0);
    }

    /** A program that holds a tree in lists prints it all on entering the root. */
    private List<Plausibility> ofPrintedTree() {
        String printed = calls.move(0).orElse("");
        if (!Literal.isCompound(printed)
                || calls.withRoot(0).to() <= 2
                || Literal.parts(printed).size() <= 1) {
            return List.of();
        }
        Options asTree = given.set(Key.GAME, Games.TREE.id());
        try {
            return likeliest(new GamesFromMoves(trace, calls)
                                    .of(
                                            Roots.withOpenShape(options -> LessonReader.read(printed, options), asTree),
                                            asTree)
                                    .stream()
                                    .filter(tracedGame -> tracedGame.span().printsRoot())
                                    .map(tracedGame ->
                                            tracedGame.assuming("The tree is the one that the root is given."))
                                    .toList())
                    .stream()
                    .takeWhile(fit -> fit.unexplained() == 0)
                    .toList();
        } catch (InputException noTree) {
            return List.of();
        }
    }

    /** Boards of another position are still read, so that the caller can say what the trace searches. */
    private boolean departsFrom(Position set, TracedGame tracedGame) {
        if (tracedGame.naming().kind() != Naming.Kind.BOARD) {
            return !tracedGame.root().equals(set);
        }
        return boards.isInput(tracedGame)
                && set instanceof BoardGame board
                && ((BoardGame) tracedGame.root()).mover() != board.mover();
    }

    /** Returns the likeliest game, and those that explain the moves at least as well. */
    private List<Plausibility> likeliest(List<TracedGame> tracedGames) {
        List<Plausibility> fits = new ArrayList<>();
        for (TracedGame tracedGame : tracedGames) {
            if (exercise != null && departsFrom(exercise.position(), tracedGame)) {
                continue;
            }
            Plausibility fit = Plausibility.of(tracedGame);
            if (fit.isCredible()) {
                fits.add(fit);
            }
            if (exercise == null
                    && !given.has(Key.DEPTH)
                    && tracedGame.depth() == SearchPlan.NO_DEPTH
                    && !fit.earlyPlies().isEmpty()) {
                fit.withHorizon(calls.height(tracedGame.span())).ifPresent(fits::add);
            }
        }
        fits.sort(ranking);
        return fits.stream()
                .filter(fit -> fits.stream()
                        .filter(best -> isSplit(best) == isSplit(fit))
                        .limit(1)
                        .allMatch(fit::isAsGoodAs))
                .limit(MOST_CONTENDERS)
                .toList();
    }
}
