package org.plyscope.teach.mistake;

import java.util.Optional;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Bound;
import org.plyscope.search.Conventions;
import org.plyscope.search.SearchListener;
import org.plyscope.search.Trait;
import org.plyscope.text.Words;
import org.plyscope.tree.Claim;
import org.plyscope.tree.Window;

/** Says what is due at a node and why, with numbers from the side that the search holds them. */
public record Reasons(Words words) {
    /** Why the next child gets its window. */
    public String window(CallFrame parent) {
        CallFrame child = parent.child(SearchListener.NO_MOVE, "");
        String due = words.window(child.shown(child.given()));
        Algorithm search = parent.rules().algorithm();
        if (search.has(Trait.MOVERS_SIDE)) {
            String rule = search.has(Trait.ONE_BOUND) ? "(−∞, −α)" : "(−β, −α)";
            return "The parent holds "
                    + words.window(new Window(parent.alpha(), parent.given().beta())) + ", and a child gets " + rule
                    + " = " + due + ".";
        }
        return narrowing(parent, "The parent") + ", so it hands down " + due + ".";
    }

    /** Why a node ends with its window. */
    public String lastWindow(CallFrame node) {
        String due = words.window(node.shown(node.window()));
        if (!node.cuts()) {
            return narrowing(node, "It") + ", so it ends with " + due + ".";
        }
        boolean updates = node.rules().conventions().updatesWindow(true);
        return "Its last value meets the cutoff test, and " + ownEnd(node) + " is updated "
                + (updates ? "before that test" : "only after a test that fails") + ", so it ends with " + due + ".";
    }

    /** Why a node that has moves left stops, or goes on. */
    public String cut(CallFrame node) {
        Algorithm search = node.rules().algorithm();
        if (node.isUnderChance()) {
            return "A chance node's mean needs the exact value of each child, so " + search.id()
                    + " skips nothing there.";
        }
        if (node.children().count() == 0) {
            return words.player(node.turn()) + " always tries the first move.";
        }
        if (search.has(Trait.STOPS_AT_BEST)) {
            return holds(node)
                    + (node.cuts()
                            ? ", the best score there is, so no other move can do better."
                            : ", and another move may still do better.");
        }
        if (!search.has(Trait.WINDOW)) {
            return search.title() + " tries every move.";
        }
        boolean strict = node.rules().conventions().cut() == Conventions.Cut.GT;
        String test = number(node, node.best())
                + (node.isShownAsHeld() ? (strict ? " > β" : " ≥ β") : (strict ? " < α" : " ≤ α"));
        return holds(node) + " and " + (node.isShownAsHeld() ? "β" : "α") + " is "
                + number(node, node.given().beta()) + ", so the test " + test
                + (node.cuts()
                        ? " holds"
                                + (isRootsOwn(node)
                                        ? ""
                                        : ": " + words.player(node.turn().other()) + " can do "
                                                + (strict ? "better" : "as well") + " further up")
                                + ". The other moves cannot matter."
                        : " fails. The other moves may still matter.");
    }

    /** Why an inner node returns its value. */
    public String value(CallFrame node) {
        return node.returned() == node.best()
                ? choice(node) + "."
                : choice(node) + ", and fail-hard clamps that to the window " + words.window(node.shown(node.given()))
                        + ": " + number(node, node.returned()) + ".";
    }

    /** Which value an inner node holds. */
    public String choice(CallFrame node) {
        Position position = node.position();
        if (position != null && node.isChance()) {
            return (position.isChanceNode()
                            ? "Each value counts times its probability, and those add up to "
                            : words.player(node.turn())
                                    + " plays at random, so it is the mean of the values that came back, ")
                    + number(node, node.best());
        }
        return words.player(node.turn()) + " takes the " + (node.isShownAsHeld() ? "highest" : "lowest")
                + " of the values that came back"
                + (node.rules().algorithm().has(Trait.MOVERS_SIDE) ? ", each negated" : "") + ", which is "
                + number(node, node.best());
    }

    /** Why a ≤ or ≥ before the right number is not true, if it is not. The result is from MAX's side. */
    public Optional<String> falseBound(Claim written, CallFrame node, Claim result) {
        Claim proven = node.side().of(result);
        if (written.bound() == Bound.NONE || proven.bound() == Bound.EXACT || proven.bound() == written.bound()) {
            return Optional.empty();
        }
        return Optional.of("The number at " + node.name() + " is right, but what the search proves there is "
                + words.claim(proven) + ", not " + words.claim(written) + ".");
    }

    /** From whose side a leaf is scored. */
    public String leafSide(CallFrame leaf) {
        return leaf.rules().algorithm().has(Trait.MOVERS_SIDE)
                ? "Negamax scores a leaf for its mover, here " + words.player(leaf.turn()) + "."
                : "Every leaf is scored for " + words.player(Player.MAX) + ", whoever moves there.";
    }

    /** A number of a frame, as the search holds it. */
    public String number(CallFrame node, double value) {
        return words.number(node.shown(value));
    }

    private String narrowing(CallFrame node, String subject) {
        String given = subject + " was given " + words.window(node.shown(node.given()));
        if (node.children().count() == 0) {
            return given + " and has no value yet";
        }
        return given + ", and " + words.player(node.turn()) + "'s best there, " + number(node, node.best())
                + (node.best() > node.given().alpha() ? ", becomes " : ", does not improve on ") + ownEnd(node);
    }

    /** Whether the bound to meet is the end of a range or a window that the root was given, which no move has earned. */
    private static boolean isRootsOwn(CallFrame node) {
        double end = node.rules().plan().rootWindow().bestFor(node.turn());
        return Double.isFinite(end) && node.given().beta() == node.turn().sign() * end;
    }

    private String holds(CallFrame node) {
        return words.player(node.turn()) + " holds " + number(node, node.best()) + " there";
    }

    private static String ownEnd(CallFrame node) {
        return node.isShownAsHeld() ? "α" : "β";
    }
}
