package org.plyscope.export.format;

import static org.plyscope.export.format.PathSyntax.number;

/** Writes a drawing as SVG. Its text stays text, and is set in Inter where the reader has that font. */
public final class Svg {
    private Svg() {}

    public static String of(Drawing drawing) {
        String width = number(drawing.width());
        String height = number(drawing.height());
        StringBuilder svg = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        svg.append(
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"" + width + "\" height=\"" + height
                        + "\" viewBox=\"0 0 " + width + " " + height
                        + "\" font-family=\"Inter, Helvetica, Arial, sans-serif\" stroke-linejoin=\"round\" xml:space=\"preserve\">\n");
        svg.append("<rect width=\"" + width + "\" height=\"" + height + "\" fill=\"#ffffff\"/>\n");
        drawing.marks().forEach(mark -> svg.append(element(mark)).append('\n'));
        return svg.append("</svg>\n").toString();
    }

    /** Makes a user's text safe between tags, in SVG and in HTML. */
    public static String escaped(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    private static String element(Drawing.Mark mark) {
        if (mark instanceof Drawing.Text text) {
            return text(text, text.anchorX(), text.isCentred() ? " text-anchor=\"middle\"" : "");
        }
        return mark instanceof Drawing.Line line
                ? line(line)
                : "<path d=\"" + PathSyntax.SVG.spell(((Drawing.Area) mark).shape()) + "\" fill=\"" + colour(mark)
                        + "\"/>";
    }

    private static String colour(Drawing.Mark mark) {
        return mark.colour().hex();
    }

    private static String line(Drawing.Line line) {
        return "<path d=\"" + PathSyntax.SVG.spell(line.shape()) + "\" fill=\"none\" stroke=\"" + colour(line)
                + "\" stroke-width=\"" + number(line.width()) + "\""
                + (line.dashes().isEmpty() ? "" : " stroke-dasharray=\"" + String.join(",", line.dashes()) + "\"")
                + "/>";
    }

    private static String text(Drawing.Text text, double x, String placing) {
        String face = switch (text.face()) {
            case PLAIN -> "";
            case BOLD -> " font-weight=\"600\"";
            case CODE -> " font-family=\"JetBrains Mono, monospace\"";
        };
        return "<text x=\"" + number(x) + "\" y=\"" + number(text.y()) + "\" font-size=\"" + number(text.size())
                + "\" fill=\"" + colour(text) + "\"" + face + placing + ">" + escaped(text.text()) + "</text>";
    }
}
