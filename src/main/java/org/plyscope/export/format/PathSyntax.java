package org.plyscope.export.format;

import org.plyscope.view.geom.Shape;

/** How a vector format spells an outline. In the patterns, each {@code #} stands for the next coordinate. */
record PathSyntax(String move, String line, String curve, String close) {
    static final PathSyntax SVG = new PathSyntax("M# #", "L# #", "C# # # # # #", "Z");
    static final PathSyntax PDF = new PathSyntax("# # m ", "# # l ", "# # # # # # c ", "h ");
    static final PathSyntax TIKZ =
            new PathSyntax(" (#,#)", " -- (#,#)", " .. controls (#,#) and (#,#) .. (#,#)", " -- cycle");

    /** Two decimals at most, with a point whatever the locale. */
    static String number(double value) {
        return number(value, 2);
    }

    static String number(double value, int decimals) {
        StringBuilder text = new StringBuilder();
        append(text, value, decimals);
        return text.toString();
    }

    /** Slides have millions of numbers, and to make a string of each would take a fifth of their time. */
    private static void append(StringBuilder text, double value, int decimals) {
        long one = 1;
        for (int i = 0; i < decimals; i++) {
            one *= 10;
        }
        long rounded = Math.round(value * (double) one);
        text.append(rounded < 0 ? "-" : "").append(Math.abs(rounded) / one);
        long rest = Math.abs(rounded) % one;
        if (rest > 0) {
            text.append('.');
        }
        for (long place = one / 10; rest > 0; rest %= place, place /= 10) {
            text.append((char) ('0' + rest / place));
        }
    }

    String spell(Shape shape) {
        StringBuilder text = new StringBuilder();
        shape.trace(new Shape.Tracer() {
            @Override
            public void moveTo(double x, double y) {
                fillIn(move, text, x, y);
            }

            @Override
            public void lineTo(double x, double y) {
                fillIn(line, text, x, y);
            }

            @Override
            public void curveTo(double x1, double y1, double x2, double y2, double x, double y) {
                fillIn(curve, text, x1, y1, x2, y2, x, y);
            }

            @Override
            public void close() {
                text.append(close);
            }
        });
        return text.toString();
    }

    private static void fillIn(String pattern, StringBuilder text, double... points) {
        int used = 0;
        for (int i = 0; i < pattern.length(); i++) {
            if (pattern.charAt(i) == '#') {
                append(text, points[used++], 2);
            } else {
                text.append(pattern.charAt(i));
            }
        }
    }
}
