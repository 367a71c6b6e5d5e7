package org.plyscope.export.format;

import static org.plyscope.export.format.PathSyntax.number;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDRectangle;

/** Writes drawings as the pages of a PDF. It carries no date, so the same pages give the same bytes. */
public final class Pdf {
    private Pdf() {}

    /** The pages are drawn one by one, as they are needed. */
    public static void write(String title, Stream<Drawing> pages, OutputStream out) throws IOException {
        try (PDDocument document = new PDDocument()) {
            PdfFonts fonts = new PdfFonts();
            PDResources resources = new PDResources();
            long fingerprint = 0;
            for (Iterator<Drawing> each = pages.iterator(); each.hasNext(); ) {
                Drawing drawing = each.next();
                double unit = drawing.pointsPerPixel();
                PDPage page = new PDPage(
                        new PDRectangle((float) (drawing.width() * unit), (float) (drawing.height() * unit)));
                String content = content(drawing, fonts);
                fingerprint = 31 * fingerprint + content.hashCode();
                page.getCOSObject().setItem(COSName.CONTENTS, stream(document, content));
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

    private static String content(Drawing drawing, PdfFonts fonts) {
        String unit = number(drawing.pointsPerPixel(), 5);
        // A page's y runs up.
        StringBuilder page = new StringBuilder(
                unit + " 0 0 -" + unit + " 0 " + number(drawing.height() * drawing.pointsPerPixel()) + " cm 1 j\n");
        for (Drawing.Mark mark : drawing.marks()) {
            for (int part : List.of(
                    mark.colour().red(), mark.colour().green(), mark.colour().blue())) {
                page.append(number(part / 255.0, 3)).append(' ');
            }
            if (mark instanceof Drawing.Area area) {
                page.append("rg " + PathSyntax.PDF.spell(area.shape()) + "f\n");
            } else if (mark instanceof Drawing.Line line) {
                page.append("RG " + number(line.width()) + " w [" + String.join(" ", line.dashes()) + "] 0 d "
                        + PathSyntax.PDF.spell(line.shape()) + "S\n");
            } else if (mark instanceof Drawing.Text text) {
                page.append("rg BT 1 0 0 -1 " + number(text.x()) + " " + number(text.y()) + " Tm " + fonts.show(text)
                        + "ET\n");
            }
        }
        return page.toString();
    }
}
