package org.plyscope.web.kit;

import java.util.Objects;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.EventTarget;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** The few things that are done to the document. Text is only ever set as text. */
public final class Dom {
    private Dom() {}

    public static HTMLElement body() {
        return HTMLDocument.current().getBody();
    }

    public static HTMLElement byId(String id) {
        return Objects.requireNonNull(HTMLDocument.current().getElementById(id), id);
    }

    public static HTMLElement make(String tag) {
        return HTMLDocument.current().createElement(tag);
    }

    /** Adds a last child. */
    public static HTMLElement add(HTMLElement parent, String tag, String text) {
        HTMLElement child = make(tag);
        child.setTextContent(text);
        parent.appendChild(child);
        return child;
    }

    /** To set the same text again would make a screen reader say it again. */
    public static void setText(HTMLElement element, String text) {
        if (!text.equals(element.getTextContent())) {
            element.setTextContent(text);
        }
    }

    /** To set the same value again would move the caret. */
    public static void setValue(HTMLElement field, String text) {
        if (!text.equals(valueOf(field))) {
            putValue(field, text);
        }
    }

    @JSBody(params = "field", script = "return field.value;")
    public static native String valueOf(HTMLElement field);

    @JSBody(
            params = {"field", "text"},
            script = "field.value = text;")
    private static native void putValue(HTMLElement field, String text);

    @JSBody(
            params = {"element", "name", "isSet"},
            script = "element.toggleAttribute(name, isSet);")
    public static native void setFlag(HTMLElement element, String name, boolean isSet);

    public static void show(HTMLElement element, boolean isShown) {
        setFlag(element, "hidden", !isShown);
    }

    /** Takes the focus, so that typing replaces what a field has. */
    @JSBody(params = "field", script = "field.focus({preventScroll: true}); if (field.select) field.select();")
    public static native void enter(HTMLElement field);

    @JSBody(
            params = {"element", "selector"},
            script = "return !!element.closest && !!element.closest(selector);")
    public static native boolean isIn(EventTarget element, String selector);

    public static void on(EventTarget target, String type, Runnable action) {
        target.addEventListener(type, event -> action.run());
    }

    public static void onKey(EventTarget target, Consumer<KeyboardEvent> action) {
        target.addEventListener("keydown", event -> action.accept((KeyboardEvent) event));
    }

    /** Whether the device's main pointer is a finger. */
    @JSBody(script = "return matchMedia('(pointer: coarse)').matches;")
    public static native boolean isTouched();

    @JSBody(script = "return window.top !== window.self;")
    public static native boolean isFramed();
}
