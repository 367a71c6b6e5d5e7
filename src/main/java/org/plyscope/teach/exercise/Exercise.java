package org.plyscope.teach.exercise;

import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.plyscope.game.Player;
import org.plyscope.input.Key;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Conventions;
import org.plyscope.search.Conventions.Cut;
import org.plyscope.search.Conventions.Fail;
import org.plyscope.search.Conventions.Update;
import org.plyscope.search.Order;
import org.plyscope.search.SearchPlan;
import org.plyscope.text.InputException;

/**
 * All that decides a generated exercise. {@link ExerciseGenerator#generate} grows its tree, and its {@link #code()} names it.
 *
 * @param deepCutoff whether one cutoff must rest on a bound from above the parent
 * @param noTies whether all leaves must differ, so that a cut at ≥ and a fail-soft cut at &gt; agree
 * @param turn who moves at the root
 * @param branching the children of every inner node, if that is fixed
 * @param height the plies to the deepest leaf, if that is fixed
 */
public record Exercise(
        long seed,
        Difficulty difficulty,
        SearchPlan search,
        boolean deepCutoff,
        boolean noTies,
        Player turn,
        OptionalInt branching,
        OptionalInt height) {

    /** Returns the exercise that a bare seed stands for: of medium size, for the textbook's alpha-beta. */
    public static Exercise of(long seed) {
        SearchPlan search = SearchPlan.of(Algorithm.ALPHABETA);
        return new Exercise(
                seed, Difficulty.MEDIUM, search, false, false, Player.MAX, OptionalInt.empty(), OptionalInt.empty());
    }

    /**
     * Returns the exercise with this {@link #code()}.
     *
     * @throws InputException if the text is no code
     */
    public static Exercise parse(String code) {
        List<String> parts = Pattern.compile("[/,\\h\\v]+")
                .splitAsStream(code.toLowerCase(Locale.ROOT).replace('−', '-').replaceAll("[‐‑–]", "-"))
                .filter(part -> !part.isEmpty())
                .toList();
        Exercise exercise;
        try {
            exercise = of(Long.parseLong(parts.isEmpty() ? "" : parts.get(0)));
        } catch (NumberFormatException e) {
            throw new InputException("an exercise's code starts with its seed, as in 7 or 7/hard/deep");
        }
        // The search comes first, since it brings its own conventions.
        for (String part : parts) {
            exercise = Algorithm.named(part)
                    .map(SearchPlan::of)
                    .map(exercise::withSearch)
                    .orElse(exercise);
        }
        for (String part : parts.subList(1, parts.size())) {
            exercise = Algorithm.named(part).isPresent() ? exercise : exercise.with(part);
        }
        return exercise;
    }

    /**
     * Returns the seed, and then whatever differs from {@link #of}, as in {@code 7/hard/deep/gt}. If nothing does, it is
     * {@code 7/medium}, since as an INPUT a bare number is a leaf.
     */
    public String code() {
        Conventions usual = search.algorithm().defaultConventions();
        Conventions rules = search.conventions();
        return Stream.of(
                        Long.toString(seed),
                        difficulty == Difficulty.MEDIUM && !equals(of(seed)) ? "" : difficulty.id(),
                        turn == Player.MIN ? "min" : "",
                        deepCutoff ? "deep" : "",
                        noTies ? "no-ties" : "",
                        branching.isPresent() ? "b" + branching.getAsInt() : "",
                        height.isPresent() ? "h" + height.getAsInt() : "",
                        search.algorithm() == Algorithm.ALPHABETA
                                ? ""
                                : search.algorithm().id(),
                        rules.cut() == usual.cut() ? "" : rules.cut().name(),
                        rules.fail() == usual.fail()
                                ? ""
                                : "fail-" + rules.fail().name(),
                        rules.update() == usual.update() ? "" : rules.update().name(),
                        search.order().equals(Order.GIVEN) ? "" : search.order().toString())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("/"))
                .toLowerCase(Locale.ROOT);
    }

    public Exercise withSeed(long other) {
        return new Exercise(other, difficulty, search, deepCutoff, noTies, turn, branching, height);
    }

    public Exercise withDifficulty(Difficulty other) {
        return new Exercise(seed, other, search, deepCutoff, noTies, turn, branching, height);
    }

    public Exercise withSearch(SearchPlan other) {
        return new Exercise(seed, difficulty, other, deepCutoff, noTies, turn, branching, height);
    }

    public Exercise withDeepCutoff(boolean wanted) {
        return new Exercise(seed, difficulty, search, wanted, noTies, turn, branching, height);
    }

    public Exercise withNoTies(boolean wanted) {
        return new Exercise(seed, difficulty, search, deepCutoff, wanted, turn, branching, height);
    }

    public Exercise withTurn(Player first) {
        return new Exercise(seed, difficulty, search, deepCutoff, noTies, first, branching, height);
    }

    public Exercise withBranching(int children) {
        return new Exercise(seed, difficulty, search, deepCutoff, noTies, turn, OptionalInt.of(children), height);
    }

    public Exercise withHeight(int plies) {
        return new Exercise(seed, difficulty, search, deepCutoff, noTies, turn, branching, OptionalInt.of(plies));
    }

    private Exercise with(String part) {
        if (part.matches("[bh]\\d{1,4}")) {
            int number = Integer.parseInt(part.substring(1));
            return part.startsWith("b") ? withBranching(number) : withHeight(number);
        }
        if (part.matches("random:-?\\d{1,19}")) {
            return withSearch(search.withOrder(Key.ORDER.read(part)));
        }
        String name = part.toUpperCase(Locale.ROOT);
        Conventions rules = search.conventions();
        return switch (part) {
            case "easy", "medium", "hard" -> withDifficulty(Difficulty.valueOf(name));
            case "max", "min" -> withTurn(Player.valueOf(name));
            case "deep" -> withDeepCutoff(true);
            case "no-ties" -> withNoTies(true);
            case "ge", "gt" -> under(rules.with(Cut.valueOf(name)));
            case "fail-soft" -> under(rules.with(Fail.SOFT));
            case "fail-hard" -> under(rules.with(Fail.HARD));
            case "after", "before" -> under(rules.with(Update.valueOf(name)));
            case "reverse" -> withSearch(search.withOrder(Order.REVERSE));
            case "best" -> withSearch(search.withOrder(Order.BEST));
            case "worst" -> withSearch(search.withOrder(Order.WORST));
            default ->
                throw new InputException(
                        "\"" + part + "\" is no part of an exercise's code, which looks like 7 or 7/hard/deep");
        };
    }

    private Exercise under(Conventions rules) {
        return withSearch(InputException.checked(() -> search.withConventions(rules)));
    }
}
