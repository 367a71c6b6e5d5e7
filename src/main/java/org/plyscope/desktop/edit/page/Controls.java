package org.plyscope.desktop.edit.page;

import java.awt.KeyboardFocusManager;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import javax.swing.JSpinner;
import javax.swing.JTextArea;
import javax.swing.SpinnerNumberModel;
import javax.swing.Timer;
import javax.swing.text.DefaultEditorKit;
import javax.swing.text.JTextComponent;
import org.plyscope.app.edit.Draft;
import org.plyscope.app.model.Command;
import org.plyscope.app.model.Notice;
import org.plyscope.app.model.Workbench;
import org.plyscope.desktop.kit.CommandAction;
import org.plyscope.desktop.kit.Pasted;
import org.plyscope.desktop.kit.Widgets;
import org.plyscope.text.InputException;

/** The small parts that the editors have in common. */
public final class Controls {

    /** A pause in typing that is long enough not to flash an error at every key. */
    private static final int PAUSE_MILLIS = 300;

    private Controls() {}

    /** A spinner that reports every new value, also one that the program sets. */
    public static JSpinner spinner(int lowest, int highest, IntConsumer changed) {
        JSpinner spinner = new JSpinner(new SpinnerNumberModel(lowest, lowest, highest, 1));
        spinner.addChangeListener(event -> changed.accept((Integer) spinner.getValue()));
        return spinner;
    }

    /** A text area that wraps, and that Tab leaves. */
    public static JTextArea area() {
        JTextArea area = new JTextArea();
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        area.setTabSize(4);
        area.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        area.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
        return area;
    }

    /** Reports each change to a text, and submits the draft once the typing pauses or the focus leaves. */
    public static void onTyping(JTextComponent text, Runnable typed, Draft<?> draft) {
        Timer pause = new Timer(PAUSE_MILLIS, event -> draft.submit());
        pause.setRepeats(false);
        Widgets.onChange(text, () -> {
            typed.run();
            pause.restart();
        });
        Widgets.onFocus(text, event -> draft.submit());
    }

    /** Makes a paste that fails say so. One that would freeze the box goes to {@code tooLong} instead. */
    public static void onPaste(JTextComponent box, Workbench bench, Consumer<String> tooLong) {
        box.getActionMap().put(DefaultEditorKit.pasteAction, new CommandAction(new Command("Paste", () -> {
            try {
                String text = Pasted.text(Pasted.clipboard());
                if (text.length() > Draft.BOX_SIZE) {
                    tooLong.accept(text);
                } else {
                    box.replaceSelection(text.replace("\r\n", "\n"));
                }
            } catch (InputException e) {
                bench.tell(Notice.problem(e.getMessage()));
            }
        })));
    }

    /** Puts a text in a box unless it is there already, and leaves the caret where it was. */
    public static void show(JTextComponent box, String text) {
        if (!box.getText().equals(text)) {
            int caret = box.getCaretPosition();
            box.setText(text);
            box.setCaretPosition(Math.min(caret, box.getDocument().getLength()));
        }
    }
}
