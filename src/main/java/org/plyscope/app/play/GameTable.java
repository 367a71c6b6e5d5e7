package org.plyscope.app.play;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.plyscope.app.model.Signal;
import org.plyscope.app.model.Threads;
import org.plyscope.app.model.Worker;
import org.plyscope.catalog.kind.BoardKind.Opening;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Mark;
import org.plyscope.search.SearchPlan;
import org.plyscope.teach.play.Computer;
import org.plyscope.teach.play.Contestant;
import org.plyscope.teach.play.Match;
import org.plyscope.teach.play.Move;
import org.plyscope.teach.play.MoveNames;
import org.plyscope.teach.play.Searcher;
import org.plyscope.text.InputException;

/**
 * The game being played, and who plays it. A computer moves only when {@link #think()} is called, so the caller sets the
 * pace. Whatever changes the game also drops the move that a computer was still working on.
 */
public final class GameTable {
    private final Signal changed = new Signal();
    private final Worker thinker;
    private final Analysis analysis;

    private Opening opening = Openings.FIRST;
    private Mark first = Mark.X;
    private Seats seats = new Seats(Seats.HUMAN, Seats.RULES);
    private Match match = Match.from(Openings.startedBy(opening, first));
    private int depth = SearchPlan.NO_DEPTH;
    private boolean wantsQuickWins = true;
    private boolean wantsHints;
    private boolean isPaused;
    private String refusal = "";
    private OptionalInt picked = OptionalInt.empty();

    public GameTable(Threads threads) {
        thinker = new Worker(threads);
        thinker.changed().listen(changed::fire);
        analysis = new Analysis(threads, changed);
    }

    public Signal changed() {
        return changed;
    }

    public Match match() {
        return match;
    }

    public BoardGame position() {
        return match.position();
    }

    public Analysis analysis() {
        return analysis;
    }

    public Worker thinker() {
        return thinker;
    }

    public Opening opening() {
        return opening;
    }

    public Mark first() {
        return first;
    }

    public void open(Opening other) {
        start(other, other.position().mover());
    }

    public void startWith(Mark side) {
        start(opening, side);
    }

    void newGame() {
        start(opening, first);
    }

    public Contestant player(Mark side) {
        return seats.at(side, position());
    }

    boolean isHuman(Mark side) {
        return player(side).equals(Seats.HUMAN);
    }

    public boolean hasHuman() {
        return isHuman(Mark.X) || isHuman(Mark.O);
    }

    /** The new player takes over the game as it stands. */
    public void seat(Mark side, Contestant player) {
        seats = seats.with(side, player);
        go(match, false);
    }

    void swapSides() {
        seats = seats.swapped();
        go(match, false);
    }

    public int depth() {
        return depth;
    }

    /** Sets how far the searches look. With {@link SearchPlan#NO_DEPTH}, it is as far as they can in a moment. */
    public void setDepth(int plies) {
        depth = plies;
        go(match, isPaused);
    }

    void toggleQuickWins() {
        wantsQuickWins = !wantsQuickWins;
        go(match.withQuickWins(quickWinsIn(position())), isPaused);
    }

    boolean wantsHints() {
        return wantsHints;
    }

    void toggleHints() {
        wantsHints = !wantsHints;
        picked = OptionalInt.empty();
        refusal = "";
        analyse();
    }

    public boolean isPaused() {
        return isPaused;
    }

    void setPaused(boolean paused) {
        go(match, paused);
    }

    public boolean isHumansTurn() {
        return !match.isOver() && isHuman(position().mover());
    }

    /** Whether {@link #think()} has something to do. */
    public boolean awaitsComputer() {
        return !match.isOver() && !isHumansTurn() && !isPaused && !thinker.isBusy();
    }

    public void think() {
        if (awaitsComputer() && player(position().mover()) instanceof Computer seated) {
            Computer computer = seated instanceof Searcher search
                    ? new Searcher(search.plan().withDepth(depth))
                    : seated;
            BoardGame position = position();
            thinker.start(
                    computer.title() + " is thinking",
                    budget -> computer.choose(position, budget),
                    move -> go(match.play(move), false),
                    why -> {
                        isPaused = true;
                        refusal = why;
                    });
        }
    }

    /** Makes a person's move, given by its name, or refuses it. */
    public void play(String name) {
        if (!match.isOver() && !isHumansTurn()) {
            refuse("It is " + position().mover() + "'s turn, and the computer plays "
                    + position().mover() + ".");
            return;
        }
        try {
            go(match.play(MoveNames.read(position(), name)), false);
        } catch (InputException illegal) {
            refuse(String.valueOf(illegal.getMessage()));
        }
    }

    boolean canTakeBack() {
        return lastTurn().isPresent();
    }

    /** Goes back to a person's last turn. Between computers it goes back one move, and pauses. */
    void takeBack() {
        lastTurn().ifPresent(index -> go(match.upTo(index), !hasHuman()));
    }

    /** Why the last thing that was tried did not happen; empty if it did. */
    String refusal() {
        return refusal;
    }

    void refuse(String why) {
        refusal = why;
        changed.fire();
    }

    /** The place of the move that the user is looking at, until the game next changes. */
    public OptionalInt picked() {
        return picked;
    }

    /** The place of the move that "Why this move?" is about: the one picked, or else a computer's last. */
    public OptionalInt inQuestion() {
        return picked.isPresent() ? picked : lastMove(move -> !move.isByHuman());
    }

    /** Two computers wait while the user looks at a move. */
    public void pick(int index) {
        if (!hasHuman() && !isPaused && !match.isOver()) {
            setPaused(true);
        }
        picked = OptionalInt.of(index);
        refuse("");
    }

    private OptionalInt lastTurn() {
        return lastMove(move -> !hasHuman() || isHuman(move.mover()));
    }

    private OptionalInt lastMove(Predicate<Move> wanted) {
        List<Move> moves = match.moves();
        return IntStream.range(0, moves.size())
                .filter(index -> wanted.test(moves.get(index)))
                .max();
    }

    private boolean quickWinsIn(BoardGame game) {
        return wantsQuickWins && !game.countsPoints();
    }

    private void start(Opening other, Mark side) {
        BoardGame start;
        try {
            start = Openings.startedBy(other, side);
        } catch (InputException outOfTurn) {
            refuse(outOfTurn.getMessage() + ".");
            return;
        }
        opening = other;
        first = side;
        go(Match.from(start, quickWinsIn(start)), false);
    }

    private void go(Match next, boolean paused) {
        match = next;
        isPaused = paused;
        refusal = "";
        picked = OptionalInt.empty();
        analyse();
        thinker.cancel();
    }

    private void analyse() {
        // Against a person, hints on the computer's turn would only flash by.
        analysis.restart(match, wantsHints && (isHumansTurn() || isPaused || !hasHuman()));
        changed.fire();
    }
}
