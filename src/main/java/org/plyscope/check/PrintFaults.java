package org.plyscope.check;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.plyscope.catalog.kind.GameKind;
import org.plyscope.check.infer.Cursor;
import org.plyscope.check.infer.Naming;
import org.plyscope.check.infer.Plausibility;
import org.plyscope.check.infer.TracedGame;
import org.plyscope.check.trace.Trace;
import org.plyscope.check.trace.TraceEvent;
import org.plyscope.check.trace.TraceFormat;
import org.plyscope.game.BoardGame;
import org.plyscope.teach.mistake.Mistake;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;

/** Tells a faulty print from a faulty search. A search is blamed only for what could be read of it. */
final class PrintFaults {
    /** A shorter search says too little about its position. */
    private static final int ENOUGH_NODES = 10;

    private static final String MEND_ENTER =
            "print \"enter\" first thing in the search, before any return, and \"score\" once a call";

    private final Trace trace;
    private final Plausibility fit;
    private final TracedGame tracedGame;
    private final Finding finding;
    private final int event;
    private final String where;

    PrintFaults(Trace trace, CheckedSearch outcome, Finding finding) {
        this.trace = trace;
        this.finding = finding;
        fit = outcome.fit();
        tracedGame = outcome.tracedGame();
        event = finding.event();
        where = "line " + trace.line(event);
    }

    /** Throws an InputException unless the prints alone can show a search: they pair up, and one call makes another. */
    static void checkIsATreeOfCalls(Trace trace) {
        int open = 0;
        int deepest = 0;
        boolean wasLoose = false;
        for (int event = 0; event < trace.events().size(); event++) {
            int descent = trace.events().get(event).descent();
            // One score without an enter is that of a root which prints nothing else.
            boolean isLoose = open + descent < 0;
            if (isLoose && (wasLoose || event == 0)) {
                throw new InputException(trace.firstNearMiss()
                        .map(miss -> cannotRead(trace, miss))
                        .orElse("a score has no enter (line " + trace.line(event) + "); " + MEND_ENTER));
            }
            wasLoose = descent == 0 ? wasLoose : isLoose;
            open = Math.max(0, open + descent);
            deepest = Math.max(deepest, open);
        }
        InputException.refuseIf(
                deepest < 2,
                "no call of the search makes another, so there is nothing to check without the position; search deeper, or give it as INPUT");
    }

    /** Throws an InputException, with the line and the mend, if the finding may be only a fault of the prints. */
    void refuseBadInput() {
        InputException.refuseFor(badInput());
    }

    boolean areRuledOut() {
        return badInput().isEmpty() && unreadMoves().isEmpty();
    }

    /**
     * Returns whether the one wrong line is the root's last, and shows a move: a tuple where the others return a number,
     * or a small whole number that is no score of this search. In a game of several searches any such number will do,
     * unless the move has a line of its own.
     */
    boolean isTheRootsMove() {
        List<TraceEvent> events = trace.events().subList(tracedGame.span().from(), event);
        if (event != tracedGame.span().to() - 1
                || finding.slip().open().size() != 1
                || !finding.slip().isDecision()
                || events.size() < 2 * ENOUGH_NODES
                || tracedGame.kind().filter(GameKind::isWrittenOut).isPresent()) {
            return false;
        }
        if (!(trace.events().get(event) instanceof TraceEvent.Score score)) {
            return trace.events().get(event) instanceof TraceEvent.Result
                    && events.stream().noneMatch(TraceEvent.Result.class::isInstance);
        }
        double number = score.value();
        boolean isNoScore = !events.contains(score) && !events.contains(new TraceEvent.Score(-number));
        return number == Math.rint(number)
                && number >= 0
                && number <= 3 * tracedGame.root().moves().length + 9
                && (isNoScore
                        || (event < trace.events().size() - 1
                                && trace.choiceAfter(event + 1).isEmpty()))
                && finding.mistakes().stream().allMatch(Mistake.WRONG_START::equals);
    }

    private Optional<String> badInput() {
        return unreadLine().or(this::missingPrint).or(this::otherPosition);
    }

    /** Returns the root's moves that the trace never makes, at any ply. */
    static List<String> neverPlayed(TracedGame tracedGame, Trace trace) {
        if (!tracedGame.hasEachMoveOnce()
                || tracedGame.naming().kind() == Naming.Kind.BOARD
                || tracedGame.naming().kind() == Naming.Kind.LIST_INDEX) {
            return List.of();
        }
        Cursor root = tracedGame.start();
        moves(trace.events(), tracedGame).distinct().forEach(root::take);
        return Arrays.stream(root.movesLeft())
                .mapToObj(tracedGame.root()::movePhrase)
                .toList();
    }

    /** Where enters and scores pair up, a line that looks like one is only other output. */
    private Optional<String> unreadLine() {
        return trace.firstNearMiss()
                .filter(miss -> trace.openNodes() != 0)
                .filter(miss -> trace.isRecorded()
                        || !tracedGame.hasRules()
                        || miss.number() <= trace.line(event)
                        || isIncomplete())
                .map(miss -> cannotRead(trace, miss));
    }

