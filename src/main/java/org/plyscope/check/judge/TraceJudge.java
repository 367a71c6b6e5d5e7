package org.plyscope.check.judge;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import org.plyscope.check.judge.KnownFaults.Quirk;
import org.plyscope.check.trace.TraceEvent;
import org.plyscope.game.Interval;
import org.plyscope.game.Position;
import org.plyscope.search.SearchListener;
import org.plyscope.search.Trait;
import org.plyscope.teach.mistake.CallFrame;
import org.plyscope.teach.mistake.Decision;
import org.plyscope.teach.mistake.Mean;
import org.plyscope.teach.mistake.Mistake;
import org.plyscope.text.InputException;
import org.plyscope.tree.Window;

/**
 * Follows a trace under one hypothesis, and judges each event. After a slip it goes on with the program's own numbers, so
 * that one slip does not make all the rest wrong.
 */
public final class TraceJudge {

    private final Hypothesis hypothesis;
    private final List<TraceEvent> events;
    private final Observer observer;
    private final Complaints complaints;
    private final boolean printsRoot;
    private final boolean hasKnownFaults;
    private final Deque<OpenNode> path = new ArrayDeque<>();
    private final ProvenValues table;
    private final UnseenMoves unseen;
    private final Slips slips;
    private PrintedNumbers numbers;
    /** The first window with an infinite end shows how the program writes infinity. */
    private boolean hasSeenOpenEnd;

    private int next;
    private boolean printsInfinity;
    /** Until a game has ended with it, the highest score may be a mere estimate. */
    private boolean hasSeenBestWin;

    public TraceJudge(Hypothesis hypothesis, Observer observer) {
        this.hypothesis = hypothesis;
        this.observer = observer;
        events = hypothesis.tracedGame().events();
        printsRoot = hypothesis.tracedGame().span().printsRoot();
        hasKnownFaults = !hypothesis.known().equals(KnownFaults.NONE);
        complaints = new Complaints(hypothesis);
        table = new ProvenValues(hypothesis.tracedGame());
        unseen = new UnseenMoves(hypothesis, table, observer);
        slips = new Slips(hypothesis, observer, path, () -> next);
        numbers = new PrintedNumbers(hypothesis.scale(), Interval.ALL);
    }

    /** Walks to the first slip, and at most this many events further. */
    public Optional<WrongEvent> run(int eventsAfterSlip) {
        return run(eventsAfterSlip, Integer.MAX_VALUE);
    }

    /** Returns how many slips there are among the first events. */
    public int countSlips(int end) {
        run(end, end);
        return slips.count();
    }

    private Optional<WrongEvent> run(int eventsAfterSlip, int end) {
        CallFrame root = CallFrame.root(hypothesis.rules(), hypothesis.root().turn());
        Window window = printsRoot ? ((TraceEvent.Enter) events.get(0)).window() : null;
        path.push(new OpenNode(hypothesis.tracedGame().start(), printsRoot ? 0 : -1, withWindow(root, window)));
        observer.entered(path.element().frame, SearchListener.NO_MOVE);
        for (next = printsRoot ? 1 : 0; next < events.size() && !path.isEmpty(); next++) {
            if (next >= end
                    || (slips.first().isPresent() && next - slips.first().get().event() > eventsAfterSlip)) {
                return slips.first();
            }
            take(events.get(next), path.element());
        }
        finish();
        return slips.first();
    }

    /** Returns whether a node may leave its other moves untried. */
    public boolean mayStop(CallFrame node) {
        // Only a slip, or a player who goes on at a tie, shuts a window.
        // What a program does inside such a window says nothing more.
        boolean mayBeShut = node.rules().goesOnAtATie() != null
                || ((slips.first().isPresent() || hasKnownFaults) && node.isWindowKnown());
        boolean isShut = mayBeShut
                && node.children().count() > 0
                && node.rules()
                        .conventions()
                        .cuts(node.given().alpha(), node.given().beta());
        // Where the root's window ends at the best score, that score causes a cutoff though it stands for infinity.
        boolean stopsAtWin = hypothesis.winIsBound()
                || (hypothesis.algorithm().has(Trait.STOPS_AT_BEST)
                        && hypothesis.scale().onlySignCounts());
        return node.cuts()
                || (hypothesis.algorithm().has(Trait.CHANCE) && node.isRefutedShortOfChance())
                || isShut
                || (stopsAtWin
                        && hasSeenBestWin
                        && node.reaches(hypothesis.scale().wins()))
                || (!numbers.opening().equals(Interval.ALL) && node.reaches(numbers.opening()));
    }

