package org.plyscope.web;

import java.util.Optional;
import java.util.function.Supplier;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Location;
import org.teavm.jso.browser.Window;

/** Keeps the page's address up to date with what is shown. Another position or search makes an entry for Back. */
final class Address {
    /** Browsers refuse an address that changes many times a second. */
    private static final int REST_MILLIS = 350;

    /** Some browsers take no longer address. */
    private static final int LONGEST = 500_000;

    /**
     * What is shown.
     *
     * @param subject is equal as long as Back should not stop in between
     */
    record Shown(String link, Object subject) {}

    private final Supplier<Optional<Shown>> shown;
    private Optional<Shown> known = Optional.empty();
    private boolean isResting;

    Address(Supplier<Optional<Shown>> shown) {
        this.shown = shown;
    }

    static String query() {
        return Location.current().getHash().replaceFirst("^#", "");
    }

    /** The whole address of what is shown; nothing if that is too large, or the page has no address of its own. */
    Optional<String> url() {
        return shown.get()
                .map(now -> Location.current().getFullURL().split("#", 2)[0] + "#" + now.link)
                .filter(url -> url.length() <= LONGEST && !url.startsWith("about:"));
    }

    /** Leaves the address as it is until something changes. So a damaged link stays there, to be mended. */
    void settle() {
        known = shown.get();
    }

    void follow() {
        if (!isResting) {
            write();
        }
    }

    void write() {
        Optional<Shown> now = shown.get();
        if (now.isEmpty() || known.isEmpty() || now.equals(known)) {
            return;
        }
        change(!now.get().subject.equals(known.get().subject), url().orElse("#"));
        known = now;
        isResting = true;
        Window.setTimeout(
                () -> {
                    isResting = false;
                    write();
                },
                REST_MILLIS);
    }

    /** A frame may forbid it. */
    @JSBody(
            params = {"isNew", "url"},
            script = "try { history[isNew ? 'pushState' : 'replaceState'](null, '', url); } catch (forbidden) {}")
    private static native void change(boolean isNew, String url);
}
