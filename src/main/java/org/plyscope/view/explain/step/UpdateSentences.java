package org.plyscope.view.explain.step;

import java.util.Optional;
import org.plyscope.game.Player;
import org.plyscope.search.Bound;
import org.plyscope.search.Trait;
import org.plyscope.text.Words;
import org.plyscope.tree.Claim;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.View;
import org.plyscope.tree.Window;

/** The sentences for an update: a parent takes in a child's value. */
public record UpdateSentences(SearchTree tree, SearchWords terms) {
    public Narration update(View view) {
        int visit = view.step().visit();
        int child = view.step().child();
        View before = view.before();

        String flip = tree.plan().algorithm().has(Trait.MOVERS_SIDE)
                ? "The sign flips: " + terms.number(child, tree.result(child).number()) + " for " + terms.mover(child)
                        + " is " + terms.number(visit, tree.result(child).number()) + " for " + terms.mover(visit)
                        + ". "
                : "";
        return new Narration(headline(before, view), flip + consequence(before, view));
    }

    private String headline(View before, View view) {
        int visit = view.step().visit();
        int child = view.step().child();
        Claim result = terms.shown(visit, tree.result(child));
        String limit = Words.limit(result.bound());
        String number = terms.words().number(result.number());
        if (result.bound() == Bound.NONE) {
            return terms.mover(visit) + " learns nothing from " + terms.move(child) + ": the " + number
                    + " that comes back need not be its value.";
        }
        String gets = terms.resultOfMove(child)
                .map(verb -> terms.mover(visit) + " " + verb + " with " + terms.move(child) + " ("
                        + terms.words().claim(result) + ")")
                .orElse(terms.mover(visit) + " gets " + limit + number + " from " + terms.move(child)
                        + (limit.isEmpty() ? "" : terms.reach(visit)));
        String held = terms.number(visit, view.held(visit).orElseThrow());
        if (before.held(visit).equals(view.held(visit))) {
            return gets + ", but keeps " + held + ", its best so far.";
        }
        // A bound on the wrong side says how good the move is at best, which is no ground to call it the best.
        boolean mayBeWorse = result.bound() == (terms.maximises(visit) ? Bound.UPPER : Bound.LOWER);
        return gets + (mayBeWorse ? "." : ": the best so far.");
    }

    private String consequence(View before, View view) {
        int visit = view.step().visit();
        boolean isLast = tree.nextSibling(view.step().child()) == SearchTree.NONE;
        if (isLast && tree.metCutoffTest(visit)) {
            return narrowing(before, view).map(sentence -> sentence + ". ").orElse("")
                    + terms.test(view)
                    + (tree.hasCutoff(visit) ? ", so this is a cutoff." : ", but no move is left to prune.");
        }
        if (!tree.plan().algorithm().has(Trait.WINDOW)) {
            boolean max = terms.maximises(visit);
            String old = before.held(visit).isPresent()
                    ? terms.number(visit, before.held(visit).getAsDouble())
                    : max ? "−∞" : "+∞";
            String child = terms.number(visit, tree.result(view.step().child()).number());
            return "The " + (max ? "higher" : "lower") + " of " + old + " and " + child + " is "
                    + terms.number(visit, view.held(visit).orElseThrow()) + ", so that is v.";
        }
        Window window = view.window(visit);
        Player opponent = tree.turn(visit).other();
        if (!isLast && view.held(visit).orElseThrow() == window.boundOf(opponent)) {
            return "v = " + terms.number(visit, window.boundOf(opponent)) + " only ties with "
                    + terms.bound(visit, window, opponent) + ". A tie does not cut here, so the search goes on.";
        }
        Window shown = terms.shown(visit, window);
        return narrowing(before, view)
                .map(sentence -> sentence + ": the window now runs from "
                        + terms.words().alpha(shown) + " to " + terms.words().beta(shown) + ".")
                .orElseGet(() -> (before.held(visit).equals(view.held(visit))
                                ? "So"
                                : "That does not beat " + terms.bound(visit, window, tree.turn(visit)) + ", so")
                        + " α and β stay as they are.");
    }

    private Optional<String> narrowing(View before, View view) {
        int visit = view.step().visit();
        Player mover = tree.turn(visit);
        double bound = view.window(visit).boundOf(mover);
        if (bound == before.window(visit).boundOf(mover)) {
            return Optional.empty();
        }
        return Optional.of(terms.letter(visit, mover)
                + (terms.maximises(visit) ? " rises to " : " falls to ")
                + terms.number(visit, bound));
    }
}
