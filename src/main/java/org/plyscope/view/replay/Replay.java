package org.plyscope.view.replay;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.Position;
import org.plyscope.search.Budget;
import org.plyscope.search.SearchPlan;
import org.plyscope.tree.MonteCarloTree;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.Timeline;
import org.plyscope.view.draw.model.DrawnGraph;
import org.plyscope.view.explain.Commentary;
import org.plyscope.view.explain.MonteCarloNarrator;
import org.plyscope.view.explain.NodeTally;
import org.plyscope.view.explain.step.GameSizes;
import org.plyscope.view.explain.step.Narration;
import org.plyscope.view.look.GameLook;

/**
 * One search or two, recorded: what there is to draw and to say at each moment. The window, the exports and Practice
 * all take that from here. In a comparison the main search is the second lane. Use it from one thread at a time.
 */
public final class Replay {
    /** What a replay says of itself, and the step of the main search that it opens on. */
    public record Introduction(String title, String note, int step) {
        public static final Introduction NONE = new Introduction("", "", 0);
    }

    /** The verdict on another program, and whether the moves that it did not print are known. */
    public record Finding(String text, boolean knowsAllMoves) {}

    private final Recording recording;
    private final GameLook look;
    private final Introduction introduction;
    private final int plies;
    private final GameSizes games;
    private final List<Track> tracks;
    private final Pacing timeline;
    private final Commentary commentary;
    private final Map<List<Integer>, DrawnGraph> drawn = new HashMap<>();

    private Replay(Recording recording, GameLook look, Introduction introduction, int plies) {
        this.recording = recording;
        this.look = look;
        this.introduction = introduction;
        this.plies = plies;
        games = new GameSizes(recording.root());
        tracks = recording.tracks(
                IntStream.range(0, searches().size())
                        .<Track>mapToObj(this::searchTrack)
                        .toList(),
                plies);
        timeline = recording.pacing(tracks);
        commentary = recording.commentary(tracks, games);
    }

    public static Replay of(Timeline timeline, GameLook look) {
        return of(new Recording.DepthFirst(timeline), look);
    }

    /** A Monte Carlo search, perhaps beside another. This solves the root, if that is quick. */
    public static Replay of(MonteCarloTree tree, @Nullable SearchTree beside, GameLook look, Budget budget) {
        return of(
                new Recording.MonteCarlo(
                        MonteCarloTrack.of(MonteCarloNarrator.of(tree, budget), look),
                        Optional.ofNullable(beside).map(Timeline::of)),
                look);
    }

    private static Replay of(Recording recording, GameLook look) {
        return new Replay(recording, look, Introduction.NONE, SearchPlan.NO_DEPTH);
    }

    /** Another program's search beside the right one. It opens where they part. A correct program's is its own right one. */
    public static Replay ofTrace(SearchTree traced, SearchTree right, int tracedStep, Finding finding, GameLook look) {
        Timeline timeline = Timeline.bySteps(traced, right);
        return of(new Recording.Traced(timeline, timeline.moment(0, tracedStep), finding), look);
    }

    public Replay with(Introduction other) {
        return new Replay(recording, look, other, plies);
    }

    /** The same, drawn down to a depth. It shares only the records with this one, so another thread may have it. */
    public Replay downTo(int depth) {
        return new Replay(recording, look, introduction, depth);
    }

    /** Counts the game tree now. That is slow, so the window has it done in the background, before it shows anything. */
    public Replay prepared() {
        for (int lane = 0; lane < searches().size(); lane++) {
            for (int pass = 0; pass < searches().get(lane).roots().length; pass++) {
                drawnGraph(lane, pass);
            }
        }
        return this;
    }

