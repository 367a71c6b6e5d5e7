package org.plyscope.check;

import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.lesson.Leaves;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.check.infer.TracedGame;
import org.plyscope.check.judge.MeansInATrace;
import org.plyscope.game.Features;
import org.plyscope.teach.mistake.Mistake;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;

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

    /** A search that fails as minimax or alpha-beta may be right as another one. */
    static void checkSearch(Finding finding) {
        TracedGame tracedGame = finding.hypothesis().tracedGame();
        InputException.refuseIf(
                finding.around().testsWithNullWindows() && !finding.isAHabit(),
                "this search tests moves with null windows, as pvs does, which check does not cover");
        InputException.refuseIf(
                !tracedGame.hasRules() && MeansInATrace.maybeWeighted(tracedGame.events()),
                "some nodes of this search seem to return a weighted mean; to check those, give the tree with its probabilities as INPUT");
        if (tracedGame.hasRules()
                && Features.of(tracedGame.root()).hasChance()
                && finding.isFirstNamed(Mistake.PRUNED_UNDER_CHANCE, Mistake.ILLEGAL_MOVE)) {
            InputException.refuseIf(
                    ReadLeaves.proveTheValue(tracedGame),
                    "this search prunes under chance, which check does not cover. The leaves that it reads do prove its value, if no score lies outside "
                            + Words.range(tracedGame.root().scoreRange())
                            + "; to see more, hold it against plyscope trace --algorithm star1");
        }
    }
}