    /** Returns whether a node must. A loop over the root's moves outside the recursion need have no test. */
    public boolean mustStop(CallFrame node) {
        return node.cuts() && (printsRoot || node.parent() != null);
    }

    private void take(TraceEvent event, OpenNode node) {
        if (event instanceof TraceEvent.Enter enter) {
            enter(node, enter);
        } else if (event instanceof TraceEvent.Score score) {
            leave(node, score.value());
        } else if (unseen.mayBeAt(node)) {
            return; // an update or a cutoff may come of a move that is unseen
        } else if (node.frame.children().count() == 0) {
            slips.add(
                    () -> complaints.nothingTakenIn(node.frame, event),
                    event instanceof TraceEvent.Cutoff ? List.of(Mistake.EARLY_CUTOFF) : List.of());
        } else if (event instanceof TraceEvent.Update update) {
            update(node.frame, update.value());
        } else {
            judgeStop(node, true);
            node.saidCutoff = true;
        }
    }

    private void enter(OpenNode parent, TraceEvent.Enter event) {
        int move = parent.cursor.take(event.move());
        CallFrame last = parent.lastChild;
        boolean isRepeat = move == SearchListener.NO_MOVE
                && last != null
                && last.move() != move
                && last.move() == parent.cursor.find(event.move());
        if (isRepeat && last != null && hypothesis.known().has(Quirk.SEARCHES_A_MOVE_TWICE)) {
            parent.frame = Objects.requireNonNull(last.parent());
            move = last.move();
        }
        Position from = parent.position();
        if (from != null && move != SearchListener.NO_MOVE) {
            enterLegal(parent, move, from.moveName(move), event.window());
            return;
        }
        if (parent.cursor.isLeaf()) {
            slips.add(() -> complaints.noSuchMove(parent, event.move()), List.of(Mistake.PLAYED_ON), Quirk.PLAYS_ON);
        } else {
            slips.add(
                    () -> complaints.noSuchMove(parent, event.move()),
                    List.of(Mistake.ILLEGAL_MOVE),
                    isRepeat ? Quirk.SEARCHES_A_MOVE_TWICE : null);
        }
        push(parent, withWindow(parent.frame.child(move, InputException.brief(event.move())), event.window()));
    }

    private void enterLegal(OpenNode parent, int move, String name, @Nullable Window window) {

        if (window != null && hypothesis.algorithm().has(Trait.WINDOW) && hasSeenOpenEnd) {
            explainNarrowing(parent, move, window);
        }
        if (parent.saidCutoff) {
            slips.add(
                    () -> complaints.goesOnAfterCutoff(parent.frame),
                    List.of(Mistake.MISSED_CUTOFF),
                    Quirk.GOES_ON_AFTER_CUTOFF);
        }
        if (parent.frame.children().count() > 0) {
            judgeStop(parent, false);
        }
        // Another order is one habit. Counted at every move, it would make a misreading of the moves look better.
        if (slips.first().isEmpty() && hypothesis.keepsOrder() && parent.cursor.hasSkipped(hypothesis.isReversed())) {
            slips.add(() -> complaints.outOfOrder(parent, name), List.of());
        }
        push(parent, withWindow(parent.frame.child(move, name), window));
    }

    /** A window that is narrower than is due may hold a bound from a table, or the value of an unseen move. */
    private void explainNarrowing(OpenNode parent, int move, Window printed) {
        CallFrame node = parent.frame;
        CallFrame child = node.child(move, "");
        Window held = child.asHandedDown(child.shown(numbers.window(printed, child.shown(child.given()))))
                .flipped();
        boolean isNarrower = held.alpha() >= node.alpha()
                && held.beta() <= node.given().beta()
                && (held.alpha() > node.alpha() || held.beta() < node.given().beta());
        if (isNarrower && node.children().count() == 0 && table.mayHold(parent)) {
            parent.frame = node.enteredWith(held);
            observer.usedTable();
        } else if (isNarrower && unseen.areAllowed()) {
            takeUnseen(parent, held.alpha());
        }
    }

