package org.plyscope.desktop.kit;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Color;
import java.awt.Component;
import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JOptionPane;
import javax.swing.JPopupMenu;
import javax.swing.JTextArea;
import javax.swing.JToggleButton;
import javax.swing.KeyStroke;
import javax.swing.SwingConstants;
import javax.swing.Timer;
import javax.swing.WindowConstants;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import javax.swing.event.MenuEvent;
import javax.swing.event.MenuListener;
import javax.swing.text.JTextComponent;
import org.plyscope.app.model.Command;
import org.plyscope.text.Printable;
import org.plyscope.view.pen.Ink;

/** Swing's widgets, set up the way that the whole window wants them: named, with tips, and never reading HTML. */
public final class Widgets {
    private static final String PROMINENT = "plyscope.prominent";

    private Widgets() {}

    /** Stops a component from reading {@code <html>} in users' text. Call it before the text is set. */
    public static <T extends JComponent> T literal(T component) {
        component.putClientProperty("html.disable", true);
        return component;
    }

    public static <T extends JComponent> T named(T control, String name, String tip) {
        control.setName(name);
        control.getAccessibleContext().setAccessibleName(name);
        control.setToolTipText(tip);
        return control;
    }

    public static JLabel labelFor(JComponent control, String name, String tip) {
        JLabel label = caption(name);
        label.setLabelFor(named(control, name, tip));
        return label;
    }

    /** A muted label, for the name of a control. */
    public static JLabel caption(String text) {
        JLabel label = literal(new JLabel() {
            @Override
            public Color getForeground() {
                return Theme.colour(Ink.MUTED);
            }
        });
        label.setText(Printable.of(text));
        return label;
    }

    public static JButton button(Command command) {
        return dressed(
                new JButton(CommandAction.following(command)) {
                    // FlatLaf's style strings would do this too, but they work by reflection, which slows the start.
                    @Override
                    public boolean isDefaultButton() {
                        return getClientProperty(PROMINENT) != null || super.isDefaultButton();
                    }
                },
                command);
    }

    /** A button with a shorter text than its command's name. */
    public static JButton button(String text, Command command) {
        JButton button = button(command);
        button.setText(text);
        return button;
    }

    /** The one button that a newcomer should see first. */
    public static JButton prominent(JButton button) {
        button.putClientProperty(PROMINENT, true);
        return button;
    }

    public static JToggleButton toggle(String text, Command command) {
        JToggleButton button = dressed(new JToggleButton(CommandAction.following(command)), command);
        button.setText(text);
        return button;
    }

    public static JCheckBox tick(Command command) {
        JCheckBox box = dressed(new JCheckBox(CommandAction.following(command)), command);
        box.setOpaque(false);
        return box;
    }

