package org.plyscope.desktop.play;

import java.awt.EventQueue;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;
import org.plyscope.app.model.Command;
import org.plyscope.app.play.GameTable;
import org.plyscope.app.play.Openings;
import org.plyscope.app.play.PlayCommands;
import org.plyscope.app.play.Seats;
import org.plyscope.catalog.kind.BoardKind.Opening;
import org.plyscope.catalog.lesson.Searches;
import org.plyscope.desktop.kit.Choice;
import org.plyscope.desktop.kit.DesktopShell;
import org.plyscope.desktop.kit.FormDialog;
import org.plyscope.desktop.kit.Widgets;
import org.plyscope.game.Mark;
import org.plyscope.search.SearchPlan;
import org.plyscope.teach.play.Contestant;
import org.plyscope.teach.play.MonteCarloPlayer;
import org.plyscope.teach.play.MoveList;
import org.plyscope.teach.play.MoveNames;
import org.plyscope.teach.play.Searcher;
import org.plyscope.text.Words;

/** The game, the two players, who starts, and the options. */
final class PlayToolbar extends JPanel {
    private static final int MOST_DEPTH = 6;
    /** The entry that asks for a list. */
    private static final Contestant NEW_LIST = new MoveList(List.of());

    private final DesktopShell shell;
    private final GameTable table;
    private final Choice<Opening> games;
    private final Choice<Mark> first;
    private final EnumMap<Mark, Choice<Contestant>> players = new EnumMap<>(Mark.class);

    /** After each choice, {@code done} hands the focus back to the board. */
    PlayToolbar(DesktopShell shell, GameTable table, PlayCommands commands, Runnable done) {
        super(new MigLayout("insets 0, gap 6, nogrid, aligny center"));
        this.shell = shell;
        this.table = table;
        games = new Choice<>("Game", "The game to play, or the position open in Watch", Opening::title, opening -> {
            if (!opening.equals(table.opening())) {
                table.open(opening);
            }
            done.run();
        });
        games.setPrototypeDisplayValue(Openings.STANDARD.get(1));
        add(games, "wmin pref");
        for (Mark side : Mark.values()) {
            Choice<Contestant> choice = new Choice<>(
                    "Player " + side,
                    "Who plays " + side + ". A new player takes over the game as it stands",
                    player -> player.equals(NEW_LIST) ? "A list of moves…" : player.title(),
                    player -> {
                        seat(side, player);
                        done.run();
                    });
            choice.groupBy(player -> player instanceof Searcher searcher
                    ? Searches.groupOf(searcher.plan().algorithm())
                    : player instanceof MonteCarloPlayer ? Searches.MORE : "");
            players.put(side, choice);
            JLabel label = Widgets.caption(side.name());
            label.setLabelFor(choice);
            add(label, "gapleft 10");
            add(choice, "wmin 90, wmax 230");
        }
        first = new Choice<>("Who starts", "Start a new game with this side first", side -> side + " starts", side -> {
            if (side != table.first()) {
                table.startWith(side);
            }
            done.run();
        });
        add(first, "gapleft 10, wmin pref");
        add(Widgets.dropDown("Options", "Quick wins, how far the searches look, and more", menu -> {
            Widgets.addGroup(menu, List.of(commands.quickWins));
            menu.add(Widgets.menu("Depth of the searches", this::fillDepths));
            Widgets.addGroup(menu, List.of(commands.swap, commands.fromWatch));
        }));
        table.changed().listen(this::refresh);
    }

    void refresh() {
        games.show(
                Stream.of(
                                Openings.STANDARD.stream(),
                                Stream.of(table.opening()),
                                Openings.of(shell.bench().document()).stream())
                        .flatMap(Function.identity())
                        .distinct()
                        .toList(),
                table.opening());
        first.show(List.of(Mark.values()), table.first());
        players.forEach((side, choice) -> choice.show(candidates(table.player(side)), table.player(side)));
    }

    private List<Contestant> candidates(Contestant seated) {
        List<Contestant> all = new ArrayList<>(List.of(Seats.HUMAN, Seats.RULES));
        if (seated instanceof MoveList) {
            all.add(seated);
        }
        all.add(NEW_LIST);
        Searches.onBoards().stream()
                .sorted(Searches.LISTED)
                .forEach(algorithm -> all.add(new Searcher(SearchPlan.of(algorithm))));
        all.add(Seats.MONTE_CARLO);
        all.removeIf(player -> !Seats.fits(player, table.position()));
        return all;
    }

    private void seat(Mark side, Contestant player) {
        if (player.equals(NEW_LIST)) {
            // The drop-down list must close before a dialog opens.
            EventQueue.invokeLater(() -> askForList(side));
        } else {
            table.seat(side, player);
        }
    }

    private void askForList(Mark side) {
        FormDialog form = new FormDialog(shell.frame())
                .about(side + " plays the first free move of the list. A move is " + MoveNames.form(table.position())
                        + ".");
        JTextField moves = form.field(
                "Moves",
                "With commas between them",
                table.player(side) instanceof MoveList list ? String.join(", ", list.names()) : "");
        form.ask("A list of moves", "Play", () -> {
            Contestant list = Contestant.parse("list:" + moves.getText());
            list.checkFits(table.position());
            table.seat(side, list);
        });
        refresh();
    }

    private void fillDepths(JPopupMenu menu) {
        Widgets.addGroup(menu, List.of(depth("As far as they get in a moment", SearchPlan.NO_DEPTH)));
        Widgets.addGroup(
                menu,
                IntStream.rangeClosed(1, MOST_DEPTH)
                        .mapToObj(plies -> depth(Words.count(plies, "move", "moves") + " ahead", plies))
                        .toList());
    }

    private Command depth(String name, int plies) {
        return new Command(name, () -> table.setDepth(plies)).ticked(() -> table.depth() == plies);
    }
}
