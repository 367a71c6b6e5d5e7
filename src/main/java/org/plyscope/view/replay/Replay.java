package org.plyscope.view.replay;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.Position;
import org.plyscope.search.SearchPlan;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.Timeline;
import org.plyscope.tree.View;
import org.plyscope.view.draw.model.DrawnGraph;
import org.plyscope.view.draw.model.StepLooks;
import org.plyscope.view.explain.ClassQuestions;
import org.plyscope.view.explain.Commentary;
import org.plyscope.view.explain.Comparison;
import org.plyscope.view.explain.Narrator;
import org.plyscope.view.explain.NodeTally;
import org.plyscope.view.explain.step.GameSizes;
import org.plyscope.view.explain.step.Narration;
import org.plyscope.view.look.GameLook;

/**
 * One search or two, recorded: what there is to draw and to say at each moment. The window, the exports and Practice all
 * take that from here. In a comparison the main search is the second lane. Use it from one thread at a time.
 */
public final class Replay {
    /** What a replay says of itself, and the step of the main search that it opens on. */
    public record Introduction(String title, String note, int step) {
        public static final Introduction NONE = new Introduction("", "", 0);
    }

    /** Where another program's search parts from the right one, and what was found there. */
    private record Divergence(int moment, Finding finding, boolean isMistake) {}

    /** The verdict on another program, and whether the moves that it did not print are known. */
    public record Finding(String text, boolean knowsAllMoves) {}

    private final Timeline timeline;
    private final GameLook look;
    private final Introduction introduction;
    private final @Nullable Divergence divergence;
    private final int plies;
    private final GameSizes games;
    private final Commentary commentary;
    private final Map<List<Integer>, DrawnGraph> drawn = new HashMap<>();

    private Replay(
            Timeline timeline, GameLook look, Introduction introduction, @Nullable Divergence divergence, int plies) {
        this.timeline = timeline;
        this.look = look;
        this.introduction = introduction;
        this.divergence = divergence;
        this.plies = plies;
        this.games = new GameSizes(main().rootPosition());
        this.commentary = divergence != null
                ? new Commentary.OfTrace(timeline, games, divergence.finding.text, divergence.finding.knowsAllMoves)
                : lanes() == 1 ? new Narrator(main(), games) : new Comparison(timeline, games);
    }

    public static Replay of(Timeline timeline, GameLook look) {
        return new Replay(timeline, look, Introduction.NONE, null, SearchPlan.NO_DEPTH);
    }

    /** Another program's search beside the right one. It opens where they part. A correct program's is its own right one. */
    public static Replay ofTrace(SearchTree traced, SearchTree right, int tracedStep, Finding finding, GameLook look) {
        Timeline timeline = Timeline.bySteps(traced, right);
        Divergence divergence = new Divergence(timeline.moment(0, tracedStep), finding, !traced.equals(right));
        return new Replay(timeline, look, Introduction.NONE, divergence, SearchPlan.NO_DEPTH);
    }

    public Replay with(Introduction other) {
        return new Replay(timeline, look, other, divergence, plies);
    }

    /** The same, drawn down to a depth. It shares only the records with this one, so another thread may have it. */
    public Replay downTo(int depth) {
        return new Replay(timeline, look, introduction, divergence, depth);
    }

    /** Counts the game tree now. That is slow, so the window has it done in the background, before it shows anything. */
    public Replay prepared() {
        for (int lane = 0; lane < lanes(); lane++) {
            for (int pass = 0; pass < timeline.lanes().get(lane).roots().length; pass++) {
                drawnGraph(lane, pass);
            }
        }
        return this;
    }

    /** This replay's record of a search, if it has one. */
    public Optional<SearchTree> recordOf(Position root, SearchPlan plan) {
        return timeline.lanes().stream()
                .filter(lane -> !isOfTrace()
                        && lane.plan().equals(plan)
                        && lane.rootPosition().equals(root))
                .findFirst();
    }

    public Introduction introduction() {
        return introduction;
    }

    public GameLook look() {
        return look;
    }

    public Timeline timeline() {
        return timeline;
    }

    public GameSizes games() {
        return games;
    }

    public int lanes() {
        return timeline.lanes().size();
    }

    public int mainLane() {
        return lanes() - 1;
    }

    public SearchTree main() {
        return timeline.lanes().get(mainLane());
    }

    public boolean isOfTrace() {
        return divergence != null;
    }

