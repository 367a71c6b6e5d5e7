package org.plyscope.ui;

import java.awt.Color;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;
import org.plyscope.ui.kit.Command;
import org.plyscope.ui.kit.Sentences;
import org.plyscope.ui.kit.Theme;
import org.plyscope.ui.kit.Widgets;
import org.plyscope.ui.model.Activity;
import org.plyscope.ui.model.Notice;
import org.plyscope.view.pen.Ink;

/** A line under the toolbar: the progress of work that takes more than a moment, or else the current notice. */
final class NoticeBar extends JPanel {
    private static final long serialVersionUID = 1L;
    private static final int MOMENT_MILLIS = 250;

    private final transient Activity activity;
    private final Sentences text;
    private final JProgressBar motion = new JProgressBar();
    private final JButton close;
    private final JButton accept;
    private final Timer clock = new Timer(MOMENT_MILLIS, event -> refresh(true));
    private boolean showsProgress;

    NoticeBar(String name, Activity activity) {
        super(new MigLayout("insets 2 16 2 12, fill, hidemode 3, nogrid"));
        this.activity = activity;
        this.text = new Sentences(name, 15);
        this.close = Widgets.button(
                new Command("Close or cancel", this::dismiss).tip("Close this notice, or cancel the work"));
        add(text, "growx, h 36!, wmin 0");
        add(motion, "w 140!");
        this.accept = Widgets.button(new Command(
                "Take the offer",
                () -> activity.notice()
                        .map(Notice::offer)
                        .ifPresent(offer -> offer.action().run())));
        add(accept);
        add(close);
        activity.changed().listen(() -> refresh(showsProgress));
        refresh(false);
    }

    @Override
    public Color getBackground() {
        // Swing asks for the colour before the fields are set.
        return Theme.palette().get(Boolean.TRUE.equals(getClientProperty("problem")) ? Ink.PRUNED_TINT : Ink.PATH_TINT);
    }

    private void refresh(boolean hasWaited) {
        boolean isBusy = activity.progress().isPresent();
        showsProgress = isBusy && hasWaited;
        if (isBusy) {
            clock.start();
        } else {
            clock.stop();
        }
        Optional<Notice> notice = showsProgress ? activity.progress().map(Notice::info) : activity.notice();
        setVisible(notice.isPresent());
        motion.setVisible(showsProgress);
        motion.setIndeterminate(showsProgress);
        notice.ifPresent(shown -> {
            putClientProperty("problem", shown.isProblem());
            text.show("", shown.text());
            Notice.Offer offer = shown.offer();
            accept.setVisible(offer != null);
            accept.setText(offer == null ? "" : offer.label());
            close.setText(showsProgress ? "Cancel" : "Close");
            repaint();
        });
    }

    private void dismiss() {
        if (showsProgress) {
            activity.cancel();
        } else {
            activity.closeNotice();
        }
    }
}
