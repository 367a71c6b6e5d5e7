package org.plyscope.catalog.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.Games;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Position;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.input.ParsedPosition;
import org.plyscope.input.Source;
import org.plyscope.search.Algorithm;
import org.plyscope.search.MonteCarloPlan;
import org.plyscope.search.SearchPlan;
import org.plyscope.text.InputException;

/** Reads position files, and positions as people type them. Bad input gives an {@link InputException}. */
public final class LessonReader {
    public static final int MAX_SIZE = 32 << 20;
    static final String TOO_LARGE = "the input passes the limit of 32 MB for a position; use a smaller tree";

    private LessonReader() {}

    /** Reads key lines and a position. The overrides win over the key lines. */
    public static Lesson read(String text, Options overrides) {
        InputException.refuseIf(text.length() > MAX_SIZE, TOO_LARGE);
        try {
            LessonText read = LessonText.of(AnswerLines.without(text), given -> given.and(overrides));
            return lesson(read.header(), read.parsed(), overrides);
        } catch (OutOfMemoryError e) {
            throw outOfHeap();
        }
    }

    /** Reads a position of the same game, rules and turn as another, unless the text decides otherwise. */
    public static Position position(String text, Position like) {
        return parsed(text, like).position();
    }

    /** The same, with the warnings. */
    public static ParsedPosition parsed(String text, Position like) {
        InputException.refuseIf(text.length() > MAX_SIZE, TOO_LARGE);
        try {
            return positionLike(text, like);
        } catch (OutOfMemoryError e) {
            throw outOfHeap();
        }
    }

    /** Makes the lesson of a tree that has no text. */
    public static Lesson of(TreeNode tree, String title, UnaryOperator<ParsedPosition> explained, Options options) {
        ParsedPosition parsed = explained.apply(new PositionReader(options, 0).read(tree));
        return lesson(new Header(""), parsed, options).titled(title, "");
    }

    private static Lesson lesson(Header header, ParsedPosition parsed, Options overrides) {
        Options given = header.options().and(overrides);
        Options options = parsed.implied().and(given);
        Algorithm usual = Searches.usualFor(parsed.position());
        boolean isOpen = options.has(Key.EVERY_SEARCH);
        SearchPlan search =
                options.planFor(isOpen ? usual : options.get(Key.ALGORITHM).orElse(usual));
        SearchPlan with = isOpen ? null : options.secondPlan();
        boolean isSecond =
                options.get(Key.WITH).filter(side -> side.has(Key.MONTE_CARLO)).isPresent();
        MonteCarloPlan monteCarlo = !isOpen && (isSecond || options.has(Key.MONTE_CARLO)) ? options.monteCarlo() : null;
        // Monte Carlo tree search is always the main one of two.
        with = isSecond && !isOpen ? search : with;
        if (!isOpen) {
            InputException.refuseIf(
                    isSecond && options.has(Key.MONTE_CARLO), "mcts can be compared with any search but itself");
            Options asked = overrides.namesASearch() ? overrides : given;
            boolean isDepthIdle = monteCarlo != null
                    && asked.has(Key.DEPTH)
                    && MonteCarloRuns.endsWithin(parsed.position(), search.depth());
            checkMonteCarlo(
                    isDepthIdle ? asked.without(Key.DEPTH) : asked,
                    monteCarlo,
                    with == null
                            && TreePosition.unfoldedDepth(parsed.position()).isEmpty());
            // A file's conventions belong to the file's searches, and give way with them.
            (overrides.namesASearch() || overrides.has(Key.WITH) ? overrides : given).checkFollowed(search, with);
        }
        int step = options.get(Key.STEP).orElse(0);
        Lesson lesson = new Lesson(
                parsed.position(),
                header.body(),
                search,
                monteCarlo,
                with,
                step,
                header.title(),
                header.note(),
                parsed.understood(),
                options,
                parsed.warnings());
        lesson.plans().forEach(plan -> Searches.checkFollows(lesson.position(), plan));
        if (monteCarlo != null) {
            Searches.checkRange(lesson.position(), search);
            MonteCarloRuns.checkFollows(lesson.position(), monteCarlo);
        }
        return lesson;
    }

    /** Refuses the options that belong to the kind of search that is not run. */
    private static void checkMonteCarlo(Options options, @Nullable MonteCarloPlan plan, boolean isAlone) {
        List<Key<?>> others = plan == null
                ? Key.OF_MONTE_CARLO.stream()
                        .filter(key -> !key.equals(Key.COUNTS))
                        .toList()
                : isAlone ? List.of(Key.DEPTH, Key.CUT, Key.FAIL, Key.UPDATE, Key.WINDOW) : List.of();
        others.stream().filter(options::has).findFirst().ifPresent(key -> {
            throw new InputException(
                    plan == null
                            ? key.id() + " is an option of mcts; add --algorithm mcts"
                            : "mcts plays every game to its end, and has no α and β, so it takes no " + key.id());
        });
    }

    private static ParsedPosition positionLike(String text, Position like) {
        Options same = Games.of(like).optionsOf(like);
        Options sameGame = same.without(Key.TURN).without(Key.SIZE);
        List<Options> attempts =
                new ArrayList<>(List.of(same, same.without(Key.TURN), same.without(Key.SIZE), sameGame));
        // The text may have lost an unknown, or its tuples.
        attempts.add(sameGame.without(Key.LET).without(Key.ALGORITHM));
        if (text.length() < 1_000) {
            attempts.add(Options.NONE);
        }
        if (!text.contains("[")) {
            attempts.add(same.and(Games.of(like).shapeOf(like)));
        }
        InputException fault = null;
        for (Options attempt : attempts.stream().distinct().toList()) {
            try {
                ParsedPosition parsed = LessonText.of(text, attempt::and).parsed();
                Position position = parsed.position();
                // A lone number is more likely a wrong column or heap than a tree.
                if (attempt.has(Key.GAME) || position instanceof BoardGame || !position.isOver()) {
                    return parsed;
                }
            } catch (InputException e) {
                fault = fault == null || attempt.equals(same.without(Key.TURN)) ? e : fault;
            }
        }
        InputException refusal = Objects.requireNonNull(fault);
        // What a saved file was opened with is not refused in the editor while it still says the same.
        return LessonText.ifStill(like, text, same).map(LessonText::parsed).orElseThrow(() -> refusal);
    }

    /** Returns a text as the readers see it, with the place at which its position starts. */
    public static Source source(String text) {
        return new Header(text).source();
    }

    static InputException outOfHeap() {
        return new InputException(
                "the input is too large for the " + (Runtime.getRuntime().maxMemory() >> 20)
                        + " MB heap that Java has. Give it more (java -Xmx2g -jar ...), or use a smaller tree. With any heap, the limit is 32 MB of text");
    }
}
