package org.plyscope.view.explain;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.plyscope.tree.Count;
import org.plyscope.tree.GameTree;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.Timeline;
import org.plyscope.tree.View;
import org.plyscope.view.explain.step.GameSizes;

/**
 * How far one of two searches has got through the game tree. A node counts as saved from the moment of the cutoff or table
 * hit that leaves it out, as in the sentences and the side panel.
 *
 * @param saved nothing, where that cannot be counted
 * @param whole the nodes of the game tree; or where those cannot be counted, of the longer search
 */
public record NodeTally(long entered, OptionalLong saved, long whole) {
    public static NodeTally of(Timeline timeline, int lane, View view, GameSizes games) {
        SearchTree search = view.tree();
        SearchTree other = timeline.lanes().get(1 - lane);
        GameTree game = games.around(search, view.step().visit());
        long longer = Math.max(search.nodes(), other.nodes());
        if (timeline.isInStep() && !other.plan().algorithm().prunes()) {
            // The other search enters all that this one leaves out, before this one takes its next step.
            int step = view.step().number();
            int moment = step == search.steps() ? timeline.length() : timeline.moment(lane, step + 1) - 1;
            return new NodeTally(
                    view.nodes(),
                    OptionalLong.of(timeline.view(1 - lane, moment).nodes() - view.nodes()),
                    longer);
        }
        Optional<Count> saved =
                search.plan().algorithm().prunes() ? game.savedSoFar(view) : Optional.of(new Count(0, true));
        // Two searches of different depths share the scale of the deeper one.
        long whole = Stream.of(game, games.around(other, other.root()))
                .mapToLong(tree -> tree.size().map(GameTree.Size::nodes).orElse(0L))
                .reduce(longer, Math::max);
        return new NodeTally(
                view.nodes(), saved.stream().mapToLong(Count::nodes).findFirst(), whole);
    }
}
