package org.plyscope.ui.files;

import java.util.List;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.rules.Rules;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.io.Fingerprint;
import org.plyscope.ui.kit.Command;
import org.plyscope.ui.kit.FileDialogs;
import org.plyscope.ui.kit.Shell;
import org.plyscope.ui.model.Document;
import org.plyscope.ui.model.Notice;
import org.plyscope.ui.model.SaveFile;
import org.plyscope.ui.model.Workbench;

/** Runs a game's rules when she asks for just that, and offers to do so again once their file has changed. */
public final class RulesCommands {
    private static final int MILLIS_BETWEEN_LOOKS = 1_000;

    private final Shell shell;
    private final Workbench bench;
    private final Timer clock = new Timer(MILLIS_BETWEEN_LOOKS, event -> lookForChange());
    private @Nullable RulesRun last;

    /** Stands for the document that the last run opened; or if that failed, for the one that it left open. */
    private @Nullable SaveFile shown;

    RulesCommands(Shell shell) {
        this.shell = shell;
        this.bench = shell.bench();
    }

    Command command() {
        return new Command(
                        "Run a game's rules…",
                        () -> FileDialogs.toOpen(shell, "Run the rules of a game, in Python or Java")
                                .ifPresent(file -> run(new Rules(file, ""), Options.NONE)))
                .tip("Run a Python or Java file on this computer, and search the game that it states");
    }

    /** Opens the game that a run has given. */
    public void show(Lesson lesson, RulesRun run) {
        Document document = Document.of(lesson);
        watch(run, document);
        bench.read(() -> document);
    }

    void run(Rules rules, Options options) {
        RulesRun run = new RulesRun(rules, options, Fingerprint.of(rules.file()));
        clock.stop();
        shell.showWatch();
        bench.worker()
                .start(
                        "Running the rules",
                        budget -> rules.run(options, budget),
                        outcome -> take(outcome, run),
                        why -> {
                            watch(run, bench.document());
                            // The message starts with the file's name, which must keep its case.
                            bench.tell(new Notice(why, true, null));
                        });
    }

    /** Nothing is run until she accepts the offer. */
    void lookForChange() {
        RulesRun run = last;
        if (run != null
                && bench.document().saveFile().equals(shown)
                && bench.isUpToDate()
                && run.content().isOutdatedBy(run.rules().file())) {
            last = new RulesRun(
                    run.rules(), run.options(), Fingerprint.of(run.rules().file()));
            bench.tell(Notice.info(run.rules().file().getFileName() + " has changed.")
                    .offering("Run it again", () -> run(run.rules(), run.options())));
        }
    }

    private void take(Rules.Outcome outcome, RulesRun run) {
        if (outcome instanceof Rules.Unfolded unfolded) {
            shell.dropEditsFor(() -> show(unfolded.lesson(), run));
        } else if (outcome instanceof Rules.TooLarge tooLarge) {
            watch(run, bench.document());
            bench.tell(new Notice(tooLarge.why() + ".", true, null)
                    .offering(
                            "Run it to depth " + tooLarge.depth(),
                            () -> run(run.rules(), run.options().set(Key.DEPTH, tooLarge.depth()))));
        } else if (outcome instanceof Rules.Several several) {
            List<String> names = several.classNames();
            int chosen =
                    shell.ask("Which game?", run.rules().title() + " has several games.", names.toArray(String[]::new));
            if (chosen >= 0) {
                run(new Rules(run.rules().file(), names.get(chosen)), run.options());
            }
        }
    }

    private void watch(RulesRun run, Document document) {
        last = run;
        shown = document.saveFile();
        clock.start();
    }
}
