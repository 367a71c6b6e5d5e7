package org.plyscope.input.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.TreeNode;
import org.plyscope.input.NodeKind;
import org.plyscope.text.InputException;

/** The syntax of a typed tree, before it is known what its names mean. */
public sealed interface Term {
    /** Returns the offset at which the term starts. */
    int at();

    /** A number, or brackets with only numbers below. It is built at once, so a large tree is never held twice. */
    record Plain(TreeNode node, char open, int at) implements Term {
        public List<Term> items() {
            return node.children().stream()
                    .<Term>map(child -> new Plain(child, child.isLeaf() ? ' ' : '[', at))
                    .toList();
        }
    }

    /** A word, or text in quotes. With an escape in it, it is literal: never a keyword such as max. */
    record Name(String text, boolean isQuoted, boolean isLiteral, int at) implements Term {
        public boolean isOneOf(String... keywords) {
            // A large file asks this millions of times, and a stream would take half of its time.
            for (String keyword : keywords) {
                if (text.equalsIgnoreCase(keyword)) {
                    return !isLiteral;
                }
            }
            return false;
        }

        /** Returns the kind of node, if the name is a formula's max, min or chance. */
        @Nullable
        NodeKind operator() {
            return isLiteral ? null : NodeKind.named(text).orElse(null);
        }

        /** Whether this is max or min, which are never a node's name. The words for chance may be, as in {@code exp: 3}. */
        boolean isPlayer() {
            return operator() != null && operator() != NodeKind.CHANCE;
        }

        /** Whether this is {@code ?} or {@code ?x}. */
        boolean isUnknown() {
            return !isLiteral && text.startsWith("?") && text.matches("\\?[\\p{L}\\p{N}_]*+");
        }

        /** Returns the name for a node; the one in front of an unnamed node's {@code =4} is null. */
        @Nullable
        String ofNode() {
            return text.isEmpty() && !isQuoted ? null : text;
        }

        @Override
        public String toString() {
            return InputException.brief(text);
        }
    }

    /** Items in brackets. */
    record Group(char open, List<Term> items, boolean hasCommas, int at) implements Term {}

    /** {@code max(3, 4)} or {@code B(3, 4)}. */
    record Call(Name name, Group arguments, int at) implements Term {}

    /** {@code a: [b, c]}, {@code d=4} or {@code a -> b c}. */
    record Pair(Name key, char sign, Term value, int at) implements Term {}

    static boolean isNumber(Term term) {
        return term instanceof Plain plain && plain.node().isLeaf();
    }

    /** Returns the bracket that a term opens with, or a space. */
    static char bracketOf(Term term) {
        return term instanceof Plain plain ? plain.open() : term instanceof Group group ? group.open() : ' ';
    }
}
