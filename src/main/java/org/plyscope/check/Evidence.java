package org.plyscope.check;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.Games;
import org.plyscope.check.judge.Hypothesis;
import org.plyscope.check.judge.Observer;
import org.plyscope.check.judge.OpenNode;
import org.plyscope.check.trace.TraceEvent;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Features;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.search.Trait;
import org.plyscope.teach.mistake.CallFrame;
import org.plyscope.teach.mistake.Mean;
import org.plyscope.text.Words;

/** What a right search has shown of its program, and so which mistakes it could not have shown. */
final class Evidence implements Observer {
    /** A move of the root, and its value from the root's side. */
    record Option(int event, int move, double value) {}

    private static final int WINS_LISTED = 3;

    private final List<Option> options = new ArrayList<>();
    private final Set<Player> cutOff = EnumSet.noneOf(Player.class);
    private final Set<Player> belowZero = EnumSet.noneOf(Player.class);
    private boolean hasDeepBound;
    private boolean hasEarlierBest;
    private boolean hasLoneBest;
    private boolean hasWindows;

    private boolean hasEstimates;
    private boolean hasUnevenOdds;
    private boolean usesTable;
    private boolean hasSlipped;
    private int earlyStops;
    private int tableHits;
    /** For each player, the plies at which she shows that she moves: she picks one of several values, or narrows her bound. */
    private final Map<Player, BitSet> picks = new EnumMap<>(Player.class);

    private int ply = -1;
    private int extraTurns;
    private int innerNodes;
    private int choices;
    private final Map<String, Predicate<BoardGame>> winsNotSeen = new LinkedHashMap<>();
    private final Hypothesis hypothesis;

    Evidence(Hypothesis hypothesis) {
        this.hypothesis = hypothesis;
        if (hypothesis.root() instanceof BoardGame board) {
            winsNotSeen.putAll(Games.of(board).waysToWin());
        }
    }

    @Override
    public void entered(CallFrame node, int move) {
        ply++;
    }

    @Override
    public void left(OpenNode open, double value, @Nullable CallFrame parent) {
        CallFrame node = open.frame();
        Position position = open.position();

        hasWindows |= node.isWindowKnown();

        if (node.children().count() > 0) {
            extraTurns += parent != null && parent.turn() == node.turn() ? 1 : 0;
            noteInner(open, node);
        } else if (!winsNotSeen.isEmpty() && position instanceof BoardGame board && board.isOver()) {
            winsNotSeen.values().removeIf(isWonSo -> isWonSo.test(board));
        } else if (position != null && !position.isOver()) {
            boolean isHit = open.hasMovesLeft();
            tableHits += isHit && !hasSlipped ? 1 : 0;
            hasEstimates |= !isHit && hypothesis.scale().isOwnChoice(position);
        }
        if (parent != null && parent.parent() == null && !parent.isChance()) {

            options.add(new Option(open.event(), node.move(), parent.children().last()));
        }
        ply--;
    }

    @Override
    public void slipped(TraceEvent event) {
        hasSlipped = true;
    }

    @Override
    public void usedTable() {
        usesTable = true;
    }

