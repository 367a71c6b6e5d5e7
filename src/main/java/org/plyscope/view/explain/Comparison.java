package org.plyscope.view.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.plyscope.game.Features;
import org.plyscope.search.Trait;
import org.plyscope.text.PlanWords;
import org.plyscope.text.Words;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.Step;
import org.plyscope.tree.Timeline;
import org.plyscope.tree.View;
import org.plyscope.view.explain.step.GameSizes;
import org.plyscope.view.explain.step.Narration;
import org.plyscope.view.explain.step.SearchWords;

/** The words for two searches side by side. */
public record Comparison(Timeline timeline, GameSizes games) implements Commentary {

    @Override
    public String name(int lane) {
        return PlanWords.beside(lane(lane).plan(), lane(1 - lane).plan());
    }

    /** How the two searches came out. */
    public Narration verdict() {
        String results = result(0).equals(result(1))
                ? "Same value (" + value(0) + ")"
                        + bestMove(0)
                                .map(move -> " and same move (" + move + ")")
                                .orElse("") + "."
                : name(0) + " finds " + result(0) + "; " + name(1) + " finds " + result(1) + ".";
        int fewer = lane(0).nodes() <= lane(1).nodes() ? 0 : 1;
        int few = lane(fewer).nodes();
        int many = lane(1 - fewer).nodes();
        if (few == many) {
            return new Narration(results, "Both enter " + Words.count(few, "node.", "nodes."));
        }
        // Never rounded to 0% or 100%, which would say that nothing, or everything, was saved.
        long percent = Math.round(100.0 * (many - few) / many);
        String share = percent < 1 ? "under 1%" : percent > 99 ? "over 99%" : percent + "%";
        return new Narration(
                results,
                name(fewer) + " enters " + Words.nodes(few) + " instead of " + Words.count(many) + ": " + share
                        + " fewer.");
    }

    /** What has been saved up to a moment. It tells nothing of what is to come. */
    @Override
    public String standing(int moment) {
        if (disagree()) {
            int random = lane(0).plan().algorithm().has(Trait.RANDOM_OPPONENT) ? 0 : 1;
            return name(1 - random) + " expects an opponent who plays well; " + name(random)
                    + ", one who plays at random.";
        }
        String end = moment == timeline.length() ? "." : " so far.";
        List<String> savings = new ArrayList<>();
        for (int lane = 0; lane < 2; lane++) {
            NodeTally tally = NodeTally.of(timeline, lane, timeline.view(lane, moment), games);
            if (tally.saved().isEmpty()) {
                return name(0) + " has entered "
                        + Words.nodes(timeline.view(0, moment).nodes()) + ", and " + name(1) + " "
                        + Words.count(timeline.view(1, moment).nodes()) + ".";
            }
            if (tally.saved().getAsLong() > 0) {
                savings.add(
                        name(lane) + " has saved " + Words.nodes(tally.saved().getAsLong()));
            }
        }
        return savings.isEmpty() ? "Neither search has saved a node" + end : Words.all(savings) + end;
    }

    /** Narrates a moment. Where both searches move, the sentences are those of the main one, which is the second. */
    @Override
    public Narration narrate(int moment) {
        if (moment == timeline.length()) {
            return verdict();
        }
        if (moment == 0) {
            return new Narration(
                    name(0) + " and " + name(1) + " are about to search the same position, with "
                            + new SearchWords(lane(1)).mover(0) + " to move.",
                    timeline.isInStep()
                            ? "They go in step. Where one skips moves, it waits for the other."
                            : "Each goes its own way, a step at a time.");
        }
        int lane = timeline.moves(1, moment) ? 1 : 0;
        View view = timeline.view(lane, moment);
        Narration own = new Narrator(lane(lane), games).narrate(view);
        if (!timeline.isInStep()) {
            View other = timeline.view(1 - lane, moment);
            boolean finished = other.step().number() == other.tree().steps();
            return new Narration(
                    name(lane) + " · " + own.headline(),
                    name(1 - lane) + " · "
                            + (finished && !timeline.moves(1 - lane, moment)
                                    ? "It has finished."
                                    : new Narrator(other.tree(), games)
                                            .narrate(other)
                                            .headline()));
        }
        if (timeline.moves(1 - lane, moment)) {
            // Where the two treat a node differently, the sentence is true of one alone.
            String whose = disagree() ? name(lane) + " · " : "";
            return new Narration(whose + own.headline(), differs(moment, lane) ? contrast(moment, lane) : own.detail());
        }
        if (view.step().kind() == Step.Kind.CUTOFF || view.step().kind() == Step.Kind.HIT) {
            return new Narration(name(lane) + " · " + own.headline(), own.detail());
        }
        int stop = timeline.view(1 - lane, moment).step().visit();
        SearchTree waiting = lane(1 - lane);
        return new Narration(
                name(lane) + " alone · " + own.headline(),
                name(1 - lane) + " never does this work: it "
                        + (waiting.hasCutoff(stop) ? "cut off " : "had a table hit ")
                        + new SearchWords(waiting)
                                .where(stop, view.tree().depth(view.step().visit()) - waiting.depth(stop))
                        + ", and waits there.");
    }

    /** Whether the two return different numbers for one node, which a student would take for an error. */
    private boolean differs(int moment, int lane) {
        Step step = timeline.view(lane, moment).step();
        Step other = timeline.view(1 - lane, moment).step();
        return step.kind() == Step.Kind.SCORE
                && !Features.of(lane(lane).rootPosition()).hasTuples()
                && lane(lane).result(step.visit()).number()
                        != lane(1 - lane).result(other.visit()).number();
    }

    private String contrast(int moment, int lane) {
        return returned(moment, lane) + ", and " + returned(moment, 1 - lane)
                + (disagree()
                        ? ". One counts on an opponent who plays well, the other on one who plays at random."
                        : ". Both are true: a bound need not be the value.");
    }

    private boolean disagree() {
        return lane(0).plan().algorithm().has(Trait.RANDOM_OPPONENT)
                != lane(1).plan().algorithm().has(Trait.RANDOM_OPPONENT);
    }

    private String returned(int moment, int lane) {
        int visit = timeline.view(lane, moment).step().visit();
        return name(lane) + " has "
                + new SearchWords(lane(lane)).claim(visit, lane(lane).result(visit));
    }

    private String result(int lane) {
        return value(lane) + bestMove(lane).map(move -> " by " + move).orElse("");
    }

    private String value(int lane) {
        SearchTree tree = lane(lane);
        SearchWords terms = new SearchWords(tree);
        return (terms.restsOnEstimate(tree.root()) ? "≈ " : "") + terms.value(tree.root());
    }

    private Optional<String> bestMove(int lane) {
        int best = new SearchWords(lane(lane)).bestMove(lane(lane).root());
        return best == SearchTree.NONE ? Optional.empty() : Optional.of(new SearchWords(lane(lane)).move(best));
    }

    private SearchTree lane(int lane) {
        return timeline.lanes().get(lane);
    }
}
