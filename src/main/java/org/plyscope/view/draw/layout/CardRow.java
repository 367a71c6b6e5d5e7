package org.plyscope.view.draw.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.plyscope.view.draw.layout.Box.Form;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.draw.model.NodeLook;

/** One row of a {@link FoldedLayout}, in natural units. Room goes where the news is: its cards narrow when it is short. */
final class CardRow {
    static final double GAP = 7;

    /** A card in its row. */
    static final class Slot {
        final Node node;

        @Nullable
        Slot parent;
        /** Whether it stands under its parent, with its siblings to both sides. */
        boolean isAnchor;

        boolean isOpen;
        int hidden;
        Form form;
        /** A card that is not on the path may become a small one. */
        boolean mayShrink;

        NodeLook.Remark remark = NodeLook.Remark.NONE;
        /** The room on its left that is kept for its remark. */
        double clearance;

        double left;

        Slot(Node node, Form form, @Nullable Slot parent) {
            this.node = node;
            this.form = form;
            this.parent = parent;
        }

        double width(boolean isWide) {
            return clearance + (isWide || !mayShrink ? form : Form.SMALL_CARD).width + GAP;
        }
    }

    final List<Slot> slots = new ArrayList<>();

    /** How far the row reaches to the left of its anchor's card. */
    double before(boolean isWide) {
        double width = 0;
        for (Slot slot : slots) {
            if (slot.isAnchor) {
                return width + slot.clearance;
            }
            width += slot.width(isWide);
        }
        return 0;
    }

    /** How far it reaches from there to the right. */
    double after(boolean isWide) {
        return width(isWide) - before(isWide);
    }

    double width(boolean isWide) {
        return slots.stream().mapToDouble(slot -> slot.width(isWide)).sum() - GAP;
    }

    /** Keeps room for the remarks in full, or else for their short forms, or for none. */
    void makeRoomForRemarks(double room) {
        for (Function<NodeLook.Remark, String> form : List.<Function<NodeLook.Remark, String>>of(
                NodeLook.Remark::text, NodeLook.Remark::brief, remark -> "")) {
            slots.forEach(slot -> slot.clearance = RemarkPlace.reach(form.apply(slot.remark)));
            if (width(false) <= room) {
                return;
            }
        }
    }

    /** Puts each family under its parent, then pushes the cards apart and into the room. Their order never changes. */
    void spread(double spine, double room) {
        if (before(true) > spine + 0.01 || spine + after(true) > room + 0.01) {
            slots.stream().filter(slot -> slot.mayShrink).forEach(slot -> slot.form = Form.SMALL_CARD);
        }
        double spill = Math.max(0, width(true) - room) / 2;
        double free = -spill;
        for (int i = 0; i < slots.size(); i++) {
            Slot slot = slots.get(i);
            if (i == 0 || !Objects.equals(slot.parent, slots.get(i - 1).parent)) {
                free = Math.max(free, (slot.parent == null ? spine : slot.parent.left) - lead(slot.parent));
            }
            slot.left = free + slot.clearance;
            free += slot.width(true);
        }
        double limit = room + spill;
        for (int i = slots.size() - 1; i >= 0; i--) {
            Slot slot = slots.get(i);
            slot.left = Math.min(slot.left, limit - slot.form.width);
            limit = slot.left - slot.clearance - GAP;
        }
    }

    /** How far a family starts to the left of its parent. One that the search is not in is centred. */
    private double lead(@Nullable Slot parent) {
        CardRow family = new CardRow();
        slots.stream().filter(slot -> Objects.equals(slot.parent, parent)).forEach(family.slots::add);
        return family.slots.stream().anyMatch(slot -> slot.isAnchor)
                ? family.before(true)
                : (family.width(true) - Form.SMALL_CARD.width) / 2;
    }
}
