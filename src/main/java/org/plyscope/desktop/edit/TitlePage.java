package org.plyscope.desktop.edit;

import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.text.JTextComponent;
import net.miginfocom.swing.MigLayout;
import org.plyscope.app.edit.TitleDraft;
import org.plyscope.app.model.Notice;
import org.plyscope.desktop.edit.page.Controls;
import org.plyscope.desktop.kit.Widgets;

/** The lesson's title and note. */
final class TitlePage {
    private final TitleDraft draft;
    private final JPanel panel = new JPanel(new MigLayout("insets 8 0 0 0, fill, wrap 1", "[grow, fill]"));
    private final JTextField title = new JTextField();
    private final JTextArea note = Controls.area();
    private boolean isShowing;

    TitlePage(TitleDraft draft) {
        this.draft = draft;
        panel.add(Widgets.labelFor(title, "Title", "The name of this position, in the window and in its file"));
        panel.add(title, "w 0:100");
        panel.add(Widgets.labelFor(note, "Note", "What to watch for; it is shown when the file opens"));
        panel.add(new JScrollPane(note), "push, grow, w 0:100, h 40:100");
        for (JTextComponent box : List.of(title, note)) {
            Controls.onTyping(box, this::typed, draft);
            Controls.onPaste(
                    box,
                    draft.bench,
                    text -> draft.bench.tell(Notice.problem("That text is too long for a title or a note.")));
        }
    }

    JComponent component() {
        return panel;
    }

    void refresh() {
        if (!draft.isAhead()) {
            isShowing = true;
            Controls.show(title, draft.value().title());
            Controls.show(note, draft.value().note());
            isShowing = false;
        }
    }

    private void typed() {
        if (!isShowing) {
            draft.set(new TitleDraft.Heading(title.getText(), note.getText()));
        }
    }
}
