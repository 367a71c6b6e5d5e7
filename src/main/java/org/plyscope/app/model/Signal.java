package org.plyscope.app.model;

import java.util.ArrayList;
import java.util.List;

/** Tells its listeners that something has changed. They then read what they need. */
public final class Signal {
    private final List<Runnable> listeners = new ArrayList<>();

    public void listen(Runnable listener) {
        listeners.add(listener);
    }

    public void forget(Runnable listener) {
        listeners.remove(listener);
    }

    public void fire() {
        List.copyOf(listeners).forEach(Runnable::run);
    }
}