    private void noteInner(OpenNode open, CallFrame node) {
        earlyStops += open.hasMovesLeft() ? 1 : 0;
        if (node.isChance()) {
            hasUnevenOdds |= !Mean.standsFor(
                    node.children().mean().plain() / node.children().count(), node.best());
            return;
        }
        choices += node.children().count() > 1 ? 1 : 0;
        innerNodes++;
        hasLoneBest |= node.children().count() > 1
                && node.children().last() > node.children().bestBefore();
        if (node.children().worst() < node.best()
                || (node.isWindowKnown() && node.alphaBefore() > node.given().alpha())) {
            picks.computeIfAbsent(node.turn(), player -> new BitSet()).set(ply);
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
        // Without the rules, any node that ends on a cutoff test that holds may have had moves left.
        if (parent != null
                && node.cuts()
                && (open.hasMovesLeft() || !hypothesis.tracedGame().hasRules())) {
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

    /** Returns the plies at which these players show that they move. */
    BitSet picks(Player... players) {
        BitSet plies = new BitSet();
        Stream.of(players)
                .map(player -> picks.getOrDefault(player, new BitSet()))
                .forEach(plies::or);
        return plies;
    }

    int extraTurns() {
        return extraTurns;
    }

    /** Returns whether a last child beats all the others. It never does so as the worst of several replies to a move. */
    boolean hasLoneBest() {
        return hasLoneBest;
    }

    /**
     * Returns whether enough nodes tried several moves to show in which order the players move. A node that tried only one
     * may be either player's, so there must be few of those.
     */
    boolean showsManyChoices() {
        return choices >= Policy.MANY && choices > Policy.OFTEN * (innerNodes - choices);
    }

    /** Returns how many nodes left moves untried. */
    int earlyStops() {
        return earlyStops;
    }

    /** Returns whether the search goes down just one line of play, as it does where every node stops at once. */
    boolean isOneLine() {
        return innerNodes > 2 && choices <= 1;
    }

    boolean hasOnePly() {
        return innerNodes <= 1;
    }

    boolean mayHaveTable() {
        return usesTable || tableHits > 0;
    }

    /** Lists the mistakes that none of these searches could have shown. There is at least one search. */
    static List<String> blindSpots(List<Evidence> all, boolean mayPrune) {
        Hypothesis first = all.get(0).hypothesis;
        List<String> unseen = new ArrayList<>();
        List<String> wins = first.tracedGame().hidden().isEmpty()
                ? all.get(0).winsNotSeen.keySet().stream()
                        .filter(way -> all.stream().allMatch(each -> each.winsNotSeen.containsKey(way)))
                        .toList()
                : List.of();
        if (!wins.isEmpty()) {
            unseen.add(
                    wins.size() > WINS_LISTED
                            ? Words.spelled(wins.size(), "way", "ways") + " to win"
                            : "a win in " + Words.either(wins));
        }
        if (first.algorithm().has(Trait.CHANCE)) {
            if (Features.of(first.root()).hasChance() && all.stream().noneMatch(each -> each.hasUnevenOdds)) {
                unseen.add("a mean that its probabilities change");
            }
        } else {
            if (mayPrune) {
                missing(all, each -> each.cutOff).ifPresent(who -> unseen.add("a cutoff" + who));
            }
            if (mayPrune && all.stream().noneMatch(each -> each.hasDeepBound)) {
                unseen.add("a bound from further up");
            }
            missing(all, each -> each.belowZero)
                    .ifPresent(who -> unseen.add("a node whose moves are all worse than 0" + who));
            if (all.stream().noneMatch(each -> each.hasEarlierBest)) {
                unseen.add("a best move that is not the last");
            }
        }
        return unseen;
    }

    /** Lists what the searches do, and what is yet left unchecked. */
    static List<String> unchecked(List<Evidence> all, boolean mayPrune) {
        List<String> unchecked = new ArrayList<>();
        if (mayPrune && all.stream().noneMatch(each -> each.hasWindows)) {
            unchecked.add("α and β, which the trace does not show");
        }
        if (all.stream().anyMatch(each -> each.hasEstimates)) {
            unchecked.add("the program's own estimates");
        }
        return unchecked;
    }

    /** Returns " for MAX" if MAX is in none of the sets, and likewise for MIN; or no word if neither is in one. */
    private static Optional<String> missing(List<Evidence> all, Function<Evidence, Set<Player>> seen) {
        Set<Player> missing = EnumSet.allOf(Player.class);
        all.forEach(each -> missing.removeAll(seen.apply(each)));
        return missing.stream().findFirst().map(player -> missing.size() == 1 ? " for " + player : "");
    }
}
