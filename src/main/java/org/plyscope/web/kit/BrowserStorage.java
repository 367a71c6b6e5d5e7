package org.plyscope.web.kit;

import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.plyscope.app.model.Storage;
import org.plyscope.text.InputException;
import org.teavm.jso.browser.Window;

/** The browser's local storage. A frame may forbid it, and then even a look at it throws. */
public final class BrowserStorage implements Storage {
    private static final String PREFIX = "plyscope ";

    @Override
    public String read(String name) {
        return allowed(() ->
                Objects.requireNonNullElse(Window.current().getLocalStorage().getItem(PREFIX + name), ""));
    }

    @Override
    public void change(String name, UnaryOperator<String> change) {
        String text = change.apply(read(name));
        allowed(() -> {
            Window.current().getLocalStorage().setItem(PREFIX + name, text);
            if (text.isEmpty()) {
                Window.current().getLocalStorage().removeItem(PREFIX + name);
            }
            return text;
        });
    }

    private static String allowed(Supplier<String> access) {
        try {
            return access.get();
        } catch (RuntimeException forbiddenOrFull) {
            throw new InputException("the browser lets this page store nothing");
        }
    }
}
