package org.plyscope.check;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.plyscope.Cases;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.check.trace.Trace;
import org.plyscope.check.trace.TraceWriter;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.game.RandomTree;
import org.plyscope.game.TicTacToe;
import org.plyscope.game.TreePosition;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.io.TextInput;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.Conventions;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;
import org.plyscope.tree.Claim;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.Step;
import org.plyscope.tree.View;

/** What the checker's tests share. */
public final class Traces {
    private Traces() {}

    static Check check(Position root, String text, Options fixed) {
        return check(Lesson.of(root, SearchPlan.of(Algorithm.ALPHABETA)), text, fixed);
    }

    static Check check(Lesson lesson, String text, Options fixed) {
        return new Check(lesson, fixed, read(text));
    }

    static Options only(Algorithm algorithm) {
        return Options.NONE.with(Key.ALGORITHM, algorithm.id());
    }

    static String of(Position root, SearchPlan plan) {
        StringWriter text = new StringWriter();
        plan.run(root, new TraceWriter(root, plan.algorithm(), new PrintWriter(text)), new Budget());
        return text.toString();
    }

    static List<SearchPlan> plans(Algorithm algorithm) {
        List<SearchPlan> plans = new ArrayList<>();
        for (Conventions.Cut cut : Conventions.Cut.values()) {
            for (Conventions.Fail fail : Conventions.Fail.values()) {
                for (Conventions.Update update : Conventions.Update.values()) {
                    Conventions rules = new Conventions(cut, fail, update);
                    if (algorithm.has(Trait.CHOICE_OF_CONVENTIONS) || rules.equals(algorithm.defaultConventions())) {
                        plans.add(SearchPlan.of(algorithm).withConventions(rules));
                    }
                }
            }
        }
        return plans;
    }

    public static Position tree(int seed) {
        RandomTree recipe = new RandomTree(2 + seed % 2, 4 + seed % 3 / 2, -9, 20, seed % 4 == 3);
        return new TreePosition(recipe.grow(seed), seed % 5 == 0 ? Player.MIN : Player.MAX);
    }

    /** An unfinished board with five or six empty cells. */
    static TicTacToe board(int seed) {
        Random random = new Random(seed * 7919L);
        TicTacToe board = TicTacToe.of(".........");
        for (int i = 3 + seed % 2; i > 0; i--) {
            int[] moves = board.moves();
            board = board.play(moves[random.nextInt(moves.length)]);
        }
        return board.withMax(board.mover());
    }

    static Position typed(String text) {
        return LessonReader.read(text, Options.NONE).position();
    }

    /** Says all that a step shows. */
    static String describe(SearchTree search, int number) {
        Step step = search.step(number);
        int visit = step.visit();
        View view = search.at(number);
        return step.kind() + " "
                + Arrays.stream(search.path(visit)).mapToObj(search::moveName).toList() + view.window(visit)
                + view.claim(visit).map(Claim::number);
    }

    /** The verdict on a trace that comes without any position. */
    static Verdict verdict(String text) {
        return check((Lesson) null, text, Options.NONE).verdict();
    }

    static Trace read(String text) {
        return Trace.read(TextInput.of(new java.io.ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8))));
    }

    /** The first so many seeds in CI. Otherwise a few odd ones, whose boards are fuller and so quicker to search. */
    static int[] seeds(int few, int all) {
        return IntStream.iterate(Cases.of(1, 0), seed -> seed + Cases.of(2, 1))
                .limit(Cases.of(few, all))
                .toArray();
    }
}
