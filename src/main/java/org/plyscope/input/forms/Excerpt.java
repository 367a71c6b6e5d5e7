package org.plyscope.input.forms;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Features;
import org.plyscope.game.Position;
import org.plyscope.input.ParsedPosition;
import org.plyscope.input.Source;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;

/** A named part of a longer text, such as a variable of a program, and the position that it holds. */
public record Excerpt(String name, int at, ParsedPosition parsed) {
    private static final int MOST_NAMED = 6;
    private static final int FEWEST_IN_A_LIST = 4;

    /** Reads a part of a text. An error has its place in the whole. */
    public static ParsedPosition read(Source whole, int from, int to, Notation.Reader reader) {
        try {
            return reader.read(new Source(whole.text().substring(from, to), 0));
        } catch (InputException placedInThePart) {
            return reader.read(new Source(whole.text().substring(0, to), from));
        }
    }

    /** Returns the excerpt if its text holds a position that somebody might want to search. */
    static Optional<Excerpt> of(String name, int at, String text, Notation.Reader reader) {
        try {
            Excerpt excerpt = new Excerpt(name, at, reader.read(new Source(text, 0)));
            Position position = excerpt.parsed.position();
            // In code, the x of max(x, 3) is a variable.
            boolean isCode = Features.of(position).hasUnknowns() && !text.contains("?");
            boolean isSmall =
                    !(position instanceof BoardGame) && !excerpt.isRich() && position.moves().length < FEWEST_IN_A_LIST;
            return isCode || isSmall ? Optional.empty() : Optional.of(excerpt);
        } catch (InputException noPosition) {
            return Optional.empty();
        }
    }

    /** A flat list or an empty board counts only where there is nothing better. */
    boolean isRich() {
        Position root = parsed.position();
        return root instanceof BoardGame
                ? !root.toString().matches("[.\\s]*+")
                : Arrays.stream(root.moves()).anyMatch(move -> !root.play(move).isOver());
    }

    /** Returns the one position among at least one excerpt, or throws an InputException that names them. */
    static ParsedPosition only(List<Excerpt> found, Source whole) {
        List<Excerpt> best = found.stream().anyMatch(Excerpt::isRich)
                ? found.stream().filter(Excerpt::isRich).toList()
                : found;
        List<String> names = best.stream()
                .limit(MOST_NAMED)
                .map(each -> InputException.brief(each.name) + " in line "
                        + whole.error(each.at, "").line())
                .toList();
        if (best.size() > 1) {
            throw new InputException("this holds " + Words.count(best.size()) + " positions"
                    + (best.size() > MOST_NAMED ? ", among them " : ": ") + Words.all(names)
                    + ". Give one of them alone");
        }
        return best.get(0).parsed.found("It is " + names.get(0) + ".");
    }
}
