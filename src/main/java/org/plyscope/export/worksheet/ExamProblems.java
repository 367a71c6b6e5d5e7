package org.plyscope.export.worksheet;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.catalog.lesson.Searches;
import org.plyscope.export.figure.ExportProgress;
import org.plyscope.search.Conventions;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;
import org.plyscope.teach.exercise.Exercise;
import org.plyscope.teach.exercise.ExerciseGenerator;
import org.plyscope.text.InputException;
import org.plyscope.tree.SearchTree;

/** Chooses the exercises of an exam: all different, all of the same {@link Workload}, and none with a tie or a code. */
public final class ExamProblems {
    /** How many trees tell which work is the commonest. */
    private static final int SAMPLE = 200;

    /** After so many trees in a row that do not fit, there are likely no more. */
    private static final int PATIENCE = 3_000;

    private ExamProblems() {}

    /** Draws a seed of 18 digits, which are too many to try out. */
    public static long secretSeed() {
        return new SecureRandom().nextLong(100_000_000_000_000_000L, 1_000_000_000_000_000_000L);
    }

    /** Returns given exercises without their codes, or throws an InputException if they make no fair exam. */
    public static List<Problem> of(List<Problem> given) {
        List<Workload> works = given.stream().map(Workload::of).toList();
        List<String> trees = given.stream().map(ExamProblems::tree).toList();
        for (int i = 1; i < given.size(); i++) {
            InputException.refuseIf(
                    !works.get(i).equals(works.get(0)),
                    "an exam's exercises must be of equal work, but exercise 1 has "
                            + works.get(0).inWords() + ", and exercise " + (i + 1) + " has "
                            + works.get(i).inWords() + "; give each a file of its own");
            int first = trees.indexOf(trees.get(i));
            InputException.refuseIf(
                    first < i,
                    "an exam's exercises must differ, but " + (first + 1) + " and " + (i + 1) + " are the same");
        }
        if (given.size() > 1) {
            given.forEach(ExamProblems::checkHasNoTie);
        }
        return given.stream().map(Problem::withoutCode).toList();
    }

    /**
     * Returns the given exercises, and then so many of a kind that are of the same work; with none given, of the work
     * that is commonest in that kind. A larger count only adds exercises, so a resit can be printed later.
     */
    public static List<Problem> of(List<Problem> given, Exercise kind, int count, ExportProgress progress) {
        Problem.checkCount(count);
        given.forEach(ExamProblems::checkHasNoTie);
        List<Problem> exam = new ArrayList<>(of(given));
        Set<String> trees = given.stream().map(ExamProblems::tree).collect(Collectors.toCollection(HashSet::new));
        Workload work = given.isEmpty() ? commonestWork(kind) : Workload.of(given.get(0));
        Iterator<Problem> candidates = candidates(kind).iterator();
        int misses = 0;
        while (exam.size() < given.size() + count) {
            Problem next = candidates.next();
            if (Workload.of(next).equals(work) && trees.add(tree(next))) {
                exam.add(next);
                progress.reached(exam.size() - given.size(), count);
                misses = 0;
            } else if (++misses > PATIENCE) {
                throw new InputException("found only " + (exam.size() - given.size()) + " of " + count
                        + " different trees with " + work.inWords() + "; " + advice(given, work));
            }
        }
        return exam;
    }

    private static String advice(List<Problem> given, Workload work) {
        return given.isEmpty()
                ? "ask for another difficulty, branching or height"
                : given.get(0).search().algorithm().prunes() && work.cutoffs() < ExerciseGenerator.FEWEST_CUTOFFS
                        ? "a generated tree has two cutoffs or more, so yours must too"
                        : "ask for a difficulty and a height that fit your own tree";
    }

    private static Workload commonestWork(Exercise kind) {
        Map<Workload, Long> counts = candidates(kind)
                .limit(SAMPLE)
                .collect(Collectors.groupingBy(Workload::of, LinkedHashMap::new, Collectors.counting()));
        return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    /** One student's tree would have a trap that her neighbour's lacks. */
    private static void checkHasNoTie(Problem problem) {
        SearchPlan plan = problem.search();
        if (plan.algorithm().has(Trait.CHOICE_OF_CONVENTIONS)) {
            Searches.checkRuns(problem.position(), plan);
            long workloads = Stream.of(Conventions.Cut.values())
                    .map(cut -> plan.withConventions(Conventions.TEXTBOOK.with(cut)))
                    .map(each -> SearchTree.record(problem.position(), each).nodes())
                    .distinct()
                    .count();
            InputException.refuseIf(
                    workloads > 1,
                    "in an exam of several trees no cutoff may hang on a tie, but one does in "
                            + LessonWriter.inBrief(problem.position()));
        }
    }

    private static Stream<Problem> candidates(Exercise kind) {
        return LongStream.iterate(0, number -> number + 1)
                .mapToObj(number -> kind.withNoTies(true).withSeed(seedOfTree(kind.seed(), number)))
                .map(exercise -> Problem.of(exercise).withoutCode());
    }

    /**
     * A hash, so that a student who works out the seed of one tree learns nothing of the others. It is long, unlike the
     * seeds of a worksheet, so the homework of the same seed has none of these trees.
     */
    private static long seedOfTree(long examSeed, long number) {
        try {
            byte[] both = ByteBuffer.allocate(2 * Long.BYTES)
                    .putLong(examSeed)
                    .putLong(number)
                    .array();
            return ByteBuffer.wrap(MessageDigest.getInstance("SHA-256").digest(both))
                    .getLong();
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java has SHA-256", e);
        }
    }

    private static String tree(Problem problem) {
        return problem.position().turn() + LessonWriter.position(problem.position());
    }
}
