package org.plyscope.rules;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.game.Player;
import org.plyscope.game.TreeNode;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.input.ParsedPosition;
import org.plyscope.input.Question;
import org.plyscope.input.Question.Answer;
import org.plyscope.input.Warning;
import org.plyscope.io.FileNames;
import org.plyscope.search.Budget;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;
import org.plyscope.text.InputException;
import org.plyscope.text.Printable;
import org.plyscope.text.Words;

/**
 * A file with the rules of a game.
 *
 * @param className the class to take, if the file has several; else empty
 * @param after the names of the moves that lead from the game's start to the position to search
 */
public record Rules(Path file, String className, List<String> after) {
    /** What came of running the rules. */
    public sealed interface Outcome {}

    public record Unfolded(Lesson lesson) implements Outcome {}

    /** The file has a game in each of these classes. */
    public record Several(List<String> classNames) implements Outcome {}

    private static final String LIMITS = "the game is too large: it may have " + Words.count(StateGraph.MOST_STATES)
            + " states, and its tree 10 million nodes";

    /** The depth to offer for a game without end: three moves each. */
    private static final int MODEST_DEPTH = 6;

    public Rules(Path file, String className) {
        this(file, className, List.of());
    }

    /** Reads {@code FILE} or {@code FILE:NAME}. */
    public static Rules named(String name) {
        Matcher parts =
                Pattern.compile("(?is)(.*\\.(?:pyw?|java)):([\\p{L}\\w]+)").matcher(name);
        return parts.matches()
                ? new Rules(FileNames.path(parts.group(1)), parts.group(2))
                : new Rules(FileNames.path(name), "");
    }

    /** Returns these rules, to be searched from the position after some moves. */
    public Rules startingAfter(List<String> moves) {
        return new Rules(file, className, List.copyOf(moves));
    }

    /**
     * Runs the file, which only the user herself may ask for.
     *
     * @throws Question if a depth or MAX's name must be added to the options
     * @throws InputException if the rules are faulty
     */
    public Outcome run(Options options, Budget budget) {
        int depth = options.get(Key.DEPTH).orElse(SearchPlan.NO_DEPTH);
        Request request = new Request(
                className,
                after,
                options.get(Key.MAX_PLAYER).orElse(""),
                depth,
                usesEstimates(options),
                StateGraph.MOST_STATES,
                StateGraph.MOST_MOVES);
        StateGraph game = RulesProcess.run(this, request, budget);
        InputException.refuseIf(!game.fault().isEmpty(), file + game.fault());
        if (!game.choices().isEmpty()) {
            return new Several(game.choices());
        }
        TreeNode tree = treeOf(game, depth, options.secondPlan());
        if (!game.isSideKnown()) {
            throw whoseSide(game.players());
        }
        String max = game.players().get(0);
        String understood = "The rules gave " + Words.count(game.states().size(), "state", "states")
                + (max.equals(Player.MAX.name()) ? "." : ". MAX is " + max + ".");
        List<Warning> warnings = Stream.of(
                        game.warning(),
                        game.estimateFault().isEmpty() ? "" : game.estimateFault() + ". That state has no estimate.")
                .filter(warning -> !warning.isEmpty())
                .map(warning -> new Warning(Printable.of(file + warning)))
                .toList();
        return new Unfolded(LessonReader.of(
                tree,
                title(),
                read -> new ParsedPosition(read.position(), understood).warning(warnings),
                options.without(Key.MAX_PLAYER)));
    }

    /** Whether one of the searches stops at a depth, as deepening does in its first passes. */
    private static boolean usesEstimates(Options options) {
        return options.has(Key.EVERY_SEARCH)
                || Stream.of(options.plan(), options.secondPlan())
                        .anyMatch(plan -> plan != null
                                && (plan.hasDepth() || plan.algorithm().has(Trait.PASSES)));
    }

    private TreeNode treeOf(StateGraph game, int depth, @Nullable SearchPlan second) {
        Unfolding unfolding = new Unfolding(game);
        TreeNode tree = unfolding.to(depth).orElse(null);
        if (tree == null) {
            int fits = unfolding.deepestFit(TreeNode.MAX_HEIGHT);
            InputException.refuseIf(fits == 0, file + ": " + LIMITS + ", and even one ply passes that");
            throw whichDepth(game, LIMITS, fits);
        }
        Optional<String> noDraw = unfolding.repeats() ? game.whyZeroIsNoDraw() : Optional.empty();
        if (noDraw.isPresent()) {
            String why = "the game can go on for ever, which cannot count as 0, since " + noDraw.orElseThrow();
            throw whichDepth(game, why, unfolding.deepestFit(MODEST_DEPTH));
        }
        InputException.refuseIf(
                unfolding.repeats() && second != null && second.hasDepth(),
                file + ": a repeated state counts as 0 only without a depth, so give both searches one, or neither");
        if (unfolding.lacksEstimate()) {
            throw new InputException(
                    game.hasEstimates()
                            ? file + game.estimateFault()
                            : file + ": the game goes on past a depth of " + depth + "; " + howToEstimate()
                                    + ", or leave the depth out");
        }
        return tree;
    }

    /** A depth is no answer for a game that has no estimates. */
    private InputException whichDepth(StateGraph game, String why, int fits) {
        return game.hasEstimates()
                ? new Question(
                        file + ": " + why + ". A depth of " + fits + " would fit.",
                        List.of(Answer.option("Run it to depth " + fits, Key.DEPTH, fits)))
                : new InputException(
                        file + ": " + why + ". To search it to a depth of " + fits + ", " + howToEstimate());
    }

    private String howToEstimate() {
        return isJava() ? "override hasEstimates and estimate" : "add evaluate(state), a guess at a state's value";
    }

    private Question whoseSide(List<String> players) {
        return new Question(
                file + ": " + players.get(1) + " moves first, and the rules do not show who wants the high scores.",
                players.stream()
                        .map(name -> new Answer(
                                "High is good for " + name,
                                "add --" + Key.MAX.id() + " " + name,
                                Options.NONE.set(Key.MAX_PLAYER, name),
                                null))
                        .toList());
    }

    public String title() {
        return file.getFileName()
                + (className.isEmpty() ? "" : ": " + className)
                + (after.isEmpty() ? "" : " after " + String.join(", ", after));
    }

    boolean isJava() {
        return FileNames.endsIn(file, ".java");
    }
}
