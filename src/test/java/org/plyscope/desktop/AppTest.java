package org.plyscope.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.swing.JFrame;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.plyscope.app.model.Document;
import org.plyscope.app.model.SaveFile;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.check.Check;
import org.plyscope.check.SideBySide;
import org.plyscope.check.trace.Trace;
import org.plyscope.input.Options;
import org.plyscope.io.Fingerprint;
import org.plyscope.search.Budget;

/** The two ways in which the commands open the window. */
class AppTest extends WindowFixture {
    private final String realHome = System.getProperty("user.home");
    private final Thread.UncaughtExceptionHandler realHandler = Thread.getDefaultUncaughtExceptionHandler();

    @BeforeEach
    void closeTheFixturesWindow() {
        System.setProperty("user.home", home.toString());
        robot.close(window.target());
    }

    @AfterEach
    void restore() {
        System.setProperty("user.home", realHome);
        Thread.setDefaultUncaughtExceptionHandler(realHandler);
    }

    private void awaitWindow(String title) {
        await(
                "the window with the focus is called " + title,
                () -> Stream.of(JFrame.getFrames())
                        .anyMatch(frame -> frame.getFocusOwner() != null
                                && frame.getTitle().startsWith(title)));
    }

    private Document read(String name, String text) {
        return Document.of(
                LessonReader.read(text, Options.NONE),
                SaveFile.ofRead(Fingerprint.of(home.resolve(name), text.getBytes(StandardCharsets.UTF_8))));
    }

    @Test
    void aFileThatChangedBeforeTheWindowOpenedIsNotOverwrittenUnasked() throws IOException {
        Path file = Files.writeString(home.resolve("tree.txt"), "[1, 3]");
        App.open(read("tree.txt", "[1, 2]"), false, false);
        awaitWindow("tree.txt");
        press("menu S");
        answer("has changed tree.txt", "Cancel");
        assertThat(file).hasContent("[1, 3]");
    }

    @Test
    void opensAFileOnItsStepAndSaysHowItWasRead() {
        App.open(read("homework.txt", "step: 4\n[[3, 12], [2, 4]]"), false, false);
        awaitWindow("homework.txt");
        awaitText("Notice", "Read as a tree with 4 leaves");
        awaitText("Narration", "Leaf D scores 3");
    }

    @Test
    void aTitleCannotTurnTheWindowsTextRound() {
        App.open(
                Document.of(LessonReader.read("title: a" + (char) 0x202E + "b\n[[3, 12], [2, 4]]", Options.NONE)),
                false,
                false);
        awaitWindow("a b – Plyscope");
    }

    @Test
    void opensAGameThatIsTooLargeWithADepth() {
        App.open(read("big.txt", "game: connect4\nstart"), false, false);
        awaitWindow("big.txt");
        awaitText("Notice", "too large to solve");
    }

    @Test
    void opensATraceWhereItPartsFromTheRightSearch() {
        Lesson lesson = Examples.load("textbook");
        SideBySide both = new Check(lesson, Options.NONE, Trace.open(Path.of("examples/check/faulty.trace")))
                .replay(new Budget());
        App.openTrace(both.in(lesson, "Here it goes wrong."));
        awaitWindow(lesson.title());
        awaitText("Narration", "Your program tries C.");
        press("RIGHT");
        awaitText("Narration", "Your program tries H.");
        awaitText("Verdict", "Here it goes wrong.");
    }
}
