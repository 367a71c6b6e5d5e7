package org.plyscope.catalog.lesson;

import java.util.ArrayList;
import java.util.List;
import org.plyscope.input.Options;
import org.plyscope.text.InputException;
import org.plyscope.text.Spelling;

/** An INPUT that is no file: a bundled example's name, {@code start}, or the position itself. */
public final class NamedInput {
    private NamedInput() {}

    /** Reads it. The refusal of a name tells what was sought: "example", or "file or example". */
    public static Lesson read(String input, Options overrides, String sought) {
        if (Examples.names().contains(input)) {
            return LessonReader.read(Examples.text(input), overrides);
        }
        try {
            return LessonReader.read(input, overrides);
        } catch (InputException e) {
            if (!looksLikeAName(input)) {
                throw e;
            }
            List<String> known = new ArrayList<>(Examples.names());
            known.add("start");
            throw new InputException("no such " + sought + ": " + input
                    + Spelling.meant(input, known)
                            .map(name -> "; did you mean " + name + "?")
                            .orElse(""));
        }
    }

    /** Tells a file's name from a faulty position: it has an ending, or it has letters that no board has. */
    public static boolean looksLikeAName(String typed) {
        // A path may have been copied with its quotes.
        String input = typed.replaceFirst("^\\s*\"([^\"]++)\"\\s*$", "$1");
        if (input.contains("\n") || input.strip().equalsIgnoreCase("start")) {
            return false;
        }
        boolean hasLetters = input.replaceAll("(?i)inf(inity)?|nan|[xob]|\\de", "")
                .codePoints()
                .anyMatch(Character::isLetter);
        boolean hasEnding = input.matches(".*\\.\\p{Alpha}\\p{Alnum}{0,6}");
        boolean isPlain = input.matches("([A-Za-z]:[/\\\\])?[^\\[\\](){},;:=|]*+");
        return hasLetters && (hasEnding || (isPlain && !input.matches("\\s*[-+]?[\\d.]+\\s.*")));
    }
}
