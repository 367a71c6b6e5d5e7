package org.plyscope.catalog.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.plyscope.catalog.Games;
import org.plyscope.game.Position;
import org.plyscope.input.Options;
import org.plyscope.input.ParsedPosition;
import org.plyscope.input.Warning;
import org.plyscope.input.forms.Notation;
import org.plyscope.input.tree.TreeWarnings;
import org.plyscope.text.InputException;

/**
 * A text's key lines and its position. The usual readers come first, so that what they once read keeps its reading.
 *
 * @param isUsual whether they read it, and no other {@link Notation}
 */
record LessonText(Header header, ParsedPosition parsed, boolean isUsual) {
    /** Reads under the options that a function makes of the key lines. */
    static LessonText of(String text, UnaryOperator<Options> completed) {
        LessonText usual;
        try {
            usual = usual(new Header(text), completed);
        } catch (InputException refused) {
            return other(text, completed, false).orElseThrow(() -> refused).finished();
        }
        // Such a file was written for the usual readers.
        LessonText other =
                usual.header.isOfFormat1() ? null : other(text, completed, true).orElse(null);
        if (other == null) {
            return usual.finished();
        }
        Position position = other.parsed.position();
        boolean agree = Games.of(position).holds(usual.parsed.position())
                && Games.of(position).isSame(position, usual.parsed.position());
        return new LessonText(agree ? usual.header : other.header, other.parsed, agree).finished();
    }

    private static LessonText usual(Header header, UnaryOperator<Options> completed) {
        ParsedPosition read = new PositionReader(completed.apply(header.options())).usual(header.source());
        if (header.hasHeading()
                && Games.of(read.position()).isWrittenOut()
                && read.position().isOver()) {
            // More likely the "heading" was a tree in some other notation.
            throw header.source()
                    .error(
                            header.source().start(),
                            "only this one leaf was understood; write the tree in brackets, as in (A (B 3 12) (C 2 4))");
        }
        return new LessonText(header, read, true);
    }

    private static Optional<LessonText> other(String text, UnaryOperator<Options> completed, boolean mustInsist) {
        Header header = new Header(
                text,
                (source, given) -> new PositionReader(completed.apply(given))
                        .notationOf(source, mustInsist)
                        .isPresent());
        if (!header.startsWhereAsked()) {
            return Optional.empty();
        }
        PositionReader reader = new PositionReader(completed.apply(header.options()));
        return reader.notationOf(header.source(), mustInsist)
                .map(notation -> new LessonText(header, reader.read(header.source(), notation), false));
    }

    private LessonText finished() {
        boolean isTree = Games.of(parsed.position()).isWrittenOut();
        ParsedPosition all = isTree ? parsed.warning(TreeWarnings.ofLongNumbers(header.source())) : parsed;
        List<Warning> warnings = new ArrayList<>();
        for (Warning warning : all.warnings()) {
            warnings.add(warning.in(header.source().text()));
        }
        return new LessonText(header, all.withWarnings(List.copyOf(warnings)), isUsual);
    }
}
