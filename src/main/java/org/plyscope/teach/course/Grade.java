package org.plyscope.teach.course;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import org.plyscope.game.Scores;
import org.plyscope.teach.mistake.Mistake;

/**
 * One row of the marks.
 *
 * @param score from 0 to 1; there is none for a file that was not marked, which says nothing against its author
 */
public record Grade(String file, OptionalDouble score, List<Mistake> mistakes, String message) {
    public static final List<String> COLUMNS = List.of("file", "correct", "score", "mistakes", "message");

    /** Rounds to three decimals, but never up to 1. */
    static Grade of(Path file, double share, List<Mistake> mistakes, String message) {
        double score = share == 1 ? 1 : Math.min(999, Math.round(1_000 * share)) / 1_000.0;
        return new Grade(file.toString(), OptionalDouble.of(score), mistakes, message);
    }

    static Grade unmarked(Path file, String why) {
        return new Grade(file.toString(), OptionalDouble.empty(), List.of(), "Not marked: " + why);
    }

    public boolean isCorrect() {
        return score.orElse(0) == 1;
    }

    public String scoreText() {
        return score.isPresent() ? Scores.plain(score.getAsDouble()) : "";
    }

    /** Returns what stands under the {@link #COLUMNS}. */
    public List<String> cells() {
        return List.of(
                file,
                score.isPresent() ? Boolean.toString(isCorrect()) : "",
                scoreText(),
                mistakes.stream().map(Mistake::id).collect(Collectors.joining(" ")),
                message);
    }
}
