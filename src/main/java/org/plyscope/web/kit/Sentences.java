package org.plyscope.web.kit;

import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSRegExp;
import org.teavm.jso.core.JSString;
import org.teavm.jso.dom.html.HTMLElement;

/** A headline and its detail, as text. Their box grows to hold the longest so far, so that it seldom moves the picture. */
public final class Sentences {
    /** What must not be broken across lines: (β = −1), or 2 ≤ α. */
    private static final JSRegExp FORMULA =
            new JSRegExp("((?:\\S{1,12} [=≤≥<>] )+\\S{1,12}|\\([^() ]{1,12}, [^() ]{1,12}\\)|[≤≥] \\S{1,12})");

    private final HTMLElement box;
    private final HTMLElement headline;
    private final HTMLElement detail;

    public Sentences(String boxId, String headlineId, String detailId) {
        box = Dom.byId(boxId);
        headline = Dom.byId(headlineId);
        detail = Dom.byId(detailId);
        Dom.on(Window.current(), "resize", this::shrink);
    }

    public void show(String newHeadline, String newDetail) {
        if (!newHeadline.equals(headline.getTextContent()) || !newDetail.equals(detail.getTextContent())) {
            write(headline, newHeadline);
            write(detail, newDetail);
        }
    }

    /** From now on the box is never lower than it is now. The height is rounded, and a pixel less cannot make it grow. */
    public void keepHeight() {
        box.getStyle().setProperty("--highest", (box.getOffsetHeight() - 1) + "px");
    }

    public void shrink() {
        box.getStyle().removeProperty("--highest");
    }

    private static void write(HTMLElement element, String text) {
        element.clear();
        JSArray<JSString> parts = split(text, FORMULA);
        for (int i = 0; i < parts.getLength(); i++) {
            Dom.add(element, i % 2 == 0 ? "span" : "var", parts.get(i).stringValue());
        }
    }

    @JSBody(
            params = {"text", "pattern"},
            script = "return text.split(pattern);")
    private static native JSArray<JSString> split(String text, JSRegExp pattern);
}
