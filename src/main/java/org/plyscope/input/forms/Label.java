package org.plyscope.input.forms;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.plyscope.input.NodeKind;
import org.plyscope.input.forms.NodeTable.Entry;
import org.plyscope.input.tree.Probabilities;
import org.plyscope.text.InputException;
import org.plyscope.text.Numbers;

/** Reads what is written on a node of an outline or a diagram: {@code B (MIN)}, {@code a: 5}, {@code MIN: 3, 12, 8}. */
final class Label {
    private static final int LONGEST_NAME = 200;
    private static final String NUMBER = "[-+−]?+[\\d.∞/]++";
    /** What a worked solution adds: α and β, bounds, the result after a list or before it, and remarks. */
    private static final Pattern WORKING =
            Pattern.compile("(?i)(α|β|\\balpha|\\bbeta)\\h*+[=:]\\h*+[^\\s,;)\\]]++|([≤≥]|[<>]=)\\h*+" + NUMBER
                    + "|(?<=\\d[)\\]])\\h*+(=|->|→)\\h*+" + NUMBER + "|(?<=[=:]\\h?)" + NUMBER + "(?=\\h*+[\\[(]"
                    + NUMBER + ",)|\\b(pruned|cutoff)\\b|\\*\\*|<-++|[≈…←✂✓✗`\"]");

    private static final Pattern PROBABILITY = Pattern.compile(
            "(?i)\\b(?:p|prob|probability)\\h*+[=:]\\h*+([\\d./]++%?)|(?<![\\d.])([\\d.]++%)|^\\h*+(0?\\.\\d++|\\d++/\\d++)\\h*+(?::|->|→)");
    private static final Pattern KIND = Pattern.compile(
            "(?i)\\b(max|min|chance|expect)(?:imi[sz](?:er|ing))?\\b(?:\\h++(?:player|level))?|([▲△])|([▼▽])");
    private static final Pattern FILLER =
            Pattern.compile("(?i)\\b(leaf|leaves|terminal|node(?!\\h*+\\d)|values?|utility|score|eval)\\b");

    /** The v of {@code B v=4}. Beside further leaves, as in {@code U=2, V=4}, it is a name. */
    private static final Pattern VALUE = Pattern.compile("(?i)(?<=\\S\\s?[\\s(])(v|val)(?=\\h*+=)");

    private static final Pattern LEAF = Pattern.compile("\\b\\p{L}\\w*+\\h*+=");

    /** A P that is a name: its number is no probability, or further leaves follow. */
    private static final Pattern NAMED_P = Pattern.compile(
            "\\b(?:P\\h*+[=:]\\h*+\\d++(?![./%])|p\\h*+[=:]\\h*+(?:[2-9]|1\\d)\\d*+(?![./%])|[Pp]\\h*+=\\h*+[\\d./]++\\h*+,\\h*+[^vV\\W\\d]\\d*+\\h*+=)");
    /** After a name a dash only parts it from the score, but where a score starts it is a minus. */
    private static final Pattern LOOSE_MINUS = Pattern.compile("((?:^|[:=,(\\[\n])\\h*+[-–]|−)\\h++(?=[\\d∞])");

    private static final Pattern SIGN = Pattern.compile("[:=\n→]|->");
    private static final Pattern WORD = Pattern.compile("(?:(?!->)[^\\s\\h:=,;()\\[\\]{}|→>])++");
    private static final Pattern TWO_LISTS = Pattern.compile(
            "[\\[(]\\h*+[\\[(]\\h*+" + NUMBER + "|\\d[\\])],?\\h*+[\\[(]" + NUMBER + "|\\d,\\h*+[\\[(]" + NUMBER);

    private final NodeTable table;
    private final Entry entry;

    private Label(NodeTable table, Entry entry) {
        this.table = table;
        this.entry = entry;
    }

    /** Fills in a node whose children are known. One without children gets the leaves that its label lists. */
    static void read(String text, Entry entry, NodeTable table) {
        new Label(table, entry).read(text);
    }

    /** A label without what a worked solution adds. */
    static String withoutWorking(String text) {
        return WORKING.matcher(text).replaceAll(" ");
    }

    /** Whether the label says what kind of node it is on. */
    static boolean hasKind(String text) {
        return KIND.matcher(text).find();
    }

