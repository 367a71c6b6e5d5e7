package org.plyscope.ui.model;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.plyscope.draw.Outline;
import org.plyscope.draw.StepLooks;
import org.plyscope.explain.Comparison;
import org.plyscope.explain.GameTrees;
import org.plyscope.explain.Narration;
import org.plyscope.game.Position;
import org.plyscope.notation.Lesson;
import org.plyscope.play.RulesOfThumb;
import org.plyscope.search.Budget;
import org.plyscope.search.SearchPlan;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.Timeline;
import org.plyscope.tree.View;

/** A lesson with its searches recorded. In a comparison the main search is the second lane, on the right. */
public final class Replay {
    private final Lesson lesson;
    private final Timeline timeline;
    private final GameTrees games;
    private final Commentary commentary;
    private final String rulesOfThumb;
    /** By the pane's first lane, then by pass. */
    private final List<List<Outline>> outlines = new ArrayList<>();

    private Replay(Lesson lesson, Timeline timeline, GameTrees games, Commentary commentary, Budget budget) {
        this.lesson = lesson;
        this.timeline = timeline;
        this.games = games;
        this.commentary = commentary;
        this.rulesOfThumb = RulesOfThumb.verdict(lesson.position(), budget).orElse("");
        // Counting the game tree is the slow part of an outline, so it is done here, in the background.
        List<List<SearchTree>> groups = timeline.isInStep()
                ? List.of(timeline.lanes())
                : timeline.lanes().stream().map(List::of).toList();
        for (List<SearchTree> group : groups) {
            outlines.add(IntStream.range(0, group.get(0).roots().length)
                    .mapToObj(pass -> new Outline(group, pass, games))
                    .toList());
        }
    }

    /** Runs a lesson's searches. One that the earlier replay already holds is not run again. */
    public static Replay record(Lesson lesson, @Nullable Replay earlier, Budget budget) {
        GameTrees games = new GameTrees(lesson.position());
        SearchTree main = search(lesson.position(), lesson.search(), earlier, budget);
        SearchPlan with = lesson.with();
        if (with == null) {
            return new Replay(lesson, Timeline.of(main), games, new Commentary.OfOne(main, games), budget);
        }
        Timeline timeline = Timeline.of(search(lesson.position(), with, earlier, budget), main);
        return new Replay(lesson, timeline, games, new Commentary.OfTwo(new Comparison(timeline, games)), budget);
    }

    /** Another program's search beside the right one. It opens where they part. */
    public static Replay ofTrace(
            Lesson lesson, SearchTree traced, SearchTree right, int tracedStep, String finding, Budget budget) {
        GameTrees games = new GameTrees(lesson.position());
        Timeline timeline = Timeline.bySteps(traced, right);
        Commentary commentary = new Commentary.OfTrace(timeline, games, timeline.moment(0, tracedStep), finding);
        return new Replay(lesson.comparedWith(null), timeline, games, commentary, budget);
    }

    private static SearchTree search(Position root, SearchPlan plan, @Nullable Replay earlier, Budget budget) {
        if (earlier != null && !earlier.isOfTrace()) {
            for (SearchTree lane : earlier.timeline.lanes()) {
                if (lane.plan().equals(plan) && lane.rootPosition().equals(root)) {
                    return lane;
                }
            }
        }
        return SearchTree.record(root, plan, budget);
    }

    public Lesson lesson() {
        return lesson;
    }

    public Timeline timeline() {
        return timeline;
    }

    public GameTrees games() {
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
        return commentary instanceof Commentary.OfTrace;
    }

    /** The moment to open on. A step past the end opens the last one. */
    int firstMoment() {
        return commentary instanceof Commentary.OfTrace trace
                ? trace.parting()
                : timeline.moment(mainLane(), Math.min(lesson.step(), main().steps()));
    }

    public String name(int lane) {
        return commentary.name(lane);
    }

    /** How a comparison came out; empty for one search. */
    public String verdict() {
        return commentary.verdict();
    }

    /** What the rules of thumb would play at the root; empty for other games than tic-tac-toe. */
    public String rulesOfThumb() {
        return rulesOfThumb;
    }

    public Narration narrate(int moment) {
        return commentary.narrate(moment);
    }

    /** Each search as it stands at a moment, left to right. */
    public List<Lane> at(int moment) {
        List<Lane> lanes = new ArrayList<>();
        for (int lane = 0; lane < lanes(); lane++) {
            View view = timeline.view(lane, moment);
            Outline outline = outlines.get(timeline.isInStep() ? 0 : lane)
                    .get(view.tree().pass(view.step().visit()));
            int inOutline = timeline.isInStep() ? lane : 0;
            lanes.add(new Lane(
                    view,
                    outline,
                    inOutline,
                    new StepLooks(outline, inOutline, view, games, !isOfTrace() || lane == mainLane()),
                    timeline.moves(lane, moment)));
        }
        return lanes;
    }
}
