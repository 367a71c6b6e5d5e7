package org.plyscope.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.tree.SearchTree;

/** Plain minimax that shares no code with the searches under test. */
public final class Oracle {
    private record Question(Position position, int plies) {}

    private final Map<Question, Double> answers = new HashMap<>();

    /** The value from MAX's side, looking this many plies ahead. */
    public double value(Position position, int plies) {
        Question question = new Question(position, plies);
        Double answer = answers.get(question);
        if (answer == null) {
            answer = solve(position, plies) + 0.0;
            answers.put(question, answer);
        }
        return answer;
    }

    /** The true value of a visit, at the horizon of its pass. */
    public double value(SearchTree tree, int visit) {
        return value(tree.position(visit).orElseThrow(), below(tree.horizon(visit), tree.depth(visit)));
    }

    /** The nodes of the whole game tree. */
    public static long nodes(Position position, int plies) {
        long nodes = 1;
        for (int move : plies == 0 ? new int[0] : position.moves()) {
            nodes += nodes(position.play(move), below(plies, 1));
        }
        return nodes;
    }

    /** The plies that are left further down. */
    public static int below(int plies, int down) {
        return plies == SearchPlan.NO_DEPTH ? plies : plies - down;
    }

    private double solve(Position position, int plies) {
        if (position.moves().length == 0) {
            return position.score();
        }
        if (plies == 0) {
            return position.estimate();
        }
        List<Double> values = new ArrayList<>();
        for (int move : position.moves()) {
            values.add(value(position.play(move), below(plies, 1)));
        }
        return position.turn() == Player.MAX ? Collections.max(values) : Collections.min(values);
    }
}
