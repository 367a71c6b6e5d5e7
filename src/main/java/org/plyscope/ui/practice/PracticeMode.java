package org.plyscope.ui.practice;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.io.Fingerprint;
import org.plyscope.teach.practice.SavedPractice;
import org.plyscope.teach.practice.Style;
import org.plyscope.ui.kit.Command;
import org.plyscope.ui.kit.Mode;
import org.plyscope.ui.kit.NoticeBar;
import org.plyscope.ui.kit.Sentences;
import org.plyscope.ui.kit.Shell;
import org.plyscope.ui.kit.TintedBar;
import org.plyscope.ui.kit.Widgets;
import org.plyscope.ui.model.Notice;
import org.plyscope.ui.model.Work;
import org.plyscope.view.pen.Ink;

/** Puts the parts of Practice together: the rules on top, the tree, and under it the message and the answer. */
public final class PracticeMode implements Mode {
    /** Short seeds make codes that are easy to pass on. */
    private static final int SEEDS = 10_000;

    private static final double ZOOM_STEP = 1.25;

    private final Shell shell;
    private final Practice practice;
    private final PracticeCanvas canvas = new PracticeCanvas();
    private final JPanel content =
            new JPanel(new MigLayout("insets 0, gap 0, fill, flowy, hidemode 3", "[grow, fill]"));
    private final JLabel rules = Widgets.literal(new JLabel());

    private final TintedBar foot = new TintedBar("insets 3 16 8 14, gap 0 2, fillx, flowy, hidemode 3");
    private final Sentences message = new Sentences("Practice message", 18);
    private final PracticeToolbar toolbar;
    private final QuizControls quiz;
    private final ExamControls exam;
    private final List<Command> styles;
    private final List<Command> general;
    private final List<Command> views;
    private boolean isInFront;

    public PracticeMode(Shell shell) {
        this.shell = shell;
        practice = new Practice(shell.bench(), () -> ThreadLocalRandom.current().nextInt(1, SEEDS));
        styles = List.of(
                style("Step by step", Style.STEPS)
                        .keys("menu P")
                        .tip("Predict each step, and be answered at once (" + Command.MENU_KEY + "P)"),
                style("As in an exam", Style.EXAM)
                        .keys("menu E")
                        .tip("Fill in the whole tree, and have it marked (" + Command.MENU_KEY + "E)"));
        Command another = new Command("New exercise", practice::another)
                .keys("menu G")
                .tip("Generate another tree (" + Command.MENU_KEY + "G)");
        Command again = new Command("Start again", this::startAgain).tip("Do this tree again from the start");
        Command replay = new Command("Replay in Watch", this::replay)
                .when(() -> practice.attempt()
                        .filter(attempt -> attempt.stepToReplay().isPresent())
                        .isPresent())
                .keys("menu R")
                .tip("See in Watch what the search does; your answers stay here (" + Command.MENU_KEY + "R)");
        general = List.of(another, again, replay);
        views = List.of(
                new Command("Zoom in", () -> canvas.zoom(ZOOM_STEP)).keys("menu EQUALS", "menu PLUS", "menu ADD"),
                new Command("Zoom out", () -> canvas.zoom(1 / ZOOM_STEP)).keys("menu MINUS", "menu SUBTRACT"),
                new Command("Reset the view", canvas::resetView).keys("menu 0"));
        toolbar = new PracticeToolbar(practice, shell.bench(), another);
        quiz = new QuizControls(practice, general);
        exam = new ExamControls(practice, replay);
        new PracticeMouse(canvas, practice).attachTo(canvas);
        layOut();
        practice.changed().listen(this::refresh);
        shell.bench().changed().listen(() -> {
            if (isInFront) {
                practice.followWatch();
                toolbar.refresh();
            }
        });
    }

    @Override
    public JComponent toolbar() {
        return toolbar.component();
    }

    @Override
    public JComponent content() {
        return content;
    }

    @Override
    public List<List<Command>> commands() {
        List<List<Command>> groups = new ArrayList<>(List.of(styles, general, toolbar.commands()));
        groups.addAll(practice.style() == Style.EXAM ? exam.commands() : quiz.commands());
        groups.add(views);
        return groups;
    }

