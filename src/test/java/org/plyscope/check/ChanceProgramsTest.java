package org.plyscope.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.Searches;
import org.plyscope.check.trace.Trace;
import org.plyscope.check.trace.TraceWriter;
import org.plyscope.game.MixedTrees;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.input.Options;
import org.plyscope.input.tree.Kinds;
import org.plyscope.io.Inputs;
import org.plyscope.io.TextInput;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;
import org.plyscope.teach.mistake.Mistake;
import org.plyscope.text.InputException;
import org.plyscope.view.replay.Replay;

/** Programs for trees with chance, and for an opponent who plays at random. */
class ChanceProgramsTest {
    private static final String TREE =
            "max(min(6, 7), chance(0.1: min(2, 1), 0.2: min(9, 8), 0.7: min(7, 30)), min(3, 9), chance(0.3: 0.1, 0.7: 0.2))";

    private enum Habit {
        NONE,
        UNWEIGHTED,
        BOUNDS_PASS_CHANCE,
        BOUNDS_STOP_AT_CHANCE,
        MIN_AT_RANDOM
    }

    /** A student's search in floating point, which prints as it goes. */
    private record Program(Habit habit, StringBuilder out) {
        double search(Position node, String move, double alpha) {
            out.append("enter ").append(move).append('\n');
            double value = node.isOver()
                    ? node.score()
                    : node.isChanceNode() || (habit == Habit.MIN_AT_RANDOM && node.turn() == Player.MIN)
                            ? mean(node, habit == Habit.BOUNDS_PASS_CHANCE ? alpha : Double.NEGATIVE_INFINITY)
                            : best(node, alpha);
            out.append("score ").append(value).append('\n');
            return value;
        }

        private double mean(Position node, double alpha) {
            double sum = 0;
            for (int move : node.moves()) {
                double p = node.isChanceNode() && habit != Habit.UNWEIGHTED
                        ? node.chanceProbability(move)
                        : 1.0 / node.moves().length;
                sum += p * search(node.play(move), node.moveName(move), alpha);
            }
            return sum;
        }

        private double best(Position node, double alpha) {
            boolean isMax = node.turn() == Player.MAX;
            boolean prunes = habit == Habit.BOUNDS_PASS_CHANCE || habit == Habit.BOUNDS_STOP_AT_CHANCE;
            double best = isMax ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
            for (int move : node.moves()) {
                double value = search(node.play(move), node.moveName(move), isMax ? Math.max(alpha, best) : alpha);
                best = isMax ? Math.max(best, value) : Math.min(best, value);
                if (prunes && !isMax && best <= alpha) {
                    break;
                }
            }
            return best;
        }
    }

    private static String trace(Position root, Habit habit) {
        Program program = new Program(habit, new StringBuilder());
        program.search(root, "root", Double.NEGATIVE_INFINITY);
        return program.out.toString();
    }

    private static Check check(Lesson lesson, String trace) {
        return new Check(
                lesson,
                Options.NONE,
                Trace.read(TextInput.of(new ByteArrayInputStream(trace.getBytes(StandardCharsets.UTF_8)))));
    }

    private static Verdict verdict(String input, Habit habit) {
        Lesson lesson = Inputs.load(input, Options.NONE, TextInput.of(InputStream.nullInputStream()));
        Check check = check(lesson, trace(lesson.position(), habit));
        SideBySide both = check.replay(new Budget());
        Replay replay = both.in(lesson, "").replay();
        IntStream.rangeClosed(0, replay.timeline().length())
                .forEach(moment -> assertThat(replay.narrate(moment).detail()).isNotBlank());
        return check.verdict();
    }

    @Test
    void rightProgramsPass() {
        assertThat(verdict(TREE, Habit.NONE).message()).isEqualTo("No mistake found: the trace fits expectiminimax.");
        assertThat(verdict(TREE, Habit.MIN_AT_RANDOM).message())
                .isEqualTo("No mistake found: the trace fits expectimax.");
        assertThat(verdict("sample-3", Habit.MIN_AT_RANDOM).message())
                .isEqualTo("No mistake found: the trace fits expectimax.");
        assertThat(verdict(TREE, Habit.BOUNDS_STOP_AT_CHANCE).notes())
                .anyMatch(note -> note.contains("1 cutoff, rightly"));
        assertThat(verdict("two-opponents", Habit.BOUNDS_STOP_AT_CHANCE).message())
                .startsWith("No mistake found: the trace fits alphabeta");
    }

    @Test
    void theTwoMistakesAreNamed() {
        assertThat(verdict(TREE, Habit.UNWEIGHTED).mistakes()).startsWith(Mistake.UNWEIGHTED_MEAN);
        assertThat(verdict(TREE, Habit.BOUNDS_PASS_CHANCE).mistakes()).startsWith(Mistake.PRUNED_UNDER_CHANCE);
    }

    @Test
    void aProgramThatPrunesAsStar1IsNotBlamed() {
        assertThatThrownBy(() -> verdict("max(5, chance(5, min(2, 1)))", Habit.BOUNDS_PASS_CHANCE))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("do prove its value, if no score lies outside 1 to 5");
    }

    @Property(seed = "81", tries = 100)
    void everySearchPassesWithItsOwnTrace(@ForAll long seed) {
        Position root = Kinds.trimmed(MixedTrees.any(new Random(seed), seed % 2 == 0));
        for (Algorithm search : Searches.agreeingOn(root)) {
            if (search.has(Trait.BY_HAND)) {
                Lesson lesson = Lesson.of(root, SearchPlan.of(search));
                StringWriter trace = new StringWriter();
                lesson.search().run(root, new TraceWriter(root, search, new PrintWriter(trace)), new Budget());
                Verdict verdict = check(lesson, trace.toString()).verdict();
                assertThat(verdict.searches()).as(verdict.message()).contains(search);
                assertThat(verdict.isCorrect()).as(verdict.message()).isTrue();
            }
        }
    }
}
