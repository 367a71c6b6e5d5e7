package org.plyscope.desktop.edit.board;

import java.util.ArrayList;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import net.miginfocom.swing.MigLayout;
import org.plyscope.app.edit.board.BoardDraft;
import org.plyscope.app.edit.board.NimSketch;
import org.plyscope.app.edit.board.Sketch;
import org.plyscope.desktop.edit.page.Controls;
import org.plyscope.desktop.kit.Choice;
import org.plyscope.desktop.kit.Painted;
import org.plyscope.desktop.kit.Widgets;
import org.plyscope.game.Nim;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.look.BoardPicture;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;

/** The editor of Nim: its rules, how many heaps, and how many objects in each. */
final class NimPage extends BoardPage {
    private static final int HEAPS_IN_A_ROW = 5;

    private final JSpinner count = Controls.spinner(1, Nim.MAX_HEAPS, heaps -> change(() -> heaps().withCount(heaps)));
    private final Choice<Boolean> rules = new Choice<>(
            "Rules",
            "",
            misere -> misere ? "The last object loses (misère)" : "The last object wins",
            misere -> change(() -> heaps().withMisere(misere)));
    private final List<JSpinner> sizes = new ArrayList<>();

    NimPage(BoardDraft draft) {
        super(draft);
        lay(new Picture());
        addRow("Rules", "What taking the last object means", rules);
        addRow("Heaps", "How many heaps there are", count);
        JPanel row = new JPanel(new MigLayout("insets 0, gap 2, hidemode 3, wrap " + HEAPS_IN_A_ROW));
        for (int i = 0; i < Nim.MAX_HEAPS; i++) {
            int heap = i;
            JSpinner size =
                    Controls.spinner(0, Nim.MAX_OBJECTS, objects -> change(() -> heaps().withSize(heap, objects)));
            sizes.add(Widgets.named(size, "Heap " + (heap + 1), "The objects in heap " + (heap + 1)));
            row.add(size, "w 0:64:64");
        }
        component().add(row, "span, growx, wmin 0");
    }

    @Override
    public JComponent firstControl() {
        return ((JSpinner.DefaultEditor) sizes.get(0).getEditor()).getTextField();
    }

    @Override
    String showControls() {
        List<Integer> heaps = heaps().sizes();
        rules.show(List.of(false, true), heaps().isMisere());
        count.setValue(heaps.size());
        for (int heap = 0; heap < sizes.size(); heap++) {
            sizes.get(heap).setVisible(heap < heaps.size());
            sizes.get(heap).setValue(heap < heaps.size() ? heaps.get(heap) : 0);
        }
        return "Set each heap's size below, or click an object to take it away with all to its right.";
    }

    private NimSketch heaps() {
        return (NimSketch) draft.value();
    }

    private final class Picture extends Painted {

        Picture() {
            super("Heaps to edit");
            setOpaque(false);
            Widgets.onPress(
                    this,
                    event -> picture().moveAt(pointOf(event), area()).ifPresent(move -> {
                        int heap = Nim.heapOf(move);
                        change(() -> heaps().withSize(heap, heaps().sizes().get(heap) - Nim.countOf(move)));
                    }));
        }

        @Override
        protected void paint(Pen pen, double width, double height) {
            pen.fill(Pen.rounded(0, 0, width, height, 6), Ink.CARD);
            picture().paint(pen, area());
        }

        private BoardPicture picture() {
            return Sketch.picture(heaps().board());
        }

        private Rect area() {
            return new Rect(6, 6, width() - 12, height() - 12);
        }
    }
}
