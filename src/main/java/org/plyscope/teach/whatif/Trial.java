package org.plyscope.teach.whatif;

import java.util.Optional;
import java.util.OptionalDouble;
import org.plyscope.catalog.lesson.Leaves;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.catalog.lesson.Searches;
import org.plyscope.game.Features;
import org.plyscope.game.Position;
import org.plyscope.game.TreeNode;
import org.plyscope.search.Budget;
import org.plyscope.search.SearchPlan;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;
import org.plyscope.view.explain.step.Narration;

/** A value that is being tried in one leaf, with the cases for all its values. */
public record Trial(WhatIf whatIf, CaseScale scale, double value) {
    /** Each move of the mouse runs the search again. */
    private static final int MOST_NODES = 20_000;

    /** Whether a typed tree is small enough to try values in. */
    public static boolean isSmallEnough(Position root) {
        return Leaves.of(root).tree().size() <= MOST_NODES;
    }

    /** Starts on a value, if that is one that the leaf may have; else in the middle of the cases. */
    public static Trial of(Position root, SearchPlan plan, TreeNode leaf, OptionalDouble first, Budget budget) {
        InputException.refuseIf(
                !isSmallEnough(root),
                "this tree is too large to try values in, with over " + Words.count(MOST_NODES)
                        + " nodes; plyscope whatif gives its cases");
        WhatIf whatIf = WhatIf.of(root, plan, leaf, budget);
        CaseScale scale = new CaseScale(whatIf);
        return new Trial(
                whatIf,
                scale,
                first.stream()
                        .filter(Double::isFinite)
                        .filter(plan.range()::contains)
                        .findFirst()
                        .orElseGet(() -> scale.valueAt(0.5)));
    }

    /** The trial without which a search cannot be shown, since it reads an unknown that has no value. */
    public static Optional<Trial> neededFor(Position root, SearchPlan plan, Budget budget) {
        if (!Features.of(root).hasUnknowns() || WhatIf.obstacle(root, plan).isPresent()) {
            return Optional.empty();
        }
        Searches.checkFollows(root, plan);
        return Searches.unknownRead(root, plan).map(leaf -> of(root, plan, leaf, OptionalDouble.empty(), budget));
    }

    public Trial at(double other) {
        return new Trial(whatIf, scale, other);
    }

    public Position position() {
        return whatIf.at(value);
    }

    /** The lesson's searches with this value in the leaf. */
    public LessonReplay replay(Lesson lesson, Budget budget) {
        return LessonReplay.record(lesson.withPosition(position(), ""), null, budget);
    }

    public Narration narration() {
        return new CaseWords(whatIf).narrate(value);
    }
}
