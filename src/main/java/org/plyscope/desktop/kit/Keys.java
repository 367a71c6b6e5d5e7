package org.plyscope.desktop.kit;

import java.awt.Component;
import java.awt.KeyEventDispatcher;
import java.awt.KeyboardFocusManager;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.KeyStroke;
import javax.swing.MenuSelectionManager;
import javax.swing.text.JTextComponent;
import org.jspecify.annotations.Nullable;
import org.plyscope.app.model.Command;

/** Runs commands by their keys, wherever the focus is in a window but in a text field or an open list. In a dialog beside the window, and in the editor, only those with Ctrl work. */
public final class Keys implements KeyEventDispatcher {
    private static final String OWN_KEYS = "plyscope.ownKeys";

    private final JFrame frame;
    private final Supplier<List<Command>> commands;
    private boolean pressWasTaken;

    public Keys(JFrame frame, Supplier<List<Command>> commands) {
        this.frame = frame;
        this.commands = commands;
    }

    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        Window focused = KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusedWindow();
        boolean isBeside = focused instanceof JDialog dialog && !dialog.isModal() && frame.equals(dialog.getOwner());
        if (!frame.equals(focused) && !isBeside) {
            return false;
        }
        if (event.getID() != KeyEvent.KEY_PRESSED) {
            // Else the letter of a command would also pick from a focused list, or Space press a button.
            return pressWasTaken && event.getKeyCode() != KeyEvent.VK_ALT;
        }
        Optional<Command> command =
                belongsToFocus(event) || ((isBeside || hasOwnKeys(event.getComponent())) && !isShortcut(event))
                        ? Optional.empty()
                        : commands.get().stream()
                                .filter(candidate -> CommandAction.answers(candidate, event))
                                .max(Comparator.comparing(Command::isPossible));
        pressWasTaken = command.isPresent();
        command.ifPresent(Command::run);
        return command.isPresent();
    }

    /** While the focus is within this panel, keys without Ctrl are its own. */
    public static void leavePlainKeysTo(JComponent panel) {
        panel.putClientProperty(OWN_KEYS, true);
    }

    private static boolean hasOwnKeys(@Nullable Component focus) {
        return focus != null
                && ((focus instanceof JComponent part && part.getClientProperty(OWN_KEYS) != null)
                        || hasOwnKeys(focus.getParent()));
    }

    private static boolean isShortcut(KeyEvent press) {
        // Ctrl with Alt is how Windows reports AltGr, which types characters.
        return (press.isControlDown() && !press.isAltDown())
                || press.isMetaDown()
                || press.getKeyCode() == KeyEvent.VK_F1
                || press.getKeyCode() == KeyEvent.VK_F5
                || press.getKeyCode() == KeyEvent.VK_F11;
    }

    private static boolean belongsToFocus(KeyEvent press) {
        boolean isInOwnBinding = press.getComponent() instanceof JComponent focus
                && isShortcut(press)
                && focus.getRootPane() != null
                && focus.getRootPane().getConditionForKeyStroke(KeyStroke.getKeyStrokeForEvent(press))
                        != JComponent.UNDEFINED_CONDITION;
        if (isInOwnBinding || MenuSelectionManager.defaultManager().getSelectedPath().length > 0) {
            return true;
        }

        return press.getComponent() instanceof JTextComponent text
                && text.isEditable()
                && (!isShortcut(press) || text.getInputMap().get(KeyStroke.getKeyStrokeForEvent(press)) != null);
    }
}
