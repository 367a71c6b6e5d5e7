package org.plyscope.teach.check;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.Features;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.search.Trait;
import org.plyscope.teach.check.judge.Hypothesis;
import org.plyscope.teach.check.judge.Observer;
import org.plyscope.teach.check.judge.OpenNode;
import org.plyscope.teach.mistake.CallFrame;
import org.plyscope.teach.mistake.Mean;
import org.plyscope.text.Words;

/** What a right search has shown of its program, and so which mistakes it could not have shown. */
final class Evidence implements Observer {
    /** A move of the root, its value from the root's side, and whether that is only an upper bound. */
    record Option(int event, int move, double value, boolean isBound) {}

    private static final String OWN_ESTIMATES =
            "The estimates at the horizon are the program's own, and were not checked.";

    private final List<Option> options = new ArrayList<>();
    private final Set<Player> cutOff = EnumSet.noneOf(Player.class);
    private final Set<Player> belowZero = EnumSet.noneOf(Player.class);
    private boolean hasDeepBound;
    private boolean hasEarlierBest;
    private boolean hasWindows;
    private boolean hasEstimates;
    private boolean hasUnevenOdds;
    private int earlyStops;
    private int tableHits;
    private final Hypothesis hypothesis;

    Evidence(Hypothesis hypothesis) {
        this.hypothesis = hypothesis;
    }

    @Override
    public void left(OpenNode open, double value, @Nullable CallFrame parent) {
        CallFrame node = open.frame();
        Position position = open.position();
        hasWindows |= node.isWindowKnown();
        if (node.children().count() > 0) {
            noteInner(open, node);
        } else if (position != null && !position.isOver()) {
            boolean isHit = open.hasMovesLeft();
            tableHits += isHit ? 1 : 0;
            hasEstimates |= !isHit && hypothesis.scale().isOwnChoice(position);
        }
        if (parent != null && parent.parent() == null && !parent.isChance()) {
            boolean isBound = node.turn() != parent.turn()
                    ? value >= node.given().beta()
                            || (node.isRefutedShortOfChance()
                                    && hypothesis.algorithm().has(Trait.CHANCE))
                    : value <= node.given().alpha();
            options.add(new Option(open.event(), node.move(), parent.children().last(), isBound));
        }
    }

    private void noteInner(OpenNode open, CallFrame node) {
        earlyStops += open.hasMovesLeft() ? 1 : 0;
        if (node.isChance()) {
            hasUnevenOdds |= !Mean.standsFor(
                    node.children().mean().plain() / node.children().count(), node.best());
            return;
        }
        hasEarlierBest |= node.children().last() != node.best();
        if (node.best() < 0) {
            belowZero.add(node.turn());
        }
        // The bound next to hand is that of the opponent's nearest node.
        CallFrame parent = node.parent();
        while (parent != null && parent.turn() == node.turn()) {
            parent = parent.parent();
        }
        // With its windows printed, a program shows a bound from further up even where that cuts nothing.
        hasDeepBound |= parent != null && node.isWindowKnown() && node.given().beta() < -parent.best();
        if (parent != null && node.cuts() && open.hasMovesLeft()) {
            cutOff.add(node.turn());
            hasDeepBound |= node.best() < -parent.best();
        }
    }

    List<Option> options() {
        return options;
    }

    int tableHits() {
        return tableHits;
    }

    /** Says what none of these searches could have shown. There is at least one. */
    static List<String> blindSpots(List<Evidence> all, boolean mayPrune) {
        if (all.get(0).hypothesis.algorithm().has(Trait.CHANCE)) {
            return ofChance(all);
        }
        List<String> unseen = new ArrayList<>();
        if (mayPrune) {
            missing(all, each -> each.cutOff)
                    .ifPresent(who -> unseen.add("a missed cutoff (none was due at a " + who + "node)"));
            if (all.stream().noneMatch(each -> each.hasDeepBound)) {
                unseen.add("a lost bound from further up (none mattered)");
            }
        }
        missing(all, each -> each.belowZero)
                .ifPresent(
                        who -> unseen.add("a best value that starts at 0 (no " + who + "node was worse off than 0)"));
        if (all.stream().noneMatch(each -> each.hasEarlierBest)) {
            unseen.add("the last value taken for the best (it always was the best)");
        }
        List<String> notes = new ArrayList<>();
        if (!unseen.isEmpty()) {
            notes.add("This trace could not have shown " + Words.either(unseen) + ".");
            RevealingPositions.advice(all.get(0).hypothesis.tracedGame().kind()).ifPresent(notes::add);
        }
        if (mayPrune && all.stream().noneMatch(each -> each.hasWindows)) {
            notes.add("It shows no α and β, so a wrong window is seen only where it changes a cutoff or a value.");
        }
        if (all.stream().anyMatch(each -> each.hasEstimates)) {
            notes.add(OWN_ESTIMATES);
        }
        return notes;
    }

    private static List<String> ofChance(List<Evidence> all) {
        List<String> notes = new ArrayList<>();
        int stops = all.stream().mapToInt(each -> each.earlyStops).sum();
        if (stops > 0) {
            notes.add("It also makes " + Words.count(stops, "cutoff", "cutoffs")
                    + ", rightly: no bound passes a chance node.");
        }
        if (Features.of(all.get(0).hypothesis.root()).hasChance()
                && all.stream().noneMatch(each -> each.hasUnevenOdds)) {
            notes.add("This trace could not have shown a mean without the probabilities (it was always the same).");
        }
        if (all.stream().anyMatch(each -> each.hasEstimates)) {
            notes.add(OWN_ESTIMATES);
        }
        return notes;
    }

    /** Returns the player who is in none of the sets, and a space; or no word if both are. */
    private static Optional<String> missing(List<Evidence> all, Function<Evidence, Set<Player>> seen) {
        Set<Player> missing = EnumSet.allOf(Player.class);
        all.forEach(each -> missing.removeAll(seen.apply(each)));
        return missing.stream().findFirst().map(player -> missing.size() == 1 ? player + " " : "");
    }
}
