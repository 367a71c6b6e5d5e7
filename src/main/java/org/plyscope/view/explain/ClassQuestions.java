package org.plyscope.view.explain;

import org.plyscope.game.Interval;
import org.plyscope.search.Conventions;
import org.plyscope.search.Trait;
import org.plyscope.text.Words;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.Step;
import org.plyscope.tree.View;
import org.plyscope.view.explain.step.Narration;
import org.plyscope.view.explain.step.SearchWords;

/** The cutoff tests of a search, as questions for a class. */
public record ClassQuestions(SearchTree tree) {
    /**
     * Whether the next step holds a cutoff test that is worth asking about: a child has just returned, its parent has
     * moves left, and there is a bound to meet.
     */
    public boolean isBeforeATest(Step step) {
        int parent = tree.parent(step.visit());
        if (step.kind() != Step.Kind.SCORE
                || parent == SearchTree.NONE
                || !tree.plan().algorithm().prunes()) {
            return false;
        }
        int next = tree.nextSibling(step.visit());
        boolean hasBound = !tree.plan().algorithm().has(Trait.WINDOW)
                || (tree.isChance(parent)
                        ? !tree.plan().range().equals(Interval.ALL)
                        : Double.isFinite(tree.windowGiven(parent)
                                .boundOf(tree.turn(parent).other())));
        return next == SearchTree.NONE ? tree.hasCutoff(parent) : hasBound && !tree.isSecondSearch(next);
    }

    /** The question that follows such a step. */
    public Narration question(View view) {
        SearchWords words = new SearchWords(tree);
        int child = view.step().visit();
        int parent = tree.parent(child);
        String window =
                tree.plan().algorithm().has(Trait.WINDOW) ? ", where " + Words.all(words.bounds(view, parent)) : "";
        String comesUp = "The value " + words.number(parent, tree.result(child).number()) + " comes up from "
                + words.move(child);
        String where = " " + words.where(parent, 0);
        if (tree.isChance(parent)) {
            return new Narration(
                    "Can the search skip the other outcomes" + where + "?",
                    comesUp + ", with probability " + words.probability(child) + ", to " + words.label(parent) + window
                            + ".");
        }
        return new Narration(
                "Can " + words.mover(parent) + " skip the other moves"
                        + (words.label(parent).isEmpty() ? "" : where) + "?",
                comesUp + " to " + words.mover(parent) + window + ".");
    }

    /** The answer, in front of what the next step says. A "No" comes with the comparison that failed. */
    public Narration answer(View view, Narration said) {
        boolean cuts = tree.nextSibling(view.step().child()) == SearchTree.NONE;
        return new Narration((cuts ? "Yes. " : "No" + failedTest(view) + ". ") + said.headline(), said.detail());
    }

    private String failedTest(View view) {
        SearchWords words = new SearchWords(tree);
        int visit = view.step().visit();
        if (tree.isChance(visit)) {
            return "";
        }
        double held = view.held(visit).orElseThrow();
        if (!tree.plan().algorithm().has(Trait.WINDOW)) {
            return ": " + words.number(visit, held) + " is not the best possible";
        }
        boolean tiesCut = tree.plan().conventions().cut() == Conventions.Cut.GE;
        String sign = words.maximises(visit) ? (tiesCut ? "<" : "≤") : (tiesCut ? ">" : "≥");
        return ": "
                + words.test(view, visit, held, sign, tree.turn(visit).other()).inFull();
    }
}
