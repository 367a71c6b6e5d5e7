package org.plyscope.course;

import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.plyscope.teach.mistake.Mistake;
import org.plyscope.text.Words;

/** How a class did, and what its next lecture should go over. */
public record ClassSummary(List<Grade> grades) {
    private static final int MOST_MISTAKES = 5;

    /** A mistake, and the number of files that have it. */
    public record Tally(Mistake mistake, long files) {}

    /** {@code 30 files: 21 correct, 7 with mistakes, 2 not marked. The mean score is 0.87.} */
    public String counts() {
        DoubleSummaryStatistics scores =
                grades.stream().flatMapToDouble(grade -> grade.score().stream()).summaryStatistics();
        long correct = grades.stream().filter(Grade::isCorrect).count();
        return Words.count(grades.size(), "file", "files") + ": " + Words.count(correct) + " correct, "
                + Words.count(scores.getCount() - correct) + " with mistakes, "
                + Words.count(grades.size() - scores.getCount()) + " not marked."
                + (scores.getCount() == 0
                        ? ""
                        : String.format(Locale.ROOT, " The mean score is %.2f.", scores.getAverage()));
    }

    public List<Tally> commonestMistakes() {
        return Stream.of(Mistake.values())
                .map(mistake -> new Tally(
                        mistake,
                        grades.stream()
                                .filter(grade -> grade.mistakes().contains(mistake))
                                .count()))
                .filter(tally -> tally.files() > 0)
                .sorted(Comparator.comparingLong(Tally::files).reversed())
                .limit(MOST_MISTAKES)
                .toList();
    }
}
