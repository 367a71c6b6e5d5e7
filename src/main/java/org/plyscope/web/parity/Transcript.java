package org.plyscope.web.parity;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.plyscope.app.edit.Edits;
import org.plyscope.app.edit.tree.TreeDraft;
import org.plyscope.app.link.Link;
import org.plyscope.app.link.Links;
import org.plyscope.app.model.Document;
import org.plyscope.app.model.Playhead;
import org.plyscope.app.model.SaveFile;
import org.plyscope.app.model.Threads;
import org.plyscope.app.model.Workbench;
import org.plyscope.app.practice.Attempt;
import org.plyscope.app.practice.ExamAttempt;
import org.plyscope.app.practice.Practice;
import org.plyscope.app.practice.QuizAttempt;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.input.Question;
import org.plyscope.search.Budget;
import org.plyscope.teach.practice.AnswerSheet;
import org.plyscope.teach.practice.Credit;
import org.plyscope.teach.practice.Exam;
import org.plyscope.teach.practice.Quiz;
import org.plyscope.teach.practice.QuizQuestion;
import org.plyscope.teach.practice.SavedPractice;
import org.plyscope.teach.practice.Style;
import org.plyscope.text.InputException;
import org.plyscope.view.explain.step.Narration;

/** All that the app says about a text, as lines. A test demands the same lines from a JVM and from a browser. */
public final class Transcript {
    /** So many moments of a replay are told, evenly spread. */
    private static final int MOMENTS = 40;

    private final List<String> lines = new ArrayList<>();
    private final Workbench bench = new Workbench(
            new Threads(Runnable::run, Runnable::run),
            LessonReplay.record(Examples.load("textbook"), null, new Budget()));
    private final Practice practice = new Practice(bench, () -> 1);

    private Transcript() {}

    /** Takes saved answers, an example's name, an exercise's code, or a position. */
    public static String of(String text) {
        Transcript transcript = new Transcript();
        try {
            if (SavedPractice.isOne(text)) {
                transcript.mark(SavedPractice.read(text));
            } else {
                transcript.watch(Link.to(text).lesson(Question.Answer.NONE));
            }
        } catch (InputException e) {
            transcript.lines.add("Refused: " + e.withSpot());
        }
        return String.join("\n", transcript.lines);
    }

    /** The same for the ways to work on a position: in Practice, and by typing another. */
    public static String ofWorkOn(String text) {
        Transcript transcript = new Transcript();
        transcript.bench.open(Link.to(text).lesson(Question.Answer.NONE));
        transcript.practise();
        new TreeDraft(new Edits(transcript.bench), true).change("[[3, 5], [2, 9]]");
        Stream.concat(transcript.bench.unsaved().stream(), transcript.practice.unsaved().stream())
                .forEach(work -> transcript.lines.add(work.text().get()));
        return String.join("\n", transcript.lines);
    }

    private void mark(SavedPractice saved) {
        Credit credit = saved.style() == Style.EXAM
                ? Credit.ofSheet(new Exam(saved.lesson()), saved.sheet(), true)
                : Credit.ofSteps(new Quiz(saved.lesson()), saved.steps());
        lines.add(credit.right() + " of " + credit.items() + " " + credit.mistakes() + " " + credit.remark());
        lines.add(saved.write());
        practice.resume(saved, SaveFile.ofRead(null), this::tellAttempt);
    }

    private void watch(Lesson lesson) {
        lines.add(LessonWriter.write(lesson));
        lines.add(Links.to(lesson).toString());
        bench.read(() -> Document.of(lesson));
        bench.notice().ifPresent(notice -> lines.add(notice.text()));
        Playhead head = bench.playhead();
        int stops = Math.min(head.length(), MOMENTS);
        for (int i = 0; i <= stops; i++) {
            head.goTo((int) ((long) i * head.length() / Math.max(1, stops)));
            Narration said = head.narration();
            lines.add(head.moment() + ": " + said.headline() + " " + said.detail() + " "
                    + head.replay().standing(head.moment()));
        }
    }

    /** Answers every question with 0, or with going on, so that some answers are wrong. */
    private void practise() {

        practice.followWatch();
        for (int i = 0; i < MOMENTS && practice.attempt().orElseThrow() instanceof QuizAttempt quiz; i++) {
            if (quiz.takesText()) {
                quiz.fields().forEach(field -> quiz.write(field, field == AnswerSheet.Field.BETA ? "inf" : "0"));
                quiz.check();
            } else if (quiz.asks(QuizQuestion.Kind.CUT)) {
                quiz.answerCut(false);
            } else {
                break;
            }
            tellAttempt();
            quiz.next();
        }
    }

    private void tellAttempt() {
        Attempt attempt = practice.attempt().orElseThrow();
        if (attempt instanceof ExamAttempt exam) {
            exam.submit();
        }
        lines.add(attempt.message().headline() + " " + attempt.message().detail());
    }
}
