package org.plyscope.desktop.practice;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.plyscope.app.model.Command;
import org.plyscope.app.model.Notice;
import org.plyscope.app.model.SaveFile;
import org.plyscope.app.model.Work;
import org.plyscope.app.practice.AnswerCommands;
import org.plyscope.app.practice.Attempt;
import org.plyscope.app.practice.Message;
import org.plyscope.app.practice.Practice;
import org.plyscope.app.practice.PracticeCommands;
import org.plyscope.app.practice.PracticeTree;
import org.plyscope.desktop.kit.DesktopShell;
import org.plyscope.desktop.kit.Mode;
import org.plyscope.desktop.kit.NoticeBar;
import org.plyscope.desktop.kit.Sentences;
import org.plyscope.desktop.kit.TintedBar;
import org.plyscope.desktop.kit.TreeCanvas;
import org.plyscope.desktop.kit.Widgets;
import org.plyscope.teach.practice.SavedPractice;
import org.plyscope.teach.practice.Style;
import org.plyscope.view.pen.Ink;

/** Puts the parts of Practice together: the rules on top, the tree, and under it the message and the answer. */
public final class PracticeMode implements Mode {

    private final DesktopShell shell;
    private final Practice practice;
    private final PracticeTree tree = new PracticeTree();
    private final JPanel content =
            new JPanel(new MigLayout("insets 0, gap 0, fill, flowy, hidemode 3", "[grow, fill]"));
    private final JLabel rules = Widgets.literal(new JLabel());

    private final TintedBar foot = new TintedBar("insets 3 16 8 14, gap 0 2, fillx, flowy, hidemode 3");
    private final Sentences message = new Sentences("Practice message", 18);
    private final PracticeToolbar toolbar;
    private final AnswerCommands answering;
    private final AnswerRow answers;
    private final AnswerField name =
            new AnswerField("Name", "Your name", "It is saved with your answers, for whoever marks them", 150);
    private final PracticeCommands commands;

    private boolean isInFront;

    public PracticeMode(DesktopShell shell) {
        this.shell = shell;
        practice = new Practice(shell.bench(), () -> ThreadLocalRandom.current().nextInt(1, Practice.SEEDS));
        commands = new PracticeCommands(shell, practice, tree);
        toolbar = new PracticeToolbar(practice, shell.bench(), commands.another);
        answering = new AnswerCommands(practice);
        answers = new AnswerRow(practice, answering, commands);
        name.bind("ENTER", () -> practice.attempt().ifPresent(answers::focus));
        Widgets.onChange(name.field, () -> {
            if (!name.text().equals(practice.name()) && name.field.isFocusOwner()) {
                practice.setName(name.text());
            }
        });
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
        List<List<Command>> groups = new ArrayList<>(List.of(commands.styles, commands.general, toolbar.commands()));
        groups.add(practice.style() == Style.EXAM ? List.of(answering.submit) : List.of());
        groups.addAll(answering.groups());
        groups.add(commands.views);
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
    public void resume(SavedPractice answers, SaveFile file, Runnable ready) {
        practice.resume(answers, file, ready);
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
        for (Command style : commands.styles) {
            head.add(Widgets.tab(style), "h 28!");
        }
        rules.setName("Rules");
        head.add(name, "gapleft 20");
        head.add(rules, "gapleft 20:20:push, wmin 0");

        foot.add(message, "growx, h 84!, wmin 0");
        foot.add(answers.component(), "growx, h 30!, wmin 0");
        content.add(head, "wmin 0");
        content.add(new NoticeBar("Practice notice", practice), "wmin 0");
        content.add(new TreeCanvas("Practice tree", tree), "push, grow, wmin 0, hmin 0");
        content.add(foot, "wmin 0");
    }

    private void refresh() {
        shell.retitle();
        if (isInFront) {
            shell.bench().dropRemark();
        }
        toolbar.refresh();
        commands().forEach(group -> group.forEach(Command::refresh));
        rules.setText(practice.isBusy() ? "Preparing…" : practice.rules());

        if (!name.field.isFocusOwner()) {
            name.field.setText(practice.name());
        }
        answers.component().setVisible(practice.attempt().isPresent());
        practice.attempt().ifPresent(this::show);
    }

    private void show(Attempt attempt) {
        tree.show(attempt);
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
                && !name.field.isFocusOwner()
                && !(toolbar.isTypingCode()
                        && practice.notice().filter(Notice::isProblem).isPresent());
        answers.show(attempt);
        if (takesFocus) {
            answers.focus(attempt);
        }
    }
}
