package org.plyscope.desktop.play;

import java.awt.KeyboardFocusManager;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.JToggleButton;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.plyscope.app.model.Command;
import org.plyscope.app.model.SaveFile;
import org.plyscope.app.model.Work;
import org.plyscope.app.model.Workbench;
import org.plyscope.app.play.Advice;
import org.plyscope.app.play.GameTable;
import org.plyscope.app.play.MovePointer;
import org.plyscope.app.play.MoveRow;
import org.plyscope.app.play.PlayCommands;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.desktop.kit.DesktopShell;
import org.plyscope.desktop.kit.Mode;
import org.plyscope.desktop.kit.Sentences;
import org.plyscope.desktop.kit.Widgets;
import org.plyscope.search.Algorithm;
import org.plyscope.search.SearchPlan;
import org.plyscope.teach.play.Match;
import org.plyscope.teach.play.Searcher;
import org.plyscope.text.Words;

/** Puts the parts of Play together, and sets the pace of the computer's moves. */
public final class PlayMode implements Mode {
    /** Long enough to see one's own move land before the answer. */
    private static final int ANSWER_MILLIS = 350;
    /** Long enough to follow a game between two computers. */
    private static final int BETWEEN_COMPUTERS_MILLIS = 1300;

    private static final int PROGRESS_MILLIS = 400;

    private final Workbench bench;
    private final GameTable table;
    private final MovePointer pointer;
    private final BoardView board;
    private final PlayCommands commands;
    private final PlayToolbar toolbar;
    private final JPanel content =
            new JPanel(new MigLayout("insets 0, gap 0, fill", "[grow, fill][fill]", "[grow, fill][fill][fill]"));
    private final Sentences advice = new Sentences("Advice", 18);
    private final JButton challenge;
    private final JButton search;
    private final JToggleButton pause;
    private final Timer pace;
    private final Timer progress = new Timer(PROGRESS_MILLIS, event -> showProgress());
    private boolean isInFront;
    private @Nullable Match remarkedOn;

    public PlayMode(DesktopShell shell) {
        bench = shell.bench();
        table = new GameTable(bench.threads());
        pointer = new MovePointer(table);
        board = new BoardView(table, pointer);
        commands = new PlayCommands(shell, table, pointer, board::requestFocusInWindow);
        toolbar = new PlayToolbar(shell, table, commands, board::requestFocusInWindow);
        challenge = Widgets.prominent(Widgets.button(commands.challenge));
        search = Widgets.prominent(Widgets.button(commands.search));
        pause = Widgets.toggle("Pause", commands.pause);
        pace = new Timer(0, event -> table.think());
        pace.setRepeats(false);
        content.add(board, "wmin 0, hmin 0");
        content.add(new MovesPanel(table, commands.why), "w " + MoveRow.WIDTH + "!, hmin 0, wrap");
        content.add(new JSeparator(), "span, h 1!, wrap");
        content.add(foot(), "span, wmin 0");
        table.changed().listen(this::refresh);
        bench.changed().listen(() -> {
            if (isInFront) {
                toolbar.refresh();
            }
        });
    }

    @Override
    public JComponent toolbar() {
        return toolbar;
    }

    @Override
    public JComponent content() {
        return content;
    }

    @Override
    public List<List<Command>> commands() {
        return commands.groups(
                KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner() instanceof AbstractButton);
    }

    /** A game is not asked about when the window closes, but its board can be saved as a position. */
    @Override
    public Optional<Work> work() {
        Match match = table.match();
        String moves = match.moves().stream()
                .map(move -> move.mover() + " " + move.phrase())
                .collect(Collectors.joining(", "));
        Lesson board = Lesson.of(Searcher.rootAt(match.position()), SearchPlan.of(Algorithm.ALPHABETA))
                .titled(
                        "A game after " + Words.count(match.moves().size(), "move", "moves"),
                        moves.isEmpty() ? "" : "The moves: " + moves + ".");
        return Optional.of(new Work(
                "this board",
                "game.txt",
                SaveFile.ofRead(null),
                match,
                () -> LessonWriter.write(board),
                "It opens in Watch, and Shift+N in Play goes on from there."));
    }

    @Override
    public void shown() {

        isInFront = true;
        remarkedOn = null;
        table.changed().fire();
        board.requestFocusInWindow();
    }

    /** Nothing moves while the user looks elsewhere. */
    @Override
    public void hidden() {
        isInFront = false;
        pace.stop();
        table.thinker().cancel();
    }

    private JPanel foot() {
        JPanel foot = new JPanel(new MigLayout("insets 4 16 8 14, gap 6 2, fillx, hidemode 3, nogrid"));
        foot.add(advice, "h 60!, growx, wmin 0, wrap");
        for (AbstractButton button : List.of(
                Widgets.button(commands.newGame),
                Widgets.button(commands.takeBack),
                Widgets.toggle("Hints", commands.hints),
                Widgets.button(commands.why),
                pause,
                challenge,
                search)) {
            // After a click, Enter should still play on the board.
            button.setRequestFocusEnabled(false);
            foot.add(button, "h 30!");
        }
        return foot;
    }

    private void refresh() {
        // A remark on Watch's search, or on a save, would be untrue of this game.
        if (isInFront && !table.match().equals(remarkedOn)) {
            remarkedOn = table.match();
            bench.dropRemark();
        }
        sayAdvice();
        commands().forEach(group -> group.forEach(Command::refresh));
        challenge.setVisible(commands.challenge.isPossible());
        search.setVisible(commands.search.isPossible());
        pause.setVisible(!table.hasHuman() || table.isPaused());
        pace.setInitialDelay(table.hasHuman() ? ANSWER_MILLIS : BETWEEN_COMPUTERS_MILLIS);
        Widgets.runWhile(pace, isInFront && table.awaitsComputer());
        Widgets.runWhile(progress, table.thinker().isBusy());
    }

    /** A search that takes more than a moment can be stopped. */
    private void showProgress() {
        sayAdvice();
        pause.setVisible(true);
    }

    private void sayAdvice() {
        Advice said = Advice.of(table, pointer);
        advice.show(said.headline(), said.detail());
    }
}
