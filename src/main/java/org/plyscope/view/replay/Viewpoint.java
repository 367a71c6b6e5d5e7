package org.plyscope.view.replay;

import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.plyscope.view.draw.layout.Camera;
import org.plyscope.view.draw.layout.ColumnLayout;
import org.plyscope.view.draw.layout.Layout;
import org.plyscope.view.draw.layout.WholeLayout;
import org.plyscope.view.draw.model.DrawnGraph;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.draw.model.StepLooks;

/**
 * How the user has chosen to look at a replay. Both panes of a comparison share it.
 *
 * @param isStill whether the tree stands still, instead of opening the search's path
 * @param opened the node that she has clicked, whose column is open in place of that path
 */
public record Viewpoint(boolean isStill, @Nullable Node opened, Camera camera) {
    public static Viewpoint of(boolean isStill) {
        return new Viewpoint(isStill, null, Camera.FIT);
    }

    public Viewpoint opening(@Nullable Node node) {
        return new Viewpoint(isStill, node, camera);
    }

    public Viewpoint with(Camera other) {
        return new Viewpoint(isStill, opened, other);
    }

    /** The layout of one lane's pane. Lanes that share a drawn graph get the same one, which follows the deeper of them. */
    public Layout layout(List<Lane> lanes, int lane) {
        DrawnGraph drawn = lanes.get(lane).drawn();
        List<StepLooks> together = lanes.stream()
                .filter(other -> other.drawn().equals(drawn))
                .map(Lane::looks)
                .toList();
        // At the end of a comparison the two roots are to look alike.
        boolean endsComparison = lanes.size() > 1
                && lanes.stream().allMatch(Lane::hasFinished)
                && !(isStill && drawn.look().isTextbook());
        boolean hasWindows = !endsComparison && together.stream().anyMatch(StepLooks::hasWindows);
        StepLooks leader = together.stream()
                .max(Comparator.comparingInt(looks -> looks.path().size()))
                .orElseThrow();
        if (isStill) {
            return drawn.look().isTextbook()
                    ? new WholeLayout(leader, leader.path(), hasWindows)
                    : ColumnLayout.of(leader, List.of(drawn.root()), OptionalInt.empty(), hasWindows);
        }
        Node last = opened == null ? leader.current() : drawn.find(opened);
        return ColumnLayout.of(
                leader, last.fromRoot(), OptionalInt.of(leader.childInHand(last, drawn.children(last))), hasWindows);
    }
}
