package org.plyscope.web.kit;

import java.util.Optional;
import org.plyscope.app.model.Form;
import org.plyscope.app.model.Signal;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** The page's one dialog: a title, whatever its maker adds, and a row of buttons. */
public final class Dialog {
    private final HTMLElement dialog = Dom.byId("dialog");
    private final HTMLElement body;
    private final HTMLElement buttons;

    public Dialog(String title) {
        Dom.add(dialog.clear(), "h2", title).setId("dialogTitle");
        body = Dom.add(dialog, "section", "");
        buttons = Dom.add(dialog, "footer", "");
    }

    /** Shows a form until its action runs without an InputException. A frame may forbid real forms, so this is none. */
    public static void fillIn(Form form, Runnable action) {
        Dialog dialog = new Dialog(form.title).saying(form.about);
        Signal changed = new Signal();
        form.fields().forEach(field -> dialog.add(field, changed));
        HTMLElement problem = Dom.add(dialog.body, "p", "").withAttr("role", "alert");
        Runnable confirm = () -> {
            try {
                action.run();
                // The action may have gone on to another dialog.
                if (Dom.isIn(problem, "dialog")) {
                    dialog.close();
                }
            } catch (InputException wrong) {
                Dom.setText(problem, Words.capital(wrong.getMessage()));
            }
        };
        Dom.onKey(dialog.body, key -> {
            if (key.getKey().equals("Enter")) {
                key.preventDefault();
                confirm.run();
            }
        });
        dialog.offering(form.verb, confirm).open("Cancel");
        Optional.ofNullable(dialog.body.querySelector("input, select")).ifPresent(Dom::enter);
    }

    public HTMLElement body() {
        return body;
    }

    public Dialog saying(String text) {
        Dom.add(body, "p", text);
        return this;
    }

    /** Adds a text that the user can select and copy. */
    public Dialog showing(String name, String text) {
        HTMLElement box =
                Dom.add(body, "textarea", text).withAttr("readonly", "").withAttr("aria-label", name);
        Dom.on(box, "click", () -> Dom.enter(box));
        return this;
    }

    public Dialog offering(String label, Runnable action) {
        Dom.on(Dom.add(buttons, "button", label), "click", action);
        return this;
    }

    /** Adds a last button, which only closes the dialog, and opens that. */
    public void open(String closing) {
        offering(closing, this::close);
        show(dialog);
    }

    public void close() {
        close(dialog);
    }

    private void add(Form.Field field, Signal changed) {
        HTMLElement label = Dom.add(body, "label", field.name);
        HTMLElement control = Dom.add(label, field.choices.isEmpty() ? "input" : "select", "");
        control.withAttr("autocapitalize", "off").withAttr("autocomplete", "off");
        field.choices.forEach(choice -> Dom.add(control, "option", choice));
        Dom.add(label, "small", field.tip.equals(field.name) ? "" : field.tip);
        Dom.setValue(control, field.text());
        Dom.on(control, "input", () -> {
            field.setText(Dom.valueOf(control));
            changed.fire();
        });
        new Controls(changed).follow(() -> Dom.setFlag(control, "disabled", !field.applies()));
    }

    /** On closing, Chromium gives a field its focus back, but not its caret, and so the field would take no typing. */
    @JSBody(
            params = "dialog",
            script =
                    "dialog.onclose = function() { var field = document.activeElement; if (field && field.select && !field.closest('dialog')) { field.blur(); field.focus(); } };"
                            + "if (!dialog.open) dialog.showModal();")
    static native void show(HTMLElement dialog);

    @JSBody(params = "dialog", script = "dialog.close();")
    static native void close(HTMLElement dialog);
}
