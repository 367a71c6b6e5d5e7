package org.plyscope.desktop.edit.tree;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.EventQueue;
import java.awt.Font;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.text.AbstractDocument;
import javax.swing.text.AttributeSet;
import javax.swing.text.BadLocationException;
import javax.swing.text.DocumentFilter;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.plyscope.app.edit.Draft;
import org.plyscope.app.edit.tree.TreeChange;
import org.plyscope.app.edit.tree.TreeDraft;
import org.plyscope.desktop.edit.page.Controls;
import org.plyscope.desktop.edit.page.Page;
import org.plyscope.desktop.kit.Choice;
import org.plyscope.desktop.kit.OfferButtons;
import org.plyscope.desktop.kit.Sentences;
import org.plyscope.desktop.kit.Theme;
import org.plyscope.desktop.kit.Widgets;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.game.TreePosition;
import org.plyscope.text.Words;
import org.plyscope.view.pen.Typeface;

/** A tree's text, with any error marked in it. The canvas is its preview. */
public final class TreePage implements Page {

    private static final String TOO_LARGE =
            "This tree's text is too long to show. Change it on the canvas or in its file, or type another here.";

    private final TreeDraft draft;
    private final JPanel panel = new JPanel(new MigLayout("insets 8 0 0 0, fill, wrap 1, hidemode 3", "[grow, fill]"));
    private final JTextArea box =
            Widgets.named(Controls.area(), "Tree", "The tree, in any notation that a file may use");
    private final JScrollPane scroller = new JScrollPane(box);
    private final Sentences status = Sentences.status();
    private final OfferButtons answers = new OfferButtons();
    private final Choice<Player> turn;
    private boolean isShowing;

    public TreePage(TreeDraft draft, Runnable swapPlayers) {
        this.draft = draft;
        this.turn = new Choice<>("At the root", "", player -> player + " moves", player -> {
            if (player != draft.bench.lesson().position().turn()) {
                swapPlayers.run();
                refresh();
            }
        });
        panel.add(scroller, "push, grow, w 0:100, h 40:100");
        panel.add(status, "h 66!, wmin 0");
        panel.add(answers, "wmin 0");
        panel.add(Widgets.labelFor(turn, "At the root", "Who moves first"), "split 2, growx 0");
        panel.add(turn, "growx");
        Controls.onTyping(box, this::typed, draft);
        // So long a text cannot be mended in the box, so it stands alone.
        Controls.onPaste(box, draft.bench, draft::change);
        ((AbstractDocument) box.getDocument()).setDocumentFilter(new SizeGuard());
    }

    @Override
    public String title() {
        return "Tree";
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    public JComponent firstControl() {
        return box;
    }

    @Override
    public TreeDraft draft() {
        return draft;
    }

    @Override
    public boolean suits(Position position) {
        return position instanceof TreePosition || draft.isAhead();
    }

    @Override
    public void refresh() {
        isShowing = true;
        Controls.show(box, draft.fitsInBox() ? draft.value() : "");
        isShowing = false;
        Font font = Theme.font(Typeface.CODE, UIScale.scale(14f));
        if (!font.equals(box.getFont())) {
            box.setFont(font);
        }
        status.showStatus(draft.problem(), hint());
        answers.show(draft.offers(), 3);
        scroller.putClientProperty(
                FlatClientProperties.OUTLINE, draft.problem().isEmpty() ? null : FlatClientProperties.OUTLINE_ERROR);
        Position root = draft.bench.lesson().position();
        turn.show(List.of(Player.values()), root.turn());
        turn.setEnabled(TreeChange.hasAFirstMover(root));
        ErrorUnderline.put(box, draft.fault());
    }

    private String hint() {
        if (draft.fitsInBox()) {
            return draft.hint();
        }
        return draft.isAhead()
                ? "Reading " + Words.count(draft.value().length(), "character", "characters") + "…"
                : TOO_LARGE;
    }

    private void typed() {
        if (!isShowing) {
            draft.set(box.getText());
        }
    }

    /** Hands a text that would freeze the box straight to the draft. */
    private final class SizeGuard extends DocumentFilter {
        @Override
        public void replace(FilterBypass bypass, int offset, int length, @Nullable String text, AttributeSet style)
                throws BadLocationException {
            if (text != null && bypass.getDocument().getLength() - length + text.length() > Draft.BOX_SIZE) {
                String whole = new StringBuilder(box.getText())
                        .replace(offset, offset + length, text)
                        .toString();
                EventQueue.invokeLater(() -> draft.change(whole));
            } else {
                super.replace(bypass, offset, length, text, style);
            }
        }
    }
}
