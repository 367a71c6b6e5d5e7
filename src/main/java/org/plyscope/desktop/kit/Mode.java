package org.plyscope.desktop.kit;

import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import org.plyscope.app.model.Command;
import org.plyscope.app.model.Work;

/** One of the window's modes. It is made when first shown, and keeps its state while another is in front. */
public interface Mode {
    /** The controls at the top, to the left of the switch between the modes. */
    JComponent toolbar();

    JComponent content();

    /** The mode's own menu, in groups. The keys of these commands work only while the mode is in front. */
    List<List<Command>> commands();

    /** What Save writes while the mode is in front: that which is on screen. */
    Optional<Work> work();

    /** The work that would be lost with the window. */
    default List<Work> unsaved() {
        return List.of();
    }

    /** The mode has come to the front, and should take the focus. */
    default void shown() {}

    default void hidden() {}
}
