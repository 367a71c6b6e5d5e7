package org.plyscope.app.link;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.input.Key;
import org.plyscope.input.Question;
import org.plyscope.teach.exercise.Codes;
import org.plyscope.teach.exercise.Exercise;
import org.plyscope.text.InputException;

/** Writes the link to a lesson, without its step. */
public final class Links {
    /** A longer position is not worth reading again for the sake of a shorter link. */
    private static final int LONGEST_TRIED = 5_000;

    private Links() {}

    /** Returns the first that gives the lesson: by an example's name, by a code, by its position, or by its whole file. */
    public static Link to(Lesson opened) {
        // Under an example's bare title, another position would pass for that example.
        boolean isEdited = Examples.titledLike(opened)
                .filter(example ->
                        !LessonWriter.position(example.position()).equals(LessonWriter.position(opened.position())))
                .isPresent();
        Lesson lesson = opened.atStep(0).titled(opened.title() + (isEdited ? " (edited)" : ""), opened.note());
        String file = fileOf(lesson);
        String position = lesson.game().store(lesson.position());
        Stream<String> inputs = Stream.of(
                        Examples.titled(lesson.title()),
                        Codes.inTitleOf(lesson).map(Exercise::code),
                        Optional.of(
                                        position.contains("\"") || !position.startsWith("[")
                                                ? position
                                                : position.replaceAll("\\s", ""))
                                .filter(text -> text.length() <= LONGEST_TRIED))
                .flatMap(Optional::stream);
        Link link = inputs.flatMap(
                        input -> InputException.unlessRefused(() -> withKeys(Link.to(input), lesson)).stream())
                .filter(candidate -> InputException.unlessRefused(() -> fileOf(candidate.lesson(Question.Answer.NONE)))
                        .equals(Optional.of(file)))
                .findFirst()
                .orElseGet(() -> Link.to(file));
        return withItsDepth(link, lesson);
    }

    /** A game that may be large would get a depth when it is opened, unless the link says that it has none. */
    public static Link withItsDepth(Link link, Lesson lesson) {
        boolean goesToTheEnd = lesson.isDepthFirst()
                && !lesson.search().hasDepth()
                && lesson.game().pliesLeft(lesson.position()).isEmpty();
        return goesToTheEnd ? link.with(Key.DEPTH.id(), "none") : link;
    }

    /** Adds the keys in which a lesson differs from what the input alone gives. */
    private static Link withKeys(Link bare, Lesson lesson) {
        Optional<Lesson> plain = InputException.unlessRefused(() -> bare.lesson(Question.Answer.NONE));
        Map<String, String> given =
                plain.map(read -> LessonWriter.optionsOf(read).spelled()).orElse(Map.of());
        Link link = bare;
        for (Map.Entry<String, String> option :
                LessonWriter.optionsOf(lesson).spelled().entrySet()) {
            link = option.getValue().equals(given.get(option.getKey()))
                    ? link
                    : link.with(option.getKey(), option.getValue());
        }
        link = plain.map(Lesson::title).orElse("").equals(lesson.title())
                ? link
                : link.with(Link.TITLE, lesson.title());
        return plain.map(Lesson::note).orElse("").equals(lesson.note()) ? link : link.with(Link.NOTE, lesson.note());
    }

    /** How it was typed is no part of a link, so that no reading of a pasted text has to last. */
    private static String fileOf(Lesson lesson) {
        return LessonWriter.write(lesson.withPosition(lesson.position(), ""));
    }
}