    @Override
    public Optional<Work> work() {
        return practice.work();
    }

    @Override
    public List<Work> unsaved() {
        return practice.unsaved();
    }

    /** Prepares saved answers, and calls back when the mode should come to the front. */
    public void resume(SavedPractice answers, Path file, Fingerprint content, Runnable ready) {
        practice.resume(answers, file, content, ready);
    }

    @Override
    public void shown() {
        // A lesson's note is about its search, and may tell the answers.
        shell.bench().tell(null);
        isInFront = true;
        practice.followWatch();
        refresh();
    }

    @Override
    public void hidden() {
        isInFront = false;
    }

    private void layOut() {
        JPanel head = new JPanel(new MigLayout("insets 3 12 3 14, gap 0, nogrid, fillx"));
        for (Command style : styles) {
            head.add(Widgets.tab(style), "h 28!");
        }
        rules.setName("Rules");
        head.add(rules, "gapleft 20:20:push, wmin 0");

        foot.add(message, "growx, h 84!, wmin 0");
        foot.add(quiz.row(), "growx, h 30!, wmin 0");
        foot.add(exam.row(), "growx, h 30!, wmin 0");
        content.add(head, "wmin 0");
        content.add(new NoticeBar("Practice notice", practice), "wmin 0");
        content.add(canvas, "push, grow, wmin 0, hmin 0");
        content.add(foot, "wmin 0");
    }

    private Command style(String name, Style style) {
        return new Command(name, () -> practice.setStyle(style)).ticked(() -> practice.style() == style);
    }

    private void refresh() {
        shell.retitle();
        if (isInFront) {
            shell.bench().dropRemark();
        }
        toolbar.refresh();
        commands().forEach(group -> group.forEach(Command::refresh));
        rules.setText(practice.isBusy() ? "Preparing…" : practice.rules());

        Attempt attempt = practice.attempt().orElse(null);
        quiz.row().setVisible(attempt instanceof QuizAttempt);
        exam.row().setVisible(attempt instanceof ExamAttempt);
        if (attempt != null) {
            show(attempt);
        }
    }

    private void show(Attempt attempt) {
        canvas.show(attempt);
        Message said = attempt.message();
        message.show(said.headline(), said.detail());
        foot.setTint(
                switch (said.tone()) {
                    case PLAIN -> Ink.PANEL;
                    case RIGHT -> Ink.PATH_TINT;
                    case WRONG -> Ink.PRUNED_TINT;
                });
        // A code that was refused keeps the focus, to be mended.
        boolean takesFocus = isInFront
                && !practice.isBusy()
                && !(toolbar.isTypingCode()
                        && practice.notice().filter(Notice::isProblem).isPresent());
        if (attempt instanceof QuizAttempt steps) {
            quiz.show(steps);
            if (takesFocus) {
                quiz.focus(steps);
            }
        } else if (attempt instanceof ExamAttempt sheet) {
            exam.show(sheet);
            if (takesFocus) {
                exam.focus(sheet);
            }
        }
    }

    private void startAgain() {
        Optional<Attempt> meant = practice.attempt();
        shell.dropWorkFor(practice::unsavedOnScreen, () -> {
            // Another tree may have come to the screen while the answers were being saved.
            if (practice.attempt().equals(meant)) {
                practice.startAgain();
            }
        });
    }

    /** The open lesson keeps its edits and its file. Any other takes its place, after the usual question. */
    private void replay() {
        Attempt attempt = practice.attempt().orElseThrow();
        Lesson open = shell.bench().lesson();
        int step = attempt.stepToReplay().orElseThrow();
        if (open.position().equals(attempt.lesson().position())) {
            shell.bench()
                    .change(open.withMonteCarlo(null)
                            .withSearch(attempt.lesson().search())
                            .comparedWith(null)
                            .atStep(step));
            shell.showWatch();
        } else {
            shell.watch(attempt.lesson().atStep(step));
        }
    }
}
