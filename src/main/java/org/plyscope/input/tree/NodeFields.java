package org.plyscope.input.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.Scores;
import org.plyscope.input.Ledger;
import org.plyscope.input.NodeKind;
import org.plyscope.input.Source;
import org.plyscope.input.tree.Term.Group;
import org.plyscope.input.tree.Term.Name;
import org.plyscope.input.tree.Term.Pair;
import org.plyscope.input.tree.Term.Plain;
import org.plyscope.text.Numbers;

/**
 * The fields of a node that is written as an object: {@code {"name": "B", "value": 4, "children": […]}}. Every notation
 * that has such nodes reads them here, so a key means the same wherever it stands.
 *
 * @param move what it calls the move that leads to it
 * @param unknown the {@code ?x} that stands for its value, if one does
 * @param probability how likely its parent is to pick it
 * @param strangeKind a word that stands where the kind should, and is none
 * @param unread the fields that mean nothing here, or whose number is none
 * @param overruled the fields that say something which is not followed: a second value, or a player with a strange name
 */
public record NodeFields(
        @Nullable String name,
        @Nullable String move,
        OptionalDouble value,
        @Nullable Name unknown,
        List<Term> childLists,
        @Nullable NodeKind kind,
        OptionalDouble probability,
        PictureFields pictureFields,
        @Nullable Name strangeKind,
        List<Pair> unread,
        List<Pair> overruled) {
    private static final String[] NAME = {"id", "name", "label", "key", "state"};

    private static final String[] CHILDREN = {"children", "kids", "successors", "succ", "moves", "actions", "branches"};
    private static final String[] VALUE = {"value", "score", "utility", "val", "payoff", "eval"};
    private static final String[] PROBABILITY = {"p", "prob", "probability"};
    private static final String[] KIND = {"type", "kind", "player", "turn", "node_type", "nodeType"};

    /** Types that say nothing of who moves. */
    private static final String[] ANY_KIND = {
        "node", "inner", "internal", "root", "branch", "decision", "state", "leaf", "terminal"
    };

    /** Keys of what describes, draws or solves a position, and cannot change it. */
    private static final String HARMLESS =
            "(?i)id|name|label|title|description|comment|notes?|author|date|version|seed|size"
                    + "|move|action|state|board|path|history|colou?r|fill|style|shape|[xyo]|pos|empty|expected\\w*|answer|result|solution"
                    + "|alpha|beta|pruned|visited|depth|level|(is_?)?(leaf|terminal)";

    public static NodeFields of(List<Pair> fields) {
        String name = null;
        String state = null;
        String move = null;
        OptionalDouble value = OptionalDouble.empty();
        OptionalDouble probability = OptionalDouble.empty();
        Name unknown = null;
        List<Term> childLists = new ArrayList<>();
        NodeKind kind = null;
        Name strangeKind = null;
        List<Pair> unread = new ArrayList<>();
        List<Pair> overruled = new ArrayList<>();
        Pair valueField = null;
        PictureFields pictureFields = PictureFields.NONE;
        boolean hasPicture = hasPicture(fields);
        for (Pair field : fields) {
            Name key = field.key();
            Term term = field.value();
            String word = word(term).orElse("");
            if (isNothing(term) || (term instanceof Group list && list.items().isEmpty())) {
                continue;
            }
            Optional<PictureFields> fuller = hasPicture ? pictureFields.with(field) : Optional.empty();
            if (fuller.isPresent()) {
                pictureFields = fuller.get();
            } else if (key.isOneOf(CHILDREN) && (isSurelyChildren(key) || !Term.isNumber(term))) {
                childLists.add(term);
            } else if (key.isOneOf(VALUE) && term instanceof Name mark && mark.isUnknown()) {
                unknown = mark;
            } else if (key.isOneOf(VALUE) && number(term).isPresent()) {
                boolean wins = isSurelyAValue(key) || valueField == null;
                if (valueField != null && !number(term).equals(value)) {
                    overruled.add(wins ? valueField : field);
                }
                value = wins ? number(term) : value;
                valueField = wins ? field : valueField;
            } else if (key.isOneOf(PROBABILITY)
                    && (Probabilities.read(word).isPresent() || number(term).isPresent())) {
                probability = Probabilities.read(word).isPresent() ? Probabilities.read(word) : number(term);
            } else if (Term.bracketOf(term) != ' ' || key.isOneOf(VALUE) || key.isOneOf(PROBABILITY)) {
                unread.add(field);
            } else if (key.isOneOf("move", "action")) {
                move = word(term).orElse(move);
            } else if (key.isOneOf("key", "state")) {
                state = state == null ? word(term).orElse(null) : state;
            } else if (key.isOneOf(NAME)) {
                name = name == null || key.isOneOf("name") ? word(term).orElse(name) : name;
            } else if (kindByFlag(key, term) != null) {
                kind = kindByFlag(key, term);
            } else if (key.isOneOf(KIND) && term instanceof Name said) {
                if (NodeKind.meant(word).isEmpty() && !said.isOneOf(ANY_KIND)) {
                    overruled.add(field);
                }
                kind = NodeKind.meant(word).orElse(kind);
                boolean isStrange = key.isOneOf("type", "kind") && !said.isOneOf(ANY_KIND);
                strangeKind = NodeKind.meant(word).isEmpty() && isStrange ? said : strangeKind;
            } else {
                unread.add(field);
            }
        }
        return new NodeFields(
                name != null ? name : state,
                move,
                value,
                unknown,
                childLists,
                kind,
                probability,
                pictureFields,
                strangeKind,
                unread,
                overruled);
    }

    /** A picture is in quotes. Without them, the key may be a node's name, with scores for its children. */
    private static boolean hasPicture(List<Pair> fields) {
        return fields.stream()
                .anyMatch(field -> field.key().isOneOf("picture")
                        && (field.value() instanceof Group lines ? lines.items() : List.of(field.value()))
                                .stream().allMatch(line -> line instanceof Name text && text.isQuoted()));
    }

    /** Returns its name, or else one that it has from elsewhere, or else its move's. */
    public @Nullable String nameOr(@Nullable String other, boolean isAsReleased, Ledger ledger) {
        String own = name != null ? name : other;
        if (move == null || isAsReleased || move.equals(own)) {
            return own;
        } else if (own == null) {
            return move;
        }
        ledger.leaveOut("move: " + move, Ledger.Bearing.NONE);
        return own;
    }

    /** Whether this is a node without a further list. One that may hold more nodes is left to the other notations. */
    boolean standsWithout(Pair list, boolean isRoot) {
        return (!childLists.isEmpty() || (value.isPresent() && !isRoot))
                && !list.key().isOneOf("left", "middle", "right")
                && terms(list.value()).noneMatch(term -> term instanceof Pair field && isKey(field.key()));
    }

    /** Enters a field that was not used, unless it is known to be harmless. */
    public static void passOver(Pair field, Ledger ledger) {
        if (isNothing(field.value()) || field.key().text().matches(HARMLESS)) {
            return;
        }
        Optional<String> word = word(field.value());
        if (word.isPresent()) {
            ledger.leaveOut(field.key().text() + ": " + word.get());
        } else {
            boolean hasNumbers = terms(field.value()).anyMatch(Plain.class::isInstance);
            ledger.leaveOut(field.key().text(), hasNumbers ? Ledger.Bearing.NUMBERS : Ledger.Bearing.NONE);
        }
    }

    /** A term, and all that stand within it. */
    private static Stream<Term> terms(Term term) {
        List<Term> within = term instanceof Group group
                ? group.items()
                : term instanceof Term.Call call
                        ? call.arguments().items()
                        : term instanceof Pair pair ? List.of(pair.value()) : List.of();
        return Stream.concat(Stream.of(term), within.stream().flatMap(NodeFields::terms));
    }

    /** Throws an InputException if an inner node has only a word for its kind that is no kind. */
    public void checkKind(Source source) {
        if (strangeKind != null && kind == null) {
            throw source.error(
                    strangeKind.at(), strangeKind + " is no kind of node; the kinds are max, min and chance");
        }
    }

    /** Whether a key is one that a node has. */
    public static boolean isKey(Name key) {
        return key.isOneOf(CHILDREN) || key.isOneOf(VALUE) || key.isOneOf(NAME) || key.isOneOf(KIND);
    }

    /**
     * Tells an object from a dictionary of nodes by their names. The rarer keys may be such names, as in
     * {@code {"moves": [1, 2], "b": 3}}, so they count only below an object, or where their list holds further braces.
     */
    static boolean isObject(Group group, boolean isBelowAnObject) {
        if (group.open() != '{' || !group.items().stream().allMatch(Pair.class::isInstance)) {
            return false;
        }
        List<Pair> fields = group.items().stream().map(Pair.class::cast).toList();
        boolean hasOneList = fields.stream()
                        .filter(field -> Term.bracketOf(field.value()) != ' ')
                        .count()
                == 1;
        return fields.stream()
                .anyMatch(field -> isSurelyChildren(field.key())
                        || isSurelyAValue(field.key())
                        || field.key().isOneOf("name")
                        || (isBelowAnObject
                                && (field.key().isOneOf(CHILDREN) || field.key().isOneOf(VALUE)))
                        || (hasOneList && field.key().isOneOf(CHILDREN) && holdsBraces(field.value())));
    }

    private static boolean holdsBraces(Term term) {
        return term instanceof Group list && list.items().stream().anyMatch(item -> Term.bracketOf(item) == '{');
    }

    public static boolean isSurelyChildren(Name key) {
        return key.isOneOf("children", "kids");
    }

    public static boolean isSurelyAValue(Name key) {
        return key.isOneOf("value", "score", "utility");
    }

    public static boolean isProbabilityKey(Name key) {
        return key.isOneOf(PROBABILITY);
    }

    /** A name or a number as text; nothing for a term in brackets. */
    public static Optional<String> word(Term term) {
        return term instanceof Name name
                ? Optional.of(name.text())
                : term instanceof Plain plain && Term.isNumber(term)
                        ? Optional.of(Scores.plain(plain.node().value().orElseThrow()))
                        : Optional.empty();
    }

    public static boolean isNothing(Term term) {
        return term instanceof Name name && !name.isQuoted() && name.isOneOf("none", "null", "nil");
    }

    private static OptionalDouble number(Term term) {
        return term instanceof Name word
                ? Numbers.parse(word.text())
                : term instanceof Plain plain ? plain.node().value() : OptionalDouble.empty();
    }

    /** Reads {@code "is_max": false} and its like. */
    private static @Nullable NodeKind kindByFlag(Name key, Term value) {
        NodeKind said = NodeKind.meant(key.text().replaceFirst("(?i)^is_?", "")).orElse(null);
        if (said == null || said == NodeKind.CHANCE || !(value instanceof Name word && word.isOneOf("true", "false"))) {
            return null;
        }
        return word.isOneOf("true") == (said == NodeKind.MAX) ? NodeKind.MAX : NodeKind.MIN;
    }
}
