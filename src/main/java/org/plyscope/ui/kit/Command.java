package org.plyscope.ui.kit;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.event.ActionEvent;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import javax.swing.AbstractAction;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;
import org.plyscope.text.Printable;

/** Something the user can do, by menu, button or key. Whether it is possible or on is asked afresh, never stored. */
public final class Command extends AbstractAction {
    /** How a text names the key that {@code menu} stands for, in front of another. */
    public static final String MENU_KEY = SystemInfo.isMacOS ? "⌘" : "Ctrl+";

    /** A Mac codes these keys by their place on a US keyboard, so their signs count where they are known. */
    private static final Map<Character, Integer> SIGNS =
            Map.of('+', KeyEvent.VK_PLUS, '=', KeyEvent.VK_EQUALS, '-', KeyEvent.VK_MINUS);

    private final Runnable action;
    private final List<KeyStroke> keys = new ArrayList<>();
    private BooleanSupplier possible = () -> true;
    private @Nullable BooleanSupplier on;

    public Command(String name, Runnable action) {
        super(Printable.of(name));
        this.action = action;
    }

    /**
     * Adds keys as Swing names them, such as {@code shift N}; {@code menu} stands for Ctrl or ⌘, and {@code typed +} for
     * whichever key gives that sign. The menu shows the first.
     */
    public Command keys(String... names) {
        for (String name : names) {
            keys.add(KeyStroke.getKeyStroke(name.replace("menu", SystemInfo.isMacOS ? "meta" : "control")));
        }
        putValue(ACCELERATOR_KEY, keys.get(0));
        return this;
    }

    public Command tip(String text) {
        putValue(SHORT_DESCRIPTION, text);
        return this;
    }

    public Command when(BooleanSupplier isPossible) {
        possible = isPossible;
        return this;
    }

    /** Makes this a command with a tick. */
    public Command ticked(BooleanSupplier isOn) {
        on = isOn;
        return this;
    }

    public String name() {
        return (String) getValue(NAME);
    }

    public boolean isPossible() {
        return possible.getAsBoolean();
    }

    boolean hasTick() {
        return on != null;
    }

    boolean answers(KeyEvent press) {
        boolean isPlain = !press.isControlDown() && !press.isMetaDown() && !press.isAltDown();
        Integer sign = SIGNS.get(press.getKeyChar());
        KeyStroke stroke = sign == null
                ? KeyStroke.getKeyStrokeForEvent(press)
                : KeyStroke.getKeyStroke(sign, press.getModifiersEx() & ~KeyEvent.SHIFT_DOWN_MASK);
        return keys.contains(stroke) || (isPlain && keys.contains(KeyStroke.getKeyStroke(press.getKeyChar())));
    }

    /** Lets the keys work while the focus is anywhere within a component. */
    public void bindIn(JComponent area) {
        keys.forEach(key -> area.registerKeyboardAction(this, key, JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT));
    }

    /** Lets the keys work anywhere in a dialog. */
    public void bindIn(JDialog dialog) {
        keys.forEach(key -> dialog.getRootPane().registerKeyboardAction(this, key, JComponent.WHEN_IN_FOCUSED_WINDOW));
    }

    /** Brings the buttons and menu items of this command up to date. */
    public void refresh() {
        setEnabled(isPossible());
        if (on != null) {
            putValue(SELECTED_KEY, on.getAsBoolean());
        }
    }

    public void run() {
        if (isPossible()) {
            action.run();
        }
        refresh();
    }

    @Override
    public void actionPerformed(ActionEvent event) {
        run();
    }
}
