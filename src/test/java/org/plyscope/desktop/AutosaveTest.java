package org.plyscope.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.plyscope.app.model.Autosave;
import org.plyscope.app.model.Document;
import org.plyscope.app.model.HandThreads;
import org.plyscope.app.model.KnownFile;
import org.plyscope.app.model.SaveFile;
import org.plyscope.app.model.Workbench;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.desktop.practice.PracticeMode;
import org.plyscope.input.Options;
import org.plyscope.io.Fingerprint;
import org.plyscope.search.Budget;

/** Windows without a frame that share one home folder. One crashes by letting go of its locks, as a killed program does. */
class AutosaveTest {
    @TempDir
    Path home;

    private final class Window extends Offscreen {
        final HandThreads threads;
        final Autosave autosave;

        Window(HandThreads threads) {
            super(
                    new Workbench(
                            threads.threads(), LessonReplay.record(Examples.load("sample-3"), null, new Budget())),
                    home,
                    800,
                    600);
            this.threads = threads;
            watch();
            add(new PracticeMode(this));
            autosave = new Autosave(this, storage);
        }

        Window act(Consumer<Window> action) {
            action.accept(this);
            threads.runAll();
            autosave.keep();
            threads.runAll();
            return this;
        }

        Window type(String tree) {
            return act(it -> bench().edit(LessonReader.read(tree, Options.NONE)));
        }

        Window press(String label) {
            return act(it -> autosave.notice().orElseThrow().offers().stream()
                    .filter(offer -> offer.label().equals(label))
                    .findFirst()
                    .orElseThrow()
                    .action()
                    .run());
        }

        List<String> work() {
            return unsaved().stream().map(work -> work.text().get()).toList();
        }

        void crash() {
            threads.stop();
            storage.release();
        }
    }

    private Window start(boolean isPlain) {
        return new Window(new HandThreads()).act(window -> window.autosave.recover(isPlain));
    }

    private static void onScreen(Runnable test) {
        GuiActionRunner.execute(test::run);
    }

    @Test
    void editsAndAnswersComeBackUnsavedAndOutlastASecondCrash() {
        onScreen(() -> {
            KnownFile file = Fingerprint.of(home.resolve("week.txt"));
            Window first = start(true)
                    .act(it -> it.bench().read(() -> Document.of(Examples.load("textbook"), SaveFile.ofRead(file))))
                    .type("title: Wöche α\n[[1, 2], [3, 4]]")
                    .act(it -> it.watch(Examples.load("sample-3")))
                    .type("X.O/.X./O..");
            first.crash();
            Window second = start(true);
            assertThat(second.work()).hasSize(2).isEqualTo(first.work());
            assertThat(second.unsaved().get(1).file().file()).isEqualTo(file);
            assertThat(second.autosave.notice().orElseThrow().text()).contains("brought back", "1 more");
            second.crash();
            assertThat(start(true).work()).isEqualTo(first.work());
        });
    }

    @Test
    void whatAReleaseKeptComesBackWhole() throws IOException {
        Files.copy(
                Path.of("src/test/resources/released/kept-work-1.json"),
                Files.createDirectory(home.resolve("unsaved")).resolve("left.json"));
        onScreen(() -> {
            Window window = start(true);
            assertThat(window.work())
                    .hasSize(2)
                    .anyMatch(text -> text.contains("value root: 4"))
                    .anyMatch(text -> text.contains("title: Week 2"));
            assertThat(window.typedText()).isEqualTo("[[4, 6], [1,");
            window.crash();
            Window next = start(true);
            assertThat(next.work()).isEqualTo(window.work());
            assertThat(next.typedText()).isEqualTo("[[4, 6], [1,");
        });
    }

    @Test
    void twoWindowsKeepTheirOwnAndNeitherTakesThatOfALivingOne() {
        onScreen(() -> {
            Window one = start(true).type("[1, 2]");
            Window other = start(true);
            assertThat(other.work()).isEmpty();
            other.type("[3, 4]");
            one.crash();
            other.crash();
            Window next = start(true);
            List<String> back = new ArrayList<>(next.work());
            back.addAll(next.press("Bring it back").work());
            assertThat(back)
                    .containsExactlyInAnyOrder(one.work().get(0), other.work().get(0));
        });
    }

    @Test
    void aWindowOnSomethingElseOffersTheWorkUntilItIsDiscarded() {
        onScreen(() -> {
            start(true).type("[1, 2]").crash();
            Window ignoring = start(false);
            assertThat(ignoring.work()).isEmpty();
            ignoring.autosave.end();
            start(false).press("Discard it").crash();
            assertThat(start(true).autosave.notice()).isEmpty();
        });
    }

    @Test
    void aWindowThatIsClosedLeavesNothingEvenIfAWriteWasOnItsWay() {
        onScreen(() -> {
            Window window = start(true).type("[1, 2]");
            window.bench().edit(LessonReader.read("[3, 4]", Options.NONE));
            window.autosave.keep();
            window.autosave.end();
            window.threads.runAll();
            assertThat(home.resolve("unsaved")).isEmptyDirectory();
        });
    }

    @Test
    void damagedWorkIsNamedAndLeftAlone() throws IOException {
        Path damaged = Files.writeString(
                Files.createDirectory(home.resolve("unsaved")).resolve("left.json"), "{\"format\": 1, \"pie");
        onScreen(() -> {
            Window window = start(true);
            assertThat(window.autosave.notice().orElseThrow().text()).contains("unsaved/left.json", "damaged");
            window.autosave.end();
        });
        assertThat(damaged).exists();
    }

    @Test
    void aFolderThatCannotBeWrittenIsToldAndTriedAgain() throws IOException {
        Path obstacle = Files.createFile(home.resolve("unsaved"));
        onScreen(() -> {
            Window window = start(true).type("[1, 2]");
            assertThat(window.autosave.notice().orElseThrow().text())
                    .contains("would not outlast a crash", obstacle.toString());
            assertThat(obstacle.toFile().delete()).isTrue();
            window.act(it -> {}).crash();
            assertThat(window.autosave.notice()).isEmpty();
            assertThat(start(true).work()).isEqualTo(window.work());
        });
    }
}
