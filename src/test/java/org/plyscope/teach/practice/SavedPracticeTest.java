package org.plyscope.teach.practice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.plyscope.catalog.Games;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.input.Options;
import org.plyscope.teach.exercise.Exercise;
import org.plyscope.teach.exercise.ExerciseGenerator;
import org.plyscope.text.NodePath;

class SavedPracticeTest {
    private static final Exercise EXERCISE = Exercise.parse("3/easy/gt");
    private static final AnswerSheet SHEET = AnswerSheet.BLANK
            .with(NodePath.ROOT, AnswerSheet.Field.VALUE, "≥ 8")
            .with(NodePath.of(1), AnswerSheet.Field.ALPHA, "format: #3")
            .toggled(NodePath.of(1, 2));
    private static final String FILE = new SavedPractice(
                    "Zoë", ExerciseGenerator.generate(EXERCISE), Optional.of(EXERCISE), Style.EXAM, SHEET, List.of())
            .write();

    @Test
    void opensAsItWasSavedHoweverItsLinesWereMangled() {
        for (String text : List.of(
                FILE,
                FILE.replace("\n", "\r\n"),
                FILE.replace("\n", "\r"),
                FILE.replace("\n", " \n\n"),
                "\uFEFF\n```\n" + FILE + "```",
                "Dear all,\nName: Zoë\nFormat: plain text\n\n" + FILE.replace("name: Zoë\n", ""),
                "pruned: 1.2\n" + FILE.replace("pruned: 1.2\n", ""))) {
            SavedPractice read = SavedPractice.read(text);
            assertThat(SavedPractice.isOne(text)).isTrue();
            assertThat(read.sheet()).isEqualTo(SHEET);
            assertThat(read.name()).isEqualTo("Zoë");
            assertThat(read.style()).isEqualTo(Style.EXAM);
            assertThat(read.exercise()).contains(EXERCISE);
            assertThat(read.lesson().search()).isEqualTo(EXERCISE.search());
        }
    }

    @Test
    void isAnInputForItsExercise() {
        Lesson lesson = LessonReader.read(FILE, Options.NONE);
        assertThat(Games.TREE.isSame(
                        lesson.position(), ExerciseGenerator.generate(EXERCISE).position()))
                .isTrue();
        assertThat(SavedPractice.isOne(LessonWriter.write(lesson))).isFalse();
    }

    @Test
    void stepsAreAnsweredAgainInTheirOrder() {
        Lesson lesson = LessonReader.read("[[3,4],[2,9]]", Options.NONE);
        List<String> steps = List.of("-inf | inf", "cut", "3");
        SavedPractice read = SavedPractice.read(
                new SavedPractice("", lesson, Optional.empty(), Style.STEPS, AnswerSheet.BLANK, steps).write());
        Quiz quiz = new Quiz(read.lesson());
        assertThat(read.steps().stream().map(quiz::answer).map(Feedback::isRight))
                .containsExactly(true, false, true);
        assertThatThrownBy(() -> quiz.answer("7")).hasMessage("the answer must be cut or go on");
    }

    @Test
    void namesWhatItCannotRead() {
        assertThatThrownBy(() -> SavedPractice.read(FILE.replace("answers-format: 2", "answers-format: 3")))
                .hasMessageContaining("a newer version");
        assertThatThrownBy(() -> SavedPractice.read(FILE.replace("1.2", "1.7")))
                .hasMessage("the exercise has no node \"1.7\" (line 7)");
        assertThatThrownBy(() -> SavedPractice.read(FILE.replace("style: exam", "style: steps")))
                .hasMessageContaining("one style");
        assertThatThrownBy(() -> SavedPractice.read(FILE.substring(0, 40))).hasMessageContaining("cut short");
    }
}
