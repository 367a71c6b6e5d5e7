package org.plyscope.app.play;

import java.util.Optional;
import org.plyscope.app.model.Signal;
import org.plyscope.app.model.Threads;
import org.plyscope.app.model.Worker;
import org.plyscope.teach.play.Hints;
import org.plyscope.teach.play.Match;
import org.plyscope.teach.play.Review;

/** The hints for a match that goes on, or the review of one that is over, worked out in the background. */
public final class Analysis {
    private final Worker worker;
    private Optional<Hints> hints = Optional.empty();
    private Optional<Review> review = Optional.empty();
    private String excuse = "";

    Analysis(Threads threads, Signal changed) {
        worker = new Worker(threads);
        worker.changed().listen(changed::fire);
    }

    /** Forgets what was known, and what was still being worked out, before anything else can be shown. */
    void restart(Match match, boolean wantsHints) {
        hints = Optional.empty();
        review = Optional.empty();
        excuse = "";
        if (match.isOver()) {
            worker.start(
                    "Reviewing", budget -> Review.of(match, budget), done -> review = Optional.of(done), this::fail);
        } else if (wantsHints) {
            worker.start("Solving", budget -> Hints.of(match.position(), budget), this::solved, this::fail);
        } else {
            worker.cancel();
        }
    }

    public Optional<Hints> hints() {
        return hints;
    }

    public Optional<Review> review() {
        return review;
    }

    /** Why there will be no hints or review; empty if there are, or may yet be. */
    public String excuse() {
        return excuse;
    }

    private void solved(Optional<Hints> found) {
        hints = found;
        excuse = found.isEmpty() ? Hints.TOO_LARGE : "";
    }

    private void fail(String why) {
        excuse = why;
    }
}
