package org.plyscope.catalog.lesson;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.plyscope.input.NodeKind;
import org.plyscope.input.Source;
import org.plyscope.input.board.Grid;
import org.plyscope.text.Spelling;

/** Tells a line of plain words from the first line of a position. */
final class HeadingLine {
    private static final String WORD = "[^\\h:=,;#\\[\\](){}\"'“‘]++";
    private static final Pattern WORD_AND_VALUE = Pattern.compile(
            "(\\p{L}" + WORD + "|\\p{L})\\h*+:\\h*+(?![\\[({#]|['’]\\(|" + NodeKind.WORDS + "\\h*\\()(.+)");
    private static final Pattern NODE = Pattern.compile("\\h*+" + WORD + "\\h*+[:=]|\\h*+[\\p{L}\\p{N}_]++\\h*+(->|→)");
    private static final Pattern CODE =
            Pattern.compile(WORD + "[\\[({]|" + NodeKind.WORDS + "\\h+[\\[({]|(?i:inf|infinity|nan)\\b");
    private static final Pattern LABEL =
            Pattern.compile("\\p{L}[^:=\\[\\](){}]{0,80}?\\h[^:=\\[\\](){}\\h]{1,80}:(?=\\h*['’]?[\\[({])");
    private static final Pattern PROSE =
            Pattern.compile("[*=\\-\"“\\h]*+\\p{L}|(\\d{1,2}[.)]|\\d{4}[-\\d]*)\\h+\\p{L}{3}");
    private static final Pattern MOVER = Pattern.compile(
            "(?i)\\b(x|o|max|min)(?:\\h+(?:to move|to play|moves|plays next|at the root)|['’]s (?:turn|move))\\b"
                    + "(?! (?:first|second|last|after|at the (?!root)))"
                    + "|\\b(max|min)\\h+(?:starts|begins|(?:moves|plays|goes) first|is (?:at )?the root)\\b"
                    + "|\\broot(?: node)? is (?:an? )?(max|min)\\b");

    /** Not the name of the search, which some write as min-max. */
    private static final Pattern PLAYER =
            Pattern.compile("(?i)\\b(?<!m(?:in|ax)[-/ ])(max|min)(imi[sz](er|ing))?\\b(?![-/ ]m(in|ax)\\b)");

    /** Two words or more, and then brackets that hold a list or several numbers. */
    private static final Pattern LEAD = Pattern.compile("\\p{L}[^\\[\\](){}=]{0,200}?\\h\\p{L}++[,.]?\\h++(?=(?:"
            + NodeKind.WORDS + ")?[\\[({](?:[^\\[\\](){}]*+[\\[({]|\\h*+[-−]?\\d[^\\])}]*?[,\\h]\\h*+[-−]?\\d))");

    static final Pattern BRACKET = Pattern.compile("\\s*+(?:" + NodeKind.WORDS + ")?[\\[({]");

    private HeadingLine() {}

    /** Such as {@code algoritm: minimax} or {@code d: 4}; but not {@code a: [b, c]}, which starts a tree. */
    static boolean isWordAndValue(String line) {
        return WORD_AND_VALUE.matcher(line).matches();
    }

    /** Python's {@code board: list[str] = [}. */
    static boolean hasAType(String line) {
        return line.matches("\\w++: [\\w.]++(\\[[\\w\\[\\], ]*])? = [\\[({].*");
    }

    static boolean isMisspeltKey(String line, List<String> keys) {
        Matcher parts = WORD_AND_VALUE.matcher(line);
        return parts.matches()
                && parts.group(1).length() > 4
                && Spelling.meant(parts.group(1), keys).isPresent();
    }

    static boolean startsWithANode(String line) {
        return NODE.matcher(line).lookingAt();
    }

    /** Returns the length of {@code Exercise 3:} in front of a bracket, or 0. */
    static int labelLength(String line) {
        Matcher label = LABEL.matcher(line);
        return label.lookingAt() ? label.end() : 0;
    }

    static boolean isProse(String line) {
        boolean isCode = (startsWithANode(line) && !line.matches("\\p{L}[\\p{L}\\d]+:"))
                || CODE.matcher(line).lookingAt()
                || line.matches("(?s)\".*\"(\\h*+[:=]|\\().*")
                || new Source(line, 0).afterDeclaration().start() > 0;
        return PROSE.matcher(line).lookingAt()
                && !isCode
                && !Grid.isRow(line)
                && !line.matches("(?i).*\\h(max|min)\\(.*|[xo]\\h*[._|].{0,7}");
    }

    /** {@code sep=;}, which tells a spreadsheet how to open the file. A tab there has been stripped. */
    static boolean namesTheSeparator(String line) {
        return line.contains("sep=") && line.matches("\"?sep=[,;|]?\"?");
    }

    static boolean isUnderline(String line) {
        return line.matches("={4,}|-{4,}");
    }

    /** Returns the length of the words in front of a tree on the same line, or 0. */
    static int leadLength(String line) {
        Matcher lead = LEAD.matcher(line);
        return lead.lookingAt() && !lead.group().matches("(?s)(def|function|fn|func|fun|class|return|for|if)\\h.*")
                ? lead.end()
                : 0;
    }

    /** Whether all that follows a tree is a full stop, or sentences. */
    static boolean isAfterword(String text) {
        return text.length() < 2_000
                && text.matches("[\\s.,?!]*+(?:\\p{L}++,?\\h++\\p{L}[^\\[\\]{}=:#]*+)?")
                && !text.matches("(?s).*\\(\\h*+[-−\\d].*|.*\\w\\(.*|.*->.*");
    }

    /** Finds the player in a heading such as "O to move", unless it names two that way. */
    static Optional<String> mover(String line) {
        List<String> movers = MOVER.matcher(line.replaceAll("\\h++", " "))
                .results()
                .map(found -> found.group(found.group(1) != null ? 1 : found.group(2) != null ? 2 : 3))
                .map(name -> name.toLowerCase(Locale.ROOT))
                .distinct()
                .toList();
        return movers.size() == 1 && !line.matches("(?i).*\\b(not|if|unless)\\b.*")
                ? Optional.of(movers.get(0))
                : Optional.empty();
    }

    static boolean namesAPlayer(String line) {
        return PLAYER.matcher(line).find() || MOVER.matcher(line).find();
    }

    /** A comment may speak of any node, so only one on the root counts. */
    static boolean tellsWhoStarts(String comment) {
        return namesAPlayer(comment) && comment.matches("(?is).*\\b(root|first|starts|begins|to move|to play)\\b.*");
    }

    static boolean hasOdds(String line) {
        return line.matches(".*(?<![\\d.])0\\.\\d.*|.*\\d%.*");
    }
}
