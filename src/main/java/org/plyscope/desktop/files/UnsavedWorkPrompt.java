package org.plyscope.desktop.files;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.plyscope.app.model.Work;
import org.plyscope.desktop.kit.DesktopShell;
import org.plyscope.text.Words;

/** The questions that keep work from being lost, before another position is opened or the window closes. */
final class UnsavedWorkPrompt {
    /** What goes besides the work at stake: nothing, the editor's half-typed text, or that and the running exports. */
    enum Reach {
        WORK,
        DRAFT,
        ALL
    }

    /** One wish to leave, and what the user has said to it so far. */
    private static final class Wish {
        final Supplier<List<Work>> atStake;
        final Reach reach;
        final Consumer<Boolean> outcome;
        final List<Work> givenUp = new ArrayList<>();
        boolean waitsForExports;

        Wish(Supplier<List<Work>> atStake, Reach reach, Consumer<Boolean> outcome) {
            this.atStake = atStake;
            this.reach = reach;
            this.outcome = outcome;
        }

        boolean hasGivenUp(Work work) {
            return givenUp.stream()
                    .anyMatch(other ->
                            other.file().equals(work.file()) && other.version().equals(work.version()));
        }
    }

    private final DesktopShell shell;
    private final Saving saving;

    /** The wish that waits for a save or an export. A newer one takes its place. */
    private @Nullable Wish waiting;

    UnsavedWorkPrompt(DesktopShell shell, Saving saving) {
        this.shell = shell;
        this.saving = saving;

        saving.ended().listen(this::resume);
        shell.writes().changed().listen(this::resume);
    }

    /** Tells the outcome whether the work may now go.  */
    void ask(Supplier<List<Work>> atStake, Reach reach, Consumer<Boolean> outcome) {
        stay(waiting);
        waiting = new Wish(atStake, reach, outcome);
        resume();
    }

    /** Work may go on while a file is written, so what is unsaved is looked up afresh each time. */
    private void resume() {
        Wish wish = waiting;
        if (wish == null
                || saving.isBusy()
                || (wish.waitsForExports && shell.writes().isBusy())) {
            return;
        }
        waiting = null;
        boolean exportFailed = wish.waitsForExports && shell.writes().notice().isPresent();
        if (exportFailed || (wish.reach != Reach.WORK && !shell.mayDropDraft())) {
            wish.outcome.accept(false);
            return;
        }
        List<Work> unsaved = wish.atStake.get().stream()
                .filter(work -> !wish.hasGivenUp(work))
                .toList();
        if (!unsaved.isEmpty()) {
            askAbout(unsaved, wish);
        } else if (wish.reach == Reach.ALL && shell.writes().isBusy()) {
            askAboutExports(wish);
        } else {
            wish.outcome.accept(true);
        }
    }

    private void askAbout(List<Work> unsaved, Wish wish) {
        Work first = unsaved.get(0);
        String question = "Save " + first.what() + "?";
        int answer = unsaved.size() == 1
                ? shell.ask("Unsaved work", question, "Save", "Don't save", "Cancel")
                : shell.ask(
                        "Unsaved work",
                        question + "\n"
                                + Words.count(unsaved.size() - 1, "more piece of work is", "more pieces of work are")
                                + " unsaved.",
                        "Save",
                        "Don't save",
                        "Cancel",
                        "Save none");
        waiting = wish;
        switch (answer) {
            case 0 -> saving.save(first, isSaved -> stay(isSaved ? null : wish));
            case 1 -> wish.givenUp.add(first);
            case 3 -> wish.givenUp.addAll(unsaved);
            default -> stay(wish);
        }
        resume();
    }

    private void askAboutExports(Wish wish) {
        String question =
                "An export is not finished.\n" + shell.writes().progress().orElse("");
        shell.writes().closeNotice();
        switch (shell.ask("Unfinished export", question, "Quit when it is done", "Stop it and quit", "Cancel")) {
            case 0 -> {
                wish.waitsForExports = true;
                waiting = wish;
                resume();
            }
            case 1 -> {
                shell.writes().cancel();
                wish.outcome.accept(true);
            }
            default -> wish.outcome.accept(false);
        }
    }

    private void stay(@Nullable Wish wish) {
        if (wish != null && wish.equals(waiting)) {
            waiting = null;
            wish.outcome.accept(false);
        }
    }
}
