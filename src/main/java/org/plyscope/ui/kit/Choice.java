package org.plyscope.ui.kit;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.DefaultComboBoxModel;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JComboBox;

/** A drop-down list that reports only what the user picks, and not what the program shows in it. */
public final class Choice<T> extends JComboBox<T> {
    private static final long serialVersionUID = 1L;

    private transient List<T> items = List.of();
    private boolean isBeingSet;

    public Choice(String name, String tip, Function<T, String> label, Consumer<T> picked) {
        setName(name);
        getAccessibleContext().setAccessibleName(name);
        setToolTipText(tip);
        setMaximumRowCount(24);
        // Arrow keys in the open list only move the highlight; Enter picks.
        putClientProperty("JComboBox.isTableCellEditor", true);
        DefaultListCellRenderer cell = Widgets.literal(new DefaultListCellRenderer());
        setRenderer((list, item, index, selected, focused) -> cell.getListCellRendererComponent(
                list, item == null ? "" : label.apply(item), index, selected, focused));
        addActionListener(event -> {
            if (!isBeingSet && getSelectedIndex() >= 0) {
                picked.accept(getItemAt(getSelectedIndex()));
            }
        });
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
}
