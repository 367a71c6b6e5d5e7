package org.plyscope.app.watch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.plyscope.app.link.Link;
import org.plyscope.app.model.Threads;
import org.plyscope.app.model.Workbench;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.export.format.Drawing;
import org.plyscope.export.format.RecordingCanvas;
import org.plyscope.input.Question;
import org.plyscope.search.Budget;

/** What the side panel and the key to the symbols show. */
class SidePictureTest {
    private static Workbench at(String link) {
        Lesson lesson = Link.parse(link).lesson(Question.Answer.NONE);
        return new Workbench(
                new Threads(Runnable::run, Runnable::run), LessonReplay.record(lesson, null, new Budget()));
    }

    private static List<Drawing.Text> texts(org.plyscope.view.pen.Painting painting) {
        RecordingCanvas canvas = new RecordingCanvas();
        painting.paint(canvas.pen(), 328, 900);
        return canvas.finish(328, 900).marks().stream()
                .filter(Drawing.Text.class::isInstance)
                .map(Drawing.Text.class::cast)
                .toList();
    }

    /** The number that stands straight below a letter of the number line. */
    private static String below(String letter, List<Drawing.Text> texts) {
        Drawing.Text mark = texts.stream()
                .filter(text -> text.text().equals(letter))
                .findFirst()
                .orElseThrow();
        return texts.stream()
                .filter(text -> text.y() > mark.y() && text.y() < mark.y() + 60 && Math.abs(text.x() - mark.x()) < 8)
                .findFirst()
                .orElseThrow()
                .text();
    }

    @Test
    void theNumberLineHasEachLetterOverItsOwnBound() {
        List<Drawing.Text> texts = texts(new SidePicture(at("input=sample-1&step=100"))::paint);
        assertThat(below("α", texts)).isEqualTo("−1");
        assertThat(below("β", texts)).isEqualTo("0");
    }

    @Test
    void theNodeItsCodeAndTheCountsAreThoseOfTheStep() {
        assertThat(texts(new SidePicture(at("input=sample-1&step=100"))::paint))
                .extracting(Drawing.Text::text)
                .containsSubsequence(
                        "Path: 2, 4, 8, 6",
                        "Value ≥ +1",
                        "α = −1, set two moves ago",
                        "β = 0, set one move ago",
                        "maxValue(node, α, β)",
                        "if v ≥ β: break",
                        "+1 ≥ 0",
                        "Nodes entered",
                        "36",
                        "Cutoffs",
                        "2",
                        "Leaves scored",
                        "14",
                        "Nodes saved",
                        "4");
    }

    @Test
    void aBoardFromRulesHasTheCoordinatesOfItsMoves() {
        List<Drawing.Text> texts = texts(new SidePicture(at("input=othello"))::paint);
        Comparator<Drawing.Text> reading =
                Comparator.comparingDouble(Drawing.Text::y).thenComparingDouble(Drawing.Text::x);
        assertThat(texts.stream().sorted(reading).map(Drawing.Text::text).filter(text -> text.matches("[a-d1-4]")))
                .containsExactly("a", "b", "c", "d", "1", "2", "3", "4");
    }

    @Test
    void theKeyHasOnlyTheSymbolsOnScreen() {
        assertThat(texts(new SymbolKey(at("input=textbook"))))
                .extracting(Drawing.Text::text)
                .contains("α = 3", "≤ 2")
                .doesNotContain("3/5", "≈ 0.2");
        assertThat(texts(new SymbolKey(at("input=four-phases"))))
                .extracting(Drawing.Text::text)
                .contains("3/5")
                .doesNotContain("α = 3", "≤ 2");
    }
}
