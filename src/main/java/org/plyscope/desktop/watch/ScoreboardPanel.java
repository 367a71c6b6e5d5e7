package org.plyscope.desktop.watch;

import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.plyscope.app.model.Command;
import org.plyscope.app.model.Scoreboard;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.Searches;
import org.plyscope.desktop.kit.DesktopShell;
import org.plyscope.desktop.kit.Painted;
import org.plyscope.desktop.kit.Sentences;
import org.plyscope.desktop.kit.Widgets;
import org.plyscope.search.Algorithm;
import org.plyscope.text.Words;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;

/** All searches on the open position, as bars of nodes and leaves. Each name is a button that opens its search. */
final class ScoreboardPanel extends JPanel {

    private final Scoreboard board;
    private final Sentences summary = new Sentences("Best case", 14);

    private ScoreboardPanel(DesktopShell shell) {
        super(new MigLayout("insets 14, gap 12 5, fill, wrap 2", "[fill][grow, fill, 300:520:]"));
        Lesson lesson = shell.bench().lesson();
        board = new Scoreboard(lesson, shell.bench().threads());
        for (Algorithm algorithm : Searches.agreeingOn(lesson.position())) {
            Command open = new Command(algorithm.title(), () -> {
                SwingUtilities.getWindowAncestor(this).dispose();
                shell.bench()
                        .change(shell.bench()
                                .lesson()
                                .withSearch(board.plan(algorithm))
                                .atStep(0));
            });
            JButton button = Widgets.button(open.tip("Step through this search"));
            button.setHorizontalAlignment(SwingConstants.LEADING);
            add(algorithm == lesson.search().algorithm() && lesson.isDepthFirst() ? Widgets.prominent(button) : button);
            add(new Bars(algorithm), "h 38!");
        }
        add(summary, "span, h 62!");
        board.worker().changed().listen(this::refresh);
    }

    static void open(DesktopShell shell) {
        ScoreboardPanel panel = new ScoreboardPanel(shell);
        Lesson lesson = shell.bench().lesson();
        // The bars would be untrue of another position or other options, so the board closes when its own are gone.
        Runnable closeIfOutdated = () -> {
            Lesson now = shell.bench().lesson();
            if (!now.position().equals(lesson.position()) || !now.search().equals(lesson.search())) {
                SwingUtilities.getWindowAncestor(panel).dispose();
            }
        };
        Widgets.dialog(shell.frame(), "Scoreboard: " + shell.bench().document().name(), panel, () -> {
            panel.board.worker().cancel();
            shell.bench().changed().forget(closeIfOutdated);
        });
        shell.bench().changed().listen(closeIfOutdated);
        panel.board.start();
    }

    private void refresh() {
        summary.show(
                "Shorter is better. Click a search to step through it."
                        + (board.uniform().isPresent() ? " The mark is the best case." : ""),
                board.summary());
        repaint();
    }

    private final class Bars extends Painted {
        private static final double LABEL = 124;

        private final Algorithm algorithm;

        Bars(Algorithm algorithm) {
            super(algorithm.title() + "'s counts");
            this.algorithm = algorithm;
        }

        @Override
        protected void paint(Pen pen, double width, double height) {
            Scoreboard.Row row = board.rows().stream()
                    .filter(one -> one.plan().algorithm() == algorithm)
                    .findFirst()
                    .orElse(null);
            if (row == null || !row.refusal().isEmpty()) {
                String text = row == null ? "counting…" : row.refusal();
                pen.left(text, 0, height / 2, TextStyle.plain(12.5, Ink.MUTED), width);
                describe(text);
                return;
            }
            double unit = (width - LABEL)
                    / board.rows().stream()
                            .mapToLong(Scoreboard.Row::nodes)
                            .max()
                            .orElseThrow();
            String nodes = Words.nodes(row.nodes());
            String leaves = Words.count(row.leaves(), "leaf", "leaves");
            double best =
                    board.uniform().map(tree -> tree.bestCaseLeaves() * unit).orElse(0.0);
            bar(pen, 4, row.nodes() * unit, 0, Ink.SEARCHED, nodes);
            bar(pen, 20, row.leaves() * unit, best, Ink.MAX, leaves);
            if (board.uniform().isPresent()) {
                pen.line(best, 18, best, height, Ink.PAPER, 5);
                pen.line(best, 18, best, height, Ink.TEXT, 2);
            }
            describe(nodes + ", " + leaves);
        }

        private static void bar(Pen pen, double top, double length, double clearOf, Ink ink, String label) {
            pen.block(0, top, Math.max(1, length), 13, ink);
            pen.left(label, Math.max(length, clearOf) + 6, top + 6.5, TextStyle.plain(12.5, Ink.TEXT), LABEL - 6);
        }
    }
}
