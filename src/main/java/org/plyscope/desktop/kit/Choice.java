package org.plyscope.desktop.kit;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Insets;
import java.awt.event.ActionListener;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.swing.ComboBoxEditor;
import javax.swing.DefaultComboBoxModel;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.border.Border;
import org.jspecify.annotations.Nullable;
import org.plyscope.app.model.Pick;
import org.plyscope.app.model.Signal;
import org.plyscope.jvm.Java2dSurface;
import org.plyscope.text.Printable;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;

/** A drop-down list that reports only what the user picks, and not what the program shows in it. */
public final class Choice<T> extends JComboBox<T> {

    private List<T> items = List.of();
    private Function<T, String> group = item -> "";
    private boolean isBeingSet;

    /** A group's name, in a strip above its first entry. */
    private record Heading(String text) implements Border {
        @Override
        public void paintBorder(Component cell, Graphics graphics, int x, int y, int width, int height) {
            Graphics2D copy = (Graphics2D) graphics.create();
            Pen pen = new Pen(new Java2dSurface(copy), Theme.palette());
            int strip = UIScale.scale(20);
            pen.block(x, y, width, strip, Ink.BAND);
            pen.left(
                    text,
                    x + UIScale.scale(6),
                    y + strip / 2.0,
                    TextStyle.bold(UIScale.scale(11.5f), Ink.MUTED),
                    width);
            copy.dispose();
        }

        @Override
        public Insets getBorderInsets(Component cell) {
            return new Insets(UIScale.scale(22), 0, 0, 0);
        }

        @Override
        public boolean isBorderOpaque() {
            return false;
        }
    }

    /** Stands in for Swing's editor, which nobody types into and whose text classes would delay the start. */
    private static final class NoEditor implements ComboBoxEditor {
        @Override
        public @Nullable Component getEditorComponent() {
            return null;
        }

        @Override
        public @Nullable Object getItem() {
            return null;
        }

        @Override
        public void setItem(Object item) {}

        @Override
        public void selectAll() {}

        @Override
        public void addActionListener(ActionListener listener) {}

        @Override
        public void removeActionListener(ActionListener listener) {}
    }

    public Choice(String name, String tip, Function<T, String> label, Consumer<T> picked) {
        Widgets.named(this, name, tip);
        setMaximumRowCount(24);
        // Arrow keys in the open list only move the highlight; Enter picks.
        putClientProperty("JComboBox.isTableCellEditor", true);
        DefaultListCellRenderer cell = Widgets.literal(new DefaultListCellRenderer());
        setRenderer((list, item, index, selected, focused) -> {
            cell.getListCellRendererComponent(
                    list, item == null ? "" : Printable.of(label.apply(item)), index, selected, focused);
            String heading = index < 0 || index >= items.size() ? "" : group.apply(items.get(index));
            if (!heading.isEmpty() && (index == 0 || !heading.equals(group.apply(items.get(index - 1))))) {
                cell.setBorder(new Heading(heading));
            }
            return cell;
        });
        addActionListener(event -> {
            if (!isBeingSet && getSelectedIndex() >= 0) {
                picked.accept(getItemAt(getSelectedIndex()));
            }
        });
    }

    /** Shows a list, and keeps it up to date. */
    public static <T> Choice<T> of(Pick<T> pick, Signal changed) {
        Signal picked = new Signal();
        Choice<T> choice = new Choice<>(pick.name(), pick.tip(), pick::label, entry -> {
            pick.pick(entry);
            picked.fire();
        });
        choice.groupBy(pick::group);
        Runnable refresh = () -> {
            choice.show(pick.entries(), pick.chosen());
            choice.repaint();
        };
        // A choice that was not taken up goes back.
        picked.listen(refresh);
        changed.listen(refresh);
        refresh.run();
        return choice;
    }

    @Override
    public void updateUI() {
        setEditor(new NoEditor());
        super.updateUI();
    }

    /** Puts a heading above each run of entries of one group. */
    public void groupBy(Function<T, String> groupOf) {
        group = groupOf;
        setMaximumRowCount(20);
    }

    public void show(List<T> choices, T selected) {
        isBeingSet = true;
        if (!choices.equals(items)) {
            items = List.copyOf(choices);
            DefaultComboBoxModel<T> model = new DefaultComboBoxModel<>();
            model.addAll(items);
            setModel(model);
        }
        if (!selected.equals(getSelectedItem())) {
            setSelectedItem(selected);
        }
        isBeingSet = false;
    }

    public T chosen() {
        return getItemAt(getSelectedIndex());
    }

    /** Keeps some fields greyed out unless the choice is one that they apply to. */
    public void enableWhen(Predicate<T> applies, JComponent... fields) {
        Runnable refresh = () -> Stream.of(fields).forEach(field -> field.setEnabled(applies.test(chosen())));
        addActionListener(event -> refresh.run());
        refresh.run();
    }
}
