package org.plyscope.export.figure;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.plyscope.export.format.Drawing;
import org.plyscope.export.format.Format;
import org.plyscope.export.format.MissingLetters;
import org.plyscope.export.format.Pdf;
import org.plyscope.export.format.Png;
import org.plyscope.export.format.Svg;
import org.plyscope.export.format.Tikz;
import org.plyscope.io.AtomicFile;
import org.plyscope.text.InputException;

/** Writes a figure to a file, whole or not at all. What cannot be done is refused with an InputException. */
public final class Export {
    /** A PNG's pixels for each of the picture's: sharp on a projector and in print. */
    public static final double USUAL_SCALE = 2;

    public static final double LEAST_SCALE = 0.25;
    public static final double MOST_SCALE = 16;

    private Export() {}

    /**
     * Writes the format that the file's ending names.
     *
     * @param scale for a PNG
     * @param inputs the files that must not be overwritten
     * @return a remark on what the file lacks, if it lacks anything
     */
    public static Optional<String> write(Figure figure, Path file, double scale, List<Path> inputs) {
        Format format = Format.of(file);
        checkNotAnInput(file, inputs);
        if (format == Format.DOT || format == Format.GRAPHML) {
            ExportGraph graph = new ExportGraph(figure, format == Format.DOT ? Dot.MOST_NODES : GraphMl.MOST_NODES);
            if (format == Format.DOT) {
                AtomicFile.write(file, Dot.of(graph));
            } else {
                AtomicFile.write(file, out -> GraphMl.write(graph, out));
            }
            return graph.remark();
        }
        Drawing drawing = FigurePainter.of(figure);
        switch (format) {
            case SVG -> AtomicFile.write(file, Svg.of(drawing));
            case TEX -> AtomicFile.write(file, Tikz.of(drawing));
            case PDF -> AtomicFile.write(file, out -> Pdf.write(figure.title(), Stream.of(drawing), out));
            default -> writePng(Png.of(drawing, scale), file);
        }
        MissingLetters letters = new MissingLetters();
        // An SVG leaves its letters to whoever shows it.
        if (format != Format.SVG) {
            letters.noteIn(drawing);
        }
        return letters.remark();
    }

    /** Returns the picture that a PNG would hold. */
    public static BufferedImage image(Figure figure, double scale) {
        return Png.of(FigurePainter.of(figure), scale);
    }

    /** Refuses a file that is an input under any name: by another path, or through a link. */
    public static void checkNotAnInput(Path file, List<Path> inputs) {
        if (inputs.stream().anyMatch(input -> isSameFile(file, input))) {
            throw new InputException("cannot write " + file + ": that would overwrite the input; choose another name");
        }
    }

    public static void checkPdf(Path file, String what) {
        if (!Format.PDF.fits(file)) {
            throw new InputException(what + " are written as PDF, so the name must end in .pdf, unlike " + file);
        }
    }

    public static boolean isSameFile(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException e) {
            return false; // one of them is not there
        }
    }

    private static void writePng(BufferedImage image, Path file) {
        AtomicFile.write(file, out -> {
            // ImageIO would otherwise need a writable folder for temporary files.
            try (ImageOutputStream buffered = new MemoryCacheImageOutputStream(out)) {
                ImageIO.write(image, "png", buffered);
            }
        });
    }
}
