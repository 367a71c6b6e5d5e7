package org.plyscope.catalog.connect4;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.plyscope.input.Options;
import org.plyscope.input.ParsedPosition;
import org.plyscope.input.Question;
import org.plyscope.input.Source;
import org.plyscope.input.Warning;
import org.plyscope.input.forms.Excerpt;
import org.plyscope.input.forms.Notation;

/** A line of a Connect Four solver's test set: the columns played, and then the score. */
final class SolverLine implements Notation {
    private static final Pattern LINE = Pattern.compile("\\s*+([1-8]{3,56})\\h++(-?[12]?\\d)\\h*+(?:\n|\\z)");
    /** After fewer moves than this, a last group that could be moves is as likely to be some. */
    private static final int SURELY_A_TEST = 8;

    @Override
    public boolean recognises(Source source, Options options) {
        return source.startsWith(LINE);
    }

    @Override
    public boolean isSureOf(Source source, Options options) {
        return recognises(source, options)
                && source.lines().filter(line -> !line.text().isBlank()).count() == 1;
    }

    @Override
    public ParsedPosition read(Source source, Reader reader) {
        MatchResult line = LINE.matcher(source.text())
                .region(source.start(), source.text().length())
                .results()
                .findFirst()
                .orElseThrow();
        if (!new Source(source.text(), line.end()).withoutComments().isBlank()) {
            throw source.error(line.end(), "a second position starts here; give one line of a test set at a time");
        }
        String moves = line.group(1);
        String score = line.group(2);
        if (moves.length() < SURELY_A_TEST && score.matches("[1-7]++")) {
            return reader.read(new Source(moves + score, 0))
                    .doubting(new Question(
                                    "Is the " + score + " at the end a solver's score, or more moves?",
                                    List.of(Question.Answer.spelling(
                                            "A score", "leave it out", "game: connect4\n" + moves)))
                            .orAsRead("Moves", "leave out the space"));
        }
        return Excerpt.read(source, line.start(1), line.end(1), reader)
                .warning(
                        List.of(
                                new Warning(
                                        "The " + score
                                                + " at the end was taken for a solver's score, and not played. To play it, leave out the space.")));
    }
}
