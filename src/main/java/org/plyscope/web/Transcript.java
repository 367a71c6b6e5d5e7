package org.plyscope.web;

import java.util.ArrayList;
import org.plyscope.search.Budget;
import org.plyscope.teach.practice.Credit;
import org.plyscope.teach.practice.Exam;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.teach.exercise.Exercise;
import org.plyscope.teach.exercise.ExerciseGenerator;
import org.plyscope.text.InputException;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.search.LimitException;
import java.util.List;
import org.plyscope.view.explain.step.Narration;
import org.plyscope.input.Options;
import org.plyscope.teach.practice.Quiz;
import org.plyscope.view.replay.Replay;
import org.plyscope.teach.practice.SavedPractice;
import org.plyscope.teach.practice.Style;

/** All that the core says about a text, as lines. A test demands the same lines from a JVM and from a browser. */
public final class Transcript {
    /** So many moments of a replay are told, evenly spread. */
    private static final int MOMENTS = 40;

    private final List<String> lines = new ArrayList<>();

    private Transcript() {}

    /** Takes saved answers, an example's name, an exercise's code, or a position. */
    public static String of(String text) {
        Transcript transcript = new Transcript();
        try {
            if (SavedPractice.isOne(text)) {
                transcript.mark(SavedPractice.read(text));
            } else {
                transcript.watch(
                        Examples.names().contains(text)
                                ? Examples.load(text)
                                : text.matches("\\d+/[a-z].*")
                                        ? ExerciseGenerator.generate(Exercise.parse(text))
                                        : LessonReader.read(text, Options.NONE));
            }
        } catch (InputException e) {
            transcript.lines.add("Refused: " + e.withSpot());
        } catch (LimitException e) {
            transcript.lines.add("Past a limit: " + e.getMessage());
        }
        return String.join("\n", transcript.lines);
    }

    private void mark(SavedPractice saved) {
        Credit credit = saved.style() == Style.EXAM
                ? Credit.ofSheet(new Exam(saved.lesson()), saved.sheet(), true)
                : Credit.ofSteps(new Quiz(saved.lesson()), saved.steps());
        lines.add(credit.right() + " of " + credit.items() + " " + credit.mistakes() + " " + credit.remark());
        lines.add(saved.write());
    }

    private void watch(Lesson lesson) {
        lines.add(lesson.understood());
        lesson.warnings().forEach(warning -> lines.add(warning.sentence()));
        lines.add(LessonWriter.write(lesson));
        Replay replay = LessonReplay.record(lesson, null, new Budget()).replay();
        int length = replay.timeline().length();
        for (int i = 0; i <= Math.min(length, MOMENTS); i++) {
            int moment = length <= MOMENTS ? i : (int) ((long) i * length / MOMENTS);
            Narration said = replay.narrate(moment);
            lines.add(moment + ": " + said.headline() + " " + said.detail() + " " + replay.standing(moment));
        }
    }
}
