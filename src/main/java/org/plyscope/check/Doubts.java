package org.plyscope.check;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.plyscope.check.calls.Call;
import org.plyscope.check.calls.Freedoms;
import org.plyscope.check.infer.TracedGame;
import org.plyscope.check.judge.Hypothesis;
import org.plyscope.check.judge.OpenNode;
import org.plyscope.check.trace.TraceEvent;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Position;
import org.plyscope.search.Trait;
import org.plyscope.teach.mistake.Effect;
import org.plyscope.teach.mistake.Mistake;

/** Tells how a right program could have printed what looks like a mistake. Each answer goes on from the word "unless". */
final class Doubts {
    static final String UNSEEN_MOVES =
            "some moves make no call, as when a table is asked or the end of the game is seen before the call. To settle it, make one call for every move";

    static final String EXTRA_TURNS =
            "your game has passes or extra turns, or one call plays a move and its reply. To settle it, give the game with --rules";
    private static final String ANY_FREEDOM = "a player moves twice, one call plays a move and its reply, or "
            + UNSEEN_MOVES + ", or give the game with --rules";

    private Doubts() {}

    static String anotherSearch(int line) {
        return "another search starts at line " + line
                + ". To settle it, print \"best MOVE\" after each search, or give its root a call of its own";
    }

    /**
     * The rules show which moves can go unseen, but not all that those do to a window, nor what an earlier search left in
     * a table. So where a program may have such moves, only a habit counts, or a slip that they cannot cause.
     */
    static Optional<String> withRules(CheckedSearch search, boolean hidesMoves) {
        Finding finding = search.finding();
        boolean mayHaveTable = search.tracedGame().span().from() > 0
                || (search.evidence().mayHaveTable() && !finding.slip().returnsUntried());
        boolean isOpen = ((hidesMoves || mayHaveTable) && !finding.isAHabit() && !isBeyondUnseenMoves(finding))
                || ((hidesMoves || finding.isFirstNamed(Mistake.MISSED_CUTOFF)) && stopsAtATie(finding))
                || mayBeMisread(finding)
                || (search.fit().mayHide().contains(TracedGame.Hidden.ENDS)
                        && (startsNarrowed(finding) || hasOnlyEnds(finding) || hasWonUnseen(finding)));
        return Optional.of(UNSEEN_MOVES).filter(words -> isOpen);
    }

    /** Without the rules, a mistake must stand however the search is read, and whichever freedoms the program takes. */
    static Optional<String> withoutRules(CheckedSearch search, CheckedSearch likeliest, List<CheckedSearch> readings) {
        Finding finding = search.finding();
        // An update or a cutoff before the first call may come of a move that made none.
        boolean isCertain = finding.slip().isDecision()
                ? !mayComeOfAnEarlierSearch(likeliest.finding())
                        && !mayBeMisread(finding)
                        && isImpossible(finding, isRare(likeliest.finding()), readings)
                : finding.isFirstNamed(Mistake.INCOMPLETE, Mistake.MISSED_CUTOFF, Mistake.NARROW_WINDOW)
                        && !startsNarrowed(finding);
        return Optional.of(ANY_FREEDOM).filter(words -> !isCertain);
    }

    /** What an earlier search has left in a table can move a window or a value. A root that prints nothing may hide one. */
    private static boolean mayComeOfAnEarlierSearch(Finding finding) {
        return finding.around().diagnosis().slips() < Policy.OFTEN
                && (finding.span().from() > 0 || (isAtASilentRoot(finding) && finding.unexplained() > 0));
    }

    /**
     * These mistakes show in nearly any search. A few in a later one, after a right one, more likely mean that a table
     * has cut it so short that its start or its sides were misread.
     */
    private static boolean mayBeMisread(Finding finding) {
        return finding.span().from() > 0
                && finding.around().diagnosis().slips() < Policy.MANY
                && (finding.isFirstNamed(Mistake.WRONG_PLAYER, Mistake.SIGN)
                        || finding.mistakes().contains(Mistake.ROOT_WINDOW));
    }

    private static boolean isAtASilentRoot(Finding finding) {
        return finding.slip().open().size() == 1 && !finding.span().printsRoot();
    }

    /** The first call may be a later move of a root that prints nothing, whose first made no call and moved one end. */
    private static boolean startsNarrowed(Finding finding) {
        return finding.isFirstNamed(Mistake.NARROW_WINDOW)
                && finding.hypothesis().tracedGame().events().get(0) instanceof TraceEvent.Enter first
                && !first.move().equals(TraceEvent.ROOT)
                && first.window() != null
                && first.window().alpha() < first.window().beta()
                && first.window().alpha() != -first.window().beta();
    }

    /** Each player may cut at a tie or go on, and unseen moves can hide which. */
    private static boolean stopsAtATie(Finding finding) {
        return finding.slip().isDecision()
                && finding.around().stopsEarly()
                && finding.slip().node().frame().best()
                        == finding.slip().node().frame().given().beta();
    }