    /** This replay's record of a search, if it has one. */
    public Optional<SearchTree> recordOf(Position root, SearchPlan plan) {
        return searches().stream()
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

    public Pacing timeline() {
        return timeline;
    }

    public GameSizes games() {
        return games;
    }

    public int lanes() {
        return tracks.size();
    }

    public int mainLane() {
        return lanes() - 1;
    }

    public Track track(int lane) {
        return tracks.get(lane);
    }

    /** The last step of the main search. */
    public int steps() {
        return track(mainLane()).steps();
    }

    /** The records of the depth-first searches, each at its lane's place. */
    public List<SearchTree> searches() {
        return recording.searches().map(Timeline::lanes).orElse(List.of());
    }

    /** Whether the main search goes by iterations, and not down the tree once. */
    public boolean hasIterations() {
        return recording instanceof Recording.MonteCarlo;
    }

    /** Whether standing still shows the tree as a textbook draws it. */
    public boolean hasTextbookPicture() {
        return look.isTextbook() && !hasIterations();
    }

    /** What the key N goes to: {@code cutoff} or {@code iteration}. */
    public String stopName() {
        return hasIterations() ? "iteration" : "cutoff";
    }

    public boolean isOfTrace() {
        return recording instanceof Recording.Traced;
    }

    /** Whether a lane is another program's search. */
    public boolean isTraced(int lane) {
        return isOfTrace() && lane == 0;
    }

    /** The moment to open on. A step past the end opens the last one. */
    public int firstMoment() {
        return recording instanceof Recording.Traced trace
                ? trace.moment()
                : timeline.moment(mainLane(), Math.min(introduction.step, steps()));
    }

    public String name(int lane) {
        return commentary.name(lane);
    }

    /** What a comparison has saved up to a moment, what was found in a trace, or how to read the counts; else empty. */
    public String standing(int moment) {
        return commentary.standing(moment);
    }

    /** How far a search of a comparison has got. Another program's search may leave out what it should not, which is no saving. */
    NodeTally tally(int index, Lane lane) {
        if (hasIterations() || !(lane instanceof SearchLane search)) {
            return new NodeTally(
                    lane.work(),
                    OptionalLong.empty(),
                    tracks.stream()
                            .mapToLong(track -> track.work(track.steps()))
                            .max()
                            .orElseThrow());
        }
        NodeTally tally = NodeTally.of(recording.searches().orElseThrow(), index, search.view(), games);
        boolean isSavingKnown = !(recording instanceof Recording.Traced trace)
                || (!isTraced(index) && trace.finding().knowsAllMoves());
        return isSavingKnown ? tally : new NodeTally(tally.entered(), OptionalLong.empty(), tally.whole());
    }

    public Narration narrate(int moment) {
        return commentary.narrate(moment);
    }

    /** Each search as it stands at a moment, left to right. */
    public List<Lane> at(int moment) {
        return at(moment, false);
    }

    /** The same, perhaps with all that tells what is to come kept back. */
    public List<Lane> at(int moment, boolean hidesFuture) {
        return at(moment, hidesFuture, -1);
    }

    /** Each search as it stands while the question after a moment is open. */
    public List<Lane> atQuestion(int moment) {
        return at(moment, true, laneBeforeAQuestion(moment).orElse(-1));
    }

    private List<Lane> at(int moment, boolean hidesFuture, int asking) {
        return IntStream.range(0, lanes())
                .mapToObj(lane -> track(lane)
                        .at(
                                timeline.step(lane, moment),
                                new Track.Showing(timeline.moves(lane, moment), hidesFuture, lane == asking)))
                .toList();
    }

    /** The question for a class that comes between a moment and the next, if that one holds a cutoff test or a selection. */
    public Optional<Narration> question(int moment) {
        return laneBeforeAQuestion(moment).flatMap(lane -> track(lane).question(timeline.step(lane, moment)));
    }

    /** The sentences of a moment. Where a question came before it, they start with the answer. */
    public Narration narrateForAClass(int moment) {
        return laneBeforeAQuestion(moment - 1)
                .map(lane -> track(lane).answer(timeline.step(lane, moment)))
                .orElseGet(() -> narrate(moment));
    }

    private Optional<Integer> laneBeforeAQuestion(int moment) {
        for (int lane = mainLane(); lane >= 0 && moment >= 0 && moment < timeline.length() && !isOfTrace(); lane--) {
            if (timeline.moves(lane, moment + 1)
                    && track(lane).question(timeline.step(lane, moment)).isPresent()) {
                return Optional.of(lane);
            }
        }
        return Optional.empty();
    }

    /** One of the depth-first searches as it stands at a step of its own. */
    public SearchLane lane(int lane, int step) {
        return searchTrack(lane).at(step, new Track.Showing(true, false, false));
    }

    private SearchTrack searchTrack(int lane) {
        Timeline paired = recording.searches().orElseThrow();
        int wrong =
                isTraced(lane) && recording instanceof Recording.Traced trace ? trace.wrongVisit() : SearchTree.NONE;
        return new SearchTrack(
                searches().get(lane),
                pass -> drawnGraph(lane, pass),
                paired.isInStep() ? lane : 0,
                games,
                isTraced(lane),
                wrong);
    }

    /** Searches that move in step share one. */
    private DrawnGraph drawnGraph(int lane, int pass) {
        boolean isShared = recording.searches().orElseThrow().isInStep();
        return drawn.computeIfAbsent(
                List.of(isShared ? 0 : lane, pass),
                part -> new DrawnGraph(
                        isShared ? searches() : List.of(searches().get(lane)), pass, look, games, plies));
    }
}
