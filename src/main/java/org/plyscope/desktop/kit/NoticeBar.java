package org.plyscope.desktop.kit;

import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JProgressBar;
import javax.swing.Timer;
import org.plyscope.app.model.Activity;
import org.plyscope.app.model.Command;
import org.plyscope.app.model.Notice;
import org.plyscope.view.pen.Ink;

/** A line under the toolbar: the progress of work that takes more than a moment, or else the current notice. */
public final class NoticeBar extends TintedBar {
    private static final int MOMENT_MILLIS = 250;

    private final Activity activity;
    private final Sentences text;
    private final JProgressBar motion = new JProgressBar();
    private final JButton close;
    private final OfferButtons offers = new OfferButtons();
    private final Timer clock = new Timer(MOMENT_MILLIS, event -> refresh(true));
    private boolean showsProgress;

    public NoticeBar(String name, Activity activity) {
        super("insets 2 16 2 12, fill, hidemode 3, nogrid");
        this.activity = activity;
        this.text = new Sentences(name, 15);
        this.close = Widgets.button(
                new Command("Close or cancel", this::dismiss).tip("Close this notice, or cancel the work"));
        add(text, "growx, h 36!, wmin 0");
        add(motion, "w 140!");
        add(offers);
        add(close);
        activity.changed().listen(() -> refresh(showsProgress));
        refresh(false);
    }

    private void refresh(boolean hasWaited) {
        boolean isBusy = activity.progress().isPresent();
        showsProgress = isBusy && hasWaited;
        Widgets.runWhile(clock, isBusy);
        Optional<Notice> notice = showsProgress ? activity.progress().map(Notice::info) : activity.notice();
        setVisible(notice.isPresent());
        motion.setVisible(showsProgress);
        motion.setIndeterminate(showsProgress);
        notice.ifPresent(shown -> {
            setTint(shown.isProblem() ? Ink.PRUNED_TINT : Ink.PATH_TINT);
            text.show("", shown.text());
            offers.show(shown.offers(), Integer.MAX_VALUE);
            close.setText(showsProgress ? "Cancel" : "Close");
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
