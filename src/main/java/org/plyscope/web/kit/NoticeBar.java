package org.plyscope.web.kit;

import java.util.List;
import java.util.Optional;
import org.plyscope.app.model.Activity;
import org.plyscope.app.model.Notice;
import org.teavm.jso.dom.html.HTMLElement;

/** A line under the toolbar, with the first notice of some activities. */
public final class NoticeBar {
    private final List<Activity> activities;
    private Optional<Notice> shown = Optional.empty();

    public NoticeBar(List<Activity> activities) {
        this.activities = activities;
        Controls.onPress(Dom.byId("closeNotice"), () -> speaking().ifPresent(Activity::closeNotice));
        activities.forEach(activity -> activity.changed().listen(this::refresh));
    }

    private Optional<Activity> speaking() {
        return activities.stream()
                .filter(activity -> activity.notice().isPresent())
                .findFirst();
    }

    private void refresh() {
        Optional<Notice> notice = speaking().flatMap(Activity::notice);
        if (!notice.equals(shown)) {
            shown = notice;
            HTMLElement bar = Dom.byId("notice");
            Dom.show(bar, notice.isPresent());
            Dom.setFlag(bar, "data-problem", notice.filter(Notice::isProblem).isPresent());
            Dom.setText(Dom.byId("noticeText"), notice.map(Notice::text).orElse(""));
            Controls.offer(Dom.byId("offers"), notice.map(Notice::offers).orElse(List.of()));
        }
    }
}
