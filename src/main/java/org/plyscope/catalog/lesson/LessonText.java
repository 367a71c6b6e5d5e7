package org.plyscope.catalog.lesson;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.plyscope.catalog.Games;
import org.plyscope.catalog.kind.GameKind;
import org.plyscope.game.Position;
import org.plyscope.input.Options;
import org.plyscope.input.ParsedPosition;
import org.plyscope.input.Source;
import org.plyscope.input.Warning;
import org.plyscope.input.forms.Notation;
import org.plyscope.input.tree.TreeWarnings;
import org.plyscope.text.InputException;

/**
 * A text's key lines and its position.
 *
 * @param isUsual whether the usual readers read it, and no other {@link Notation}
 */
record LessonText(Header header, ParsedPosition parsed, boolean isUsual) {
    /**
     * Reads the text of an open lesson again, if under these options it still gives its position. The text may have
     * come from a saved file, so a doubt does not refuse it.
     */
    static Optional<LessonText> ifStill(Position position, String body, Options options) {
        GameKind game = Games.of(position);
        return InputException.unlessRefused(() -> of("format: 2\n" + body, given -> options))
                .filter(read -> game.holds(read.parsed.position()) && game.isSame(read.parsed.position(), position));
    }

    /** Reads under the options that a function makes of the key lines. */
    static LessonText of(String text, UnaryOperator<Options> completed) {
        LessonText read = PositionReader.choose(startsHere -> new Header(text, startsHere), completed, 0);
        if (!read.header.isSaved() && read.parsed.doubt().isPresent()) {
            throw read.parsed.doubt().get();
        }
        Source source = read.header.source();
        boolean isTree = Leaves.treeOf(read.parsed.position()).isPresent();
        ParsedPosition all = isTree ? read.parsed.warning(TreeWarnings.ofLongNumbers(source)) : read.parsed;
        List<Warning> warnings = all.warnings().stream()
                .map(warning -> warning.in(source.text()))
                .toList();
        return new LessonText(read.header, all.withWarnings(warnings), read.isUsual);
    }
}
