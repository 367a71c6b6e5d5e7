package org.plyscope.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Position;
import org.plyscope.game.TreePosition;
import org.plyscope.search.SearchPlan;

/** Reads position files, and positions as people type them. Bad input gives an {@link InputException}. */
public final class LessonReader {
    static final int MAX_SIZE = 32 << 20;

    private LessonReader() {}

    /** Reads key lines and a position. The overrides win over the key lines. */
    public static Lesson read(String text, Options overrides) {
        checkSize(text.length());
        try {
            return lesson(new Header(text), overrides);
        } catch (OutOfMemoryError e) {
            throw outOfHeap();
        }
    }

    /** Reads a position of the same game, rules and turn as another, unless the text decides otherwise. */
    public static Position position(String text, Position like) {
        checkSize(text.length());
        try {
            return position(new Header(text), like);
        } catch (OutOfMemoryError e) {
            throw outOfHeap();
        }
    }

    private static Lesson lesson(Header header, Options overrides) {
        Options options = header.options().and(overrides);
        SearchPlan search = options.plan();
        SearchPlan with = options.secondPlan();
        // A file's conventions belong to the file's searches, and give way with them.
        (overrides.has(Key.ALGORITHM) || overrides.has(Key.WITH) ? overrides : options).checkFollowed(search, with);
        Interpretation reading = PositionReader.read(header.source(), options);
        if (header.hasHeading() && reading.position() instanceof TreePosition tree && tree.isOver()) {
            // More likely the "heading" was a tree in some form that the reader does not know.
            throw header.source()
                    .error(
                            header.source().start(),
                            "only this one leaf was understood; write the tree in brackets, as in (A (B 3 12) (C 2 4))");
        }
        try {
            search.checkFits(reading.position());
            if (with != null) {
                with.checkFits(reading.position());
            }
        } catch (IllegalArgumentException e) {
            throw InputException.of(e);
        }
        int step = Integer.parseInt(options.get(Key.STEP).orElse("0"));
        return new Lesson(
                reading.position(),
                header.body(),
                search,
                with,
                step,
                header.title(),
                header.note(),
                reading.understood(),
                options);
    }

    private static Position position(Header header, Position like) {
        Source source = header.source();
        Options same = PositionReader.optionsOf(like);
        Options sameGame = same.without(Key.TURN).without(Key.SIZE);
        List<Options> attempts =
                new ArrayList<>(List.of(same, same.without(Key.TURN), same.without(Key.SIZE), sameGame));
        if (source.text().length() - source.start() < 1_000) {
            attempts.add(Options.NONE);
        }
        if (!source.text().contains("[")) {
            Branching.of(like).ifPresent(branching -> attempts.add(same.with(Key.BRANCHING, branching)));
        }
        InputException fault = null;
        for (Options attempt : attempts.stream().distinct().toList()) {
            try {
                Position position = PositionReader.read(source, attempt.and(header.options()))
                        .position();
                // A lone number is more likely a wrong column or heap than a tree.
                if (attempt.has(Key.GAME) || position instanceof BoardGame || !position.isOver()) {
                    return position;
                }
            } catch (InputException e) {
                fault = fault == null || attempt.equals(same.without(Key.TURN)) ? e : fault;
            }
        }
        throw Objects.requireNonNull(fault);
    }

    static void checkSize(int size) {
        if (size > MAX_SIZE) {
            throw new InputException("the input passes the limit of 32 MB for a position; use a smaller tree");
        }
    }

    static InputException outOfHeap() {
        return new InputException(
                "the input is too large for the " + (Runtime.getRuntime().maxMemory() >> 20)
                        + " MB heap that Java has. Give it more (java -Xmx2g -jar ...), or use a smaller tree");
    }
}
