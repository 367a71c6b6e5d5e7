package org.plyscope.teach.practice;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.plyscope.game.Player;
import org.plyscope.search.Trait;
import org.plyscope.teach.mistake.CallFrame;
import org.plyscope.teach.mistake.Decision;
import org.plyscope.teach.practice.AnswerSheet.Field;
import org.plyscope.text.NodePath;
import org.plyscope.tree.Window;

/**
 * The α and β on a sheet, for {@link FollowThrough}. Each method takes the readings of a node, and the node as the right
 * search has it, if that enters it. It returns the readings, with those in front that a wrong bound adds.
 */
final class WrittenWindows {
    /** A wrong bound of a player, and the one that was due, both from her own side. */
    private record Slip(Player owner, double written, double due) {}

    private final AnswerSheet sheet;
    private final Scorecard card;

    /** A wrong bound is written at every node that it is handed to, and costs only at the first. */
    private final Set<Slip> paidFor = new HashSet<>();

    private final Set<NodePath> slippedAt = new HashSet<>();

    WrittenWindows(AnswerSheet sheet, Scorecard card) {
        this.sheet = sheet;
        this.card = card;
    }

    /** The opponent's end never changes at a node, so it tells which window the student handed down. */
    List<CallFrame> onEntering(List<CallFrame> readings, Optional<CallFrame> right) {
        Predicate<CallFrame> fits = node -> written(node).beta() == node.given().beta();
        if (readings.stream().anyMatch(fits)) {
            return readings;
        }
        CallFrame node = readings.get(0);
        CallFrame parent = node.parent();
        double end = written(node).beta();
        if (right.filter(fits.negate()).isPresent()
                && isNewSlip(
                        node, node.turn().other(), -end, -right.get().given().beta())
                && parent != null) {
            card.name(
                    parent,
                    new Decision.HandsDown(
                            node.asHandedDown(new Window(node.given().alpha(), end))));
        }
        return with(readings, each -> new Window(each.given().alpha(), end));
    }

    /** @param isAstray whether she cuts wrongly here, or fails to. What the node's own end then comes to is not defined */
    List<CallFrame> onReturning(List<CallFrame> readings, Optional<CallFrame> right, boolean isAstray) {
        Predicate<CallFrame> fits =
                node -> written(node).alpha() == node.window().alpha();
        CallFrame node = readings.get(0);
        double end = written(node).alpha();
        boolean follows = isAstray || readings.stream().anyMatch(fits);
        if (!follows
                && right.filter(fits.negate()).isPresent()
                && isNewSlip(node, node.turn(), end, right.get().window().alpha())) {
            card.name(node, new Decision.EndsWith(written(node)));
        }
        NodePath path = node.path();
        if (!slippedAt.contains(path)
                && sheet.entry(path, Field.ALPHA).isPresent()
                && sheet.entry(path, Field.BETA).isPresent()) {
            card.win(Part.WINDOWS, path);
        }
        return follows
                ? readings
                : with(readings, each -> new Window(end, each.given().beta()));
    }

    private boolean isNewSlip(CallFrame node, Player owner, double written, double due) {
        // Adding 0 makes −0 equal to 0.
        boolean isNew = paidFor.add(new Slip(owner, written + 0.0, due + 0.0));
        if (isNew) {
            slippedAt.add(node.path());
        }
        return isNew;
    }

    private static List<CallFrame> with(List<CallFrame> readings, Function<CallFrame, Window> hers) {
        return Readings.distinct(
                Stream.concat(readings.stream().map(each -> each.enteredWith(hers.apply(each))), readings.stream()));
    }

    /** From the mover's side. What is left blank, or means nothing to the search, is no slip. */
    private Window written(CallFrame node) {
        return node.rules().algorithm().has(Trait.WINDOW)
                ? node.shown(sheet.window(node.path(), node.shown(node.window())))
                : node.window();
    }
}
