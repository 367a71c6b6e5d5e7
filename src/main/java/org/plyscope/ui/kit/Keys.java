package org.plyscope.ui.kit;

import java.awt.KeyEventDispatcher;
import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.JFrame;
import javax.swing.KeyStroke;
import javax.swing.MenuSelectionManager;
import javax.swing.text.JTextComponent;

/** Runs commands by their keys, wherever the focus is in a window but in a text field or an open list. */
public final class Keys implements KeyEventDispatcher {
    private final JFrame frame;
    private final Supplier<List<Command>> commands;
    private boolean pressWasTaken;

    public Keys(JFrame frame, Supplier<List<Command>> commands) {
        this.frame = frame;
        this.commands = commands;
    }

    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        if (!frame.equals(KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusedWindow())) {
            return false;
        }
        if (event.getID() != KeyEvent.KEY_PRESSED) {
            // Else the letter of a command would also pick from a focused list, or Space press a button.
            return pressWasTaken && event.getKeyCode() != KeyEvent.VK_ALT;
        }
        Optional<Command> command = belongsToFocus(event)
                ? Optional.empty()
                : commands.get().stream()
                        .filter(candidate -> candidate.answers(event))
                        .max(Comparator.comparing(Command::isPossible));
        pressWasTaken = command.isPresent();
        command.ifPresent(Command::run);
        return command.isPresent();
    }

    private static boolean belongsToFocus(KeyEvent press) {
        if (MenuSelectionManager.defaultManager().getSelectedPath().length > 0) {
            return true;
        }
        boolean isShortcut = (press.isControlDown() && !press.isAltDown())
                || press.isMetaDown()
                || press.getKeyCode() == KeyEvent.VK_F1;
        return press.getComponent() instanceof JTextComponent text
                && text.isEditable()
                && (!isShortcut || text.getInputMap().get(KeyStroke.getKeyStrokeForEvent(press)) != null);
    }
}