    /** One of a row of buttons that switch between pages. */
    public static JToggleButton tab(Command command) {
        JToggleButton button = toggle(command.name(), command);
        button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TAB);
        return button;
    }

    /** Keeps a timer running as long as it is needed. */
    public static void runWhile(Timer timer, boolean isNeeded) {
        if (isNeeded) {
            timer.start();
        } else {
            timer.stop();
        }
    }

    /** Reports each press of a mouse button on a component. */
    public static void onPress(JComponent component, Consumer<MouseEvent> pressed) {
        component.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                pressed.accept(event);
            }
        });
    }

    /** Reports it when a component gains or loses the focus. */
    public static void onFocus(JComponent component, Consumer<FocusEvent> changed) {
        component.addFocusListener(new FocusListener() {
            @Override
            public void focusGained(FocusEvent event) {
                changed.accept(event);
            }

            @Override
            public void focusLost(FocusEvent event) {
                changed.accept(event);
            }
        });
    }

    /** Reports each change to a text, by the user or by the program. */
    public static void onChange(JTextComponent text, Runnable changed) {
        text.getDocument().addDocumentListener(new DocumentListener() {
            @Override
            public void insertUpdate(DocumentEvent event) {
                changed.run();
            }

            @Override
            public void removeUpdate(DocumentEvent event) {
                changed.run();
            }

            @Override
            public void changedUpdate(DocumentEvent event) {}
        });
    }

    /** A button that opens a menu, which is made afresh each time. */
    public static JButton dropDown(Command menu) {
        JButton button = dropDown(
                menu.label(),
                menu.tip(),
                popup -> addGroups(popup, menu.submenu().orElseThrow().get()));
        return named(button, menu.name(), menu.tip());
    }

    public static JButton dropDown(String text, String tip, Consumer<JPopupMenu> filler) {
        JButton button = new JButton(text, Icons.DROP_DOWN);
        button.setHorizontalTextPosition(SwingConstants.LEADING);
        button.addActionListener(event -> {
            JPopupMenu menu = new JPopupMenu();
            filler.accept(menu);
            menu.show(button, 0, button.getHeight());
        });
        return dressed(button, new Command(text, () -> {}).tip(tip));
    }

    /** A menu that is filled afresh each time it opens, so that it is never out of date and costs nothing at the start. */
    public static JMenu menu(String title, Consumer<JPopupMenu> filler) {
        JMenu menu = new JMenu(title);
        menu.addMenuListener(new MenuListener() {
            @Override
            public void menuSelected(MenuEvent event) {
                menu.removeAll();
                filler.accept(menu.getPopupMenu());
            }

            @Override
            public void menuDeselected(MenuEvent event) {}

            @Override
            public void menuCanceled(MenuEvent event) {}
        });
        return menu;
    }

    /** Adds commands to a menu as a group, with a line above it unless it is the first. */
    public static void addGroup(JPopupMenu menu, List<Command> commands) {
        if (menu.getComponentCount() > 0 && !commands.isEmpty()) {
            menu.addSeparator();
        }
        for (Command command : commands) {
            menu.add(command.submenu()
                    .<JMenuItem>map(groups -> menu(command.name(), further -> addGroups(further, groups.get())))
                    .orElseGet(() -> item(command)));
        }
    }

    public static void addGroups(JPopupMenu menu, List<List<Command>> groups) {
        groups.forEach(group -> addGroup(menu, group));
    }

    private static JMenuItem item(Command command) {
        JMenuItem item = literal(command.hasTick() ? new JCheckBoxMenuItem() : new JMenuItem());
        item.setAction(CommandAction.asItStands(command));
        return item;
    }

    /** A button whose text, and whether it is there, follow its command. */
    public static JButton following(Command command) {
        JButton button = button(command.label(), command);
        command.refreshed().listen(() -> {
            button.setText(command.label());
            button.setVisible(command.isShown());
        });
        return button;
    }

    /** Shows a message in which users' text stays text, and returns the index of the answer, or −1. */
    public static int ask(Component owner, String title, String message, String... answers) {
        JTextArea text = new JTextArea(Printable.lines(message), 0, 36);
        text.setLineWrap(true);
        text.setWrapStyleWord(true);
        text.setEditable(false);
        text.setFocusable(false);
        text.setOpaque(false);
        // Only once it has a width does it know how many lines it wraps to.
        text.setSize(text.getPreferredSize().width, Short.MAX_VALUE);
        text.setPreferredSize(text.getPreferredSize());
        return JOptionPane.showOptionDialog(
                owner, text, title, JOptionPane.DEFAULT_OPTION, JOptionPane.PLAIN_MESSAGE, null, answers, answers[0]);
    }

    /** Opens a dialog beside the window, which Escape closes. */
    public static JDialog dialog(JFrame owner, String title, JComponent content, Runnable closed) {
        JDialog dialog = new JDialog(owner, title);
        dialog.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        dialog.setContentPane(content);
        new CommandAction(new Command("Close", dialog::dispose).keys("ESCAPE")).bindIn(dialog);
        dialog.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosed(WindowEvent event) {
                closed.run();
            }
        });
        dialog.pack();
        dialog.setLocationRelativeTo(owner);
        dialog.setVisible(true);
        return dialog;
    }

    private static <T extends AbstractButton> T dressed(T button, Command command) {
        named(button, command.name(), command.tip());
        // Space plays and pauses wherever the focus is, so Enter presses a button.
        button.registerKeyboardAction(
                event -> button.doClick(), KeyStroke.getKeyStroke("ENTER"), JComponent.WHEN_FOCUSED);
        return button;
    }
}
