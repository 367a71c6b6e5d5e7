package org.plyscope.teach.practice;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.Searches;
import org.plyscope.game.Player;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Conventions;
import org.plyscope.search.Trait;
import org.plyscope.text.NodePath;
import org.plyscope.text.PlanWords;
import org.plyscope.tree.SearchTree;

/** Practice as in an exam: the student fills in a whole {@link AnswerSheet}, and is shown her first mistake. */
public final class Exam {
    private static final int MOST_NODES = 250;
    private static final String ADVICE = "try it step by step, or choose a later position or a smaller depth";

    private final Solution solution;
    private final SearchTree whole;

    /**
     * Sets an exam on a lesson's search.
     *
     * @throws InputException if that search cannot be done by hand
     */
    public Exam(Lesson lesson) {
        solution = new Solution(Solution.record(lesson.position(), lesson.search(), MOST_NODES, ADVICE));
        whole = Solution.record(
                lesson.position(), Searches.thorough(lesson.position(), lesson.search()), MOST_NODES, ADVICE);
    }

    /** Returns the right search, for replaying a fault. */
    public SearchTree tree() {
        return solution.tree();
    }

    /** Returns a search that enters every node in the same order. Its shape gives nothing away, so draw the sheet on it. */
    public SearchTree wholeTree() {
        return whole;
    }

    Solution solution() {
        return solution;
    }

    /** Says exactly what the sheet asks for. */
    public String instructions() {
        Algorithm search = tree().plan().algorithm();
        String side = search.has(Trait.MOVERS_SIDE)
                ? "from the side of whoever moves there"
                : "from " + tree().rootPosition().playerName(Player.MAX) + "'s side";
        String task = PlanWords.direction(tree().plan())
                + " At each inner node that is entered, write the value that it returns, " + side
                + (search.has(Trait.CHANCE)
                        ? ". A mean may be a fraction, or rounded to two decimals."
                        : ". Mark each branch that is pruned.");
        return search.has(Trait.WINDOW)
                ? task + " A value may be written as a bound, such as ≤ 2."
                        + " Give α and β as they stand when the node returns, unless you were told to leave them out."
                : task;
    }

    /** Returns how many α and β a sheet leaves blank at the inner nodes that the search enters. */
    public long blankBounds(AnswerSheet sheet) {
        return IntStream.range(0, tree().nodes())
                .filter(visit -> tree().plan().algorithm().has(Trait.WINDOW) && !tree().isLeaf(visit))
                .mapToObj(visit -> NodePath.to(tree(), visit))
                .flatMap(path -> Stream.of(AnswerSheet.Field.ALPHA, AnswerSheet.Field.BETA)
                        .map(end -> sheet.text(path, end)))
                .filter(String::isBlank)
                .count();
    }

    /**
     * Returns the first mistake in search order, or nothing if the sheet is right. Its α and β may follow either moment
     * for the update, if they do so throughout. It is held to the one that it follows further.
     */
    public Optional<WrongAnswer> mark(AnswerSheet sheet) {
        Solution followed = Collections.max(
                solution.underEitherUpdate(),
                Comparator.comparingInt(each -> new SheetMarker(each, sheet).rightTasks()));
        SheetMarker marker = new SheetMarker(followed, sheet);
        return followed.tasks().stream().skip(marker.rightTasks()).findFirst().map(task -> {
            WrongAnswer fault = marker.faultAt(task).orElseThrow();
            Optional<Conventions> forAll = solution.otherConventions(other ->
                    new SheetMarker(other, sheet).rightTasks() == other.tasks().size());
            if (forAll.isPresent()) {
                return fault.with(Feedback.wrong(fault.feedback().message(), List.of())
                        .butRightUnder(forAll, "Your whole sheet"));
            }
            Optional<Conventions> soFar = followed.otherConventions(other -> other.twinOf(task)
                    .filter(twin -> other.tasks().indexOf(twin) < new SheetMarker(other, sheet).rightTasks())
                    .isPresent());
            return fault.with(
                    fault.feedback().butRightUnder(soFar, "Up to this entry, but not to its end, your sheet"));
        });
    }
}
