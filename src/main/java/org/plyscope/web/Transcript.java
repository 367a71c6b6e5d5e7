package org.plyscope.web;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import org.plyscope.app.model.Autosave;
import org.plyscope.app.model.Command;
import org.plyscope.app.model.Document;
import org.plyscope.app.model.Playhead;
import org.plyscope.app.model.SaveFile;
import org.plyscope.app.model.Workbench;
import org.plyscope.app.play.GameTable;
import org.plyscope.app.play.MovePointer;
import org.plyscope.app.play.Openings;
import org.plyscope.app.play.PlayCommands;
import org.plyscope.app.practice.Attempt;
import org.plyscope.app.practice.ExamAttempt;
import org.plyscope.app.practice.Practice;
import org.plyscope.app.practice.PracticeCommands;
import org.plyscope.app.practice.PracticeTree;
import org.plyscope.app.practice.QuizAttempt;
import org.plyscope.app.watch.WatchCommands;
import org.plyscope.app.watch.WatchTree;
import org.plyscope.catalog.kind.BoardKind;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.input.Options;
import org.plyscope.teach.exercise.Codes;
import org.plyscope.teach.exercise.Exercise;
import org.plyscope.teach.exercise.ExerciseGenerator;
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

    private static final int MOVES_PLAYED = 4;

    private final List<String> lines = new ArrayList<>();
    private final UnseenShell shell = new UnseenShell(new HashMap<>());
    private final Workbench bench = shell.bench();

    private Transcript() {}

    /** Takes saved answers, an example's name, an exercise's code, or a position. */
    public static String of(String text) {
        Transcript transcript = new Transcript();
        try {
            if (SavedPractice.isOne(text)) {
                transcript.mark(SavedPractice.read(text));
            } else {
                transcript.watch(read(text));
            }
        } catch (InputException e) {
            transcript.lines.add("Refused: " + e.withSpot());
        }
        return String.join("\n", transcript.lines);
    }

    /** The same for the ways to work on a position: by typing it, in Practice and in Play. */
    public static String ofWorkOn(String text) {
        Transcript transcript = new Transcript();
        transcript.bench.open(read(text));
        transcript.practise();
        Openings.of(transcript.bench.document()).ifPresent(transcript::play);
        transcript.retype();
        return String.join("\n", transcript.lines);
    }

    private static Lesson read(String text) {
        if (Examples.names().contains(text)) {
            return Examples.load(text);
        }
        return Codes.isOne(text)
                ? ExerciseGenerator.generate(Exercise.parse(text))
                : LessonReader.read(text, Options.NONE);
    }

    private void mark(SavedPractice saved) {
        Credit credit = saved.style() == Style.EXAM
                ? Credit.ofSheet(new Exam(saved.lesson()), saved.sheet(), true)
                : Credit.ofSteps(new Quiz(saved.lesson()), saved.steps());
        lines.add(credit.right() + " of " + credit.items() + " " + credit.mistakes() + " " + credit.remark());
        lines.add(saved.write());
        shell.practise(saved, SaveFile.ofRead(null), this::tellAttempt);
    }

    private void watch(Lesson lesson) {
        lines.add(LessonWriter.write(lesson));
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
        Practice practice = shell.practice();
        practice.followWatch();
        for (int i = 0; i < MOMENTS && practice.attempt().orElseThrow() instanceof QuizAttempt quiz; i++) {
            if (quiz.asks(QuizQuestion.Kind.WINDOW)) {
                quiz.answerWindow("0", "inf");
            } else if (quiz.asks(QuizQuestion.Kind.VALUE)) {
                quiz.answerValue("0");
            } else if (quiz.asks(QuizQuestion.Kind.CUT)) {
                quiz.answerCut(false);
            } else {
                break;
            }
            tellAttempt();
            quiz.next();
        }
        PracticeTree tree = new PracticeTree();
        tree.show(practice.attempt().orElseThrow());
        UnseenShell.handle(tree);
        tellCommands(List.of(new PracticeCommands(shell, practice, tree).general));
    }

    private void tellAttempt() {
        Attempt attempt = shell.practice().attempt().orElseThrow();
        if (attempt instanceof ExamAttempt exam) {
            exam.submit();
        }
        lines.add(attempt.message().headline() + " " + attempt.message().detail());
    }

    private void play(BoardKind.Opening opening) {
        GameTable table = new GameTable(bench.threads());
        table.open(opening);
        for (int i = 0; i < MOVES_PLAYED && !table.match().isOver(); i++) {
            if (table.isHumansTurn()) {
                table.play(table.position().moveName(table.position().moves()[0]));
            } else {
                table.think();
            }
        }
        table.match().moves().forEach(move -> lines.add(move.phrase() + " " + move.reason()));
        tellCommands(new PlayCommands(shell, table, new MovePointer(table), () -> {}).groups(false));
    }

    /** Types another tree, and has a second window bring it back. */
    private void retype() {
        WatchTree tree = new WatchTree(bench, shell.settings(), shell);
        WatchCommands commands = new WatchCommands(shell, tree, shell, () -> {});
        commands.last.run();
        commands.compare.run();
        tellCommands(commands.groups());
        UnseenShell.handle(tree);

        shell.goOnTyping("[[3, 5], [2, 9]]");
        new Autosave(shell).keep();
        UnseenShell next = shell.successor();
        new Autosave(next).recover(true);
        next.unsaved().forEach(work -> lines.add(work.text().get()));
    }

    private void tellCommands(List<List<Command>> groups) {
        groups.forEach(group -> group.forEach(command -> lines.add(command.name() + " " + command.isPossible())));
    }
}
