package org.plyscope.web.kit;

import java.util.ArrayList;
import java.util.List;
import org.plyscope.app.model.Command;
import org.plyscope.app.model.Notice;
import org.plyscope.app.model.Pick;
import org.plyscope.app.model.Signal;
import org.plyscope.view.geom.Point;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLSelectElement;
import org.teavm.jso.dom.html.TextRectangle;

/** Ties buttons and lists to their commands, and brings them up to date at a signal. */
public record Controls(Signal changed) {
    /** A button that has no content in the HTML gets its command's label. */
    public void button(String id, Command command) {
        HTMLElement button = Dom.byId(id);
        boolean takesLabel = !button.hasChildNodes();
        button.setTitle(command.tip());
        onPress(button, () -> run(command, button));
        follow(() -> {
            if (takesLabel) {
                Dom.setText(button, command.label());
            }
            Dom.show(button, command.isShown());
            // A button that is really disabled would lose the keyboard's focus.
            button.setAttribute("aria-disabled", String.valueOf(!command.isPossible()));
            if (command.hasTick()) {
                button.setAttribute("aria-pressed", String.valueOf(command.isOn()));
            }
        });
    }

    public <T> void list(String id, Pick<T> pick) {
        HTMLSelectElement list = (HTMLSelectElement) Dom.byId(id);
        list.setTitle(pick.tip());
        list.setAttribute("aria-label", pick.name());
        List<String> listed = new ArrayList<>();
        Runnable refresh = () -> {
            List<T> entries = pick.entries();
            List<String> labels = entries.stream().map(pick::label).toList();
            if (!labels.equals(listed)) {
                listed.clear();
                listed.addAll(labels);
                fill(list, pick, entries);
            }
            list.setSelectedIndex(entries.indexOf(pick.chosen()));
        };
        Dom.on(list, "change", () -> pick.pick(pick.entries().get(list.getSelectedIndex())));
        follow(refresh);
    }

    /** Runs now, and at each change. */
    public void follow(Runnable refresh) {
        changed.listen(refresh);
        refresh.run();
    }

    /** A button gets the focus, and with it Space, only from the keyboard. A click leaves that in an answer's field, or nowhere. */
    public static void onPress(HTMLElement button, Runnable action) {
        button.addEventListener("mousedown", press -> {
            press.preventDefault();
            HTMLElement focus = HTMLDocument.current().getActiveElement();
            if (!Dom.isIn(focus, "#fields, dialog")) {
                focus.blur();
            }
        });
        Dom.on(button, "click", action);
    }

    /** Replaces a row's buttons. */
    public static void offer(HTMLElement row, List<Notice.Offer> offers) {
        row.clear();
        offers.forEach(offer -> onPress(Dom.add(row, "button", offer.label()), offer.action()));
    }

    private static void run(Command command, HTMLElement button) {
        if (command.submenu().isPresent() && command.isPossible()) {
            TextRectangle area = button.getBoundingClientRect();
            Popup.open(
                    new Point(area.getLeft(), area.getBottom()),
                    popup -> Popup.addMenu(popup, command.submenu().get().get()));
        } else {
            command.run();
        }
    }

    private static <T> void fill(HTMLElement list, Pick<T> pick, List<T> entries) {
        list.clear();
        HTMLElement group = list;
        String heading = "";
        for (T entry : entries) {
            if (!pick.group(entry).equals(heading)) {
                heading = pick.group(entry);
                group = Dom.add(list, "optgroup", "").withAttr("label", heading);
            }
            Dom.add(group, "option", pick.label(entry));
        }
    }
}
