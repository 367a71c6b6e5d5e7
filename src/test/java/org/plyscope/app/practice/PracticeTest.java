package org.plyscope.app.practice;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.plyscope.app.model.Document;
import org.plyscope.app.model.SaveFile;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.io.Fingerprint;
import org.plyscope.search.Algorithm;
import org.plyscope.teach.exercise.Difficulty;
import org.plyscope.teach.exercise.Exercise;
import org.plyscope.teach.exercise.ExerciseGenerator;
import org.plyscope.teach.practice.AnswerSheet;
import org.plyscope.teach.practice.AnswerSheet.Field;
import org.plyscope.teach.practice.SavedPractice;
import org.plyscope.teach.practice.Style;
import org.plyscope.text.NodeNames;
import org.plyscope.text.NodePath;

class PracticeTest {
    @Test
    void aSampleIsDoneStepByStepButGivesWayToAnExerciseInAnExam() {
        Desk desk = new Desk(Examples.load("sample-2"), Style.STEPS);
        assertThat(desk.attempt().lesson().position())
                .isEqualTo(desk.bench.lesson().position());
        assertThat(desk.notice()).isEmpty();

        desk.act(() -> desk.practice.setStyle(Style.EXAM));
        assertThat(desk.practice.exercise().orElseThrow().code()).isEqualTo("1/easy");
        assertThat(desk.notice()).contains("Sample 2", "too large");

        desk.act(() -> desk.practice.setStyle(Style.STEPS));
        assertThat(desk.practice.exercise()).isEmpty();
    }

    @Test
    void fromTheFirstScreenAnEasyExerciseComesFirst() {
        Desk desk = new Desk(Examples.load("sample-1"), Style.STEPS);
        assertThat(desk.practice.exercise().orElseThrow().code()).isEqualTo("1/easy");
        assertThat(desk.notice()).isEmpty();
        desk.act(desk.practice::chooseOpen);
        assertThat(desk.attempt().progress()).isEqualTo("1 of 1,019 nodes passed");
    }

    @Test
    void herNameIsSavedWithHerAnswersAndGoesOnToTheNextTree() {
        Desk desk = new Desk(Examples.load("textbook"), Style.EXAM);
        desk.act(() -> desk.practice.setName("Zoë"));
        desk.act(desk.practice::another);
        assertThat(SavedPractice.read(desk.practice.work().orElseThrow().text().get())
                        .name())
                .isEqualTo("Zoë");
    }

    @Test
    void aNodeCalledIIsNoPronoun() {
        assertThat(new NodeNames(Examples.load("textbook").position()).place(NodePath.of(1, 1)))
                .isEqualTo("node I");
    }

    @Test
    void everyOtherExampleGivesSomethingToDoInBothStyles() {
        for (String name : Examples.names().subList(1, Examples.names().size())) {
            for (Style style : Style.values()) {
                Desk desk = new Desk(Examples.load(name), style);
                assertThat(desk.attempt())
                        .as(name)
                        .isInstanceOf(style == Style.EXAM ? ExamAttempt.class : QuizAttempt.class);
                boolean isAsOpened = desk.practice.exercise().isEmpty()
                        && desk.bench.lesson().isDepthFirst()
                        && desk.practice.search().equals(desk.bench.lesson().search());
                assertThat(desk.notice().isEmpty()).as(name).isEqualTo(isAsOpened);
                assertThat(desk.seen()).hasSizeGreaterThan(3);
            }
        }
    }

    @Test
    void monteCarloIsRefusedByName() {
        assertThat(new Desk(Examples.load("four-phases"), Style.EXAM).notice())
                .contains("Practice does not cover Monte Carlo tree search");
        assertThat(new Desk(Examples.load("explore-exploit"), Style.EXAM).practice.exercise())
                .as("counts are no scores")
                .isPresent();
    }

    @Test
    void aWorksheetsCodeOpensItsTreeUnderItsConventions() {
        Desk desk = new Desk(Desk.TEXTBOOK, Style.EXAM);
        desk.act(() -> desk.practice.openCode(" Exercise 7/HARD/deep/gt "));
        Lesson printed = ExerciseGenerator.generate(Exercise.parse("7/hard/deep/gt"));
        assertThat(LessonWriter.write(desk.attempt().lesson())).isEqualTo(LessonWriter.write(printed));
        assertThat(desk.practice.rules()).isEqualTo("Alpha-beta · cut at >, fail-soft, update after the test");
    }

