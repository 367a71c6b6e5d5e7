package org.plyscope.explain;

import org.plyscope.game.Player;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.View;

/** Says in two plain sentences what a search did at a step, and why. */
public final class Narrator {
    private final SearchTree tree;
    private final Terms terms;
    private final GoingDown down;
    private final TakingIn takingIn;
    private final Skipping skipping;
    private final Returning returning;

    public Narrator(SearchTree tree, GameTrees games) {
        this.tree = tree;
        this.terms = new Terms(tree);
        this.down = new GoingDown(tree, terms);
        this.takingIn = new TakingIn(tree, terms);
        this.skipping = new Skipping(tree, terms, games);
        this.returning = new Returning(tree, terms, games);
    }

    public Narration narrate(View view) {
        return switch (view.step().kind()) {
            case START -> start();
            case PASS -> down.pass(view.step().visit());
            case ENTER -> down.enter(view);
            case UPDATE -> takingIn.update(view);
            case CUTOFF -> skipping.cutoff(view);
            case HIT -> skipping.hit(view);
            case SCORE -> returning.score(view);
        };
    }

    private Narration start() {
        return new Narration(
                tree.plan().algorithm().title() + " is about to search this position, with " + terms.moverWithRole(0)
                        + " to move.",
                terms.words().player(Player.MAX) + " wants the score high, and "
                        + terms.words().player(Player.MIN) + " wants it low.");
    }
}