    private void takeUnseen(OpenNode node, double value) {
        if (unseen.mayGive(node, value)) {
            push(node, node.frame.child(SearchListener.NO_MOVE, "unseen"));
            pop(0.0 - value);
        }
    }

    private void push(OpenNode parent, CallFrame node) {
        path.push(new OpenNode(parent.cursor.child(node.move()), next, node));
        observer.entered(node, node.move());
    }

    private CallFrame withWindow(CallFrame node, @Nullable Window printed) {
        if (printed == null || !hypothesis.algorithm().has(Trait.WINDOW)) {
            return node;
        }
        CallFrame parent = node.parent();
        Window due = node.given();
        if (!hasSeenOpenEnd && (Double.isInfinite(due.alpha()) || Double.isInfinite(due.beta()))) {
            hasSeenOpenEnd = true;
            Interval infinities = PrintedNumbers.infinitiesIn(printed, node);
            if (hypothesis.scale().isSpannedBy(infinities)) {
                numbers = new PrintedNumbers(hypothesis.scale(), infinities);
            } else if (due.equals(Window.FULL)
                    && !hypothesis.hasOwnWindow()
                    && (parent == null || printed.alpha() <= printed.beta())) {
                slips.add(() -> complaints.narrowWindow(node, printed), List.of(Mistake.NARROW_WINDOW));
                return node.enteredWith(node.shown(printed));
            }
        }
        Window window = node.shown(numbers.window(printed, node.shown(due)));
        // A right window that has the first one's ends shows nothing: a program that never narrows would print it too.
        boolean isTelling = !window.equals(due) || due.equals(Window.FULL) || !numbers.isOpening(printed);
        if (parent != null && isTelling) {
            slips.judge(
                    parent,
                    new Decision.HandsDown(node.asHandedDown(window)),
                    window.equals(due),
                    () -> complaints.window(parent, node, printed));
        } else if (!window.equals(due)) {
            slips.add(() -> complaints.rootWindow(node, printed), List.of());
        }
        return node.enteredWith(window);
    }

    /** Programs print the value held, the child's value from either side, or the bound. */
    private void update(CallFrame node, double printed) {
        if (node.isChance()) {
            return; // there are too many ways to keep a running sum, and the score will tell
        }
        double last = node.children().last();
        double asReturned = hypothesis.algorithm().has(Trait.MOVERS_SIDE) ? 0.0 - last : last;
        double bound = hypothesis.algorithm().has(Trait.WINDOW) && node.cuts() ? node.alphaBefore() : node.alpha();
        boolean isRight = printed == node.shown(node.best())
                || DoubleStream.of(node.best(), last, asReturned, node.alpha(), bound, node.returned())
                        .map(node::shown)
                        .anyMatch(due -> numbers.score(printed, due) == due
                                || (hypothesis.algorithm().has(Trait.CHANCE) && Mean.standsFor(printed, due)));
        slips.judge(node, new Decision.Holds(node.shown(printed)), isRight, () -> complaints.update(node, printed));
    }

    private void judgeStop(OpenNode node, boolean stops) {
        CallFrame frame = node.frame;
        if (!mustStop(frame) && (mayStop(frame) || (stops && isStopExcused(node)))) {
            return;
        }
        boolean isRight = stops == mustStop(frame);
        // A program that says "cutoff" knows that it has moves left.
        boolean stopsSilently = events.get(next) instanceof TraceEvent.Score;
        if (!isRight
                && stopsSilently
                && slips.first().isEmpty()
                && !hasKnownFaults
                && LeftoverMarks.explain(node, hypothesis.tracedGame(), next)) {
            slips.keepIfFirst(() -> complaints.stop(node, true), List.of(Mistake.ILLEGAL_MOVE), true, null);
        }
        slips.judge(frame, new Decision.Stops(stops), isRight, () -> complaints.stop(node, stops));
    }

