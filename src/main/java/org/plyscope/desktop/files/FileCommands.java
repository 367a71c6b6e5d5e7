package org.plyscope.desktop.files;

import java.awt.EventQueue;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.TransferHandler;
import org.plyscope.app.model.Command;
import org.plyscope.app.model.Document;
import org.plyscope.app.model.Notice;
import org.plyscope.app.model.SaveFile;
import org.plyscope.app.model.Work;
import org.plyscope.app.model.Workbench;
import org.plyscope.app.model.Worker;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.check.Check;
import org.plyscope.check.trace.Trace;
import org.plyscope.desktop.files.UnsavedWorkPrompt.Reach;
import org.plyscope.desktop.kit.DesktopShell;
import org.plyscope.desktop.kit.FileDialogs;
import org.plyscope.desktop.kit.Mode;
import org.plyscope.desktop.kit.Pasted;
import org.plyscope.input.Question;
import org.plyscope.io.FileNames;
import org.plyscope.io.Fingerprint;
import org.plyscope.io.Inputs;
import org.plyscope.teach.practice.SavedPractice;
import org.plyscope.text.InputException;

/** Open, paste, drop, save and quit. */
public final class FileCommands {
    private final DesktopShell shell;
    private final Workbench bench;
    private final Worker reader;
    private final UnsavedWorkPrompt leaving;
    private final Saving saver;
    private final RulesCommands rules;
    private final Supplier<Mode> front;

    /** @param front the mode on screen */
    public FileCommands(DesktopShell shell, Supplier<Mode> front) {
        this.shell = shell;
        this.bench = shell.bench();
        this.reader = new Worker(bench.threads());
        this.front = front;

        this.saver = new Saving(shell);
        this.rules = new RulesCommands(shell);
        this.leaving = new UnsavedWorkPrompt(shell, saver);
    }

    public List<Command> opening() {
        return List.of(
                new Command(
                                "Open…",
                                () -> FileDialogs.toOpen(shell, "Open a position or saved answers")
                                        .ifPresent(this::open))
                        .keys("menu O"),
                new Command(
                        "Open a trace of your program…",
                        () -> FileDialogs.toOpen(shell, "Open a trace of your program")
                                .ifPresent(this::openTrace)),
                rules.command(),
                rules.depthCommand(),
                new Command("Paste a tree or board", () -> take(Pasted::clipboard)).keys("menu V"));
    }

    public RulesCommands rules() {
        return rules;
    }

    public List<Command> saving() {
        return List.of(
                new Command("Save", () -> onScreen().ifPresent(work -> saver.save(work, isSaved -> {}))).keys("menu S"),
                new Command("Save as…", () -> onScreen().ifPresent(saver::saveAs)).keys("menu shift S"));
    }

    public List<Command> recent() {
        return shell.settings().recentFiles().stream()
                .flatMap(name -> FileNames.legal(name).stream())
                .map(file -> new Command(file.getFileName() + "   " + file.getParent(), () -> open(file)))
                .toList();
    }

    /** Takes a file or a text that is dropped on the window. */
    public TransferHandler dropTarget() {
        return new TransferHandler() {
            @Override
            public boolean canImport(TransferSupport drop) {
                if (drop.isDrop() && (drop.getSourceDropActions() & COPY) != 0) {
                    drop.setDropAction(COPY); // a move would make the source delete its file
                }
                return drop.isDataFlavorSupported(DataFlavor.javaFileListFlavor)
                        || drop.isDataFlavorSupported(DataFlavor.stringFlavor);
            }

            @Override
            public boolean importData(TransferSupport drop) {
                take(drop::getTransferable);
                return true;
            }
        };
    }

    /** Runs an action that drops Watch's edits, once they are saved or the user has given them up. */
    public void dropEditsFor(Runnable action) {
        leaving.ask(bench::unsaved, Reach.DRAFT, onlyIfAgreed(action));
    }

    public void dropWorkFor(Supplier<List<Work>> atStake, Runnable action) {
        leaving.ask(atStake, Reach.WORK, onlyIfAgreed(action));
    }

    /** Asks about all unsaved work and running exports, and tells the outcome whether the program may end. */
    public void askToQuit(Consumer<Boolean> outcome) {
        leaving.ask(shell::unsaved, Reach.ALL, outcome);
    }

    /** Opens a position in Watch, or saved answers in Practice. */
    public void open(Path file) {
        reader.start(
                "Reading",
                budget -> opener(file),
                opener -> {
                    shell.settings()
                            .addRecentFile(file.toAbsolutePath().normalize().toString());
                    opener.run();
                },
                why -> bench.tell(Notice.problem(why)));
    }

    private Optional<Work> onScreen() {
        return !shell.isWatching() || shell.mayDropDraft() ? front.get().work() : Optional.empty();
    }

    /** Reads the file, and returns what is left to do in the foreground. */
    private Runnable opener(Path file) {
        // Taken first, so that a change during the reading counts as one after it.
        SaveFile content = SaveFile.ofRead(Fingerprint.of(file));
        return Inputs.<Runnable>open(file, text -> {
            if (SavedPractice.isOne(text)) {
                SavedPractice answers = SavedPractice.read(text);
                return () -> practise(answers, file, content);
            }
            // It is read once more after the question, whose answer may have been to save to this very file.
            return () -> watch(answered -> {
                SaveFile now = SaveFile.ofRead(Fingerprint.of(file));
                Lesson lesson = Inputs.open(file, typed -> LessonReader.read(typed, answered));
                // Another spelling may hold only a part of the file, which Save must not replace.
                return answered.text() == null ? Document.of(lesson, now) : Document.of(lesson);
            });
        });
    }

    /** Opening a file again abandons the changes to it, which a later Save must not write over it. */
    private void practise(SavedPractice answers, Path file, SaveFile content) {
        Supplier<List<Work>> changes = () -> shell.unsaved().stream()
                .filter(work -> work.file().sharesFileWith(content))
                .toList();
        if (changes.get().isEmpty()) {
            shell.practise(answers, content, () -> {});
        } else {
            dropWorkFor(changes, () -> {
                changes.get().forEach(work -> work.file().abandon(work.version()));
                open(file);
            });
        }
    }

    private static Consumer<Boolean> onlyIfAgreed(Runnable action) {
        return isAgreed -> {
            if (isAgreed) {
                action.run();
            }
        };
    }

    private void openTrace(Path file) {
        Lesson lesson = bench.lesson();
        bench.showReplay(budget -> Check.perhapsOf(lesson, Trace.open(file)).show(budget));
        shell.showWatch();
    }

    /** The data must be fetched at once, but a question about edits must wait until a drop is over. */
    private void take(Supplier<Transferable> source) {
        try {
            Transferable data = source.get();
            Pasted.file(data).ifPresentOrElse(this::open, () -> {
                String text = Pasted.text(data);
                EventQueue.invokeLater(() -> watch(answered -> Document.of(LessonReader.read(text, answered))));
            });
        } catch (InputException e) {
            bench.tell(Notice.problem(e.getMessage()));
        }
    }

    private void watch(Function<Question.Answer, Document> document) {
        dropEditsFor(() -> {
            bench.readAsking(document);
            shell.showWatch();
        });
    }
}
