package org.plyscope.app.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.input.Options;
import org.plyscope.teach.practice.SavedPractice;
import org.plyscope.text.InputException;

/** Keeps a window's unsaved work in storage, and brings back what a window left that was never closed. */
public final class Autosave implements Activity {
    /** How often a shell calls {@link #keep}. Looking costs next to nothing, and no kind of change can be overlooked. */
    public static final int MILLIS_BETWEEN_LOOKS = 500;

    /** The work of a window that has ended, read and ready to open. */
    private record Left(String name, KeptWork kept, List<Document> documents, List<Answers> answers) {}

    private record Answers(SavedPractice saved, SaveFile file) {}

    private final KeepingShell shell;
    private final Workbench bench;
    private final WorkStorage storage;
    private final Worker writer;
    private final Worker reader;
    private final Signal changed = new Signal();
    /** The names of texts whose work is back in this window. They go once this window's own text has that work. */
    private final List<String> inherited = new ArrayList<>();

    /** Stands for the work as it was last stored. */
    private List<Object> stored = List.of("");

    private @Nullable Notice notice;
    private @Nullable Notice failure;
    private @Nullable String ownName;
    private volatile boolean hasEnded;

    public Autosave(KeepingShell shell, WorkStorage storage) {
        this.shell = shell;
        this.bench = shell.bench();
        this.storage = storage;
        this.writer = new Worker(bench.threads());
        this.reader = new Worker(bench.threads());
    }

    /** Stores the unsaved work, in the background, if it has changed. After a failure it tries again at the next call. */
    public void keep() {
        String typed = shell.typedText();
        List<Work> unsaved = shell.unsaved();
        List<Object> now = new ArrayList<>(List.of(typed));
        unsaved.forEach(work -> now.add(List.of(
                work.file(), work.version(), Optional.ofNullable(work.file().file()))));
        if (hasEnded || writer.isBusy() || (now.equals(stored) && inherited.isEmpty())) {
            return;
        }
        List<Supplier<KeptWork.Piece>> pieces =
                unsaved.stream().map(Autosave::pieceOf).toList();
        List<String> replaced = List.copyOf(inherited);
        writer.start(
                "Keeping",
                budget -> {
                    store(new KeptWork(pieces.stream().map(Supplier::get).toList(), typed).write(), replaced);
                    return now;
                },
                done -> {
                    stored = now;
                    inherited.removeAll(replaced);
                    tell(Objects.equals(notice, failure) ? null : notice);
                    failure = null;
                },
                this::fail);
    }

    /** The user has closed the window, and has saved or given up all its work. */
    public void end() {
        hasEnded = true;
        try {
            store("", inherited);
        } catch (InputException stays) {
            // The next window offers that work once more.
        }
        storage.release();
    }

    /** Looks for work that was left. It comes back unasked only into a window that was opened on nothing else. */
    public void recover(boolean isUnasked) {
        reader.start(
                "Reading",
                budget -> storage.adopt().map(this::read),
                found -> found.ifPresent(left -> {
                    if (isUnasked
                            && shell.unsaved().isEmpty()
                            && shell.typedText().isEmpty()) {
                        bringBack(left);
                    } else {
                        tell(Notice.info("Plyscope has kept " + left.kept.summary()
                                        + ", from a window that was not closed.")
                                .offering("Bring it back", () -> shell.dropEditsFor(() -> bringBack(left)))
                                .offering("Discard it", () -> replace(left, null)));
                    }
                }),
                why -> tell(Notice.problem(why)));
    }

    @Override
    public Signal changed() {
        return changed;
    }

    @Override
    public Optional<Notice> notice() {
        return Optional.ofNullable(notice);
    }

    @Override
    public void closeNotice() {
        tell(null);
    }

    /** The file is looked up now, and the text is made later, on another thread. */
    private static Supplier<KeptWork.Piece> pieceOf(Work work) {
        KnownFile file = work.file().file();
        return () -> new KeptWork.Piece(work.what(), work.text().get(), file);
    }

    /** One call waits for another, so that a write that is under way cannot land after the end. */
    private synchronized void store(String text, List<String> replaced) {
        if (hasEnded && !text.isEmpty()) {
            return;
        }
        if (ownName == null && !text.isEmpty()) {
            ownName = storage.claim();
        }
        if (ownName != null) {
            storage.write(ownName, text);
        }
        replaced.forEach(name -> storage.write(name, ""));
    }

    /** A failure is told once, and not again at every try. */
    private void fail(String why) {
        if (failure == null) {
            failure = Notice.problem("Your unsaved work would not outlast a crash: " + why + ". Save it yourself.");
            tell(failure);
        }
    }

    private Left read(String name) {
        try {
            KeptWork kept = KeptWork.read(storage.read(name));
            List<Document> documents = new ArrayList<>();
            List<Answers> answers = new ArrayList<>();
            for (KeptWork.Piece piece : kept.pieces()) {
                SaveFile file = SaveFile.ofUnsaved(piece.file());
                if (SavedPractice.isOne(piece.text())) {
                    answers.add(new Answers(SavedPractice.read(piece.text()), file));
                } else {
                    documents.add(Document.of(LessonReader.read(piece.text(), Options.NONE), file));
                }
            }
            return new Left(name, kept, documents, answers);
        } catch (InputException e) {
            throw new InputException(
                    "the work that was kept as " + name + " cannot be brought back: " + e.getMessage());
        }
    }

    private void bringBack(Left left) {
        tell(null);
        if (left.documents.isEmpty()) {
            resume(left, left.answers.size());
            return;
        }
        bench.restore(left.documents);
        // Until the search has succeeded, the stored text is the only safe copy.
        bench.worker().whenIdle(() -> {
            if (bench.document().saveFile().equals(left.documents.get(0).saveFile())) {
                resume(left, left.answers.size());
            }
        });
    }

    /** Opens so many of the answers, one after another and the latest last, and then the rest of the work. */
    private void resume(Left left, int count) {
        if (count > 0) {
            Answers answers = left.answers.get(count - 1);
            shell.practise(answers.saved, answers.file, () -> resume(left, count - 1));
            return;
        }
        if (!left.kept.typed().isEmpty()) {
            shell.goOnTyping(left.kept.typed());
        } else if (left.kept.pieces().stream().limit(1).noneMatch(first -> SavedPractice.isOne(first.text()))) {
            shell.showWatch();
        }
        replace(
                left,
                Notice.info("Plyscope was not closed last time. It has brought back " + left.kept.summary() + "."));
    }

    private void replace(Left left, @Nullable Notice told) {
        inherited.add(left.name);
        tell(told);
        keep();
        recover(false);
    }

    private void tell(@Nullable Notice other) {
        notice = other;
        changed.fire();
    }
}
