package org.plyscope.desktop;

import com.formdev.flatlaf.util.SystemInfo;
import java.util.List;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.plyscope.desktop.kit.Theme;
import org.plyscope.desktop.kit.Widgets;
import org.plyscope.view.pen.Typeface;

/** One page on how to read the picture and use the mouse. The keys are in the menus. */
final class Help {
    private static final List<List<String>> ROWS = List.of(
            List.of("▲ MAX, ▼ MIN", "MAX moves to make the score high, MIN to make it low."),
            List.of(
                    "● Chance",
                    "Worth the weighted mean of its children. Until it has them all, it shows its sum: 4+…"),
            List.of("(1, 2, 6)", "A utility for each player. That of the one who picks the tuple is bold."),
            List.of(
                    "α and β",
                    "On the way to a node, MAX is already sure of α and MIN of β. Only values between can matter."),
            List.of(
                    "Under negamax",
                    "Every number is from the side of whoever moves at that node, so signs flip from row to row."),
            List.of("3", "The node's exact value."),
            List.of("≤ 2, ≥ 5", "A bound: all that the nodes searched so far prove."),
            List.of("v = 2", "The best number seen so far, which proves nothing yet."),
            List.of("≈ 0.2", "An estimate at the horizon, or a value handed up from one: not a final score."),
            List.of(
                    "3/5",
                    "In Monte Carlo tree search: 3 wins in 5 playouts, for the player who moved into that node. Its dots have no player's colour."),
            List.of("Thick frame", "The current node. The thick purple edges lead to it from the root."),
            List.of("Heavy edge", "The move that gave a node its value."),
            List.of("Dark, pale", "A dark line has been searched, and a pale one is still to come."),
            List.of("Pink, dashed", "Pruned: never searched, because it cannot change the root's value."),
            List.of(
                    "Dots",
                    "A dot has the colour of whoever is ahead. It is hollow if its value is only a bound, and grey if that does not show who is ahead."),
            List.of("Yellow frame", "At a cutoff, the node that supplied the bound."),
            List.of(
                    "A, B, C, …",
                    "The names of a typed tree's nodes. One that has none gets a letter, level by level."),
            List.of(
                    "Click",
                    "Opens a node's column, also a pruned one's. In a tree that stands still it goes to that step."),
            List.of("Right-click", "Searches from a node, edits a tree, or asks “What if?” of a leaf."),
            List.of(
                    SystemInfo.isMacOS ? "⌘ and scroll" : "Wheel",
                    "Zooms. A drag or a swipe pans, and 0 fits the tree again."));

    private Help() {}

    static void show(JFrame owner) {
        JPanel page = new JPanel(new MigLayout("insets 18, gap 18 8, wrap 2"));
        for (List<String> row : ROWS) {
            JLabel sign = new JLabel(row.get(0));
            sign.setFont(Theme.font(Typeface.BOLD, sign.getFont().getSize()));
            page.add(sign);
            page.add(new JLabel(row.get(1)));
        }
        Widgets.dialog(owner, "Reading the picture", page, () -> {});
    }
}
