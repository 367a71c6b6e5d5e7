package org.plyscope.view.pen;

/** An opaque colour, as its red, green and blue in the three lowest bytes. */
public record Colour(int rgb) {
    public int red() {
        return rgb >> 16;
    }

    public int green() {
        return (rgb >> 8) & 0xff;
    }

    public int blue() {
        return rgb & 0xff;
    }

    /** As CSS and SVG write it: {@code #6741d9}. */
    public String hex() {
        return "#" + Integer.toHexString(0x1000000 | rgb).substring(1);
    }

    /** Returns the colour that lies a share of the way from this one to another. */
    Colour towards(Colour other, double share) {
        return new Colour(mix(red(), other.red(), share) << 16
                | mix(green(), other.green(), share) << 8
                | mix(blue(), other.blue(), share));
    }

    private static int mix(int from, int to, double share) {
        return (int) Math.round(from + (to - from) * share);
    }
}
