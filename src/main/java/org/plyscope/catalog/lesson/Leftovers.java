package org.plyscope.catalog.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Position;
import org.plyscope.game.TreePosition;
import org.plyscope.input.Key;
import org.plyscope.input.Ledger;
import org.plyscope.input.Ledger.Bearing;
import org.plyscope.input.Ledger.Part;
import org.plyscope.input.Options;
import org.plyscope.input.Question;
import org.plyscope.input.Question.Answer;
import org.plyscope.input.Warning;
import org.plyscope.search.SearchPlan;
import org.plyscope.text.Words;

/**
 * What comes of the parts of a text that were not used. If one names a player, or holds numbers that could be scores or
 * probabilities, there is no result without a question. The others are named in a warning.
 *
 * @param reads tells whether the text can be read with some further options
 */
record Leftovers(Position position, Options options, Predicate<Options> reads) {
    private static final Pattern NAMED = Pattern.compile("(?i)(?<![a-z])(?:is)?(max|min|x|o)(?:imi[sz]\\w*)?(?![a-z])");
    private static final Pattern ON_A_BOARD = Pattern.compile("(?i)\\b[xo]\\b|player|turn|first");
    private static final Pattern DENIAL = Pattern.compile("(?i)\\b(?:false|no|not|second|last|0)\\b|[-−]1");

    List<Warning> of(List<Part> parts) {
        List<Part> open = parts.stream().filter(this::isOpen).toList();
        List<Part> ofTheTurn =
                open.stream().filter(part -> part.bearing() == Bearing.TURN).toList();
        List<Answer> turns = ofTheTurn.isEmpty() ? List.of() : turns();
        List<Warning> warnings = new ArrayList<>();
        List<Part> asked = new ArrayList<>();
        if (turns.size() > 1) {
            asked.addAll(ofTheTurn);
            warnings.add(Warning.doubt(
                    new Question("The text also has " + listed(ofTheTurn) + ". Who moves at the root?", turns)));
        }
        // Whatever else is written beside a board, its marks and its rules say all.
        for (Part part : position instanceof TreePosition ? open : List.<Part>of()) {
            if (part.bearing() == Bearing.DEPTH) {
                asked.add(part);
                warnings.add(Warning.doubt(whichDepth(part)));
            }
        }
        List<Part> rest = open.stream()
                .filter(part -> position instanceof TreePosition && !asked.contains(part))
                .toList();
        if (!rest.isEmpty()) {
            asked.addAll(rest);
            warnings.add(Warning.doubt(new Question(
                            "The tree was read without " + listed(rest)
                                    + ", which is not understood, and may hold scores, probabilities or a player.",
                            List.of())
                    .orAsRead("Go on without it", "take it out of the text")));
        }
        List<Part> harmless = parts.stream()
                .filter(part -> !asked.contains(part) && !namesOnlyTheMover(part))
                .toList();
        if (!harmless.isEmpty()) {
            warnings.add(new Warning("The position was read without " + listed(harmless) + "."));
        }
        return warnings;
    }

    /** Whether a part may change the position or its value, and no option has settled that. */
    private boolean isOpen(Part part) {
        return switch (part.bearing()) {
            case NONE -> false;
            case NUMBERS -> true;
            case TURN ->
                !options.has(Key.TURN)
                        && !options.has(Key.LAYERS)
                        && !namesOnlyTheMover(part)
                        && (position instanceof TreePosition
                                || ON_A_BOARD.matcher(part.text()).find());
            case DEPTH ->
                !options.has(Key.DEPTH)
                        && position instanceof TreePosition tree
                        && depthIn(part) > 0
                        && depthIn(part) < tree.node().height()
                        && tree.hasEstimates(depthIn(part));
        };
    }

    /** {@code is_max = True} says what was read anyway. */
    private boolean namesOnlyTheMover(Part part) {
        String text = part.text();
        Set<String> mover = Set.copyOf(List.of(position.turn().name(), position.playerName(position.turn())));
        List<String> named = NAMED.matcher(text.replaceAll("(?i)min[-/ ]max|max[-/ ]min", ""))
                .results()
                .map(name -> name.group(1).toUpperCase(Locale.ROOT))
                .toList();
        return part.bearing() == Bearing.TURN
                && !named.isEmpty()
                && mover.containsAll(named)
                && !DENIAL.matcher(text).find();
    }

    private List<Answer> turns() {
        return (position instanceof BoardGame
                        ? Stream.of(Key.Turn.X, Key.Turn.O)
                        : Stream.of(Key.Turn.MAX, Key.Turn.MIN))
                .map(turn -> Answer.option(turn + " moves", Key.TURN, turn))
                .filter(answer -> reads.test(answer.options()))
                .toList();
    }

    private static Question whichDepth(Part part) {
        return new Question(
                "The text also has " + listed(List.of(part)) + ". How deep is the tree to be searched?",
                List.of(
                        Answer.option("To depth " + depthIn(part), Key.DEPTH, depthIn(part)),
                        Answer.option("To its leaves", Key.DEPTH, SearchPlan.NO_DEPTH)));
    }

    private static int depthIn(Part part) {
        String last = part.text().substring(part.text().lastIndexOf(' ') + 1);
        return last.matches("\\d{1,4}") ? Integer.parseInt(last) : 0;
    }

    private static String listed(List<Part> parts) {
        Stream<String> named = parts.stream().limit(Ledger.MOST_NAMED).map(part -> '"' + part.text() + '"');
        return Words.all(Stream.concat(named, parts.size() > Ledger.MOST_NAMED ? Stream.of("more") : Stream.empty())
                .toList());
    }
}
