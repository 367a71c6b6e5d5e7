package org.plyscope.desktop.kit;

import java.util.List;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.plyscope.app.model.Command;
import org.plyscope.app.model.Notice;

/** A button for each offer, such as the answers to a question. */
public final class OfferButtons extends JPanel {
    private static final long serialVersionUID = 1L;

    private transient List<Notice.Offer> offers = List.of();

    public OfferButtons() {
        super(new MigLayout("insets 0, gap 6 4, nogrid"));
        setOpaque(false);
        setVisible(false);
    }

    /** The buttons stay while their offers do, so that one keeps the focus when its bar is refreshed. It returns whether they are new. */
    public boolean show(List<Notice.Offer> others, int mostInARow) {
        if (others.equals(offers)) {
            return false;
        }
        offers = others;
        removeAll();
        for (int i = 0; i < others.size(); i++) {
            Notice.Offer offer = others.get(i);
            add(
                    Widgets.button(new Command(offer.label(), offer.action())),
                    (i > 0 && i % mostInARow == 0 ? "newline, " : "") + "w max(pref, 56)");
        }
        setVisible(!others.isEmpty());
        revalidate();
        repaint();
        return true;
    }
}