    private static String cannotRead(Trace trace, Trace.Line miss) {
        boolean isScore = miss.text().toLowerCase(Locale.ROOT).startsWith("score");
        return "line " + miss.number() + " cannot be read: " + miss.text() + "; "
                + (trace.isRecorded()
                        ? "the search must return its score, alone or in a tuple, a list or a dictionary"
                        : isScore
                                ? "print \"score\", a space, and the number or the tuple that is returned"
                                : TraceFormat.arrayAdvice(miss.text())
                                        .orElse(
                                                "print \"enter\", the move or the board, and at most α and β, with spaces between them"));
    }

    /** A crash leaves nodes open too, but what comes before it is in order. */
    private Optional<String> missingPrint() {
        List<TraceEvent> events = trace.events();
        int open = trace.isRecorded() ? 0 : trace.openNodes();
        boolean isOutOfStep = tracedGame.hasRules() ? fit.unexplained() > 0 : !isIncomplete() || open > ENOUGH_NODES;
        boolean endsInScore = events.get(events.size() - 1).descent() < 0;
        boolean isInLastReturns = open <= 2
                && event > 0
                && !isIncomplete()
                && events.subList(event - 1, events.size()).stream().allMatch(each -> each.descent() < 0);
        boolean neverScores = open == events.size() && open >= ENOUGH_NODES && isOutOfStep;
        if (open > 0 && (neverScores || (endsInScore && (isOutOfStep || isInLastReturns)))) {
            return Optional.of("it seems that a return has no print: " + Words.count(open, "node is", "nodes are")
                    + " entered and never scored, and the first sign of it is at " + where
                    + "; print \"score VALUE\" before every return, also at the leaves and at a cutoff");
        }
        boolean lacksEnters = open < -1
                && tracedGame.hasRules()
                && (isOutOfStep || tracedGame.span().to() < events.size() - 1);
        return lacksEnters
                ? Optional.of(Words.count(-open, "score has", "scores have")
                        + " no enter, and the first sign of it is at " + where + "; " + MEND_ENTER)
                : Optional.empty();
    }

    /** Says why the prints do not show which moves were made, if that may be all that is wrong. */
    Optional<String> unreadMoves() {
        Naming.Kind kind = tracedGame.naming().kind();
        boolean isIllegal = finding.isFirstNamed(Mistake.ILLEGAL_MOVE);
        if (isIllegal && trace.events().get(event) instanceof TraceEvent.Enter enter) {
            String printed = InputException.brief(enter.move());
            if (moves(tracedGame.events(), tracedGame).distinct().count() == 1
                    && kind == Naming.Kind.BOARD
                    && fit.legal() == 0) {
                return Optional.of("The boards do not show the moves.");
            }
            if (kind != Naming.Kind.BOARD
                    && (fit.legal() == 0
                            || moves(tracedGame.events(), tracedGame).distinct().count() == 1)
                    && (fit.entered() >= ENOUGH_NODES || !printed.matches("\\d+"))) {
                return Optional.of("The move \"" + printed + "\" at " + where
                        + " fits no numbering of this position's moves. Print the move that led to the node"
                        + (tracedGame.root() instanceof BoardGame ? ", or the contents of the board." : "."));
            }
        }
        boolean isOrderInDoubt = kind == Naming.Kind.LIST_INDEX
                ? !fit.earlyPlies().isEmpty() && !isIllegal
                : kind == Naming.Kind.ORDER && finding.isFirstNamed(Mistake.WRONG_SCORE);
        return isOrderInDoubt
                ? Optional.of("What is printed does not say which move was made, and in the usual order " + where
                        + " does not fit: " + finding.slip().what() + " "
                        + (kind == Naming.Kind.ORDER
                                ? "Give INPUT the program's names for its nodes, or print each child's index."
                                : "Print the move itself, or the board."))
                : Optional.empty();
    }

    private Optional<String> otherPosition() {
        boolean isOfRules = finding.isFirstNamed(Mistake.PLAYED_ON, Mistake.WRONG_SCORE)
                || (finding.isFirstNamed(Mistake.ILLEGAL_MOVE)
                        && trace.events().get(event).descent() > 0);
        List<String> unplayed = isOfRules && fit.entered() >= ENOUGH_NODES && trace.openNodes() <= 0
                ? neverPlayed(tracedGame, trace)
                : List.of();
        return unplayed.isEmpty() || unreadMoves().isPresent()
                ? Optional.empty()
                : Optional.of(
                        "this seems to be a search of another board than INPUT: it never plays "
                                + Words.either(unplayed) + ", and " + where
                                + " does not fit; give the board that the first search starts from, or print the board in place of the move");
    }

    private boolean isIncomplete() {
        return finding.isFirstNamed(Mistake.INCOMPLETE);
    }

    private static Stream<String> moves(List<TraceEvent> events, TracedGame tracedGame) {
        return events.stream().skip(tracedGame.span().printsRoot() ? 1 : 0).flatMap(TraceEvent::printedMove);
    }
}
