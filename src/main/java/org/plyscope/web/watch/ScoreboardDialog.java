package org.plyscope.web.watch;

import org.plyscope.app.model.Scoreboard;
import org.plyscope.app.model.Shell;
import org.plyscope.app.model.Workbench;
import org.plyscope.text.Words;
import org.plyscope.web.kit.Dialog;
import org.plyscope.web.kit.Dom;
import org.teavm.jso.dom.html.HTMLElement;

/** All searches on the open position, with their nodes and leaves. Each name is a button that opens its search. */
final class ScoreboardDialog {
    private ScoreboardDialog() {}

    static void open(Shell shell) {
        Workbench bench = shell.bench();
        Scoreboard board = new Scoreboard(bench.lesson(), bench.threads());
        Dialog dialog = new Dialog("Scoreboard: " + bench.document().name());
        HTMLElement table = Dom.add(dialog.body(), "table", "");
        HTMLElement summary = Dom.add(dialog.body(), "p", "Counting…");
        board.worker().changed().listen(() -> {
            long most =
                    board.rows().stream().mapToLong(Scoreboard.Row::nodes).max().orElse(1);
            table.clear();
            for (Scoreboard.Row row : board.rows()) {
                HTMLElement line = Dom.add(table, "tr", "");
                Dom.on(
                        Dom.add(
                                Dom.add(line, "th", ""),
                                "button",
                                row.plan().algorithm().title()),
                        "click",
                        () -> {
                            dialog.close();
                            bench.change(bench.lesson().withSearch(row.plan()).atStep(0));
                        });
                HTMLElement counts = Dom.add(
                        line,
                        "td",
                        row.refusal().isEmpty()
                                ? Words.nodes(row.nodes()) + ", " + Words.count(row.leaves(), "leaf", "leaves")
                                : row.refusal());
                Dom.add(counts, "i", "").getStyle().setProperty("width", 100.0 * row.nodes() / Math.max(1, most) + "%");
            }
            Dom.setText(summary, board.summary());
        });
        dialog.open("Close");
        board.start();
    }
}
