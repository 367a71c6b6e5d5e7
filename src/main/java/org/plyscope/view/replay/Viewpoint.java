package org.plyscope.view.replay;

import java.util.Comparator;
import java.util.List;
import org.plyscope.view.draw.layout.Camera;
import org.plyscope.view.draw.layout.FoldedLayout;
import org.plyscope.view.draw.layout.Layout;
import org.plyscope.view.draw.layout.WholeLayout;
import org.plyscope.view.draw.model.DrawnGraph;
import org.plyscope.view.draw.model.Folding;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.draw.model.StepLooks;

/** How the user has chosen to look at a replay. Both panes of a comparison share it. */
public record Viewpoint(boolean isWhole, Folding folding, Camera camera) {
    public static Viewpoint of(boolean isWhole) {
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

    /** The layout of one lane's pane. Lanes that share a drawn tree get the same one. */
    public Layout layout(List<Lane> lanes, int lane) {
        DrawnGraph drawn = lanes.get(lane).drawn();
        List<StepLooks> together = lanes.stream()
                .filter(other -> other.drawn().equals(drawn))
                .map(Lane::looks)
                .toList();
        if (!isWhole) {
            return new FoldedLayout(drawn, together, folding);
        }
        List<Node> longest = together.stream()
                .map(StepLooks::path)
                .max(Comparator.comparingInt(List::size))
                .orElseThrow();
        return new WholeLayout(drawn, longest, together.stream().anyMatch(StepLooks::hasWindows));
    }
}
