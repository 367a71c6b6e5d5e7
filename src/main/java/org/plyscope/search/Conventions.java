package org.plyscope.search;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The three details of alpha-beta on which courses disagree. */
public record Conventions(Cut cut, Fail fail, Update update) {
    /** As in Russell and Norvig's book. */
    public static final Conventions TEXTBOOK = new Conventions(Cut.GE, Fail.SOFT, Update.AFTER);

    /** Whether a tie with the bound is enough for a cutoff. */
    public enum Cut {
        /** Stop when v ≥ β. */
        GE,
        /** Stop only when v &gt; β. */
        GT
    }

    /** What an inner node returns when its best value lies outside its window. */
    public enum Fail {
        /** That value. */
        SOFT,
        /** The nearer end of the window. */
        HARD
    }

    /** When α (or β) takes in a child's value. */
    public enum Update {
        /** After the cutoff test, and so not at a cutoff. */
        AFTER,
        /** Before the cutoff test. */
        BEFORE
    }

    /** Returns these conventions with another cutoff test. */
    public Conventions with(Cut newCut) {
        return new Conventions(newCut, fail, update);
    }

    /** Returns these conventions, failing soft or hard. */
    public Conventions with(Fail newFail) {
        return new Conventions(cut, newFail, update);
    }

    /** Returns these conventions with another moment for the update. */
    public Conventions with(Update newUpdate) {
        return new Conventions(cut, fail, newUpdate);
    }

    /** Returns the cutoff test: MAX asks {@code cuts(v, beta)}, and MIN asks {@code cuts(alpha, v)}. */
    public boolean cuts(double high, double low) {
        return cut == Cut.GE ? high >= low : high > low;
    }

    /** Returns whether the window takes in a value, given how the cutoff test on it came out. */
    public boolean updatesWindow(boolean isCut) {
        return !isCut || update == Update.BEFORE;
    }

    /** Returns what an inner node with this best value hands back, given the window that it was entered with. */
    public double returned(double best, double alpha, double beta) {
        return fail == Fail.SOFT ? best : Math.max(alpha, Math.min(beta, best));
    }

    // Written out, since a record's own would slow the start.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Conventions rules && cut == rules.cut && fail == rules.fail && update == rules.update;
    }

    @Override
    public int hashCode() {
        return Objects.hash(cut, fail, update);
    }
}
