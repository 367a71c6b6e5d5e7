package org.plyscope.check.infer;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.plyscope.check.trace.TraceEvent;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Position;
import org.plyscope.search.SearchListener;
import org.plyscope.text.Words;

/** How well the moves of a search fit one traced game, whatever its values are. */
public final class Plausibility {
    /** So many events are enough to tell the games apart. */
    public static final int SAMPLE = 2_000;

    private final TracedGame tracedGame;
    private final SortedSet<Integer> earlyPlies = new TreeSet<>();
    /** The early plies, less those at which the program may have seen the end of the game one move ahead. */
    private final Set<Integer> horizons = new HashSet<>();

    private final Set<TraceEvent> earlyScores = new HashSet<>();

    private int entered;
    private int legal;
    private int early;
    private int repeats;
    private boolean repeatsAMove;
    private int widest;

    private boolean printsAWin;
    /** How many of the root's moves are never printed, in a game where a move has the same name at every ply. */
    private int unnamed;

    /** Walks the first events of a search. Remembering its positions costs memory. */
    private Plausibility(TracedGame tracedGame, int events, boolean remembers) {
        this.tracedGame = tracedGame;
        Set<Object> left = new HashSet<>();
        BitSet played = new BitSet();
        Deque<Cursor> path = new ArrayDeque<>(List.of(tracedGame.start()));
        int first = tracedGame.span().printsRoot() ? 1 : 0;
        boolean isUntried = true;
        for (int i = first; i < Math.min(events, tracedGame.events().size()) && !path.isEmpty(); i++) {
            TraceEvent event = tracedGame.events().get(i);
            if (event instanceof TraceEvent.Enter enter) {
                int move = path.element().take(enter.move());
                entered++;
                widest = Math.max(widest, path.element().width());
                if (move != SearchListener.NO_MOVE) {
                    legal++;
                    repeatsAMove |= played.get(move);
                    played.set(move);
                }
                path.push(path.element().child(move));
                isUntried = true;
            } else if (event.descent() < 0) {
                Cursor node = path.pop();
                Position position = node.position();
                if (position != null && node.isLeaf()) {
                    printsAWin = printsAWin || (position.isOver() && position.score() != 0);
                } else if (position != null && isUntried) {
                    earlyScores.add(event);
                    returnsUntried(position, path.size(), left.contains(position.key()));
                } else if (position != null && remembers) {
                    left.add(position.key());
                }
                isUntried = false;
            }
        }
    }

    static Plausibility of(TracedGame tracedGame) {
        Plausibility fit = new Plausibility(tracedGame, SAMPLE, true);
        if (fit.unexplained() > 0
                && fit.entered >= tracedGame.root().moves().length
                && tracedGame.naming().kind() != Naming.Kind.BOARD
                && tracedGame.hasEachMoveOnce()) {
            Cursor root = tracedGame.start();
            tracedGame.events().stream()
                    .limit(SAMPLE)
                    .flatMap(TraceEvent::printedMove)
                    .distinct()
                    .forEach(root::take);
            fit.unnamed = root.movesLeft().length;
        }
        return fit;
    }

    public TracedGame tracedGame() {
        return tracedGame;
    }

    public int entered() {
        return entered;
    }

    /** Returns how many of the nodes entered are reached by legal moves. */
    public int legal() {
        return legal;
    }

    /** Returns the plies at which a line of play stops although the game goes on. */
    public SortedSet<Integer> earlyPlies() {
        return earlyPlies;
    }

    /** Returns how many nodes are illegal, or stop too soon. */
    public int unexplained() {
        return entered - legal + early;
    }

    /** Returns whether a node returns without moves where its position came before, as a table would have it. */
    public boolean mayHaveTable() {
        return repeats > 0;
    }

    /** Returns the kinds of moves that the search may deal with before the call. One that prints a win prints them all. */
    public Set<TracedGame.Hidden> mayHide() {
        return printsAWin ? Set.of(TracedGame.Hidden.REPEATS) : EnumSet.allOf(TracedGame.Hidden.class);
    }

    /** Returns whether this explains the moves at least as well as another, whatever it has to assume. */
    boolean isAsGoodAs(Plausibility other) {
        return unnamed <= other.unnamed
                && unexplained() / (entered + 1.0) <= other.unexplained() / (other.entered + 1.0);
    }

    public int unnamed() {
        return unnamed;
    }

    /** Returns the same search with a horizon at its last ply, if every line of play that could go on stops there. */
    Optional<Plausibility> withHorizon(int height) {
        boolean isHorizon = height > 0
                && stopsOnlyAt(height)
                && tracedGame.root().hasEstimates(height)
                && 2 * legal > entered
                && !mayKeepItsMoves(height)
                && new Plausibility(tracedGame, Integer.MAX_VALUE, mayHaveTable()).stopsOnlyAt(height);
        return isHorizon
                ? Optional.of(of(tracedGame
                        .withDepth(height)
                        .assuming("The search looks " + Words.count(height, "ply", "plies")
                                + " ahead: every line of play stops there, or where the game ends.")))
                : Optional.empty();
    }

    private boolean stopsOnlyAt(int height) {
        return earlyPlies.equals(Set.of(height)) || (!printsAWin && horizons.equals(Set.of(height)));
    }

    /** Any names fit when only their order counts. So they must be no indices, and the tree's shape must bear it out. */
    boolean isCredible() {
        return tracedGame.naming().kind() != Naming.Kind.ORDER
                || (unexplained() == 0
                        && tracedGame.events().stream().limit(SAMPLE).anyMatch(this::hasOwnName));
    }

    /** Where moves are not undone, none comes twice, and once a game has ended every later node has its score. */
    private boolean mayKeepItsMoves(int height) {
        return tracedGame.root() instanceof BoardGame
                && !repeatsAMove
                && (height > 1 || (earlyScores.size() == 1 && !earlyScores.contains(new TraceEvent.Score(0))));
    }

    private boolean hasOwnName(TraceEvent event) {
        return event instanceof TraceEvent.Enter enter
                && !enter.move().equals(TraceEvent.ROOT)
                && !(enter.move().matches("\\d{1,9}") && Integer.parseInt(enter.move()) < widest);
    }

    private void returnsUntried(Position position, int ply, boolean cameBefore) {
        if (cameBefore) {
            repeats++;
            return;
        }
        early++;
        earlyPlies.add(ply);
        if (printsAWin
                || (!horizons.contains(ply)
                        && Arrays.stream(position.moves())
                                .noneMatch(move -> position.play(move).isOver()))) {
            horizons.add(ply);
        }
    }
}
