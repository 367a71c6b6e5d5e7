package org.plyscope.rules;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.rules.JavaSource.Fault;
import org.plyscope.text.InputException;

/** Finds each state of a game in Java once. It goes ply by ply, so that too large a game can be told the depth that fits. */
final class JavaExplorer {
    private static final int MOVES_TO_LIST = 12;

    private final JavaSource source;
    private final Contents contents;
    private final Request request;
    private final List<Position> positions = new ArrayList<>();
    private final Map<Object, Integer> numbers = new HashMap<>();
    private String estimateFault = "";

    JavaExplorer(JavaSource source, Contents contents, Request request) {
        this.source = source;
        this.contents = contents;
        this.request = request;
    }

    StateGraph explore(Position start, OutputStream progress) throws IOException, IllegalAccessException {
        List<String> players = List.of(start.playerName(Player.MAX), start.playerName(Player.MIN));
        if (!request.max().isEmpty() && !request.max().equalsIgnoreCase(players.get(0))) {
            throw new Fault(
                    0, request.max() + " cannot be MAX; rules in Java say who is, and here it is " + players.get(0));
        }
        Position root = start;
        for (int played = 0; played < request.after().size(); played++) {
            root = play(root, moveToPlay(root, played));
        }
        numberOf(root);
        List<StateGraph.State> states = new ArrayList<>();
        int moves = 0;
        int cutAt = -1;
        for (int ply = 0; states.size() < positions.size(); ply++) {
            for (int end = positions.size(); states.size() < end; progress.write(0)) {
                states.add(state(positions.get(states.size()), ply < request.depth() && cutAt < 0));
                moves += states.get(states.size() - 1).moves().size();
                boolean isTooLarge = positions.size() > request.mostStates() || moves > request.mostMoves();
                cutAt = cutAt < 0 && isTooLarge ? ply : cutAt;
            }
        }
        return new StateGraph("", List.of(), "", players, true, root.hasEstimates(0), estimateFault, states, cutAt);
    }

    /** The next of the moves that lead to the root. Spaces count only if nothing else tells two names apart. */
    private int moveToPlay(Position position, int played) {
        String name = request.after().get(played);
        String where = played == 0
                ? "at the start"
                : "after " + String.join(", ", request.after().subList(0, played));
        if (position.isOver()) {
            throw new Fault(0, "the game is over " + where + ", so " + name + " cannot be played");
        }
        int[] moves = position.moves();
        List<String> names = Arrays.stream(moves).mapToObj(position::moveName).toList();
        List<String> meant = names.stream()
                .filter(each -> names.contains(name)
                        ? each.equals(name)
                        : unspaced(each).equals(unspaced(name)))
                .toList();
        if (meant.size() != 1) {
            String listed =
                    String.join(", ", names.stream().limit(MOVES_TO_LIST).toList())
                            + (names.size() > MOVES_TO_LIST ? ", …" : "");
            throw new Fault(0, "there is no move " + name + " " + where + "; the moves are " + listed);
        }
        return moves[names.indexOf(meant.get(0))];
    }

    private static String unspaced(String name) {
        return name.replaceAll("\\s", "");
    }

    private StateGraph.State state(Position position, boolean goesOn) throws IllegalAccessException {
        boolean isOver = position.isOver();
        String picture = position.toString();
        Double value =
                isOver ? Double.valueOf(number(position.score(), "score", picture)) : estimate(position, picture);
        int[] moves = isOver || !goesOn ? new int[0] : position.moves();
        refuseIf(
                goesOn && !isOver && moves.length == 0, "moves", "gives no move, though the game is not over", picture);
        List<String> names = Arrays.stream(moves).mapToObj(position::moveName).toList();
        refuseIf(Set.copyOf(names).size() < names.size(), "moveName", "gives two moves one name, in " + names, picture);
        List<Double> odds = position.isChanceNode()
                ? Arrays.stream(moves).mapToObj(position::chanceProbability).toList()
                : List.of();
        double sum = odds.stream().mapToDouble(p -> p >= 0 ? p : Double.NaN).sum();
        refuseIf(!odds.isEmpty() && !(Math.abs(sum - 1) < 1e-9), "chanceProbability", "does not add up to 1", picture);
        int hash = position.key().hashCode();
        List<Integer> targets = new ArrayList<>();
        for (int move : moves) {
            Position next = play(position, move);
            // A picture takes long to make, and a change that lasts still shows after the last move.
            boolean looks = move == moves[0] || move == moves[moves.length - 1];
            refuseIf(
                    (looks && !picture.equals(position.toString()))
                            || hash != position.key().hashCode(),
                    "play",
                    "changes the position; it must return a new one",
                    picture);
            targets.add(numberOf(next));
        }
        return new StateGraph.State(picture, position.turn() == Player.MAX, isOver, value, names, targets, odds);
    }

    private Position play(Position position, int move) {
        Position next = position.play(move);
        if (next == null) {
            throw fault("play", "returns null", position.toString());
        }
        return next;
    }

    /** A fault here matters only if the tree ends at this position, so it is merely noted. */
    private @Nullable Double estimate(Position position, String picture) {
        if (!request.wantsEstimates()) {
            return null;
        }
        try {
            boolean hasOne = position.hasEstimates(0);
            refuseIf(
                    hasOne != positions.get(0).hasEstimates(0),
                    "hasEstimates",
                    "must say the same of all positions",
                    picture);
            return hasOne ? number(position.estimate(), "estimate", picture) : null;
        } catch (RuntimeException thrown) {
            estimateFault = source.wordsFor(thrown);
            return null;
        }
    }

    private double number(double value, String method, String picture) {
        refuseIf(Double.isNaN(value), method, "returns NaN, which is no number", picture);
        return value;
    }

    private int numberOf(Position position) throws IllegalAccessException {
        return numbers.computeIfAbsent(contents.keyOf(position), key -> {
            positions.add(position);
            return positions.size() - 1;
        });
    }

    private void refuseIf(boolean isWrong, String method, String cause, String picture) {
        if (isWrong) {
            throw fault(method, cause, picture);
        }
    }

    private Fault fault(String method, String cause, String picture) {
        return new Fault(
                source.lineOf("public\\s+\\S+\\s+" + method),
                method + " " + cause + ". The position is " + InputException.brief(picture.replace('\n', '/')));
    }
}