    /** Whether a lane is another program's search. */
    public boolean isTraced(int lane) {
        return isOfTrace() && lane != mainLane();
    }

    /** The moment to open on. A step past the end opens the last one. */
    public int firstMoment() {
        return divergence != null
                ? divergence.moment
                : timeline.moment(mainLane(), Math.min(introduction.step, main().steps()));
    }

    public String name(int lane) {
        return commentary.name(lane);
    }

    /** What a comparison has saved up to a moment, or what was found in a trace; empty for one search. */
    public String standing(int moment) {
        return commentary.standing(moment);
    }

    /** How far a search of a comparison has got. Another program's search may leave out what it should not, which is no saving. */
    NodeTally tally(int lane, View view) {
        NodeTally tally = NodeTally.of(timeline, lane, view, games);
        return isTraced(lane) || (divergence != null && !divergence.finding.knowsAllMoves)
                ? new NodeTally(tally.entered(), OptionalLong.empty(), tally.whole())
                : tally;
    }

    public Narration narrate(int moment) {
        return commentary.narrate(moment);
    }

    /** Each search as it stands at a moment, left to right. */
    public List<Lane> at(int moment) {
        return at(moment, false);
    }

    /** The same, perhaps with the scores of the leaves that are not read yet kept back. */
    public List<Lane> at(int moment, boolean hidesFuture) {
        return at(moment, hidesFuture, -1);
    }

    /** Each search as it stands while the question after a moment is open. */
    public List<Lane> atQuestion(int moment) {
        return at(moment, true, laneBeforeATest(moment).orElse(-1));
    }

    private List<Lane> at(int moment, boolean hidesFuture, int asking) {
        return IntStream.range(0, lanes())
                .mapToObj(lane -> lane(
                        lane, timeline.step(lane, moment), timeline.moves(lane, moment), hidesFuture, lane == asking))
                .toList();
    }

    /** The question for a class that comes between a moment and the next, if that one holds a cutoff test. */
    public Optional<Narration> question(int moment) {
        return laneBeforeATest(moment)
                .map(lane -> new ClassQuestions(timeline.lanes().get(lane)).question(timeline.view(lane, moment)));
    }

    /** The sentences of a moment. Where a question came before it, they start with the answer. */
    public Narration narrateForAClass(int moment) {
        return laneBeforeATest(moment - 1)
                .map(lane -> {
                    View view = timeline.view(lane, moment);
                    return new ClassQuestions(view.tree()).answer(view, new Narrator(view.tree(), games).narrate(view));
                })
                .orElseGet(() -> narrate(moment));
    }

    private Optional<Integer> laneBeforeATest(int moment) {
        for (int lane = mainLane(); lane >= 0 && moment >= 0 && moment < timeline.length() && !isOfTrace(); lane--) {
            SearchTree search = timeline.lanes().get(lane);
            if (search.plan().algorithm().prunes()
                    && timeline.moves(lane, moment + 1)
                    && new ClassQuestions(search).isBeforeATest(search.step(timeline.step(lane, moment)))) {
                return Optional.of(lane);
            }
        }
        return Optional.empty();
    }

    /** One search as it stands at a step of its own. */
    public Lane lane(int lane, int step) {
        return lane(lane, step, true, false, false);
    }

    private Lane lane(int lane, int step, boolean hasMoved, boolean hidesFuture, boolean isAsking) {
        View view = timeline.lanes().get(lane).at(step);
        DrawnGraph tree = drawnGraph(lane, view.tree().pass(view.step().visit()));
        int inTree = timeline.isInStep() ? lane : 0;
        int wrong = divergence != null && isTraced(lane) && divergence.isMistake
                ? timeline.view(lane, divergence.moment).step().visit()
                : SearchTree.NONE;
        int asked = isAsking ? view.tree().parent(view.step().visit()) : SearchTree.NONE;
        StepLooks.LookOptions options = new StepLooks.LookOptions(!isTraced(lane), hidesFuture, wrong, asked);
        return new Lane(view, tree, inTree, new StepLooks(tree, inTree, view, games, options), hasMoved, isAsking);
    }

    /** Searches that move in step share one. */
    private DrawnGraph drawnGraph(int lane, int pass) {
        List<SearchTree> searches = timeline.isInStep()
                ? timeline.lanes()
                : List.of(timeline.lanes().get(lane));
        return drawn.computeIfAbsent(
                List.of(timeline.isInStep() ? 0 : lane, pass),
                part -> new DrawnGraph(searches, pass, look, games, plies));
    }
}
