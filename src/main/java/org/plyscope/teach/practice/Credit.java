package org.plyscope.teach.practice;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.plyscope.teach.mistake.Mistake;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;

/**
 * What a student's answers earn.
 *
 * @param right the questions that she answered rightly; in an exam, the values and cutoffs
 * @param mistakes the likeliest name of each of her slips, where one fits, without repeats
 * @param remark what her first slip is; empty if she made none
 * @param shares how she did in each part of an exam that has any points; none for answers step by step
 */
public record Credit(int right, int items, List<Mistake> mistakes, String remark, Map<Part, Part.Share> shares) {
    /**
     * Marks an exam's sheet.
     *
     * @param windowsCount whether α and β have a weight. If not, a wrong one costs nothing, and so excuses nothing
     */
    public static Credit ofSheet(Exam exam, AnswerSheet typed, boolean windowsCount) {
        Function<AnswerSheet.Place, Optional<String>> flaw = place -> typed.flaw(place.path(), place.field());
        AnswerSheet sheet = typed.keeping(place -> flaw.apply(place).isEmpty());
        AnswerSheet bare = sheet.keeping(place -> place.field() == AnswerSheet.Field.VALUE);
        List<Solution> solutions =
                sheet.equals(bare) ? List.of(exam.solution()) : exam.solution().underEitherUpdate();
        Scorecard card = solutions.stream()
                .map(solution -> new FollowThrough(solution, exam.wholeTree(), sheet).mark())
                .max(Comparator.comparingInt(each -> each.shares().values().stream()
                        .mapToInt(Part.Share::right)
                        .sum()))
                .orElseThrow();
        Map<Part, Part.Share> shares = card.shares();
        if (!windowsCount && !sheet.equals(bare)) {
            Map<Part, Part.Share> unaided = new FollowThrough(exam.solution(), exam.wholeTree(), bare)
                    .mark()
                    .shares();
            unaided.remove(Part.WINDOWS);
            shares.putAll(unaided);
        }

        Optional<Feedback> first = exam.mark(sheet).map(WrongAnswer::feedback);
        String remark = typed.texts().keySet().stream()
                .flatMap(place -> flaw.apply(place).stream())
                .min(Comparator.naturalOrder())
                .map(why -> "An entry cannot be read: " + why + ".")
                .orElse(first.map(Feedback::message).orElse(""));
        // Whoever follows other conventions throughout has no mistake of the catalogue.
        boolean isOnlyConventions = first.filter(
                        said -> said.rightUnder().isPresent() && said.mistakes().isEmpty())
                .isPresent();
        List<Part.Share> counted = Stream.of(Part.VALUES, Part.CUTOFFS)
                .flatMap(part -> Stream.ofNullable(shares.get(part)))
                .toList();
        return new Credit(
                counted.stream().mapToInt(Part.Share::right).sum(),
                counted.stream().mapToInt(Part.Share::items).sum(),
                card.mistakes().stream()
                        // An entry that we could not read is not one that she left out.
                        .filter(mistake -> !isOnlyConventions && (mistake != Mistake.INCOMPLETE || sheet.equals(typed)))
                        .toList(),
                remark,
                shares);
    }

    /**
     * Marks answers step by step. A quiz goes on with the right answer, so no slip is carried on.
     *
     * @throws InputException if they do not fit its questions
     */
    public static Credit ofSteps(Quiz quiz, List<String> answers) {
        Set<Mistake> mistakes = new LinkedHashSet<>();
        String remark = "";
        for (String answer : answers) {
            String prompt = quiz.question().map(QuizQuestion::prompt).orElse("");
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
