package org.plyscope.teach.check;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.lesson.Leaves;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.Searches;
import org.plyscope.game.Features;
import org.plyscope.game.Interval;
import org.plyscope.game.Position;
import org.plyscope.input.trace.TraceEvent;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.SearchListener;
import org.plyscope.search.SearchPlan;
import org.plyscope.teach.check.infer.TracedGame;
import org.plyscope.teach.mistake.Mistake;
import org.plyscope.text.InputException;

/** What a trace cannot be checked for. Each is refused, since any verdict would be a guess. */
final class Coverage {
    private Coverage() {}

    static void checkInput(@Nullable Lesson lesson) {
        if (lesson == null) {
            return;
        }
        Features features = Features.of(lesson.position());
        InputException.refuseIf(
                features.hasTuples(), "check does not cover tuples of utilities; plyscope trace shows that search");
        InputException.refuseIf(
                Leaves.lackAValue(lesson.position()),
                "check needs the value of every leaf; give the unknowns theirs with --let");
    }

    /** A program that skips just what Star1 skips has not pruned by mistake, though it is no expectiminimax. */
    static void checkIsNotStar1(Finding finding, @Nullable Lesson lesson) {
        TracedGame tracedGame = finding.hypothesis().tracedGame();
        if (!finding.isFirstNamed(Mistake.PRUNED_UNDER_CHANCE)
                || !Features.of(tracedGame.root()).hasChance()) {
            return;
        }
        Algorithm pruning = Searches.counterpart(finding.hypothesis().algorithm(), tracedGame.root())
                .orElseThrow();
        List<Integer> traced = tracedGame.events().stream()
                .map(TraceEvent::descent)
                .filter(descent -> descent != 0)
                .toList();
        for (Interval range : List.of(
                Interval.ALL, lesson == null ? Interval.ALL : lesson.search().range())) {
            List<Integer> due = descents(
                    tracedGame.root(),
                    SearchPlan.of(pruning).withDepth(tracedGame.depth()).withRange(range));
            InputException.refuseIf(
                    pruning.prunes()
                            && traced.equals(tracedGame.span().printsRoot() ? due : due.subList(1, due.size() - 1)),
                    "this search prunes just as " + pruning.id()
                            + " does, which check does not cover; hold it against plyscope" + " trace --algorithm "
                            + pruning.id());
        }
    }

    /** +1 for each enter, and −1 for each score. */
    private static List<Integer> descents(Position root, SearchPlan plan) {
        List<Integer> descents = new ArrayList<>();
        SearchListener listener = new SearchListener() {
            @Override
            public void enter(int move, double alpha, double beta) {
                descents.add(1);
            }

            @Override
            public void score(double value) {
                descents.add(-1);
            }
        };
        InputException.checked(() -> plan.run(root, listener, new Budget()));
        return descents;
    }
}
