package org.plyscope.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.EventQueue;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.desktop.OpenFilesEvent;
import java.awt.desktop.QuitResponse;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JLabel;
import org.junit.jupiter.api.Test;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.input.Options;
import org.plyscope.io.Inputs;
import org.plyscope.teach.practice.SavedPractice;

/** The ways to lose work, through the real dialogs. */
class SavingWindowTest extends WindowFixture {
    private void edit(String tree) {
        onScreen(() -> {
            bench.edit(LessonReader.read(tree, Options.NONE));
            return bench;
        });
        await("the edit", () -> !bench.worker().isBusy());
    }

    private void awaitClosed() {
        await("the window has closed", () -> !main.frame().isDisplayable());
    }

    @Test
    void practiceIsSavedAndOpensWhereItLeftOff() {
        Path file = home.resolve("week 3.1.txt");
        edit("[[3,4],[2,9]]");
        press("menu 2");
        awaitText("Practice message", "Which window");
        awaitFocus("Alpha");
        type("-inf\ninf\n");
        await(
                "the answer is unsaved",
                () -> part("Progress") instanceof JLabel progress
                        && progress.getText().endsWith("1 of 1 right"));
        press("menu S");
        choose(home.resolve("week 3.1"));
        awaitText("Notice", "It opens in Practice");
        assertThat(Inputs.<SavedPractice>open(file, SavedPractice::read).steps())
                .containsExactly("-inf | inf");

        await("the focus is back", () -> main.frame().isFocused());
        press("menu 1");
        EventQueue.invokeLater(() -> main.open(file));
        await("Practice is in front", () -> !main.isWatching());
        awaitText("Practice message", "cut now");
        press("G");
        await(
                "the next answer",
                () -> part("Progress") instanceof JLabel progress
                        && progress.getText().endsWith("2 of 2 right"));
        press("menu Q");
        answer("Save your answers", "Save");
        answer("Save your edits", "Don't save");
        awaitClosed();
        assertThat(Inputs.<SavedPractice>open(file, SavedPractice::read).steps())
                .containsExactly("-inf | inf", "go on");
    }

    @Test
    void quittingBelowAnEditedTreeSavesTheWholeTree() {
        edit("[[1,2],[7,8]]");
        press("RIGHT");
        press("RIGHT");
        press("menu DOWN");
        await(
                "the subtree",
                () -> bench.document().name().contains("after")
                        && main.frame().getTitle().startsWith("* "));
        press("menu Q");
        answer("Save your edits", "Save");
        choose(home.resolve("gone/tree.txt"));
        answer("its folder does not exist", "Save as…");
        choose(home.resolve("tree.txt"));
        awaitClosed();
        assertThat(home.resolve("tree.txt")).content().contains("[[1,2],[7,8]]");
    }

    @Test
    void aChangedFileIsOverwrittenOnlyByConsentAndAProgramNever() throws IOException {
        Path file = Files.writeString(home.resolve("tree.txt"), "[1, 2]");
        EventQueue.invokeLater(() -> main.open(file));
        awaitText("Notice", "Read as");
        Files.writeString(file, "[1, 3]");
        press("menu S");
        answer("has changed tree.txt", "Cancel");
        assertThat(file).hasContent("[1, 3]");

        Path program = Files.writeString(home.resolve("game.py"), "tree = [[1, 2], [3, 4]]");
        EventQueue.invokeLater(() -> main.open(program));
        await(
                "the program's tree",
                () -> main.frame().getTitle().startsWith("game.py")
                        && main.frame().isFocused());
        press("menu S");
        fileChooser().approve();
        await("a file beside it", () -> Files.exists(home.resolve("game.txt")));
        assertThat(program).hasContent("tree = [[1, 2], [3, 4]]");
    }

    @Test
    void playSavesItsBoard() {
        press("menu 3");
        press("menu S");
        choose(home.resolve("game"));
        awaitText("Notice", "Saved as");
        assertThat(Inputs.open(home.resolve("game.txt"), Options.NONE)
                        .position()
                        .moves())
                .hasSize(9);
    }

    @Test
    void aMacsQuitAsksFirst() {
        List<String> responses = new ArrayList<>();
        QuitResponse response = new QuitResponse() {
            @Override
            public void performQuit() {
                responses.add("quit");
            }

            @Override
            public void cancelQuit() {
                responses.add("stay");
            }
        };
        edit("[1, 2]");
        for (String button : List.of("Cancel", "Don't save")) {
            EventQueue.invokeLater(() -> new MacDesktop(main).handleQuitRequestWith(null, response));
            answer("Save your edits", button);
        }
        await("both are answered", () -> responses.equals(List.of("stay", "quit")));
    }

    @Test
    void aFileFromTheFinderOpens() throws IOException {
        Path file = Files.writeString(home.resolve("finder.txt"), "[[1, 2], [3, 4]]");

        EventQueue.invokeLater(() -> new MacDesktop(main).openFiles(new OpenFilesEvent(List.of(file.toFile()), "")));

        await("the file is open", () -> main.frame().getTitle().startsWith("finder.txt"));
    }

    @Test
    void aPasteThatFailsSaysSo() {
        press("menu N");
        awaitFocus("Tree");
        Toolkit.getDefaultToolkit()
                .getSystemClipboard()
                .setContents(
                        new StringSelection("[1, 2]") {
                            @Override
                            public Object getTransferData(DataFlavor flavor) throws IOException {
                                throw new IOException();
                            }
                        },
                        null);
        press("menu V");
        awaitText("Notice", "did not hand over");

        Toolkit.getDefaultToolkit()
                .getSystemClipboard()
                .setContents(new StringSelection("[" + "[1, 2], ".repeat(20_000) + "3]"), null);
        press("menu V");
        await("the long tree", () -> bench.lessonShown().position().moves().length == 20_001);
    }
}
