package org.plyscope.web.practice;

import java.util.ArrayList;
import java.util.List;
import org.plyscope.app.model.Command;
import org.plyscope.app.model.Form;
import org.plyscope.app.model.Shell;
import org.plyscope.app.model.Storage;
import org.plyscope.app.practice.AnswerCommands;
import org.plyscope.app.practice.Attempt;
import org.plyscope.app.practice.ExamAttempt;
import org.plyscope.app.practice.KeptAnswers;
import org.plyscope.app.practice.Message;
import org.plyscope.app.practice.Practice;
import org.plyscope.app.practice.PracticeCommands;
import org.plyscope.app.practice.PracticeTree;
import org.plyscope.app.practice.SearchPick;
import org.plyscope.app.practice.TreePick;
import org.plyscope.teach.exercise.Exercise;
import org.plyscope.text.Words;
import org.plyscope.view.explain.guide.RulesInWords;
import org.plyscope.web.kit.Controls;
import org.plyscope.web.kit.Dialog;
import org.plyscope.web.kit.Dom;
import org.plyscope.web.kit.Sentences;
import org.plyscope.web.kit.Theme;
import org.plyscope.web.kit.TreeCanvas;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;

/** Puts the parts of Practice together: the rules on top, the tree, and under it the message and the answer. */
public final class PracticePanel {
    private final Shell shell;
    private final Practice practice;
    private final PracticeTree tree = new PracticeTree();
    private final PracticeCommands commands;
    private final AnswerCommands answering;
    private final SearchPick searches;
    private final KeptAnswers kept;
    private final Sentences message = new Sentences("message", "messageHeadline", "messageDetail");
    private final Command handIn;
    private final boolean isHomework;

    /** Homework has no verdict, and no way to another tree. */
    public PracticePanel(Shell shell, Practice practice, Theme theme, Storage storage, boolean isHomework) {
        this.shell = shell;
        this.practice = practice;
        this.isHomework = isHomework;
        kept = new KeptAnswers(practice, storage);
        Dom.on(Window.current(), "storage", kept::catchUp);
        commands = new PracticeCommands(shell, practice, tree);
        answering = new AnswerCommands(practice);
        searches = new SearchPick(practice);
        handIn = new Command(isHomework ? "Hand in" : "Save my answers…", () -> HandIn.open(shell, practice))
                .shownWhen(() -> isHomework);

        TreeCanvas canvas = new TreeCanvas("practiceTree", theme, tree);
        // The focus stays in the answer's field.
        Dom.byId("practiceTree").addEventListener("mousedown", Event::preventDefault);
        canvas.onTap(tap -> {
            if (tap.count() == 2 && !tree.hover(tap.point())) {
                tree.resetView();
            } else {
                tree.release(1);
            }
        });
        new AnswerRow(practice, answering, this::commands);
        Controls controls = new Controls(practice.changed());
        controls.list("exercise", new TreePick(practice, shell.bench()));
        controls.button("another", commands.another);
        controls.button("code", askForCode());
        controls.list("practiceSearch", searches);
        controls.button("conventions", searches.conventions());
        controls.button("steps", commands.styles.get(0));
        controls.button("exam", commands.styles.get(1));
        controls.button("submit", isHomework ? handIn : answering.submit);
        controls.button("replay", commands.replay);
        controls.button("task", task());
        controls.button(
                "name",
                new Command("Your name", () -> HandIn.askForName(shell, practice, () -> {}))
                        .labelled(() -> practice.name().isBlank() ? "Your name…" : practice.name())
                        .shownWhen(() -> isHomework));
        controls.button(
                "onward", new Command("New exercise", commands.another::run).shownWhen(answering::hasQuizEnded));
        controls.follow(() -> practice.attempt().ifPresent(this::show));
    }

    /** All whose keys work. */
    public List<List<Command>> commands() {
        List<List<Command>> groups = new ArrayList<>(answering.groups());
        groups.add(List.of(isHomework ? new Command("Hand in", handIn::run).keys("menu ENTER") : answering.submit));
        groups.add(isHomework ? List.of() : commands.styles);
        return groups;
    }

    public List<List<Command>> menu() {
        List<Command> sheet = List.of(
                task(),
                Command.menu("Keys", answering::groups),
                Command.menu("View", () -> List.of(commands.views)),
                commands.again,
                handIn);
        return isHomework
                ? List.of(sheet)
                : List.of(List.of(commands.another, askForCode(), searches.asMenu(), searches.conventions()), sheet);
    }

    /** Whether a reload would lose answers. */
    public boolean isAtRisk() {
        return !kept.canStore() && !practice.unsaved().isEmpty();
    }

    /** Homework starts with her name, and then its task. */
    public void begin() {
        if (practice.name().isBlank()) {
            HandIn.askForName(shell, practice, task()::run);
        }
    }

    private Command task() {
        return new Command(
                "The task",
                () -> new Dialog("The task")
                        .saying(practice.rules() + ".")
                        .saying(practice.attempt()
                                .map(shown -> RulesInWords.of(
                                        practice.search(), shown.lesson().position()))
                                .orElse(""))
                        .saying(answering.exam().map(ExamAttempt::instructions).orElse(""))
                        .saying(Dom.isTouched() ? "" : "Type inf for ∞, <= for ≤ and >= for ≥.")
                        .open("Close"));
    }

    private Command askForCode() {
        return new Command("Type a code…", () -> {
            Form form = new Form("An exercise's code", "", "Open");
            Form.Field code = form.field(
                    "Code",
                    "As on a worksheet, such as 7/hard",
                    practice.exercise().map(Exercise::code).orElse(""));
            shell.fillIn(form, () -> practice.openCode(code.text()));
        });
    }

    private void show(Attempt attempt) {
        tree.show(attempt);
        Dom.byId("practiceTree").setAttribute("aria-label", tree.description());
        Message said = attempt.message();
        message.show(said.headline(), said.detail());
        Dom.byId("answering")
                .withAttr("data-tone", Words.id(said.tone()))
                .withAttr("data-style", Words.id(attempt.style()));
        Dom.setText(Dom.byId("rules"), practice.rules());
        Dom.setText(Dom.byId("progress"), attempt.progress());
        Dom.show(Dom.byId("unkept"), !kept.canStore());
    }
}
