package org.plyscope.catalog.lesson;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.plyscope.catalog.Games;
import org.plyscope.catalog.kind.GameKind;
import org.plyscope.game.Position;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.input.ParsedPosition;
import org.plyscope.input.Question;
import org.plyscope.input.Source;
import org.plyscope.input.Warning;
import org.plyscope.input.tree.TreeQuestions;
import org.plyscope.platform.Platform;
import org.plyscope.text.InputException;

/** A text's key lines and its position. */
record LessonText(Header header, ParsedPosition parsed) {
    /**
     * Reads the text of an open lesson again, if under these options it still gives its position. Its questions have
     * been answered, or it came from a saved file, so a doubt does not refuse it.
     */
    static Optional<LessonText> ifStill(Position position, String body, Options options) {
        GameKind game = Games.of(position);
        Options released = options.set(Key.AS_RELEASED, true);
        Predicate<LessonText> isSame =
                read -> game.holds(read.parsed.position()) && game.isSame(read.parsed.position(), position);
        return InputException.unlessRefused(() -> withDoubts(body, given -> options))
                .filter(isSame)
                .or(() -> InputException.unlessRefused(() -> withDoubts("format: 2\n" + body, given -> released))
                        .filter(isSame));
    }

    /** Reads under the options that a function makes of the key lines. Throws the first fault, or else the first question. */
    static LessonText of(String text, UnaryOperator<Options> completed) {
        LessonText read = withDoubts(text, completed);
        Optional<InputException> doubt =
                read.parsed.fault().or(() -> read.parsed.doubts().findFirst());
        if (doubt.isEmpty() || read.header.isSaved()) {
            return read;
        } else if (read.header.isOfFormat4() && LessonWriter.isOwnForm(read.header.body(), read.parsed.position())) {
            return new LessonText(read.header, read.parsed.withWarnings(List.of()));
        }
        throw doubt.get();
    }

    private static LessonText withDoubts(String text, UnaryOperator<Options> completed) {
        LessonText read = choose(text, completed);
        Options options = completed.apply(read.header.options());
        Source source = read.header.source();
        ParsedPosition parsed = read.header.ledger().settle(read.parsed);
        Leftovers leftovers = new Leftovers(
                parsed.position(),
                options,
                more -> InputException.unlessRefused(() ->
                                choose(text, given -> completed.apply(given).and(more)))
                        .filter(other -> other.parsed.fault().isEmpty())
                        .isPresent());
        // What stands around the position is asked about first, since another spelling of the position may replace it.
        List<Warning> warnings = Stream.of(
                        parsed.fault().map(Warning::doubt).stream().toList(),
                        leftovers.of(parsed.leftOut()),
                        parsed.warnings(),
                        Leaves.treeOf(parsed.position())
                                .map(tree ->
                                        Platform.CURRENT.withDeepStack(() -> TreeQuestions.ofLongNumbers(source, tree)))
                                .orElse(List.of()))
                .flatMap(List::stream)
                .distinct()
                .filter(warning -> !(warning.refusal() instanceof Question question && question.isAcceptedIn(options)))
                .toList();
        return new LessonText(read.header, parsed.withWarnings(warnings));
    }

    private static LessonText choose(String text, UnaryOperator<Options> completed) {
        return PositionReader.choose(startsHere -> new Header(text, startsHere), completed, 0);
    }
}
