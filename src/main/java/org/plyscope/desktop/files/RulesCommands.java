package org.plyscope.desktop.files;

import java.util.List;
import java.util.Optional;
import javax.swing.JOptionPane;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import org.plyscope.app.model.Command;
import org.plyscope.app.model.Document;
import org.plyscope.app.model.Notice;
import org.plyscope.app.model.SaveFile;
import org.plyscope.app.model.Workbench;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.desktop.kit.DesktopShell;
import org.plyscope.desktop.kit.FileDialogs;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.input.Question;
import org.plyscope.io.Fingerprint;
import org.plyscope.rules.Rules;
import org.plyscope.text.InputException;

/** Runs a game's rules when she asks for just that, and offers to do so again once their file has changed. */
public final class RulesCommands {
    private static final int MILLIS_BETWEEN_LOOKS = 1_000;
    private static final String OTHER_DEPTH = "Another depth…";

    private final DesktopShell shell;
    private final Workbench bench;
    private final Timer clock = new Timer(MILLIS_BETWEEN_LOOKS, event -> lookForChange());
    private @Nullable RulesRun last;

    /** Stands for the document that the last run opened; or if that failed, for the one that it left open. */
    private @Nullable SaveFile shown;

    RulesCommands(DesktopShell shell) {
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

    Command depthCommand() {
        return new Command("Run the rules again to a depth…", () -> current().ifPresent(this::askForDepth))
                .when(() -> current().isPresent())
                .tip("Run the same file again, and end its tree after some plies");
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
                        why -> tell(problem(why), run),
                        question -> ask(question, run));
    }

    /** Runs the rules again to the depth that she has typed. */
    void runToDepth(RulesRun run, String typed) {
        try {
            run(run.rules(), run.options().with(Key.DEPTH, typed));
        } catch (InputException noDepth) {
            bench.tell(Notice.problem(noDepth.getMessage()).offering(OTHER_DEPTH, () -> askForDepth(run)));
        }
    }

    /** The last run, unless she has opened something else since. */
    Optional<RulesRun> current() {
        return Optional.ofNullable(last)
                .filter(run -> bench.document().saveFile().equals(shown));
    }

    /** Nothing is run until she accepts the offer. */
    void lookForChange() {
        RulesRun run = current().orElse(null);
        if (run != null && bench.isUpToDate() && Fingerprint.hasChanged(run.content())) {
            last = new RulesRun(
                    run.rules(), run.options(), Fingerprint.of(run.rules().file()));
            bench.tell(Notice.info(run.rules().file().getFileName() + " has changed.")
                    .offering("Run it again", () -> run(run.rules(), run.options())));
        }
    }

    private void take(Rules.Outcome outcome, RulesRun run) {
        if (outcome instanceof Rules.Unfolded unfolded) {
            shell.dropEditsFor(() -> show(unfolded.lesson(), run));
        } else if (outcome instanceof Rules.Several several) {
            List<String> names = several.classNames();
            int chosen =
                    shell.ask("Which game?", run.rules().title() + " has several games.", names.toArray(String[]::new));
            if (chosen >= 0) {
                run(new Rules(run.rules().file(), names.get(chosen), run.rules().after()), run.options());
            }
        }
    }

    /** Each answer is a button, which runs the rules again. */
    private void ask(Question question, RulesRun run) {
        Notice notice =
                Notice.asking(question, answer -> run(run.rules(), run.options().and(answer.options())));
        boolean isOfDepth =
                question.answers().stream().anyMatch(answer -> answer.options().has(Key.DEPTH));
        tell(isOfDepth ? notice.offering(OTHER_DEPTH, () -> askForDepth(run)) : notice, run);
    }

    private void askForDepth(RulesRun run) {
        String typed = JOptionPane.showInputDialog(
                shell.frame(),
                "How many plies should the tree have? For the whole game, type none.",
                "Run the rules to a depth",
                JOptionPane.PLAIN_MESSAGE);
        if (typed != null) {
            runToDepth(run, typed);
        }
    }

    /** The message starts with the file's name, which must keep its case. */
    private static Notice problem(String message) {
        return new Notice(message, true, List.of());
    }

    /** Says why a run gave no game. */
    private void tell(Notice notice, RulesRun run) {
        watch(run, bench.document());
        bench.tell(notice);
    }

    private void watch(RulesRun run, Document document) {
        last = run;
        shown = document.saveFile();
        clock.start();
    }
}
