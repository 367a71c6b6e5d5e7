package org.plyscope.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.EventQueue;
import java.awt.Point;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.Transferable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JToolTip;
import javax.swing.TransferHandler;
import org.assertj.swing.core.MouseButton;
import org.junit.jupiter.api.Test;
import org.plyscope.app.model.Settings;
import org.plyscope.input.Options;
import org.plyscope.io.FolderStorage;
import org.plyscope.io.Inputs;
import org.plyscope.search.Algorithm;
import org.plyscope.view.draw.layout.Camera;
import org.plyscope.view.replay.DepthFirst;

class StudentWalkTest extends WindowFixture {
    @Test
    void stepsThroughASampleAndComparesItWithMinimax() {
        awaitText("Narration", "Press →");
        press("RIGHT");
        awaitText("Narration", "starts at the root");
        press("PAGE_DOWN");
        awaitText("Narration", "O tries cell 2");
        press("LEFT");
        awaitStep(1);

        press("2");
        await("sample 2", () -> bench.playhead().length() == 1_032);
        press("N");
        awaitText("Narration", "utoff: ");
        int firstCutoff =
                onScreen(() -> DepthFirst.main(bench.playhead().replay()).cutoffStep(0));
        awaitStep(firstCutoff);
        window.button("Step forward").click();
        awaitStep(firstCutoff + 1);
        // The button has the focus now, and Space must play rather than press it again.
        press("SPACE");
        await("playing", () -> bench.playhead().isPlaying());
        press("END");
        awaitText("Narration", "the value is 0, a draw. O's best move is cell 1.");

        window.toggleButton("Compare").click();
        await("two panes", () -> bench.playhead().lanes().size() == 2);
        press("END");
        awaitText("Narration", "Alpha-beta enters 318 nodes instead of 1,053: 70% fewer");
        press("C");
        await("one pane", () -> bench.playhead().lanes().size() == 1);
        awaitStep(1_032);

        press("HOME");
        awaitStep(0);
        Component canvas = part("Search tree");
        robot.click(
                canvas,
                new Point(canvas.getWidth() / 2 - 50, canvas.getHeight() * 3 / 14 + 6),
                MouseButton.LEFT_BUTTON,
                1);
        await("a column is opened", () -> bench.viewpoint().opened() != null);
        robot.rotateMouseWheel(canvas, -2);
        await("zoomed in", () -> bench.viewpoint().camera().zoom() > 1);
        press("0");
        await("fitted", () -> bench.viewpoint().camera().equals(Camera.FIT));
    }

    @Test
    void keysOfCommandsDoNotPickFromAFocusedList() {
        window.comboBox("Search").focus();
        press("N");
        awaitText("Narration", "utoff: ");
        assertThat(onScreen(() -> bench.lesson().search().algorithm())).isEqualTo(Algorithm.ALPHABETA);
    }

    @Test
    void pastesATreeAndKeepsItsNamesAsText() {
        copy("title: <html><b>Exam\n(\"<html><b>A\" (B 3 12) (C 2 4))");
        press("menu V");
        awaitText("Notice", "tree");
        await("the tree", () -> DepthFirst.main(bench.playhead().replay()).nodes() == 6);
        JComponent cell = onScreen(() -> rendered(window.comboBox("Position").targetCastedTo(JComboBox.class)));
        assertThat(((JLabel) cell).getText()).isEqualTo("<html><b>Exam");
        assertThat(cell.getClientProperty("html")).isNull();
        JToolTip tip = onScreen(() -> ((JComponent) part("Search tree")).createToolTip());
        assertThat(tip.getClientProperty("html.disable")).isEqualTo(true);

        copy("[[3,1o],[2,4]]");
        press("menu V");
        awaitText("Notice", "1o");
        assertThat(onScreen(() -> DepthFirst.main(bench.playhead().replay()).nodes()))
                .isEqualTo(6);
    }

    @Test
    void anUnforeseenErrorShowsADialogAndKeepsTheEdits() {
        EventQueue.invokeLater(() -> bench.edit(bench.lesson().titled("Mine", "")));
        await("the edit", () -> bench.document().isEdited() && !bench.worker().isBusy());
        EventQueue.invokeLater(() -> App.report((JFrame) window.target(), new IllegalStateException("a fault")));
        assertThat(window.optionPane().textBox().text()).contains("a fault", "edits are still there");
        answer("a fault", "OK");
        await("the focus is back", () -> window.target().isFocused());

        press("3");
        answer("Save your edits", "Cancel");
        assertThat(onScreen(() -> bench.document().name())).isEqualTo("Mine");
    }

    @Test
    void aDroppedFileOpensOnItsStepAndSavesOnAnother() throws IOException {
        Path file = Files.writeString(home.resolve("exam.txt"), "step: 18\n[[3,12,8],[2,4,6],[14,5,2]]");
        JFrame frame = (JFrame) window.target();
        await("drops are taken", () -> frame.getTransferHandler() != null);
        onScreen(() ->
                frame.getTransferHandler().importData(new TransferHandler.TransferSupport(frame, new Dropped(file))));
        awaitText("Narration", "Cutoff: MIN");
        press("RIGHT");
        awaitStep(19);
        press("menu S");
        awaitText("Notice", "Saved as");
        assertThat(Inputs.open(file, Options.NONE).step()).isEqualTo(19);
        assertThat(new Settings(new FolderStorage(home)).recentFiles()).containsExactly(file.toString());
    }

    private record Dropped(Path file) implements Transferable {
        @Override
        public DataFlavor[] getTransferDataFlavors() {
            return new DataFlavor[] {DataFlavor.javaFileListFlavor};
        }

        @Override
        public boolean isDataFlavorSupported(DataFlavor flavor) {
            return DataFlavor.javaFileListFlavor.equals(flavor);
        }

        @Override
        public Object getTransferData(DataFlavor flavor) {
            return List.of(file.toFile());
        }
    }

    @Test
    void theEditorTakesTheSidePanelsPlaceAndWaitsThere() {
        Component side = part("This step in detail");
        press("menu E");
        awaitText("Board to edit", "XX.");
        Component editor = part("Editor");
        await(
                "the editor, in the window",
                () -> !side.isShowing() && window.target().isAncestorOf(editor));
        press("menu 3");
        await("Play, alone", () -> !editor.isShowing());
        press("menu 1");
        await("the editor again", editor::isShowing);
        window.button("Done").click();
        await("the side panel again", () -> side.isShowing() && !editor.isShowing());
    }

    private void awaitStep(int step) {
        await("step " + step, () -> bench.playhead().moment() == step);
    }

    private static void copy(String text) {
        Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(text), null);
    }

    private static <T> JComponent rendered(JComboBox<T> list) {
        return (JComponent)
                list.getRenderer().getListCellRendererComponent(new JList<>(), list.getItemAt(0), 0, false, false);
    }
}
