package org.plyscope.teach.practice;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.plyscope.teach.mistake.Mistake;
import org.plyscope.text.InputException;
import org.plyscope.text.NodePath;
import org.plyscope.text.Words;

/**
 * What a student's answers earn.
 *
 * @param mistakes the likeliest name of each of her slips, where one fits, without repeats
 * @param remark what her first slip is; empty if she made none
 * @param shares how she did in each part of an exam that has any items; none for answers step by step
 */
public record Credit(int right, int items, List<Mistake> mistakes, String remark, Map<Part, Part.Share> shares) {
    /**
     * Marks saved answers.
     *
     * @throws InputException if their search cannot be done by hand, or they do not fit its questions
     */
    public static Credit of(SavedPractice saved) {
        return saved.style() == Style.EXAM
                ? ofSheet(new Exam(saved.lesson()), saved.sheet())
                : ofSteps(new Quiz(saved.lesson()), saved.steps());
    }

    static Credit ofSheet(Exam exam, AnswerSheet typed) {
        AnswerSheet sheet = typed;
        SortedSet<String> flaws = new TreeSet<>();
        Set<NodePath> flawed = new HashSet<>();
        for (AnswerSheet.Place place : typed.texts().keySet()) {
            Optional<String> flaw = typed.flaw(place.path(), place.field());
            if (flaw.isPresent()) {
                flaws.add(flaw.get());
                flawed.add(place.path());
                sheet = sheet.with(place.path(), place.field(), "");
            }
        }
        Scorecard card = new FollowThrough(exam, sheet, flawed).mark();
        if (!flaws.isEmpty()) {
            return new Credit(
                    card.right(),
                    card.items(),
                    card.mistakes(),
                    "An entry cannot be read: " + flaws.first() + ".",
                    card.shares());
        }
        Optional<Feedback> first = exam.mark(sheet).map(WrongAnswer::feedback);
        // Whoever follows other conventions throughout has no mistake of the catalogue.
        boolean isOnlyConventions = first.filter(
                        said -> said.rightUnder().isPresent() && said.mistakes().isEmpty())
                .isPresent();
        return new Credit(
                card.right(),
                card.items(),
                isOnlyConventions ? List.of() : card.mistakes(),
                first.map(Feedback::message).orElse(""),
                card.shares());
    }

    /** A quiz goes on with the right answer, so no slip is carried on. */
    private static Credit ofSteps(Quiz quiz, List<String> answers) {
        Set<Mistake> mistakes = new LinkedHashSet<>();
        String remark = "";
        for (String answer : answers) {
            String prompt = quiz.question().map(Question::prompt).orElse("");
            Feedback feedback;
            try {
                feedback = quiz.answer(answer);
            } catch (InputException e) {
                throw e.in("answer " + (quiz.answered() + 1));
            }
            feedback.mistakes().stream().limit(1).forEach(mistakes::add);
            if (remark.isEmpty() && !feedback.isRight()) {
                remark = prompt + " The answer given is " + InputException.brief(answer) + ". " + feedback.message();
            }
        }
        int left = quiz.questions() - quiz.answered();
        String unanswered = left == 0 ? "" : Words.count(left, "question is", "questions are") + " not answered. ";
        return new Credit(
                quiz.answeredRight(), quiz.questions(), List.copyOf(mistakes), (unanswered + remark).strip(), Map.of());
    }
}
