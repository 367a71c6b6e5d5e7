package org.plyscope.app.practice;

import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.plyscope.app.model.HandThreads;
import org.plyscope.app.model.Notice;
import org.plyscope.app.model.Workbench;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.input.Options;
import org.plyscope.search.Budget;
import org.plyscope.teach.practice.AnswerSheet.Field;
import org.plyscope.teach.practice.Style;
import org.plyscope.text.NodePath;
import org.plyscope.view.draw.layout.Camera;
import org.plyscope.view.draw.layout.Pane;
import org.plyscope.view.draw.layout.Scene;

/** Practice without a screen. Background work waits in a queue until a test has finished its action. */
public final class Desk {
    public static final String TEXTBOOK = "(A (B 3 12 8) (C 2 4 6) (D 14 5 2))";

    final Workbench bench;
    final Practice practice;
    private final HandThreads threads = new HandThreads();

    Desk(Lesson open, Style style) {
        bench = new Workbench(threads.threads(), LessonReplay.record(Examples.load("textbook"), null, new Budget()));
        act(() -> bench.open(open));
        practice = new Practice(bench, new AtomicLong()::incrementAndGet);
        act(practice::followWatch);
        act(() -> practice.setStyle(style));
    }

    Desk(String open, Style style) {
        this(LessonReader.read(open, Options.NONE), style);
    }

    void act(Runnable action) {
        action.run();
        threads.runAll();
    }

    Attempt attempt() {
        return practice.attempt().orElseThrow();
    }

    QuizAttempt quiz() {
        return (QuizAttempt) attempt();
    }

    ExamAttempt exam() {
        return (ExamAttempt) attempt();
    }

    String said() {
        return attempt().message().headline() + " " + attempt().message().detail();
    }

    String notice() {
        return practice.notice().map(Notice::text).orElse("");
    }

    void write(Field field, String text, Integer... path) {
        select(path);
        exam().write(field, text);
    }

    void cross(Integer... path) {
        select(path);
        exam().toggleBranch();
    }

    void select(Integer... path) {
        exam().cursor().moveTo(exam().cursor().at(NodePath.of(path)), Field.VALUE);
    }

    /** All that the picture is painted from: each node's place, shape and look, and the words that go with it. */
    List<String> seen() {
        AttemptView picture = attempt().picture();
        Scene scene = picture.layout().place(new Pane(1280, 480), Camera.FIT);
        return Stream.concat(
                        scene.boxes().stream()
                                .map(box -> box.node().path().moves() + " " + box.form() + " " + box.bounds() + " "
                                        + picture.looks().of(box.node())),
                        Stream.of(picture.description(), said()))
                .toList();
    }

    /** Fills in a question's fields from the left, and has the answer checked. */
    static void answer(QuizAttempt quiz, String... texts) {
        for (int i = 0; i < texts.length; i++) {
            quiz.write(quiz.fields().get(i), texts[i]);
        }
        quiz.check();
    }
}
