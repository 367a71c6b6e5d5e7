package org.plyscope.app.watch;

import java.util.List;
import org.plyscope.app.model.Command;
import org.plyscope.teach.whatif.Trial;
import org.plyscope.view.draw.model.Node;

/** What can be done to a node on the canvas, beyond looking at it. */
public interface NodeActions {
    /** For the node's menu, in groups. */
    List<List<Command>> commandsFor(Node node);

    void doubleClicked(Node node);

    /** Writes the value that is being tried into the tree. */
    void keep(Trial trial);
}
