package org.plyscope.export.format;

import static org.plyscope.export.format.PathSyntax.number;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDRectangle;

/** Writes drawings as the pages of a PDF. It carries no date, so the same pages give the same bytes. */
public final class Pdf {
    /** The mean length of a part of a page, in bytes. Shorter ones repeat more often, but compress less. */
    private static final int USUAL_PART = 2039;

    private Pdf() {}

    /** The pages are drawn one by one, as they are needed. */
    public static void write(String title, Stream<Drawing> pages, OutputStream out) throws IOException {
        write(title, pages, operators -> false, out);
    }

    /** The same for pages that each repeat most of the one before. They are cut into parts, and share those that are equal. */
    public static void writeSlides(String title, Stream<Drawing> pages, OutputStream out) throws IOException {
        // Its own text decides whether a mark ends a part, so a change on the page leaves the other parts as they were.
        write(title, pages, operators -> Math.floorMod(operators.hashCode(), USUAL_PART) < operators.length(), out);
    }

    private static void write(String title, Stream<Drawing> pages, Predicate<String> endsPart, OutputStream out)
            throws IOException {
        try (PDDocument document = new PDDocument()) {
            PdfFonts fonts = new PdfFonts();
            PDResources resources = new PDResources();
            long fingerprint = 0;
            Map<String, COSStream> before = Map.of();
            for (Iterator<Drawing> each = pages.iterator(); each.hasNext(); ) {
                Drawing drawing = each.next();
                double unit = drawing.pointsPerPixel();
                PDPage page = new PDPage(
                        new PDRectangle((float) (drawing.width() * unit), (float) (drawing.height() * unit)));
                List<String> parts = parts(drawing, fonts, endsPart);
                fingerprint = 31 * fingerprint + parts.hashCode();

                Map<String, COSStream> streams = new HashMap<>();
                for (String part : parts) {
                    COSStream known = before.get(part);
                    streams.put(part, known == null ? stream(document, part) : known);
                }
                before = streams;
                page.getCOSObject()
                        .setItem(
                                COSName.CONTENTS,
                                new COSArray(parts.stream().map(streams::get).toList()));
                page.setResources(resources);
                document.addPage(page);
            }
            resources.getCOSObject().setItem(COSName.FONT, fonts.embedIn(document));
            document.getDocumentInformation().setTitle(RecordingCanvas.printable(title));
            document.getDocumentInformation().setCreator("Plyscope");
            document.setDocumentId(fingerprint);
            document.save(out, CompressParameters.NO_COMPRESSION);
        }
    }

    static COSStream stream(PDDocument document, String content) throws IOException {
        COSStream stream = document.getDocument().createCOSStream();
        try (OutputStream out = stream.createOutputStream(COSName.FLATE_DECODE)) {
            out.write(content.getBytes(StandardCharsets.US_ASCII));
        }
        return stream;
    }

    private static List<String> parts(Drawing drawing, PdfFonts fonts, Predicate<String> endsPart) {
        String unit = number(drawing.pointsPerPixel(), 5);
        List<String> parts = new ArrayList<>();
        // A page's y runs up.
        StringBuilder part = new StringBuilder(
                unit + " 0 0 -" + unit + " 0 " + number(drawing.height() * drawing.pointsPerPixel()) + " cm 1 j\n");
        for (Drawing.Mark mark : drawing.marks()) {
            String operators = operators(mark, fonts);
            part.append(operators);
            if (endsPart.test(operators)) {
                parts.add(part.toString());
                part.setLength(0);
            }
        }
        parts.add(part.toString());
        return parts;
    }

    private static String operators(Drawing.Mark mark, PdfFonts fonts) {
        String colour = number(mark.colour().red() / 255.0, 3) + " "
                + number(mark.colour().green() / 255.0, 3) + " "
                + number(mark.colour().blue() / 255.0, 3);
        if (mark instanceof Drawing.Line line) {
            return colour + " RG " + number(line.width()) + " w [" + String.join(" ", line.dashes()) + "] 0 d "
                    + PathSyntax.PDF.spell(line.shape()) + "S\n";
        } else if (mark instanceof Drawing.Text text) {
            return colour + " rg BT 1 0 0 -1 " + number(text.x()) + " " + number(text.y()) + " Tm " + fonts.show(text)
                    + "ET\n";
        }
        return colour + " rg " + PathSyntax.PDF.spell(((Drawing.Area) mark).shape()) + "f\n";
    }
}
