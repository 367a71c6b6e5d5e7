package org.plyscope.view.replay;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.plyscope.view.draw.layout.Camera;
import org.plyscope.view.draw.layout.Layout;
import org.plyscope.view.draw.model.Node;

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

    /** The layout of one lane's pane. */
    public Layout layout(List<Lane> lanes, int lane) {
        return lanes.get(lane).layout(lanes, this);
    }
}
