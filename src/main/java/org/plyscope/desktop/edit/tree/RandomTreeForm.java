package org.plyscope.desktop.edit.tree;

import java.awt.EventQueue;
import java.util.List;
import java.util.Random;
import javax.swing.JCheckBox;
import javax.swing.JTextField;
import org.plyscope.app.edit.DerivedLessons;
import org.plyscope.app.model.Document;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.desktop.kit.DesktopShell;
import org.plyscope.desktop.kit.FormDialog;
import org.plyscope.game.RandomTree;
import org.plyscope.input.Key;
import org.plyscope.input.NodeKind;
import org.plyscope.input.tree.Kinds;
import org.plyscope.text.InputException;

/** Asks for the recipe of a random tree, and remembers it for the next one. */
public final class RandomTreeForm {
    private final DesktopShell shell;
    private RandomTree recipe = new RandomTree(3, 3, 0, 20, false);

    private List<NodeKind> layers = Kinds.IN_TURN;

    public RandomTreeForm(DesktopShell shell) {
        this.shell = shell;
    }

    public void ask() {
        FormDialog form = new FormDialog(shell.frame());
        JTextField branching = form.field("Branching", "The children of a node", "" + recipe.branching());
        JTextField height = form.field("Height", "The plies from the root to the leaves", "" + recipe.height());
        JTextField lowest = form.field("Lowest value", "No leaf is lower", "" + recipe.lowest());
        JTextField highest = form.field("Highest value", "No leaf is higher", "" + recipe.highest());
        JCheckBox uneven = form.add(
                "Uneven",
                "Some nodes have fewer children, and some branches end early",
                new JCheckBox("", recipe.uneven()));
        JTextField kinds = form.field(
                "Layers",
                "The kinds of the levels, repeating, such as max,chance,min",
                Key.LAYERS.writer().apply(layers));
        JTextField seed =
                form.field("Seed", "One seed gives one tree, on every machine", "" + new Random().nextInt(10_000));
        form.ask("Random tree", "Make the tree", () -> {
            RandomTree asked = InputException.checked(() -> new RandomTree(
                    small(branching), small(height), small(lowest), small(highest), uneven.isSelected()));
            long chosen = whole(seed);
            layers = Key.LAYERS.read(kinds.getText());
            recipe = asked;
            // The question about unsaved edits waits until the form has closed.
            EventQueue.invokeLater(() -> shell.dropEditsFor(() -> open(asked, chosen)));
        });
    }

    private void open(RandomTree asked, long seed) {
        Lesson open = shell.bench().lesson();
        List<NodeKind> kinds = layers;
        shell.bench().read(() -> Document.of(DerivedLessons.random(asked, kinds, seed, open)));
        shell.showWatch();
    }

    private static int small(JTextField field) {
        long number = whole(field);
        if (number != (int) number) {
            throw new InputException(field.getName() + " must be between −2 billion and 2 billion.");
        }
        return (int) number;
    }

    private static long whole(JTextField field) {
        try {
            return Long.parseLong(field.getText().strip().replace('−', '-'));
        } catch (NumberFormatException e) {
            throw new InputException(field.getName() + " must be a whole number, of up to 18 digits.");
        }
    }
}
