package org.plyscope.input.tree;

import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.Scores;
import org.plyscope.input.NodeKind;
import org.plyscope.input.Source;
import org.plyscope.input.tree.Term.Group;
import org.plyscope.input.tree.Term.Name;
import org.plyscope.input.tree.Term.Pair;
import org.plyscope.input.tree.Term.Plain;
import org.plyscope.text.InputException;
import org.plyscope.text.Numbers;

/**
 * A node that is written as an object: {@code {"name": "B", "value": 4, "children": […]}}.
 *
 * @param unknown the {@code ?x} that stands for its value, if one does
 * @param probability how likely its parent is to pick it
 */
public record JsonNode(
        @Nullable String name,
        OptionalDouble value,
        @Nullable Name unknown,
        @Nullable Term children,
        @Nullable NodeKind kind,
        OptionalDouble probability) {
    private static final String[] CHILDREN = {"children", "kids"};
    private static final String[] VALUE = {"value", "score", "utility"};
    private static final String[] KIND = {"type", "kind", "player", "turn", "node_type", "nodeType"};

    /** Types that say nothing of who moves. */
    private static final String[] ANY_KIND = {
        "node", "inner", "internal", "root", "branch", "decision", "state", "leaf", "terminal"
    };

    /** Tells an object from a dictionary whose keys are the names of nodes. */
    static boolean isOne(Group group) {
        return group.open() == '{'
                && group.items().stream().allMatch(Pair.class::isInstance)
                && group.items().stream()
                        .map(item -> ((Pair) item).key())
                        .anyMatch(key -> key.isOneOf(CHILDREN) || key.isOneOf(VALUE) || key.isOneOf("name"));
    }

    static JsonNode of(Group object, Source source) {
        String name = null;
        OptionalDouble value = OptionalDouble.empty();
        OptionalDouble probability = OptionalDouble.empty();
        Name unknown = null;
        Term children = null;
        NodeKind kind = null;
        Name strangeKind = null;
        for (Term item : object.items()) {
            Name key = ((Pair) item).key();
            Term term = ((Pair) item).value();
            if ((term instanceof Name word && !word.isQuoted() && word.isOneOf("null", "none"))
                    || (term instanceof Group list && list.items().isEmpty())) {
                continue;
            }
            if (key.isOneOf(CHILDREN)) {
                children = term;
            } else if (key.isOneOf(VALUE) && term instanceof Name word && word.isUnknown()) {
                unknown = word;
            } else if (key.isOneOf(VALUE)) {
                value = score(term, source);
            } else if (Term.bracketOf(term) != ' ') {
                throw source.error(key.at(), key + " is not understood; a node has a name, a value and children");
            } else if (isProbabilityKey(key)) {
                probability =
                        term instanceof Name word && Probabilities.read(word).isPresent()
                                ? Probabilities.read(word)
                                : score(term, source);
            } else if (key.isOneOf("name") || (name == null && key.isOneOf("id", "label"))) {
                name = term instanceof Name word
                        ? word.text()
                        : Scores.plain(score(term, source).orElseThrow());
            } else if (kindByFlag(key, term) != null) {
                kind = kindByFlag(key, term);
            } else if (key.isOneOf(KIND) && term instanceof Name word) {
                NodeKind said = NodeKind.meant(word.text()).orElse(null);
                kind = said != null ? said : kind;
                strangeKind = said == null && isStrangeKind(key, word) ? word : strangeKind;
            }
        }
        if (strangeKind != null && kind == null && children != null) {
            throw noKind(strangeKind, source);
        }
        return new JsonNode(name, value, unknown, children, kind, probability);
    }

    public static boolean isChildrenKey(Name key) {
        return key.isOneOf(CHILDREN);
    }

    public static boolean isValueKey(Name key) {
        return key.isOneOf(VALUE);
    }

    public static boolean isProbabilityKey(Name key) {
        return key.isOneOf("p", "prob", "probability");
    }

    public static boolean isKindKey(Name key) {
        return key.isOneOf(KIND);
    }

    /** Whether a word that is no kind stands where one should. */
    public static boolean isStrangeKind(Name key, Name word) {
        return key.isOneOf("type", "kind") && !word.isOneOf(ANY_KIND);
    }

    public static InputException noKind(Name word, Source source) {
        return source.error(word.at(), word + " is no kind of node; the kinds are max, min and chance");
    }

    /** Reads {@code "is_max": false} and its like. */
    public static @Nullable NodeKind kindByFlag(Name key, Term value) {
        NodeKind said = NodeKind.meant(key.text().replaceFirst("(?i)^is_?", "")).orElse(null);
        if (said == null || said == NodeKind.CHANCE || !(value instanceof Name word && word.isOneOf("true", "false"))) {
            return null;
        }
        return word.isOneOf("true") == (said == NodeKind.MAX) ? NodeKind.MAX : NodeKind.MIN;
    }

    private static OptionalDouble score(Term term, Source source) {
        OptionalDouble score = term instanceof Name word
                ? Numbers.parse(word.text())
                : term instanceof Plain plain ? plain.node().value() : OptionalDouble.empty();
        if (score.isEmpty()) {
            throw source.error(term.at(), (term instanceof Name ? term : "this") + " is not a number");
        }
        return score;
    }
}
