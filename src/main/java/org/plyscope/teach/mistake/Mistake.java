package org.plyscope.teach.mistake;

import org.plyscope.text.Words;

/** The catalogue of mistakes, for work by hand and for programs. {@link MistakePattern} tells them apart. */
public enum Mistake {
    MISSED_CUTOFF(
            "a missed cutoff",
            "The node went on although its cutoff test held."
                    + " The opponent will never let the game reach this node, so its other moves are wasted work."),
    EARLY_CUTOFF(
            "a cutoff that came too early",
            "Moves were skipped although nothing ruled them out."
                    + " One of them could be the best, so a right value here is only luck."),
    ROOT_WINDOW(
            "a fresh window for each move of the root",
            "Each move of the root gets a fresh window, (−∞, +∞)."
                    + " The root must narrow its window as any other node does, or its later moves learn nothing from the first."),
    WINDOW_LEAK(
            "a bound carried back up",
            "A child's α or β is carried back up, as when they are global or passed by reference."
                    + " A window only travels down; all that comes up is the value."),
    SHALLOW_ONLY(
            "a bound from further up left out",
            "Only the parent's own best value bounds a node, so deep cutoffs are missed."
                    + " Hand down both α and β, so that a bound from any ancestor counts."),
    STALE_WINDOW(
            "a window that was not narrowed",
            "The window is handed down just as it was received."
                    + " A node must narrow its own end of it whenever a child gives it a better value."),
    WRONG_BOUND(
            "a value stored in the other player's bound",
            "A node stores its value in the other player's end of the window."
                    + " MAX only ever raises α, and MIN only ever lowers β."),
    NARROW_WINDOW(
            "a first window that is too narrow",
            "The root's window shuts out some scores of the game."
                    + " Start with α below every score and β above every score."),
    WINDOW_NOT_SWAPPED(
            "a window that was not flipped",
            "In negamax the child sees the window from the other side."
                    + " Its ends must be both negated and swapped: (−β, −α)."),
    SIGN(
            "a sign that was not flipped",
            "In negamax every value is from the side of whoever moves at that node."
                    + " So a leaf is scored for its mover, and a parent negates each child's value exactly once."),
    WRONG_PLAYER(
            "MAX and MIN mixed up",
            "The node chose as its opponent would."
                    + " MAX takes the highest value and MIN the lowest, and they take turns level by level."),
    LAST_CHILD(
            "the last value taken for the best",
            "The node took its last child's value, not its best."
                    + " Keep the best value so far, and replace it only by a better one."),
    WRONG_START(
            "a best value that starts at a score",
            "The best value so far starts at a number such as 0, so a node whose moves are all worse returns that number."
                    + " Start it at the worst there is: −∞ for MAX and +∞ for MIN."),
    DRIFTING_VALUE(
            "a value that changes on its way up",
            "An inner node adjusts the value that it hands up, as by adding its depth."
                    + " To prefer quick wins, put the depth into the score of the leaf, and hand that up unchanged."),
    UNWEIGHTED_MEAN(
            "a mean without the probabilities",
            "A chance node adds up or averages its children's values, as if their probabilities did not matter."
                    + " Multiply each value by its own probability, and add those up."),
    PRUNED_UNDER_CHANCE(
            "a cutoff at or below a chance node",
            "Moves were skipped there as alpha-beta would skip them, but a mean needs every child's exact value."
                    + " Let no bound pass a chance node, unless it is worked out afresh for each child, as star1 does."),
    WRONG_MOVE(
            "a chosen move that is not the best",
            "The search is right, but the move that is chosen is worth less than the root."
                    + " Keep a move only when its value is better than the best so far, since an equal one may be a mere bound."),
    PLAYED_ON(
            "a move after the end of the game",
            "A move was made after the game was over." + " Test for the end of the game first, and return its score."),
    ILLEGAL_MOVE(
            "an illegal move",
            "The moves tried are not those of this position."
                    + " Often a move was not undone after its search, or moves are numbered in another way."),
    WRONG_SCORE(
            "a misread leaf",
            "A leaf got a score that the game does not give it."
                    + " Look at how the end of the game is detected, and from whose side it is scored."),
    INCOMPLETE("a missing value", "A node is left without its value. Every node that is entered must return one.");

    private final String title;
    private final String explanation;

    Mistake(String title, String explanation) {
        this.title = title;
        this.explanation = explanation;
    }

    /** Returns the name, such as {@code root-window}. */
    public String id() {
        return Words.id(this);
    }

    /** Returns the name in plain words, such as "a missed cutoff". */
    public String title() {
        return title;
    }

    /** Returns two sentences: what goes wrong, and what is right. */
    public String explanation() {
        return explanation;
    }

    /** Returns whether the mistake can only cost time, since it never skips a move that matters. */
    public boolean onlyWastesWork() {
        return this == MISSED_CUTOFF || this == ROOT_WINDOW || this == SHALLOW_ONLY || this == STALE_WINDOW;
    }

    /** Returns whether only the game's rules can show the mistake. */
    public boolean isOfTheRules() {
        return this == PLAYED_ON || this == ILLEGAL_MOVE || this == WRONG_SCORE;
    }
}
