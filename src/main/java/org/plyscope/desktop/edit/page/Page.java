package org.plyscope.desktop.edit.page;

import javax.swing.JComponent;
import org.plyscope.app.edit.Draft;
import org.plyscope.game.Position;

/** The part of the editor that belongs to one game. */
public interface Page {
    /** The name on its tab. */
    String title();

    JComponent component();

    /** Where the keyboard starts. */
    JComponent firstControl();

    Draft<?> draft();

    boolean suits(Position position);

    /** Shows the draft as it is now, in the current theme. */
    void refresh();
}
