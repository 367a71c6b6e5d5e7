package org.plyscope.teach.check;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.plyscope.input.trace.Trace;
import org.plyscope.input.trace.TraceEvent;
import org.plyscope.teach.check.infer.Cursor;
import org.plyscope.teach.check.infer.Naming;
import org.plyscope.teach.check.infer.Plausibility;
import org.plyscope.teach.check.infer.TracedGame;
import org.plyscope.teach.mistake.Mistake;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;

/** Tells a faulty print from a faulty search. A search is blamed only for what could be read of it. */
final class PrintFaults {
    /** A shorter search says too little about its position. */
    private static final int ENOUGH_NODES = 10;

    private final Trace trace;
    private final Plausibility fit;
    private final TracedGame tracedGame;
    private final Finding finding;
    private final int event;
    private final String where;

    private PrintFaults(Trace trace, CheckedSearch outcome, Finding finding) {
        this.trace = trace;
        this.finding = finding;
        fit = outcome.fit();
        tracedGame = outcome.tracedGame();
        event = tracedGame.span().from()
                + Math.min(finding.slip().event(), tracedGame.events().size() - 1);
        where = "line " + trace.line(event);
    }

    /** Throws an InputException, with the line and the mend, if a finding may be only a fault of the prints. */
    static void ruleOut(Trace trace, CheckedSearch outcome, Finding finding) {
        PrintFaults faults = new PrintFaults(trace, outcome, finding);
        faults.checkLinesAreRead();
        if (!trace.isRecorded()) {
            faults.checkPrintsPairUp();
        }
        faults.checkMovesAreRead();
        faults.checkPosition();
    }

    /** Returns the root's moves that the trace never makes, at any ply. */
    static List<String> neverPlayed(TracedGame tracedGame, Trace trace) {
        if (!tracedGame.kind().hasEachMoveOnce()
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
    private void checkLinesAreRead() {
        Trace.Line miss = trace.firstNearMiss().orElse(null);
        if (miss == null
                || trace.openNodes() == 0
                || (!trace.isRecorded() && miss.number() > trace.line(event) && !isIncomplete())) {
            return;
        }
        boolean isScore = miss.text().toLowerCase(Locale.ROOT).startsWith("score");
        throw new InputException(
                "line " + miss.number() + " cannot be read: " + miss.text() + "; "
                        + (trace.isRecorded()
                                ? "the search must return its score, alone or in a tuple, a list or a dictionary"
                                : isScore
                                        ? "print \"score\", a space, and the number or the tuple that is returned"
                                        : "print \"enter\", the move or the board, and at most α and β, with spaces between them"));
    }

    /** A crash leaves nodes open too, but what comes before it is in order. */
    private void checkPrintsPairUp() {
        List<TraceEvent> events = trace.events();
        int open = trace.openNodes();
        boolean endsInScore = events.get(events.size() - 1).descent() < 0;
        boolean isInLastReturns = open <= 2
                && event > 0
                && !isIncomplete()
                && events.subList(event - 1, events.size()).stream().allMatch(each -> each.descent() < 0);
        boolean neverScores = open == events.size() && open >= ENOUGH_NODES && fit.unexplained() > 0;
        InputException.refuseIf(
                open > 0 && (neverScores || (endsInScore && (fit.unexplained() > 0 || isInLastReturns))),
                "it seems that a return has no print: " + Words.count(open, "node is", "nodes are")
                        + " entered and never scored, and the first sign of it is at " + where
                        + "; print \"score VALUE\" before every return, also at the leaves and at a cutoff");
        int end = tracedGame.span().to();
        boolean endsTooSoon = end < events.size() - 1 && fit.unexplained() == 0 && open < -1;
        InputException.refuseIf(
                open < 0 && (endsTooSoon || (open < -1 && fit.unexplained() > 0)),
                Words.count(-open, "score has", "scores have") + " no enter, and the first sign of it is at " + where
                        + "; print \"enter\" first thing in the search, before any return, and \"score\" once a call");
    }

    private void checkMovesAreRead() {
        Naming.Kind kind = tracedGame.naming().kind();
        boolean isIllegal = finding.isFirstNamed(Mistake.ILLEGAL_MOVE);
        if (isIllegal && trace.events().get(event) instanceof TraceEvent.Enter enter) {
            String printed = InputException.brief(enter.move());
            InputException.refuseIf(
                    kind == Naming.Kind.BOARD
                            && fit.legal() == 0
                            && moves(tracedGame.events(), tracedGame).distinct().count() == 1,
                    "every node shows the same board (" + where + "); the search must show the board after its move");
            InputException.refuseIf(
                    kind != Naming.Kind.BOARD
                            && (fit.legal() == 0
                                    || moves(tracedGame.events(), tracedGame)
                                                    .distinct()
                                                    .count()
                                            == 1)
                            && (fit.entered() >= ENOUGH_NODES || !printed.matches("\\d+")),
                    "the move \"" + printed + "\" at " + where + " fits no numbering of this position's moves;"
                            + " print the move that led to the node, or the contents of the board");
        }
        boolean isOrderInDoubt = kind == Naming.Kind.LIST_INDEX
                ? !fit.earlyPlies().isEmpty() && !isIllegal
                : kind == Naming.Kind.ORDER && finding.isFirstNamed(Mistake.WRONG_SCORE);
        InputException.refuseIf(
                isOrderInDoubt,
                "what is printed does not say which move was made, and in the usual order " + where + " does not fit ("
                        + finding.slip().what() + "); "
                        + (kind == Naming.Kind.ORDER
                                ? "give INPUT the program's names for its nodes, or print each child's index"
                                : "print the move itself, or the board"));
    }

    private void checkPosition() {
        boolean isOfRules = Stream.of(Mistake.PLAYED_ON, Mistake.WRONG_SCORE).anyMatch(finding::isFirstNamed)
                || (finding.isFirstNamed(Mistake.ILLEGAL_MOVE)
                        && trace.events().get(event).descent() > 0);
        List<String> unplayed = isOfRules && fit.entered() >= ENOUGH_NODES && trace.openNodes() <= 0
                ? neverPlayed(tracedGame, trace)
                : List.of();
        if (!unplayed.isEmpty()) {
            throw new InputException("this seems to be a search of another board than INPUT: it never plays "
                    + Words.either(unplayed) + ", and " + where + " does not fit; give the board that the"
                    + " first search starts from, or print the board in place of the move");
        }
    }

    private boolean isIncomplete() {
        return finding.isFirstNamed(Mistake.INCOMPLETE);
    }

    private static Stream<String> moves(List<TraceEvent> events, TracedGame tracedGame) {
        return events.stream().skip(tracedGame.span().printsRoot() ? 1 : 0).flatMap(TraceEvent::printedMove);
    }
}
