package org.plyscope.desktop.play;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.JList;
import javax.swing.JScrollPane;
import javax.swing.ListSelectionModel;
import javax.swing.ScrollPaneConstants;
import net.miginfocom.swing.MigLayout;
import org.plyscope.app.model.Command;
import org.plyscope.app.play.GameTable;
import org.plyscope.app.play.MoveRow;
import org.plyscope.desktop.kit.Painted;
import org.plyscope.desktop.kit.Sentences;
import org.plyscope.teach.play.Review;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;

/** Beside the board: the moves so far with their reasons, and after the game the review. */
final class MovesPanel extends Painted {

    private final GameTable table;
    private final JList<MoveRow> list = new JList<>();
    private final Sentences summary = new Sentences("Review", 15);
    private List<MoveRow> rows = List.of();
    private boolean isBeingSet;

    private static final class RowView extends Painted {

        private final MoveRow row;
        private final boolean isSelected;

        RowView(MoveRow row, boolean isSelected) {
            super(row.words());
            this.row = row;
            this.isSelected = isSelected;
            setPreferredSize(new Dimension(0, (int) UIScale.scale((float) row.height())));
        }

        @Override
        protected void paint(Pen pen, double width, double height) {
            row.paint(pen, width, isSelected);
        }
    }

    MovesPanel(GameTable table, Command why) {
        super("Moves and review");
        this.table = table;
        setLayout(new MigLayout("insets 30 1 0 0, gap 0, fill, flowy, hidemode 3", "[grow, fill]"));
        list.setName("Moves");
        list.getAccessibleContext().setAccessibleName("Moves");
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setOpaque(false);
        list.setCellRenderer((owner, row, index, selected, focused) -> new RowView(row, selected));
        list.addListSelectionListener(event -> {
            if (!isBeingSet && list.getSelectedIndex() >= 0) {
                table.pick(list.getSelectedIndex());
            }
        });
        list.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (event.getClickCount() == 2) {
                    why.run();
                } else if (list.getSelectedIndex() >= 0) {
                    table.pick(list.getSelectedIndex());
                }
            }
        });
        JScrollPane scroller = new JScrollPane(list);
        scroller.setHorizontalScrollBarPolicy(ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER);
        scroller.setBorder(BorderFactory.createEmptyBorder());
        scroller.setOpaque(false);
        scroller.getViewport().setOpaque(false);
        add(scroller, "push, grow, wmin 0, hmin 0");
        add(summary, "h 46!, gapx 14 10, wmin 0");
        table.changed().listen(this::refresh);
        refresh();
    }

    @Override
    protected void paint(Pen pen, double width, double height) {
        pen.block(0, 0, width, height, Ink.PAPER);
        pen.block(0, 0, 1, height, Ink.GRID);
        pen.left("Moves", 15, 17, TextStyle.bold(12.5, Ink.MUTED), width);
        if (rows.isEmpty()) {
            pen.left(
                    "None yet. The computer gives its reasons here.",
                    15,
                    44,
                    TextStyle.plain(13, Ink.MUTED),
                    width - 24);
        }
    }

    private void refresh() {
        List<MoveRow> now = MoveRow.of(table);
        int selected = table.inQuestion().orElse(-1);
        boolean hasChanged = !now.equals(rows) || selected != list.getSelectedIndex();
        summary.setVisible(table.match().isOver());
        summary.show(
                "",
                table.analysis()
                        .review()
                        .map(Review::summary)
                        .orElse(table.analysis().excuse()));
        if (hasChanged) {
            isBeingSet = true;
            rows = now;
            list.setListData(now.toArray(MoveRow[]::new));
            list.setSelectedIndex(selected);
            isBeingSet = false;
            validate();
            list.ensureIndexIsVisible(table.picked().orElse(now.size() - 1));
            repaint();
        }
    }
}
