package org.plyscope.export.format;

import static org.plyscope.export.format.PathSyntax.number;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.plyscope.view.geom.Shape;
import org.plyscope.view.pen.Colour;
import org.plyscope.view.pen.Surface;
import org.plyscope.view.pen.Typeface;

/** Writes a drawing as a LaTeX document around one TikZ picture, which relies on nothing outside itself. */
public final class Tikz {
    private static final String DOCUMENT = """
            %% Compile with pdflatex. To use the picture in your own document, load tikz and copy the
            %% tikzpicture environment. To resize it, wrap it in \\resizebox{\\linewidth}{!}{...}.
            \\documentclass{article}
            \\usepackage[T1]{fontenc}
            \\usepackage{lmodern}
            \\usepackage{tikz}
            \\usepackage[paperwidth=%sbp, paperheight=%sbp, margin=1bp]{geometry}
            \\pagestyle{empty}
            \\begin{document}
            \\noindent
            %s\\end{document}
            """;
    /** LaTeX's α, ∞ and ≤ are wider than Inter's, and a label has little room. */
    private static final double LABEL_SIZE = 0.92;

    private Tikz() {}

    public static String of(Drawing drawing) {
        double unit = drawing.pointsPerPixel();
        return DOCUMENT.formatted(
                number(drawing.width() * unit + 3), number(drawing.height() * unit + 3), picture(drawing, unit));
    }

    private static String picture(Drawing drawing, double unit) {
        Map<Colour, String> colours = new LinkedHashMap<>();
        drawing.marks().forEach(mark -> colours.putIfAbsent(mark.colour(), "ply" + colours.size()));
        StringBuilder tex = new StringBuilder("\\begin{tikzpicture}[x=" + number(unit, 4) + "bp, y=-" + number(unit, 4)
                + "bp, line join=round, inner sep=0pt, outer sep=0pt]\n");
        tex.append("\\def\\plyfont#1#2#3{\\fontsize{#3}{#3}\\usefont{T1}{#1}{#2}{n}}\n");
        colours.forEach((colour, name) -> tex.append("\\definecolor{" + name + "}{RGB}{" + colour.red() + ","
                + colour.green() + "," + colour.blue() + "}\n"));
        tex.append("\\clip (0,0) rectangle (" + number(drawing.width()) + "," + number(drawing.height()) + ");\n");
        for (Drawing.Mark mark : drawing.marks()) {
            String colour = Objects.requireNonNull(colours.get(mark.colour()));
            if (mark instanceof Drawing.Area area) {
                tex.append(fill(area.shape(), colour));
            } else if (mark instanceof Drawing.Line line) {
                tex.append(line(line, colour, unit));
            } else if (mark instanceof Drawing.Text text) {
                tex.append(TexText.of(text.text())
                        .map(set -> node(text, set, colour, unit))
                        .orElseGet(() -> drawn(text, colour)));
            }
        }
        return tex.append("\\end{tikzpicture}\n").toString();
    }

    /** TeX reads lines of a limited length, so each part of a shape starts a new one. */
    private static String fill(Shape shape, String colour) {
        return "\\fill[" + colour + "]" + PathSyntax.TIKZ.spell(shape).replace("cycle (", "cycle\n  (") + ";\n";
    }

    private static String line(Drawing.Line line, String colour, double unit) {

        return "\\draw[" + colour + ", line width=" + number(line.width() * unit) + "bp"
                + (!line.isDashed()
                        ? ""
                        : ", dash pattern=on " + number(Surface.DASH * line.width() * unit) + "bp off "
                                + number(Surface.GAP * line.width() * unit) + "bp")
                + "]" + PathSyntax.TIKZ.spell(line.shape()) + ";\n";
    }

    private static String node(Drawing.Text text, String set, String colour, double unit) {
        String font = switch (text.face()) {
            case PLAIN -> "{lmss}{m}";
            case BOLD -> "{lmss}{bx}";
            case CODE -> "{lmtt}{m}";
        };
        double size = text.size() * unit * (text.isCentred() ? LABEL_SIZE : 1);
        return "\\node[text=" + colour + ", anchor=" + (text.isCentred() ? "base" : "base west") + ", font=\\plyfont"
                + font + "{" + number(size, 1) + "}" + (text.face() == Typeface.BOLD ? "\\boldmath" : "") + "] at ("
                + number(text.anchorX()) + "," + number(text.y()) + ") {"
                + set + "};\n";
    }

    private static String drawn(Drawing.Text text, String colour) {
        Shape letters = Lettering.of(text.text(), text.face(), false)
                .shape()
                .placed(text.x(), text.y(), text.size() / Lettering.EM);
        return "% Drawn, as pdflatex has no font for it: " + text.text() + "\n" + fill(letters, colour);
    }
}