    /** A node whose moves all end the game need make no call, and may clamp its value to a window that is not printed. */
    private static boolean hasOnlyEnds(Finding finding) {
        Position node = finding.slip().returnsUntried() ? finding.slip().node().position() : null;
        return node instanceof BoardGame
                && !node.isOver()
                && Arrays.stream(node.moves()).allMatch(move -> node.play(move).isOver());
    }

    /**
     * Once the root has won without a call, its window is closed, and a node may stop anywhere. A root that prints itself
     * gives reason to think so only if it has passed over the winning move.
     */
    private static boolean hasWonUnseen(Finding finding) {
        Position root = finding.hypothesis().root();
        boolean isSilent = !finding.span().printsRoot();
        List<OpenNode> open = finding.slip().open();
        return (finding.slip().returnsUntried()
                        || (finding.slip().isDecision() && finding.around().stopsEarly()))
                && root instanceof BoardGame
                && Arrays.stream(root.moves())
                        .takeWhile(move -> isSilent
                                || (open.size() > 1
                                        && move != open.get(1).frame().move()))
                        .mapToObj(root::play)
                        .anyMatch(next -> next.isOver() && root.turn().sign() * next.score() > 0);
    }

    /** Such moves change no leaf, and no value of a root that has tried every move. */
    private static boolean isBeyondUnseenMoves(Finding finding) {
        if (!finding.slip().isDecision()) {
            return finding.isFirstNamed(Mistake.PLAYED_ON, Mistake.ILLEGAL_MOVE)
                    || (finding.isFirstNamed(Mistake.INCOMPLETE) && !isAtASilentRoot(finding));
        }
        OpenNode node = finding.slip().node();
        boolean isLast = finding.event() == finding.span().to() - 1;
        return node.frame().children().count() == 0
                || (isLast && !node.hasMovesLeft())
                || (finding.isFirstNamed(Mistake.ROOT_WINDOW)
                        && finding.hypothesis().tracedGame().printsWindows());
    }

    private static boolean isImpossible(Finding finding, boolean isRare, List<CheckedSearch> readings) {
        SlipsNearby around = finding.around();
        boolean isOften = around.diagnosis().slips() >= Policy.OFTEN;
        boolean areValuesRight = !around.diagnosis().hasWrongValues() && finding.unexplained() == 0;
        boolean mustPrune = readings.get(0).attempts().stream()
                .allMatch(each -> each.hypothesis().algorithm().has(Trait.WINDOW));
        // No freedom makes a node say "cutoff" with nothing to show for it, or miss cutoffs again and again.
        if (areValuesRight
                && (finding.hypothesis().tracedGame().printsWindows()
                        ? around.stopsEarly()
                        : mustPrune && isOften && around.onlyWastesWork())) {
            return true;
        }
        Freedoms own = freedoms(finding.hypothesis());
        List<Freedoms> all = readings.stream()
                .filter(each -> !each.isLenient())
                .flatMap(each -> each.attempts().stream())
                .map(each -> freedoms(each.hypothesis()))
                .toList();
        boolean isOfWindowsAlone = isOften
                && !around.diagnosis().hasWrongValues()
                && (finding.unexplained() == 0 || finding.isFirstNamed(Mistake.WINDOW_LEAK));
        // Two plies in a call can account for nearly anything. So they are assumed where they show, and in a few odd
        // slips.
        boolean mayPlayTwoPlies = all.stream()
                .filter(Freedoms::allowTwoPliesInACall)
                .anyMatch(each -> isRare || each.reopenAWindow() || (!isOfWindowsAlone && each.returnEarlierValues()));
        // The first slip must be impossible itself, or be of one habit with a slip that is.
        return around.wrongCalls()
                        .limit(finding.unexplained() == 0 ? Long.MAX_VALUE : 1)
                        .anyMatch(call -> !own.allow(call))
                && all.stream().noneMatch(Freedoms::allowEveryCall)
                && !mayPlayTwoPlies;
    }

    /** Slips with one cause need not be many. But a drift is no such cause, since it fits any number. */
    static boolean isRare(Finding finding) {
        int slips = finding.around().diagnosis().slips();
        int explained = slips - finding.unexplained();
        // A single odd call can slip at each of its moves.
        if (finding.effect() == Effect.WRONG_RESULT
                && finding.around().wrongCalls().count() == 1) {
            return true;
        }
        return finding.isFirstNamed(Mistake.DRIFTING_VALUE)
                ? explained < Policy.MANY
                : slips < Policy.MANY && explained < (finding.around().onlyWastesWork() ? slips : Policy.OFTEN);
    }

    private static Freedoms freedoms(Hypothesis hypothesis) {
        return new Freedoms(((Call) hypothesis.root()).tree(), hypothesis.root().turn(), hypothesis.rules());
    }
}
