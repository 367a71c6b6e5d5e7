package org.plyscope.teach.practice;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.plyscope.game.Player;
import org.plyscope.teach.mistake.CallFrame;
import org.plyscope.teach.mistake.Decision;
import org.plyscope.tree.Window;

/** The α and β on a sheet, for {@link FollowThrough}. Each method takes the readings of a node, and returns those left. */
final class WrittenWindows {
    /** A player's bound, from her own side. */
    private record End(Player owner, double number) {}

    private final AnswerSheet sheet;
    private final Scorecard card;

    /** A wrong bound is written at every node that it is handed to, and costs only at the first. */
    private final Set<End> paidFor = new HashSet<>();
    /** Where windows have a weight, it is a copy only in place of the same bound. Else one guess would do for all. */
    private final Set<List<End>> replaced = new HashSet<>();

    WrittenWindows(AnswerSheet sheet, Scorecard card) {
        this.sheet = sheet;
        this.card = card;
    }

    /** The opponent's end never changes at a node, so it tells which window the student handed down. */
    List<CallFrame> onEntering(List<CallFrame> readings, Optional<CallFrame> right) {
        Predicate<CallFrame> fits = node -> written(node).beta() == node.given().beta();
        if (readings.stream().anyMatch(fits)) {
            return readings.stream().filter(fits).toList();
        }
        CallFrame node = readings.get(0);
        double end = written(node).beta();
        if (right.filter(fits).isEmpty()
                && isNewSlip(
                        node,
                        node.turn().other(),
                        -end,
                        -right.orElse(node).given().beta())) {
            CallFrame parent = node.parent();
            if (parent != null) {
                card.name(
                        parent,
                        new Decision.HandsDown(
                                node.asHandedDown(new Window(node.given().alpha(), end))));
            }
        }
        return Stream.concat(readings.stream().flatMap(each -> handedDown(each, end)), readings.stream())
                .toList();
    }

    List<CallFrame> onReturning(List<CallFrame> readings, Optional<CallFrame> right) {
        Predicate<CallFrame> fits =
                node -> written(node).alpha() == node.window().alpha();
        if (readings.stream().anyMatch(fits)) {
            return readings.stream().filter(fits).toList();
        }
        CallFrame node = readings.get(0);
        double end = written(node).alpha();
        if (right.filter(fits).isEmpty()
                && isNewSlip(node, node.turn(), end, right.orElse(node).window().alpha())) {
            card.name(node, new Decision.EndsWith(written(node)));
        }
        return Stream.concat(readings.stream().map(each -> withOwnEnd(each, end)), readings.stream())
                .toList();
    }

    /** Takes off what a wrong bound costs at a node, and returns whether it is the first of its kind. */
    private boolean isNewSlip(CallFrame node, Player owner, double written, double due) {
        // Adding 0 makes −0 equal to 0.
        End wrong = new End(owner, written + 0.0);
        if (replaced.add(List.of(wrong, new End(owner, due + 0.0)))) {
            card.window(node.path(), false);
        }
        boolean isNew = paidFor.add(wrong);
        if (isNew) {
            card.numbers(node.path(), false);
        }
        return isNew;
    }

    /** The wrong end may have been the parent's own already, or have been miscopied on the way down. */
    private static Stream<CallFrame> handedDown(CallFrame node, double end) {
        Window given = new Window(node.given().alpha(), end);
        CallFrame parent = node.parent();
        return parent == null || parent.turn() == node.turn()
                ? Stream.of(node.enteredWith(given))
                : Stream.of(withOwnEnd(parent, 0.0 - end).child(node.move(), node.moveName()), node)
                        .map(each -> each.enteredWith(given));
    }

    private static CallFrame withOwnEnd(CallFrame node, double end) {
        return node.enteredWith(new Window(end, node.given().beta()));
    }

    /** From the mover's side. What is left blank, or means nothing to the search, counts as right. */
    private Window written(CallFrame node) {
        return node.rules().algorithm().usesWindow()
                ? node.shown(sheet.window(node.path(), node.shown(node.window())))
                : node.window();
    }
}
