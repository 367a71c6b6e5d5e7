package org.plyscope.web.kit;

import org.plyscope.app.model.Command;
import org.plyscope.app.model.Settings;
import org.plyscope.app.model.Signal;
import org.plyscope.text.Words;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Palette;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.css.CSSStyleDeclaration;
import org.teavm.jso.dom.html.HTMLDocument;

/** Light or dark: as the user has chosen, or else as her system is. The style sheet gets its colours from the palette. */
public final class Theme {
    private final Settings settings;
    private final Signal changed = new Signal();
    private Palette palette;

    public Theme(Settings settings) {
        this.settings = settings;
        this.palette = apply();
    }

    public Palette palette() {
        return palette;
    }

    public Signal changed() {
        return changed;
    }

    public Command toggle() {
        return new Command("Dark theme", () -> {
                    settings.setDark(!isDark());
                    palette = apply();
                    changed.fire();
                })
                .ticked(this::isDark);
    }

    private boolean isDark() {
        return settings.hasTheme() ? settings.isDark() : prefersDark();
    }

    private Palette apply() {
        String name = isDark() ? "dark" : "light";
        Palette colours = Palette.named(name);
        CSSStyleDeclaration style = HTMLDocument.current().getDocumentElement().getStyle();
        style.setProperty("color-scheme", name);
        for (Ink ink : Ink.values()) {
            style.setProperty("--" + Words.id(ink), colours.get(ink).hex());
        }
        return colours;
    }

    @JSBody(script = "return matchMedia('(prefers-color-scheme: dark)').matches;")
    private static native boolean prefersDark();
}
