package org.plyscope.export.format;

import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.plyscope.io.FileNames;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;

/** What a figure can be written as. A file's ending chooses. */
public enum Format {
    SVG,
    PNG,
    PDF,
    TEX,
    DOT,
    GRAPHML;

    /**
     * Returns the format that a file's name asks for, or throws an InputException that lists the endings.
     *
     * @param otherEndings those that the caller would have written in another way
     */
    public static Format of(Path file, String... otherEndings) {
        return Stream.of(values())
                .filter(format -> format.fits(file))
                .findFirst()
                .orElseThrow(() ->
                        new InputException("cannot tell a format from the name " + file + "; end it in one of "
                                + Stream.concat(Stream.of(values()).map(Format::ending), Stream.of(otherEndings))
                                        .collect(Collectors.joining(", "))));
    }

    /** Returns the ending with its dot, such as {@code .svg}. */
    public String ending() {
        return "." + Words.id(this);
    }

    public boolean fits(Path file) {
        return FileNames.endsIn(file, ending());
    }
}
