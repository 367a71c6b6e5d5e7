package org.plyscope.view.draw.model;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Bound;
import org.plyscope.text.Side;
import org.plyscope.text.Words;
import org.plyscope.view.pen.Ink;

/**
 * How one node appears. The same painters thus serve a search, a blank exercise and a student's answers.
 *
 * @param window α and β, where they are shown
 * @param remark what stands beside the node, such as the cutoff test
 */
public record NodeLook(
        State state,
        Edge edge,
        Value value,
        Caption caption,
        @Nullable Bounds window,
        Remark remark) {
    /** Where a node stands in the search. */
    public enum State {
        WAITING,
        ON_PATH,
        CURRENT,
        /** The ancestor that a cutoff's bound comes from, or the visit that stored a table entry. */
        SOURCE,
        DONE,
        PRUNED;

        public boolean isOnPath() {
            return this == ON_PATH || this == CURRENT || this == SOURCE;
        }
    }

    /** The edge from the node's parent. */
    public enum Edge {
        WAITING,
        PRUNED,
        PLAIN,
        BEST,
        PATH,
        /** At a cutoff, from the move that has set the bound down to where its value came from. */
        SOURCE;

        /** Whether it is drawn even through a crowd. */
        public boolean isFollowed() {
            return this == PATH || this == SOURCE;
        }
    }

    /**
     * The large text: a number, and what is known of it.
     *
     * @param unknown the name of an unknown leaf, whose number may be empty
     * @param tuple the entries, where the number is a tuple
     * @param ink the colour of whoever is ahead, on a card or a dot
     */
    public record Value(String number, Bound bound, boolean isEstimate, String unknown, List<String> tuple, Ink ink) {
        public static final Value NONE = plain("");

        public Value(String number, Bound bound, boolean isEstimate) {
            this(number, bound, isEstimate, "", List.of(), Ink.TEXT);
        }

        public static Value plain(String number) {
            return new Value(number, Bound.EXACT, false);
        }

        public static Value ofTuple(List<Double> utilities, Words words) {
            return utilities.isEmpty()
                    ? NONE
                    : new Value(
                            words.tuple(utilities),
                            Bound.EXACT,
                            false,
                            "",
                            utilities.stream().map(words::number).toList(),
                            Ink.TEXT);
        }

        /** The score of a leaf or the estimate at a horizon, from the side that a search holds it. */
        public static Value ofLeaf(Position leaf, Algorithm search) {
            Words words = new Words(leaf);
            Side side = Side.heldBy(search, leaf.turn());
            TreeNode node = leaf instanceof TreePosition typed ? typed.node() : null;
            if (node != null && !node.tuple().isEmpty()) {
                return ofTuple(node.tuple(), words);
            }
            if (node != null && node.unknown().isPresent()) {
                String name = node.unknown().get();
                return new Value(
                        node.value().isPresent() ? words.number(side.of(leaf.score())) : "",
                        Bound.EXACT,
                        false,
                        name.isEmpty() ? "?" : (side.player() == Player.MIN ? "−" : "") + name,
                        List.of(),
                        Ink.TEXT);
            }
            return new Value(
                    words.number(side.of(leaf.isOver() ? leaf.score() : leaf.estimate())), Bound.EXACT, !leaf.isOver());
        }

        /** An unknown leaf, as long as it has no value. */
        public Value withoutNumber() {
            return new Value("", bound, isEstimate, unknown, tuple, ink);
        }

        public Value in(Ink other) {
            return new Value(number, bound, isEstimate, unknown, tuple, other);
        }

        public String text() {
            if (!unknown.isEmpty()) {
                return number.isEmpty() ? unknown : unknown + " = " + number;
            }
            return (isEstimate ? "≈ " : Words.sign(bound)) + number;
        }
    }

    /** The small text, with a shorter form for where it does not fit. */
    public record Caption(Kind kind, String text, String brief) {
        /** What a caption tells of. */
        public enum Kind {
            DETAIL,
            SAVING,
            TABLE_HIT,
            SECOND_SEARCH,
            ILLEGAL
        }

        public static final Caption NONE = of(Kind.DETAIL, "");

        public static Caption of(Kind kind, String text) {
            return new Caption(kind, text, text);
        }
    }

    /** A few words beside a node, with a shorter form for where they do not fit. */
    public record Remark(String text, String brief) {
        /** The node of another program's first wrong step. It is ringed as well. */
        public static final Remark MISTAKE = new Remark("first mistake", "wrong");

        /** The node that a class is asked about. It is ringed too. */
        public static final Remark QUESTION = new Remark("skip the rest?", "skip?");

        public static final Remark NONE = new Remark("", "");

        // Written out, since a record's own would slow the start.
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Remark remark && text.equals(remark.text) && brief.equals(remark.brief);
        }

        @Override
        public int hashCode() {
            return Objects.hash(text, brief);
        }
    }

    /** An end of a window. */
    public enum End {
        ALPHA,
        BETA
    }

    /** The texts of α and β, and which of them is highlighted, if either is. */
    public record Bounds(
            String alpha, String beta, @Nullable End lit) {
        /** Such as {@code α = 3}. */
        public String text(End end) {
            return end == End.ALPHA ? "α = " + alpha : "β = " + beta;
        }
    }

    public static NodeLook plain(State state, Edge edge, Value value) {
        return new NodeLook(state, edge, value, Caption.NONE, null, Remark.NONE);
    }

    /** This look in another state, without its remark. */
    public NodeLook as(State otherState, Edge otherEdge) {
        return new NodeLook(otherState, otherEdge, value, caption, window, Remark.NONE);
    }

    public NodeLook with(@Nullable Bounds otherWindow) {
        return new NodeLook(state, edge, value, caption, otherWindow, remark);
    }
}
