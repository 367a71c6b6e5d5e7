package org.plyscope.catalog.rules;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.game.Player;
import org.plyscope.game.TreeNode;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.input.ParsedPosition;
import org.plyscope.input.Warning;
import org.plyscope.io.FileNames;
import org.plyscope.search.Budget;
import org.plyscope.search.SearchPlan;
import org.plyscope.text.InputException;
import org.plyscope.text.Printable;
import org.plyscope.text.Words;

/**
 * A file with the rules of a game.
 *
 * @param className the class to take, if the file has several; else empty
 */
public record Rules(Path file, String className) {
    /** What came of running the rules. */
    public sealed interface Outcome {}

    public record Unfolded(Lesson lesson) implements Outcome {}

    /** The game is too large, but would fit if it were unfolded only to this depth. */
    public record TooLarge(String why, int depth) implements Outcome {}

    /** The file has a game in each of these classes. */
    public record Several(List<String> classNames) implements Outcome {}

    private static final String LIMITS = "the game is too large: it may have " + Words.count(StateGraph.MOST_STATES)
            + " states, and its tree 10 million nodes";

    /** Reads {@code FILE} or {@code FILE:NAME}. */
    public static Rules named(String name) {
        Matcher parts =
                Pattern.compile("(?is)(.*\\.(?:pyw?|java)):([\\p{L}\\w]+)").matcher(name);
        return parts.matches()
                ? new Rules(FileNames.path(parts.group(1)), parts.group(2))
                : new Rules(FileNames.path(name), "");
    }

    /** Runs the file, which only the user herself may ask for. Throws an InputException if the rules are faulty. */
    public Outcome run(Options options, Budget budget) {
        int depth = options.get(Key.DEPTH).orElse(SearchPlan.NO_DEPTH);
        StateGraph game = RulesProcess.run(this, depth, budget);
        InputException.refuseIf(!game.fault().isEmpty(), file + game.fault());
        if (!game.choices().isEmpty()) {
            return new Several(game.choices());
        }
        boolean hasEstimates = game.states().get(0).value() != null;
        String advice =
                isJava() ? "override hasEstimates and estimate" : "add evaluate(state), a guess at a state's value";
        Unfolding unfolding = new Unfolding(game);
        TreeNode tree = unfolding.to(depth).orElse(null);
        if (tree == null) {
            int fits = unfolding.deepestFit();
            InputException.refuseIf(fits == 0, file + ": " + LIMITS + ", and even one ply passes that");
            InputException.refuseIf(
                    !hasEstimates, file + ": " + LIMITS + ". To search it to a depth of " + fits + ", " + advice);
            return new TooLarge(file + ": " + LIMITS + ". A depth of " + fits + " would fit", fits);
        }
        InputException.refuseIf(
                !tree.isComplete() && !hasEstimates,
                file + ": the game goes on past a depth of " + depth + "; " + advice + ", or leave the depth out");
        String max = game.players().get(0);
        String understood = "The rules gave " + Words.count(game.states().size(), "state", "states")
                + (max.equals(Player.MAX.name()) ? "." : ". MAX is " + max + ".");
        List<Warning> warnings =
                game.warning().isEmpty() ? List.of() : List.of(new Warning(Printable.of(file + game.warning())));
        return new Unfolded(LessonReader.of(
                tree, title(), read -> new ParsedPosition(read.position(), understood).warning(warnings), options));
    }

    public String title() {
        return file.getFileName() + (className.isEmpty() ? "" : ": " + className);
    }

    boolean isJava() {
        return FileNames.endsIn(file, ".java");
    }
}
