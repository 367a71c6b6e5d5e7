package org.plyscope.teach.course;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.plyscope.game.Scores;
import org.plyscope.teach.mistake.Mistake;
import org.plyscope.teach.practice.Part;

/**
 * One row of the marks.
 *
 * @param score from 0 to 1; there is none for a file that was not marked, which says nothing against its author
 * @param shares what a weighted score is made of
 */
public record Grade(
        String file, OptionalDouble score, List<Mistake> mistakes, String message, Map<Part, Part.Share> shares) {
    public static final List<String> COLUMNS = List.of("file", "correct", "score", "mistakes", "message");

    static Grade of(String file, double share, List<Mistake> mistakes, String message) {
        return of(file, share, mistakes, message, Map.of());
    }

    static Grade of(String file, double share, List<Mistake> mistakes, String message, Map<Part, Part.Share> shares) {
        return new Grade(file, OptionalDouble.of(rounded(share)), mistakes, message, shares);
    }

    static Grade unmarked(String file, String why) {
        return new Grade(file, OptionalDouble.empty(), List.of(), "Not marked: " + why, Map.of());
    }

    /** Rounds to three decimals, but never up to 1. */
    private static double rounded(double share) {
        return share == 1 ? 1 : Math.min(999, Math.round(1_000 * share)) / 1_000.0;
    }

    /** Empty if the file has no such part. */
    public Optional<Double> share(Part part) {
        return Optional.ofNullable(shares.get(part)).map(share -> rounded(share.fraction()));
    }

    public boolean isCorrect() {
        return score.orElse(0) == 1;
    }

    public String scoreText() {
        return score.isPresent() ? Scores.plain(score.getAsDouble()) : "";
    }

    /** Returns what stands under the {@link #COLUMNS}, and then the shares of these parts. */
    public List<String> cells(List<Part> parts) {
        Stream<String> usual = Stream.of(
                file,
                score.isPresent() ? Boolean.toString(isCorrect()) : "",
                scoreText(),
                mistakes.stream().map(Mistake::id).collect(Collectors.joining(" ")),
                message);
        return Stream.concat(
                        usual,
                        parts.stream()
                                .map(part -> share(part).map(Scores::plain).orElse("")))
                .toList();
    }
}
