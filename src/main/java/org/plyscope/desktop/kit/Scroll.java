package org.plyscope.desktop.kit;

import java.awt.event.MouseWheelEvent;

/** What a turn of the wheel, or a swipe on a trackpad, asks of a picture. */
record Scroll(double zoom, double dx, double dy) {
    private static final double ZOOM_A_NOTCH = 1.2;
    private static final double PIXELS_A_NOTCH = 60;

    /** A Mac reports a swipe as ten pixels a notch, and cannot tell it from a wheel. */
    private static final double PIXELS_A_NOTCH_ON_A_MAC = 10;

    /** A wheel's whole notches zoom, and so does anything with Ctrl or ⌘. Swipes pan; a sideways one comes with Shift. */
    static Scroll of(MouseWheelEvent event, boolean isMac) {
        double notches = -event.getPreciseWheelRotation();
        double pixels = notches * (isMac ? PIXELS_A_NOTCH_ON_A_MAC : PIXELS_A_NOTCH);
        boolean isWheel = !isMac && notches == Math.rint(notches) && !event.isShiftDown();
        if (isWheel || event.isControlDown() || event.isMetaDown()) {
            return new Scroll(Math.pow(ZOOM_A_NOTCH, pixels / PIXELS_A_NOTCH), 0, 0);
        }
        return event.isShiftDown() ? new Scroll(1, pixels, 0) : new Scroll(1, 0, pixels);
    }
}
