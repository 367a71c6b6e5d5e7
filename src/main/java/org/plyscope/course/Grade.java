package org.plyscope.course;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import org.plyscope.game.Scores;
import org.plyscope.teach.mistake.Mistake;
import org.plyscope.teach.practice.Credit;
import org.plyscope.teach.practice.Part;

/**
 * One row of the marks.
 *
 * @param score from 0 to 1; there is none for a file that was not marked, which says nothing against its author
 * @param isCorrect whether it has no mistake at all. A wrong α that costs nothing is one
 * @param shares what an exam's score is made of
 * @param name what the answers' line {@code name:} says, or nothing
 */
public record Grade(
        String file,
        OptionalDouble score,
        boolean isCorrect,
        List<Mistake> mistakes,
        String message,
        Map<Part, Part.Share> shares,
        String name) {
    /** Every table of marks starts with these. */
    static final List<String> FIRST_COLUMNS = List.of("file", "correct", "score", "mistakes", "message");

    static Grade of(String file, double share, List<Mistake> mistakes, String message) {
        return new Grade(file, OptionalDouble.of(rounded(share)), share == 1, mistakes, message, Map.of(), "");
    }

    static Grade of(String file, double share, Credit credit, String message) {
        boolean isCorrect = share == 1 && credit.remark().isEmpty();
        return new Grade(
                file, OptionalDouble.of(rounded(share)), isCorrect, credit.mistakes(), message, credit.shares(), "");
    }

    static Grade unmarked(String file, String why) {
        return new Grade(file, OptionalDouble.empty(), false, List.of(), "Not marked: " + why, Map.of(), "");
    }

    Grade named(String student) {
        return new Grade(file, score, isCorrect, mistakes, message, shares, student);
    }

    /** Rounds to three decimals, but never up to 1. */
    private static double rounded(double share) {
        return share == 1 ? 1 : Math.min(999, Math.round(1_000 * share)) / 1_000.0;
    }

    /** Empty if the file has no such part. */
    public Optional<Double> share(Part part) {
        return Optional.ofNullable(shares.get(part)).map(share -> rounded(share.fraction()));
    }

    public String scoreText() {
        return score.isPresent() ? Scores.plain(score.getAsDouble()) : "";
    }

    /** Returns the heads of a table that shows the shares of these parts. */
    public static List<String> columns(List<Part> parts) {
        List<String> columns = new ArrayList<>(FIRST_COLUMNS);
        parts.forEach(part -> columns.add(part.id()));
        columns.add("name");
        return columns;
    }

    /** Returns what stands under the {@link #columns}. */
    public List<String> cells(List<Part> parts) {
        List<String> cells = new ArrayList<>(List.of(
                file,
                score.isPresent() ? Boolean.toString(isCorrect) : "",
                scoreText(),
                mistakes.stream().map(Mistake::id).collect(Collectors.joining(" ")),
                message));
        parts.forEach(part -> cells.add(share(part).map(Scores::plain).orElse("")));
        cells.add(name);
        return cells;
    }
}
