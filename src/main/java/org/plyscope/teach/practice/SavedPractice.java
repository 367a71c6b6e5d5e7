package org.plyscope.teach.practice;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.plyscope.catalog.lesson.AnswerLines;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.teach.exercise.Codes;
import org.plyscope.teach.exercise.Exercise;
import org.plyscope.teach.exercise.ExerciseGenerator;
import org.plyscope.text.InputException;
import org.plyscope.text.NodePath;
import org.plyscope.text.Printable;
import org.plyscope.text.Words;

/**
 * A student's work on one exercise, as a file holds it.
 *
 * @param name her name, or nothing
 * @param lesson the tree, and the search with its conventions
 * @param exercise where the tree came from, if it was generated
 * @param sheet her answers as in an exam; blank in the other style
 * @param steps her answers step by step, as {@link Quiz#answer} takes them; none in the other style
 */
public record SavedPractice(
        String name, Lesson lesson, Optional<Exercise> exercise, Style style, AnswerSheet sheet, List<String> steps) {

    /** Work on a lesson that is not begun. If the lesson's title has a code, that counts as its exercise. */
    public static SavedPractice blank(Lesson lesson, Style style) {
        return new SavedPractice(
                "", lesson, Codes.of(lesson).map(Exercise::parse), style, AnswerSheet.BLANK, List.of());
    }

    /** Whether a text is meant as saved answers. */
    public static boolean isOne(String text) {
        return AnswerLines.start(text);
    }

    /** Reads a file's text, or throws an InputException that names the line. */
    public static SavedPractice read(String text) {
        return new SavedPracticeReader(text).read();
    }

    /** Returns what the line {@code name:} of saved answers says, even if the rest cannot be read; or nothing. */
    public static String nameIn(String text) {
        return SavedPracticeReader.nameIn(InputException.unlessRefused(() -> String.join("\n", AnswerLines.of(text)))
                .orElse(text));
    }

    /** Returns the exercise that the file names, if that gives the file's own tree. */
    public Optional<Exercise> confirmedExercise() {
        return exercise.filter(named -> ExerciseGenerator.generate(named).hasPositionOf(lesson));
    }

    public String write() {
        List<String> lines = new ArrayList<>(List.of(AnswerLines.FORMAT_KEY + ": 2"));
        lines.add(("name: " + Printable.of(name)).strip());
        exercise.ifPresent(generated -> lines.add("exercise: " + generated.code()));
        lines.add("style: " + Words.id(style));
        steps.forEach(answer -> lines.add("answer: " + answer));
        sheet.texts().entrySet().stream()
                .map(entry -> Words.id(entry.getKey().field()) + " "
                        + spell(entry.getKey().path()) + ": " + entry.getValue().replaceAll("[\\v\\x00]", " "))
                .sorted()
                .forEach(lines::add);
        sheet.crossed().stream().map(path -> "pruned: " + spell(path)).sorted().forEach(lines::add);
        return String.join("\n", lines) + "\n\n"
                + LessonWriter.write(lesson.comparedWith(null).atStep(0));
    }

    private static String spell(NodePath path) {
        return path.isRoot()
                ? "root"
                : path.moves().stream().map(String::valueOf).collect(Collectors.joining("."));
    }
}
