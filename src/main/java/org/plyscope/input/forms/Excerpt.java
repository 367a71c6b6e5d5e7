package org.plyscope.input.forms;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Features;
import org.plyscope.game.Position;
import org.plyscope.input.Ledger;
import org.plyscope.input.ParsedPosition;
import org.plyscope.input.Source;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;

/** A named part of a longer text, such as a variable of a program, and the position that it holds. */
public record Excerpt(String name, int at, String text, ParsedPosition parsed) {
    private static final int MOST_NAMED = 6;
    private static final int FEWEST_IN_A_LIST = 4;
    private static final Pattern KEY = Pattern.compile("(?<![\\p{L}\\p{N}_])([\\p{L}\\p{N}_]++)['\")]*+\\h*+:");

    /** Reads a part of a text. An error has its place in the whole. */
    public static ParsedPosition read(Source whole, int from, int to, Notation.Reader reader) {
        try {
            ParsedPosition read = reader.read(new Source(whole.text().substring(from, to), 0));
            if (read.fault().isEmpty()) {
                return read;
            }
        } catch (InputException placedInThePart) {
            // It is thrown again below.
        }
        return reader.read(new Source(whole.text().substring(0, to), from));
    }

    /** Returns the excerpt if its text holds a position that somebody might want to search. */
    static Optional<Excerpt> of(String name, int at, String text, Notation.Reader reader) {
        try {
            Excerpt excerpt = new Excerpt(name, at, text, reader.read(new Source(text, 0)));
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

    boolean isBoard() {
        return parsed.position() instanceof BoardGame;
    }

    /** A flat list or an empty board counts only where there is nothing better. */
    boolean isRich() {
        Position root = parsed.position();
        return root instanceof BoardGame
                ? !root.toString().matches("[.\\s]*+")
                : Arrays.stream(root.moves()).anyMatch(move -> !root.play(move).isOver());
    }

    /** Returns the one position among at least one excerpt, and accounts for the others. */
    static Excerpt only(List<Excerpt> found, Source whole, Ledger ledger) {
        boolean hasRich = found.stream().anyMatch(Excerpt::isRich);
        List<Excerpt> best =
                found.stream().filter(each -> each.isRich() == hasRich).toList();
        if (best.size() > 1) {
            List<String> names = best.stream()
                    .sorted(Comparator.comparingInt(Excerpt::at))
                    .limit(MOST_NAMED)
                    .map(each -> each.place(whole))
                    .toList();
            ledger.doubt(new InputException("this holds " + Words.count(best.size()) + " positions"
                    + (best.size() > MOST_NAMED ? ", among them " : ": ") + Words.all(names)
                    + ". Give one of them alone"));
        }
        // An empty board is only how a game starts.
        found.stream()
                .filter(each -> each.isRich() != hasRich && !each.isBoard())
                .forEach(each -> best.get(0).leaveOut(each.name, each.text, ledger));
        return best.get(0);
    }

    /** Accounts for another value of the program. A dictionary can hold this one's scores only under its names. */
    void leaveOut(String variable, String value, Ledger ledger) {
        List<String> keys =
                KEY.matcher(value).results().map(key -> key.group(1)).toList();
        Set<String> names = Set.copyOf(List.of(text.split("[^\\p{L}\\p{N}_]++")));
        boolean mayBelong =
                keys.isEmpty() || keys.stream().anyMatch(key -> names.contains(key) || key.matches("\\d++"));
        ledger.leaveOut(
                variable + " = " + value,
                mayBelong && value.matches("(?s).*\\d.*") ? Ledger.Bearing.NUMBERS : Ledger.Bearing.NONE);
    }

    String place(Source whole) {
        return InputException.brief(name) + " in line " + whole.error(at, "").line();
    }
}