    private void read(String text) {
        String signed = LOOSE_MINUS.matcher(text).replaceAll("$1");
        String rest = FILLER.matcher(takeKind(takeProbability(withoutWorking(signed))))
                .replaceAll(" ");
        if (table.isAsReleased || LEAF.matcher(rest).results().count() == 1) {
            rest = VALUE.matcher(rest).replaceAll(" ");
        }
        if (TWO_LISTS.matcher(rest).find()) {
            throw fault("a label holds one list of scores at most; give each list a node of its own");
        }
        // In "Leaf 4 (9)" the brackets stand for a sign.
        String[] parts =
                SIGN.split(SIGN.matcher(rest).find() ? rest : rest.replaceFirst("[\\[(](?=" + NUMBER + ")", ":"), 2);
        List<String> head = words(parts[0]);
        // A remark in brackets may follow the scores: 5 (a win).
        List<String> tail = words(
                parts.length < 2 ? "" : parts[1].replaceFirst("(?<=\\d)\\h++\\(\\p{L}[\\p{L}\\h]*+\\)\\h*+$", ""));
        boolean isFirstOfSeveral =
                !tail.isEmpty() && isScore(tail.get(0)) && !tail.stream().allMatch(Label::isScore);
        int nameLength = tail.isEmpty()
                ? lengthOfName(head)
                : isFirstOfSeveral && entry.edges.isEmpty() ? Math.max(0, head.size() - 1) : head.size();
        String name = String.join(" ", head.subList(0, nameLength));
        entry.name = name.isEmpty() || name.length() > LONGEST_NAME ? entry.name : name;
        takeScores(Stream.concat(head.stream().skip(nameLength), tail.stream()).toList());
    }

    /** In "a 5" the number is a leaf's score, and in "Move 2" it is part of an inner node's name. */
    private int lengthOfName(List<String> words) {
        int length = words.size();
        while (length > 0 && isScore(words.get(length - 1))) {
            length--;
        }
        return length > 0 && !entry.edges.isEmpty() ? words.size() : length;
    }

    private String takeProbability(String text) {
        Matcher odds = PROBABILITY.matcher(text);
        if (!odds.find()
                || (!table.isAsReleased
                        && NAMED_P.matcher(text)
                                .region(odds.start(), text.length())
                                .lookingAt())) {
            return text;
        }
        entry.probability = Probabilities.read(odds.group(odds.start(1) >= 0 ? 1 : odds.start(2) >= 0 ? 2 : 3));
        return odds.replaceFirst(" ").replaceFirst("^\\h*+(:|->|→)", "");
    }

    private String takeKind(String text) {
        Matcher kind = KIND.matcher(text);
        if (!kind.find()) {
            return text;
        }
        table.setKind(entry, kindOf(kind));
        while (kind.find()) {
            if (kindOf(kind) != entry.kind) {
                table.ledger.leaveOut(kind.group());
            }
        }
        // "MAX: A" has the name after the sign.
        return kind.replaceAll(" ").replaceFirst("^\\s*+[:\n](?=\\s*+\\p{L})", "");
    }

    private static NodeKind kindOf(MatchResult kind) {
        return NodeKind.named(kind.group(1) != null ? kind.group(1) : kind.group(2) != null ? "max" : "min")
                .orElseThrow();
    }

    private void takeScores(List<String> words) {
        long scores = words.stream().filter(Label::isScore).count();
        if (!entry.edges.isEmpty()) {
            table.ledger.leaveOut(String.join(
                    " ", words.stream().filter(word -> !isScore(word)).toList()));
        }
        if (!entry.edges.isEmpty() && scores > 1) {
            table.ledger.leaveOut(entry + ": " + String.join(" ", words));
        } else if (scores == 1 && (words.size() == 1 || !entry.edges.isEmpty())) {
            setScore(entry, words.stream().filter(Label::isScore).findFirst().orElseThrow());
        } else if (entry.edges.isEmpty()) {
            addLeaves(words);
        }
    }

    private void addLeaves(List<String> words) {
        for (int i = 0; i < words.size(); i++) {
            String name = isScore(words.get(i)) ? null : words.get(i++);
            if (i == words.size() || !isScore(words.get(i))) {
                throw fault(InputException.brief(String.valueOf(name))
                        + " has no score; write leaves as 5, 8 or as a=5, b=8");
            }
            setScore(entry.add(new Entry(name, entry.at)), words.get(i));
        }
    }

    private static void setScore(Entry leaf, String word) {
        leaf.value = Numbers.parse(word);
        leaf.unknown = leaf.value.isEmpty() ? word.substring(1) : null;
    }

    private static boolean isScore(String word) {
        return Numbers.parse(word).isPresent() || (word.startsWith("?") && word.matches("\\?[\\p{L}\\p{N}_]*+"));
    }

    private static List<String> words(String text) {
        return WORD.matcher(text)
                .results()
                .map(MatchResult::group)
                .filter(word -> word.chars().anyMatch(c -> "-–—".indexOf(c) < 0))
                .toList();
    }

    private InputException fault(String cause) {
        return table.source.error(entry.at, cause);
    }
}
