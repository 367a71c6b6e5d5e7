package org.plyscope.teach.practice;

import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.game.Scores;
import org.plyscope.search.Conventions;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;
import org.plyscope.text.NodePath;
import org.plyscope.tree.Window;

/** Does alpha-beta on an answer sheet, with no help from the marking. She may make one slip, and carries it on. */
final class Student {
    enum Slip {
        VALUE,
        EARLY_CUT,
        MISSED_CUT,
        WINDOW
    }

    private final SearchPlan plan;
    private final boolean writesWindows;
    private final Slip slip;
    private int chancesLeft;
    private AnswerSheet sheet = AnswerSheet.BLANK;

    /** She slips at her n-th chance to, from 1; at 0 she never does. */
    Student(Lesson lesson, boolean writesWindows, Slip slip, int chance) {
        this.plan = lesson.search();
        this.writesWindows = writesWindows;
        this.slip = slip;
        this.chancesLeft = chance;
        search(lesson.position(), NodePath.ROOT, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    AnswerSheet sheet() {
        return sheet;
    }

    boolean ranOutOfChances() {
        return chancesLeft > 0;
    }

    private boolean slips(Slip kind) {
        return kind == slip && --chancesLeft == 0;
    }

    /** From the mover's side. */
    private double search(Position node, NodePath path, double givenAlpha, double givenBeta) {
        if (node.isOver()) {
            return node.turn().sign() * node.score();
        }
        Conventions rules = plan.conventions();
        double alpha = givenAlpha;
        double beta = writesWindows && slips(Slip.WINDOW) ? Math.max(alpha, 4) + 0.5 : givenBeta;
        double best = Double.NEGATIVE_INFINITY;
        boolean stops = false;
        boolean overran = false;
        int[] moves = node.moves();
        for (int move : moves) {
            if (stops) {
                sheet = sheet.toggled(path.child(move));
                continue;
            }
            best = Math.max(best, -search(node.play(move), path.child(move), -beta, -alpha));
            stops = rules.cuts(best, beta) && !overran;
            if (move < moves.length - 1 && slips(stops ? Slip.MISSED_CUT : Slip.EARLY_CUT)) {
                overran = stops;
                stops = !stops;
            }
            alpha = rules.updatesWindow(stops) ? Math.max(alpha, best) : alpha;
        }
        boolean isHard = rules.fail() == Conventions.Fail.HARD;
        double value = !isHard ? best : stops || overran ? beta : alpha;
        value += slips(Slip.VALUE) ? (path.depth() % 2 == 0 ? 6 : -6) : 0;
        write(node, path, value, new Window(alpha, beta));
        return value;
    }

    private void write(Position node, NodePath path, double value, Window window) {
        boolean isTurned = node.turn() == Player.MIN && !plan.algorithm().has(Trait.MOVERS_SIDE);
        sheet = sheet.with(path, AnswerSheet.Field.VALUE, Scores.plain(isTurned ? -value : value));
        if (writesWindows) {
            Window shown = isTurned ? window.flipped() : window;
            sheet = sheet.with(path, AnswerSheet.Field.ALPHA, Scores.plain(shown.alpha()))
                    .with(path, AnswerSheet.Field.BETA, Scores.plain(shown.beta()));
        }
    }
}
