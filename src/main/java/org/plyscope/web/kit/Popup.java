package org.plyscope.web.kit;

import java.util.List;
import java.util.function.Consumer;
import org.plyscope.app.model.Command;
import org.plyscope.view.geom.Point;
import org.plyscope.view.geom.Rect;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.TextRectangle;
import org.teavm.jso.dom.xml.NodeList;

/** A menu, or a few words and a field, at a point of the page. Esc or a press beside it closes it. */
public final class Popup {
    private static final double MARGIN = 6;
    private static final HTMLElement POPUP = listening(Dom.byId("popup"));
    private static Point anchor = new Point(0, 0);

    private Popup() {}

    /** Opens below a point, or above it where there is more room. */
    public static void open(Point at, Consumer<HTMLElement> filler) {
        anchor = at;
        filler.accept(POPUP.clear());
        Dialog.show(POPUP);
        double width = Window.current().getInnerWidth();
        double height = Window.current().getInnerHeight();
        double below = at.y() + MARGIN;
        double top = below + POPUP.getOffsetHeight() <= height - MARGIN || at.y() < POPUP.getOffsetHeight() + 8 * MARGIN
                ? below
                : at.y() - POPUP.getOffsetHeight() - 7 * MARGIN;
        POPUP.getStyle()
                .setProperty(
                        "left", Math.max(MARGIN, Math.min(at.x(), width - POPUP.getOffsetWidth() - MARGIN)) + "px");
        POPUP.getStyle()
                .setProperty("top", Math.max(MARGIN, Math.min(top, height - POPUP.getOffsetHeight() - MARGIN)) + "px");
    }

    public static void close() {
        Dialog.close(POPUP);
    }

    /** Adds groups of commands. A further menu takes this one's place. */
    public static void addMenu(HTMLElement popup, List<List<Command>> groups) {
        for (List<Command> group : groups) {
            if (popup.hasChildNodes() && !group.isEmpty()) {
                Dom.add(popup, "hr", "");
            }
            group.forEach(command -> addItem(popup, command));
        }
    }

    private static void addItem(HTMLElement popup, Command command) {
        HTMLElement item = Dom.add(popup, "button", "");
        Dom.add(item, "span", command.name());
        Dom.add(
                item,
                command.submenu().isPresent() ? "b" : "kbd",
                command.submenu().isPresent() ? "›" : Keys.label(command));
        Dom.setFlag(item, "disabled", !command.isPossible());
        if (command.hasTick()) {
            item.setAttribute("aria-pressed", String.valueOf(command.isOn()));
        }
        Dom.on(item, "click", () -> {
            close();
            command.submenu()
                    .ifPresentOrElse(groups -> open(anchor, further -> addMenu(further, groups.get())), command::run);
        });
    }

    private static HTMLElement listening(HTMLElement popup) {
        popup.addEventListener("pointerdown", event -> {
            MouseEvent press = (MouseEvent) event;
            TextRectangle area = popup.getBoundingClientRect();
            if (!new Rect(area.getLeft(), area.getTop(), area.getWidth(), area.getHeight())
                    .contains(press.getClientX(), press.getClientY())) {
                close();
            }
        });
        Dom.onKey(popup, key -> {
            if (key.getKey().equals("ArrowDown") || key.getKey().equals("ArrowUp")) {
                key.preventDefault();
                moveFocus(popup, key.getKey().equals("ArrowDown") ? 1 : -1);
            }
        });
        return popup;
    }

    private static void moveFocus(HTMLElement popup, int by) {
        NodeList<? extends HTMLElement> items = popup.querySelectorAll("input, button:enabled");
        for (int i = 0; i < items.getLength(); i++) {
            if (Dom.isIn(items.get(i), ":focus")) {
                items.get(Math.floorMod(i + by, items.getLength())).focus();
                return;
            }
        }
    }
}
