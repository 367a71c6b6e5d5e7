package org.plyscope.desktop.kit;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.event.ActionEvent;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Map;
import javax.swing.AbstractAction;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.KeyStroke;
import org.plyscope.app.model.Command;

/** A command as Swing wants it, for a button, a menu or a key. */
public final class CommandAction extends AbstractAction {
    /** A Mac codes these keys by their place on a US keyboard, so their signs count where they are known. */
    private static final Map<Character, Integer> SIGNS =
            Map.of('+', KeyEvent.VK_PLUS, '=', KeyEvent.VK_EQUALS, '-', KeyEvent.VK_MINUS);

    private final Command command;

    public CommandAction(Command command) {
        super(command.name());
        this.command = command;
    }

    /** For a button, which stays in the window and must follow its command. */
    static CommandAction following(Command command) {
        CommandAction action = new CommandAction(command);
        action.putValue(SHORT_DESCRIPTION, command.tip());
        command.refreshed().listen(action::catchUp);
        return action;
    }

    /** For a menu's item, which is made afresh each time that the menu opens. */
    static CommandAction asItStands(Command command) {
        CommandAction action = new CommandAction(command);
        action.putValue(ACCELERATOR_KEY, strokes(command).stream().findFirst().orElse(null));
        action.catchUp();
        return action;
    }

    static boolean answers(Command command, KeyEvent press) {
        List<KeyStroke> keys = strokes(command);
        boolean isPlain = !press.isControlDown() && !press.isMetaDown() && !press.isAltDown();
        Integer sign = SIGNS.get(press.getKeyChar());
        KeyStroke stroke = sign == null
                ? KeyStroke.getKeyStrokeForEvent(press)
                : KeyStroke.getKeyStroke(sign, press.getModifiersEx() & ~KeyEvent.SHIFT_DOWN_MASK);
        return keys.contains(stroke) || (isPlain && keys.contains(KeyStroke.getKeyStroke(press.getKeyChar())));
    }

    /** Lets the keys work while the focus is anywhere within a component. */
    public void bindIn(JComponent area) {
        strokes(command)
                .forEach(key -> area.registerKeyboardAction(this, key, JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT));
    }

    /** Lets the keys work anywhere in a dialog. */
    public void bindIn(JDialog dialog) {
        strokes(command)
                .forEach(key ->
                        dialog.getRootPane().registerKeyboardAction(this, key, JComponent.WHEN_IN_FOCUSED_WINDOW));
    }

    @Override
    public void actionPerformed(ActionEvent event) {
        command.run();
    }

    private void catchUp() {
        setEnabled(command.isPossible());
        if (command.hasTick()) {
            putValue(SELECTED_KEY, command.isOn());
        }
    }

    private static List<KeyStroke> strokes(Command command) {
        return command.keyNames().stream()
                .map(name -> KeyStroke.getKeyStroke(name.replace("menu", SystemInfo.isMacOS ? "meta" : "control")))
                .toList();
    }
}
