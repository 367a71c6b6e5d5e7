package org.plyscope.desktop.files;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.plyscope.app.model.KnownFile;
import org.plyscope.app.model.Notice;
import org.plyscope.app.model.Signal;
import org.plyscope.app.model.Work;
import org.plyscope.app.model.Worker;
import org.plyscope.desktop.kit.DesktopShell;
import org.plyscope.io.AtomicFile;
import org.plyscope.io.Fingerprint;
import org.plyscope.text.Words;

/** Saves in the background, one piece of work after another, and asks when the file has changed or cannot be written. */
final class Saving {
    /** Key lines would spoil these files for the programs that they belong to. */
    private static final Pattern OTHERS_ENDING =
            Pattern.compile("(?i)\\.(py|ipynb|java|js|ts|c|cpp|lisp|scm|json|ya?ml|csv|tsv|dot|gv|mmd|md|tex|test)$");

    /** @param outcome is told whether the work is now in a file */
    private record Request(Work work, boolean asksForName, Consumer<Boolean> outcome) {}

    private final DesktopShell shell;
    private final Queue<Request> requests = new ArrayDeque<>();
    private final Signal ended = new Signal();

    Saving(DesktopShell shell) {
        this.shell = shell;
    }

    void save(Work work, Consumer<Boolean> outcome) {
        add(new Request(work, false, outcome));
    }

    void saveAs(Work work) {
        add(new Request(work, true, isSaved -> {}));
    }

    boolean isBusy() {
        return !requests.isEmpty();
    }

    /** Fires after each save, whatever came of it. */
    Signal ended() {
        return ended;
    }

    private void add(Request request) {
        requests.add(request);
        if (requests.size() == 1) {
            begin(request);
        }
    }

    private void begin(Request request) {
        KnownFile own = request.work.file().file();
        if (request.asksForName
                || own == null
                || OTHERS_ENDING.matcher(own.name()).find()) {
            askForName(request.work);
        } else {
            write(request.work, Path.of(own.path()), own);
        }
    }

    private void askForName(Work work) {
        KnownFile own = work.file().file();
        String name = own == null
                ? work.fileName()
                : OTHERS_ENDING.matcher(own.name()).replaceFirst(".txt");
        shell.askForFile("Save " + work.what(), name)
                .ifPresentOrElse(file -> write(work, file, null), () -> end(false));
    }

    /** Writes unless the file differs from what is expected. With nothing expected, the user has agreed to replace it. */
    private void write(Work work, Path file, @Nullable KnownFile expected) {
        shell.writes()
                .start(
                        "Saving " + file.getFileName(),
                        job -> {
                            byte[] bytes = work.text().get().getBytes(StandardCharsets.UTF_8);
                            if (expected != null && Fingerprint.hasChanged(expected)) {
                                return Optional.<KnownFile>empty();
                            }
                            AtomicFile.write(file, out -> out.write(bytes));
                            return Optional.of(Fingerprint.of(file, bytes));
                        },
                        written -> written.ifPresentOrElse(
                                content -> saved(work, file, content), () -> askAboutChange(work, file)),
                        why -> failed(work, why));
    }

    private void saved(Work work, Path file, KnownFile content) {
        work.file().met(content, work.version());
        shell.settings().addRecentFile(content.path());
        shell.bench().tell(Notice.info("Saved as " + file + ". " + work.remark()));
        end(true);
    }

    private void askAboutChange(Work work, Path file) {
        String question = "Something else has changed " + file.getFileName()
                + " since it was opened or saved here. Overwriting it loses that change.";
        switch (shell.ask("The file has changed", question, "Save as…", "Overwrite", "Cancel")) {
            case 0 -> askForName(work);
            case 1 -> write(work, file, null);
            default -> end(false);
        }
    }

    private void failed(Work work, String why) {
        if (!why.equals(Worker.CANCELLED) && shell.ask("Not saved", Words.capital(why), "Save as…", "Cancel") == 0) {
            askForName(work);
        } else {
            end(false);
        }
    }

    private void end(boolean isSaved) {
        Request over = requests.remove();
        if (isBusy()) {
            begin(requests.element());
        }
        over.outcome.accept(isSaved);
        ended.fire();
    }
}
