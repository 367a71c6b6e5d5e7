package org.plyscope.export.format;

import static org.plyscope.export.format.PathSyntax.number;

import java.awt.Font;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.text.Bidi;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSFloat;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.pen.Typeface;

/**
 * The fonts of one PDF, made from the outlines of the letters that it uses (Type 3 fonts). PDFBox cannot embed Inter, which
 * is an OpenType CFF font; and this way any script that Java can draw is real text, which can be searched and copied.
 */
final class PdfFonts {
    /** A code is one byte, and a block of the table back to Unicode holds at most a hundred. */
    private static final int GLYPHS_A_FONT = 100;

    private static final String TO_UNICODE = """
            /CIDInit /ProcSet findresource begin 12 dict begin begincmap
            /CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
            /CMapName /Adobe-Identity-UCS def /CMapType 2 def
            1 begincodespacerange <00> <ff> endcodespacerange
            %s beginbfchar
            %sendbfchar
            endcmap CMapName currentdict /CMap defineresource pop end end
            """;
    /** Some readers take code 32 for a space whatever it is, so the codes start above it. */
    private static final int FIRST_CODE = 128;

    private static final int USUAL_M = 600;

    /** Readers limit how much text one glyph may stand for. */
    private static final Pattern WORD_OR_SPACE = Pattern.compile("[^ ]{1,30}| ");

    private record Glyph(Typeface face, String text) {}

    /** Each glyph's number, which gives its font and its code there. */
    private final Map<Glyph, Integer> numbers = new LinkedHashMap<>();

    /** Returns the operators that show a text. */
    String show(Drawing.Text text) {
        StringBuilder operators = new StringBuilder();
        int font = -1;
        for (String piece : pieces(text.text())) {
            int glyph = numbers.computeIfAbsent(new Glyph(text.face(), piece), added -> numbers.size());
            if (glyph / GLYPHS_A_FONT != font) {
                operators.append(font < 0 ? "" : "> Tj ");
                font = glyph / GLYPHS_A_FONT;
                operators.append("/F" + font + " " + number(text.size()) + " Tf <");
            }
            operators.append(code(glyph % GLYPHS_A_FONT));
        }
        return font < 0 ? "" : operators + "> Tj ";
    }

    /** Returns the fonts by the names that {@link #show} gave them. */
    COSDictionary embedIn(PDDocument document) throws IOException {
        List<Glyph> glyphs = List.copyOf(numbers.keySet());
        COSDictionary fonts = new COSDictionary();
        for (int first = 0; first < glyphs.size(); first += GLYPHS_A_FONT) {
            List<Glyph> own = glyphs.subList(first, Math.min(glyphs.size(), first + GLYPHS_A_FONT));
            fonts.setItem("F" + first / GLYPHS_A_FONT, font(own, document));
        }
        return fonts;
    }

    /** The glyphs of a line, from left to right. A word whose letters join or run from right to left is one glyph. */
    private static List<String> pieces(String line) {
        Bidi directions = new Bidi(line, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
        List<MatchResult> found = WORD_OR_SPACE.matcher(line).results().toList();
        String[] words = found.stream().map(MatchResult::group).toArray(String[]::new);
        byte[] levels = new byte[words.length];
        for (int i = 0; i < words.length; i++) {
            levels[i] = (byte) directions.getLevelAt(found.get(i).start());
        }
        Bidi.reorderVisually(levels, 0, words, 0, words.length);
        return Stream.of(words)
                .flatMap(word -> Font.textRequiresLayout(word.toCharArray(), 0, word.length())
                        ? Stream.of(word)
                        : word.codePoints().mapToObj(Character::toString))
                .toList();
    }

    private static String code(int index) {
        return Integer.toHexString(FIRST_CODE + index);
    }

    private static COSDictionary font(List<Glyph> glyphs, PDDocument document) throws IOException {
        COSDictionary outlines = new COSDictionary();
        COSArray names = new COSArray(List.of(COSInteger.get(FIRST_CODE)));
        COSArray widths = new COSArray();
        StringBuilder meanings = new StringBuilder();
        Rect bounds = new Rect(0, 0, 0, 0);
        for (int i = 0; i < glyphs.size(); i++) {
            Glyph glyph = glyphs.get(i);
            Lettering lettering = Lettering.of(glyph.text, glyph.face, true);
            String path = PathSyntax.PDF.spell(lettering.shape());
            outlines.setItem(
                    "g" + i,
                    Pdf.stream(document, number(lettering.advance()) + " 0 d0 " + path + (path.isEmpty() ? "" : "f")));
            names.add(COSName.getPDFName("g" + i));
            widths.add(new COSFloat((float) lettering.advance()));
            meanings.append("<" + code(i) + "> <"
                    + HexFormat.of().formatHex(glyph.text.getBytes(StandardCharsets.UTF_16BE)) + ">\n");
            bounds = bounds.union(lettering.shape().bounds());
        }
        // Poppler guesses such a font's size from the width of its m, and takes letters of two sizes for two lines.
        outlines.setItem("m", Pdf.stream(document, USUAL_M + " 0 d0"));
        names.add(COSName.getPDFName("m"));
        widths.add(COSInteger.get(USUAL_M));
        COSDictionary encoding = new COSDictionary();
        encoding.setItem(COSName.DIFFERENCES, names);
        COSArray matrix = new COSArray();
        matrix.setFloatArray(new float[] {1f / Lettering.EM, 0, 0, 1f / Lettering.EM, 0, 0});

        COSDictionary font = new COSDictionary();
        font.setItem(COSName.TYPE, COSName.FONT);
        font.setItem(COSName.SUBTYPE, COSName.TYPE3);
        font.setItem(
                COSName.FONT_BBOX,
                new PDRectangle(
                        (float) bounds.x(), (float) bounds.y(), (float) bounds.width(), (float) bounds.height()));
        font.setItem(COSName.FONT_MATRIX, matrix);
        font.setItem(COSName.CHAR_PROCS, outlines);
        font.setItem(COSName.ENCODING, encoding);
        font.setInt(COSName.FIRST_CHAR, FIRST_CODE);
        font.setInt(COSName.LAST_CHAR, FIRST_CODE + glyphs.size());
        font.setItem(COSName.WIDTHS, widths);
        font.setItem(COSName.TO_UNICODE, Pdf.stream(document, TO_UNICODE.formatted(glyphs.size(), meanings)));
        return font;
    }
}
