package org.plyscope.catalog.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.Games;
import org.plyscope.catalog.kind.GameKind;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Features;
import org.plyscope.game.Position;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.input.Key;
import org.plyscope.input.Ledger;
import org.plyscope.input.Options;
import org.plyscope.input.ParsedPosition;
import org.plyscope.input.Question;
import org.plyscope.input.Source;
import org.plyscope.input.Warning;
import org.plyscope.platform.Platform;
import org.plyscope.search.Algorithm;
import org.plyscope.search.MonteCarloPlan;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;
import org.plyscope.text.InputException;

/** Reads position files, and positions as people type them. Bad input gives an {@link InputException}. */
public final class LessonReader {
    public static final int MAX_SIZE = Platform.CURRENT.limits().characters();
    public static final String TOO_LARGE = "the input passes the limit of "
            + Platform.CURRENT.limits().megabytes() + " MB for a position; use a smaller tree"
            + Platform.CURRENT.limits().afterAClause();

    private static final Pattern OF_FORMAT_4 = Pattern.compile("(?im)^[\\h\\uFEFF]*+format\\h*+:\\h*+4\\b");
    private static final Pattern TYPED = Pattern.compile("(?m)^" + LessonWriter.TYPED + "\\h*+(?:\r\n?|\n)");

    private LessonReader() {}

    /** Reads a text as the answers to its questions have it. */
    public static Lesson read(String text, Question.Answer answered) {
        return read(answered.textFor(text), answered.options());
    }

    /** Reads key lines and a position. The overrides win over the key lines. */
    public static Lesson read(String text, Options overrides) {
        InputException.refuseIf(text.length() > MAX_SIZE, TOO_LARGE);
        try {
            String file = AnswerLines.without(text);
            Matcher typed = TYPED.matcher(file);
            boolean hasTyped = OF_FORMAT_4
                            .matcher(file)
                            .region(0, Math.min(file.length(), AnswerLines.MOST_ABOVE))
                            .find()
                    && typed.find();
            LessonText read =
                    LessonText.of(hasTyped ? file.substring(0, typed.start()) : file, given -> given.and(overrides));
            Lesson lesson = lesson(read.header(), read.parsed(), overrides);
            return hasTyped ? withTyped(lesson, file.substring(typed.end())) : lesson;
        } catch (OutOfMemoryError e) {
            throw outOfHeap();
        }
    }

    /** The typed text goes to the editor. It is never the position, so she is told if it seems to be another. */
    private static Lesson withTyped(Lesson lesson, String below) {
        String typed = below.replace("\r\n", "\n").replace('\r', '\n').replaceFirst("\n++$", "");
        return optionsToReread(typed, lesson.position())
                .map(options -> lesson.typedAs(typed, options))
                .orElseGet(() -> lesson.typedAs(LessonWriter.afresh(lesson.position(), typed), Options.NONE)
                        .warned(new Warning("The text under \"" + LessonWriter.TYPED
                                + "\" gives another position than the one above it, and was not used.")));
    }

    /** Returns what a text needs beside the game's own options to give a position, if it can give it at all. */
    static Optional<Options> optionsToReread(String text, Position position) {
        GameKind game = Games.of(position);
        return Stream.of(Options.NONE, game.shapeOf(position))
                .distinct()
                .filter(shape -> LessonText.ifStill(
                                position, text, game.optionsOf(position).and(shape))
                        .isPresent())
                .findFirst();
    }

    /** Reads a position of the same game, rules and turn as another, unless the text decides otherwise. */
    public static Position position(String text, Position like) {
        return parsed(text, like, Options.NONE).position();
    }

    /** The same, with the warnings, and under the answers that were given to earlier questions, as far as they fit. */
    public static ParsedPosition parsed(String text, Position like, Options answered) {
        InputException.refuseIf(text.length() > MAX_SIZE, TOO_LARGE);
        try {
            return positionLike(text, like, answered);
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
        // Under another search, each utility would silently be read as a leaf of its own.
        InputException.refuseIf(
                header.options()
                                .get(Key.ALGORITHM)
                                .filter(own -> own.has(Trait.TUPLES))
                                .isPresent()
                        && parsed.position() instanceof TreePosition
                        && !Features.of(parsed.position()).hasTuples(),
                "this position's leaves are tuples of utilities, which only maxn can follow");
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
                monteCarlo == null
                        ? new MainSearch.DepthFirst(search)
                        : new MainSearch.MonteCarlo(monteCarlo).withOptionsOf(search),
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

    private static ParsedPosition positionLike(String text, Position like, Options answered) {
        Options same = Games.of(like).optionsOf(like);
        Options sameGame = same.without(Key.TURN).without(Key.SIZE);
        List<Options> attempts = new ArrayList<>(List.of(
                same.and(answered),
                same.and(answered.without(Key.BRANCHING).without(Key.LAYERS)),
                same.without(Key.TURN),
                same.without(Key.SIZE),
                sameGame));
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
                boolean mayTellTheTurn =
                        parsed.leftOut().stream().anyMatch(part -> part.bearing() == Ledger.Bearing.TURN);
                if (mayTellTheTurn && attempt.has(Key.TURN) && !answered.has(Key.TURN)) {
                    // The open position's turn is no answer to what the text says of its own.
                    continue;
                }
                // A lone number is more likely a wrong column or heap than a tree.
                if (attempt.has(Key.GAME) || position instanceof BoardGame || !position.isOver()) {
                    return parsed;
                }
            } catch (InputException e) {
                boolean isBetter = !(fault instanceof Question)
                        && (fault == null || e instanceof Question || attempt.equals(same.without(Key.TURN)));
                fault = isBetter && (fault == null || attempt.has(Key.GAME)) ? e : fault;
            }
        }
        InputException refusal = Objects.requireNonNull(fault);
        // What a saved file was opened with is not refused in the editor while it still says the same.
        return LessonText.ifStill(like, text, same)
                .map(read -> refusal instanceof Question ? read.parsed().withWarnings(List.of()) : read.parsed())
                .orElseThrow(() -> refusal);
    }

    /** Returns a text as the readers see it, with the place at which its position starts. */
    public static Source source(String text) {
        return new Header(text).source();
    }

    public static InputException outOfHeap() {
        return new InputException(
                "the input is too large for the " + (Platform.CURRENT.heapLimit() >> 20)
                        + " MB heap that Java has. Give it more (java -Xmx2g -jar ...), or use a smaller tree. With any heap, the limit is 32 MB of text");
    }
}
