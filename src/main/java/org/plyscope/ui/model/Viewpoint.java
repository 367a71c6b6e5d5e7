package org.plyscope.ui.model;

import java.util.Comparator;
import java.util.List;
import org.plyscope.draw.Camera;
import org.plyscope.draw.FoldedLayout;
import org.plyscope.draw.Folding;
import org.plyscope.draw.Layout;
import org.plyscope.draw.Node;
import org.plyscope.draw.Outline;
import org.plyscope.draw.StepLooks;
import org.plyscope.draw.WholeLayout;

/** How the user has chosen to look at a replay. Both panes of a comparison share it. */
public record Viewpoint(boolean isWhole, Folding folding, Camera camera) {
    static Viewpoint of(boolean isWhole) {
        return new Viewpoint(isWhole, Folding.NONE, Camera.FIT);
    }

    public Viewpoint switched(boolean whole) {
        return new Viewpoint(whole, folding, Camera.FIT);
    }

    public Viewpoint with(Folding other) {
        return new Viewpoint(isWhole, other, camera);
    }

    public Viewpoint with(Camera other) {
        return new Viewpoint(isWhole, folding, other);
    }

    /** The layout of one lane's pane. Lanes that share an outline get the same one. */
    public Layout layout(Playhead playhead, int lane) {
        Outline outline = playhead.lanes().get(lane).outline();
        List<StepLooks> together = playhead.lanes().stream()
                .filter(other -> other.outline().equals(outline))
                .map(Lane::looks)
                .toList();
        if (!isWhole) {
            return new FoldedLayout(outline, together, folding);
        }
        List<Node> longest = together.stream()
                .map(StepLooks::path)
                .max(Comparator.comparingInt(List::size))
                .orElseThrow();
        return new WholeLayout(outline, longest, together.stream().anyMatch(StepLooks::hasWindows));
    }
}