    /** Without the rules, a program that says "cutoff" may hold a win, which no other move can beat. */
    private boolean isStopExcused(OpenNode node) {
        return hypothesis.tracedGame().hasRules()
                ? unseen.areAllowed() && unseen.explainStop(path)
                : node.frame.reaches(hypothesis.scale().wins());
    }

    private void leave(OpenNode node, double score) {
        Position position = node.position();
        boolean isMove =
                Double.isNaN(score) || (path.size() == 1 && hypothesis.known().has(Quirk.ROOT_RETURNS_A_MOVE));
        double printed = isMove ? node.frame.shown(node.frame.returned()) : score;
        if (unseen.areAllowed() && position != null && !node.cursor.isLeaf()) {
            double own = node.frame.shown(printed);
            if (node.frame.children().count() == 0
                    ? !table.settles(position, node.frame, own)
                    : own > node.frame.returned()) {
                takeUnseen(node, own);
            }
        }
        CallFrame frame = node.frame;
        double value = frame.shown(printed);
        if (frame.children().count() > 0) {
            if (node.cursor.hasMovesLeft() && !node.saidCutoff) {
                judgeStop(node, true);
            }
            observer.stopped(node);
            value = frame.shown(numbers.returned(printed, frame, printsInfinity));
            slips.judge(
                    frame,
                    new Decision.Returns(value),
                    value == frame.returned() || (unseen.areAllowed() && unseen.explainClamp(path, value)),
                    () -> complaints.value(frame, printed));
            if (hypothesis.hasTable() && position != null) {
                table.put(position, frame, value);
            }
        } else if (position != null && node.cursor.isLeaf()) {
            printsInfinity |= Double.isInfinite(printed);
            hasSeenBestWin |= position.isOver()
                    && Math.abs(printed) >= hypothesis.scale().wins().high();
            value = leafValue(frame, position, printed);
            if (unseen.areAllowed()) {
                table.put(position, frame, value);
            }
        } else if (position != null && !table.settles(position, frame, value)) {
            List<Mistake> fit = slips.first().isEmpty() && LeftoverMarks.explain(node, hypothesis.tracedGame(), next)
                    ? List.of(Mistake.ILLEGAL_MOVE, Mistake.WRONG_SCORE)
                    : List.of(Mistake.EARLY_CUTOFF, Mistake.WRONG_SCORE);
            slips.add(() -> complaints.notOver(frame, table.cameBefore(position)), fit);
        }
        pop(value);
    }

    private double leafValue(CallFrame leaf, Position position, double printed) {
        double score = position.isOver() ? position.score() : position.estimate();
        double due = leaf.shown(leaf.turn().sign() * score + 0.0);
        boolean isOwn = hypothesis.scale().isOwnChoice(position);
        double value = isOwn ? printed : numbers.score(printed, due);
        if (hypothesis.tracedGame().hasRules() && (position.isOver() || !isOwn)) {
            double got = isOwn ? Math.signum(value) : value;
            double right = isOwn ? Math.signum(due) : due;
            slips.judge(
                    leaf,
                    new Decision.ScoresLeaf(got == -right),
                    got == right,
                    () -> complaints.leaf(leaf, position, printed, due));
        }
        double forMax = leaf.turn().sign() * leaf.shown(value);
        if (Double.isFinite(forMax)
                && (forMax < numbers.opening().low()
                        || forMax > numbers.opening().high())) {
            slips.add(() -> complaints.outsideWindow(leaf, printed), List.of(Mistake.NARROW_WINDOW));
        }
        return leaf.shown(value);
    }

    private void pop(double value) {
        OpenNode node = path.pop();
        OpenNode parent = path.peek();
        if (parent != null) {
            parent.frame = parent.frame.takeIn(node.frame, value);
            parent.lastChild = node.frame;
        }
        observer.left(node, value, parent == null ? null : parent.frame);
    }

    private void finish() {
        OpenNode node = path.peek();
        if (node == null) {
            return;
        }
        if (!printsRoot
                && path.size() == 1
                && node.frame.children().count() > 0
                && (!node.cursor.hasMovesLeft() || mayStop(node.frame) || isStopExcused(node))) {
            observer.stopped(node);
            pop(node.frame.returned());
        } else {
            slips.add(() -> complaints.incomplete(node.frame), List.of(Mistake.INCOMPLETE));
        }
    }
}
