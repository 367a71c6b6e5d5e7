package org.plyscope.app.model;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.plyscope.teach.whatif.Trial;
import org.plyscope.tree.SearchTree;
import org.plyscope.view.explain.step.Narration;
import org.plyscope.view.replay.Jumps;
import org.plyscope.view.replay.Lane;
import org.plyscope.view.replay.Replay;
import org.plyscope.view.replay.SearchLane;

/** The moment on a replay's timeline, and the ways to move it. */
public final class Playhead {
    private final Replay replay;
    private final Signal moved;
    private int moment;
    private int first;
    private int last;
    private boolean isKept;
    private List<Lane> lanes;
    private boolean isPlaying;
    private final Presentation presentation;
    private boolean lanesHideFuture;

    /** What to say at the end instead of the search's own last sentences. */
    private @Nullable Narration ending;
    /** Whether it has stopped between this moment and the next, on a question for the class. */
    private boolean isAtQuestion;

    Playhead(Replay replay, int moment, Presentation presentation, Signal moved) {
        this.presentation = presentation;
        this.replay = replay;
        this.moved = moved;
        this.moment = moment;
        this.last = length();
        this.lanes = replay.at(moment);
    }

    /** Starts at the end of the search with a value that is being tried. */
    static Playhead of(Trial trial, Replay replay, Presentation presentation, Signal moved) {
        Playhead playhead = new Playhead(replay, replay.timeline().length(), presentation, moved);
        playhead.ending = trial.narration();
        return playhead;
    }

    public Replay replay() {
        return replay;
    }

    public int moment() {
        return moment;
    }

    public int length() {
        return replay.timeline().length();
    }

    /** The earliest moment that can be reached. */
    public int first() {
        return first;
    }

    public int last() {
        return last;
    }

    /** Whether it keeps to some of its moments. */
    public boolean isKept() {
        return isKept;
    }

    /** From now on only these moments can be reached. */
    public void keepTo(int from, int to) {
        first = from;
        last = to;
        isKept = true;
        move(moment, false);
        moved.fire();
    }

    /** Each search as it stands now, left to right. */
    public List<Lane> lanes() {
        if (lanesHideFuture != presentation.asksClass()) {
            lanesHideFuture = presentation.asksClass();
            isAtQuestion = false;
            lanes = replay.at(moment, lanesHideFuture);
        }
        return lanes;
    }

    /** The sentences to show now. Before the first step the lesson's note is one of them, unless a class is asked. */
    public Narration narration() {
        if (presentation.asksClass()) {
            return replay.question(moment)
                    .filter(question -> isAtQuestion)
                    .orElseGet(() -> replay.narrateForAClass(moment));
        }
        Narration said = ending != null && moment == length() ? ending : replay.narrate(moment);
        return moment == 0
                        && replay.lanes() == 1
                        && !replay.introduction().note().isEmpty()
                ? new Narration(said.headline(), replay.introduction().note())
                : said;
    }

    /** Takes a step, or stops on the question that comes before it. */
    public void forward() {
        if (hasQuestionAhead()) {
            ask();
        } else {
            goTo(moment + 1);
        }
    }

    public void back() {
        goTo(isAtQuestion ? moment : moment - 1);
    }

    /** Goes on to the next question for the class, or else to the end. */
    public void nextQuestion() {
        goTo(questionFrom(isAtQuestion ? moment + 1 : moment, last));
        if (hasQuestionAhead()) {
            ask();
        }
    }

    public Lane main() {
        return lanes().get(replay.mainLane());
    }

    /** The search that has just moved; the main one if both have. */
    public int leader() {
        return jumps().leader();
    }

    /** That search as it stands now. */
    public Lane leading() {
        return lanes().get(leader());
    }

    public boolean isPlaying() {
        return isPlaying;
    }

    /** Plays or pauses. Playing from the end starts over. */
    public void setPlaying(boolean playing) {
        move(playing && moment == last ? first : moment, playing);
    }

    /** Goes on by some steps if playing, and pauses at the end. */
    public void playOn(int steps) {
        if (!isPlaying) {
            return;
        }
        int target = Math.min(last, moment + steps);
        int question = presentation.asksClass() ? questionFrom(isAtQuestion ? moment + 1 : moment, target) : target;
        if (question < target) {
            move(question, false);
            ask();
        } else {
            move(target, target < last);
        }
    }

    /** Pauses at a moment, or at the nearer end of the timeline. Every move below pauses too. */
    public void goTo(int target) {
        move(target, false);
    }

    public void goToStep(int lane, int step) {
        goTo(replay.timeline().moment(lane, Math.min(step, replay.track(lane).steps())));
    }

    /** Where the keys that skip steps lead from here. */
    public Jumps jumps() {
        return new Jumps(replay, moment);
    }

    /** Where the table has answered for the current node, the step that stored the entry. */
    public OptionalInt storingStep() {
        if (!(leading() instanceof SearchLane lane)) {
            return OptionalInt.empty();
        }
        SearchTree tree = lane.view().tree();
        int visit = lane.view().step().visit();
        boolean isHit = tree.storedBy(visit) != SearchTree.NONE && lane.view().hasSkipped(visit);
        return isHit ? OptionalInt.of(tree.scoreStep(tree.storedBy(visit))) : OptionalInt.empty();
    }

    private boolean hasQuestionAhead() {
        return presentation.asksClass()
                && !isAtQuestion
                && moment < last
                && replay.question(moment).isPresent();
    }

    /** The first moment from one on that a question follows, but no later than the last. */
    private int questionFrom(int from, int to) {
        boolean mayAsk = replay.hasIterations()
                || replay.searches().stream()
                        .anyMatch(search -> search.plan().algorithm().prunes());
        return IntStream.range(from, mayAsk ? to : from)
                .filter(at -> replay.question(at).isPresent())
                .findFirst()
                .orElse(to);
    }

    private void ask() {
        lanesHideFuture = true;
        lanes = replay.atQuestion(moment);
        isAtQuestion = true;
        isPlaying = false;
        moved.fire();
    }

    private void move(int target, boolean playing) {
        int next = Math.max(first, Math.min(last, target));
        // Starting to run from a question goes on to its answer.
        boolean staysAtQuestion = isAtQuestion && next == moment && playing;
        if (next != moment || playing != isPlaying || isAtQuestion != staysAtQuestion) {
            lanes = next == moment && isAtQuestion == staysAtQuestion ? lanes : replay.at(next, lanesHideFuture);
            moment = next;
            isPlaying = playing;
            isAtQuestion = staysAtQuestion;
            moved.fire();
        }
    }
}