    @Test
    void aBadCodeIsExplainedAndLosesNothing() {
        Desk desk = new Desk(Desk.TEXTBOOK, Style.EXAM);
        Attempt before = desk.attempt();
        desk.act(() -> desk.practice.openCode("7/tough"));
        assertThat(desk.notice()).contains("\"tough\" is no part");
        desk.act(() -> desk.practice.openCode("7/h9"));
        assertThat(desk.notice()).contains("height of 9");
        desk.act(() -> desk.practice.setStyle(Style.EXAM));
        assertThat(desk.attempt()).isSameAs(before);
    }

    @Test
    void exercisesLeaveTheEditsInWatchAlone() {
        Desk desk = new Desk(Desk.TEXTBOOK, Style.STEPS);
        desk.act(() -> desk.bench.edit(desk.bench.lesson().titled("Mine", "")));
        Document edited = desk.bench.document();
        desk.act(() -> desk.practice.choose(Difficulty.HARD));
        desk.act(desk.practice::another);
        desk.act(() -> desk.practice.setSearch(Algorithm.NEGAMAX, Algorithm.NEGAMAX.defaultConventions()));
        desk.act(desk.practice::another);
        assertThat(desk.practice.exercise().orElseThrow().code()).isEqualTo("4/hard");
        assertThat(desk.practice.search().algorithm()).isEqualTo(Algorithm.NEGAMAX);
        assertThat(desk.bench.document()).isSameAs(edited);
    }

    @Test
    void answersOutliveAReplayAnotherTreeAndTheOtherStyle() {
        Desk desk = new Desk(Examples.load("sample-2"), Style.EXAM);
        desk.write(Field.VALUE, "41");
        desk.act(() -> desk.bench.open(desk.attempt().lesson().atStep(3)));
        desk.act(desk.practice::followWatch);
        assertThat(desk.exam().text(Field.VALUE)).isEqualTo("41");
        assertThat(desk.notice()).isEmpty();

        desk.act(() -> desk.bench.openExample("textbook"));
        desk.act(desk.practice::followWatch);
        assertThat(desk.attempt().lesson().title()).contains("Russell");
        desk.act(() -> desk.practice.setStyle(Style.STEPS));
        desk.act(() -> desk.practice.choose(Difficulty.EASY));
        desk.act(() -> desk.practice.setStyle(Style.EXAM));
        assertThat(desk.exam().text(Field.VALUE)).isEqualTo("41");
    }

    @Test
    void savedAnswersComeBackWithTheirExerciseAndConventions() {
        Desk desk = new Desk(Desk.TEXTBOOK, Style.EXAM);
        desk.act(() -> desk.practice.openCode("3/easy"));
        desk.act(() -> desk.practice.setSearch(
                Algorithm.ALPHABETA, Exercise.parse("3/gt").search().conventions()));
        desk.write(AnswerSheet.Field.VALUE, "<=3", 1);
        desk.cross(1, 2);
        SavedPractice saved =
                SavedPractice.read(desk.practice.work().orElseThrow().text().get());

        Desk next = new Desk(Desk.TEXTBOOK, Style.STEPS);
        next.act(() -> next.practice.resume(
                saved, SaveFile.ofRead(Fingerprint.of(Path.of("answers.txt"))), next.practice::followWatch));
        assertThat(next.practice.exercise().map(Exercise::code)).contains("3/easy");
        assertThat(next.practice.search()).isEqualTo(desk.practice.search());
        assertThat(next.exam().sheet()).isEqualTo(desk.exam().sheet());
        assertThat(next.practice.unsaved()).isEmpty();
    }

    @Test
    void unsavedAnswersOutlastAnyNumberOfExercises() {
        Desk desk = new Desk(Desk.TEXTBOOK, Style.STEPS);
        desk.act(() -> Desk.answer(desk.quiz(), "-inf", "inf"));
        desk.act(() -> desk.practice.setSearch(
                Algorithm.ALPHABETA, Exercise.parse("3/gt").search().conventions()));
        for (int i = 0; i < 30; i++) {
            desk.act(desk.practice::another);
        }
        assertThat(desk.practice.unsaved())
                .singleElement()
                .matches(work -> work.text().get().contains("answer: -inf | inf"));
    }
}
