package org.plyscope.app.play;

import java.util.List;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import org.plyscope.app.model.Command;
import org.plyscope.app.model.Notice;
import org.plyscope.app.model.Shell;
import org.plyscope.game.BoardGame;
import org.plyscope.teach.play.Move;

/** All that can be done in Play by menu, button or key, but for typing a move. */
public final class PlayCommands {
    public final Command newGame;
    public final Command takeBack;
    public final Command hints;
    public final Command pause;
    public final Command why;
    public final Command search;
    public final Command challenge;
    public final Command quickWins;
    public final Command swap;
    public final Command fromWatch;

    private final Shell shell;
    private final GameTable table;
    private final List<Command> browsing;
    private final List<Command> arrows;
    private final Command enter;
    private final Command forget;

    public PlayCommands(Shell shell, GameTable table, MovePointer pointer, Runnable focusBoard) {
        this.shell = shell;
        this.table = table;
        newGame = new Command("New game", table::newGame)
                .keys("menu G")
                .tip("Start again with the same players (" + Command.MENU_KEY + "G)");
        fromWatch = new Command("New game from the position in Watch", this::startFromWatch).keys("menu shift G");
        challenge = new Command("Play against alpha-beta", this::challengeSearch)
                .when(() -> Advice.outgrownRules(table).isPresent())
                .tip("Start a new game, with a search in place of the rules of thumb");
        takeBack = new Command("Take back", table::takeBack)
                .when(table::canTakeBack)
                .keys("BACK_SPACE", "menu Z")
                .tip("Go back to your last turn (Backspace)");
        pause = new Command("Pause the computer", () -> table.setPaused(!table.isPaused()))
                .when(() -> !table.match().isOver() && !table.isHumansTurn())
                .ticked(table::isPaused)
                .keys("SPACE")
                .tip("Stop the computer, or let it go on (Space)");
        hints = new Command("Hints", table::toggleHints)
                .ticked(table::wantsHints)
                .keys("H")
                .tip("Show what each move leads to with best play (H)");
        why = new Command("Why this move?", this::explain)
                .when(() -> table.inQuestion().isPresent())
                .keys("Y")
                .tip("Show what is behind the move that is marked in the list (Y)");
        search = new Command("Watch a search of that position", this::watch)
                .when(() -> table.picked().isPresent() && moveInQuestion().search() == null)
                .keys("shift Y")
                .tip("Open alpha-beta on the position before this move (Shift+Y)");
        quickWins = new Command("Quick wins: a nearer win scores more", table::toggleQuickWins)
                .when(() -> !table.position().countsPoints())
                .ticked(() -> table.position().quickWins());
        swap = new Command("Swap the players", table::swapSides);
        browsing = List.of(
                browse("Earlier move in the list", -1, "PAGE_UP"), browse("Later move in the list", 1, "PAGE_DOWN"));
        arrows = List.of(
                arrow("Point left", "LEFT", () -> pointer.shift(-1, 0), focusBoard),
                arrow("Point right", "RIGHT", () -> pointer.shift(1, 0), focusBoard),
                arrow("Point up", "UP", () -> pointer.shift(0, -1), focusBoard),
                arrow("Point down", "DOWN", () -> pointer.shift(0, 1), focusBoard));
        enter = arrow("Play the move pointed at", "ENTER", pointer::enter, focusBoard);
        forget = new Command("Stop pointing", pointer::clear)
                .when(() -> pointer.move().isPresent())
                .keys("ESCAPE");
    }

    /** Enter belongs to a button that has the focus. */
    public List<List<Command>> groups(boolean isOnButton) {
        return List.of(
                List.of(newGame, fromWatch, challenge),
                List.of(takeBack, pause, hints),
                Stream.concat(Stream.of(why, search), browsing.stream()).toList(),
                List.of(swap, quickWins),
                Stream.concat(arrows.stream(), isOnButton ? Stream.of(forget) : Stream.of(enter, forget))
                        .toList());
    }

    private Command arrow(String name, String key, Runnable action, Runnable focusBoard) {
        return new Command(name, () -> {
                    focusBoard.run();
                    action.run();
                })
                .when(() -> !table.match().isOver())
                .keys(key);
    }

    private Command browse(String name, int step, String key) {
        IntSupplier target =
                () -> table.inQuestion().orElse(table.match().moves().size()) + step;
        return new Command(name, () -> table.pick(target.getAsInt()))
                .when(() -> target.getAsInt() >= 0
                        && target.getAsInt() < table.match().moves().size())
                .keys(key);
    }

    private void startFromWatch() {
        Openings.of(shell.bench().document())
                .ifPresentOrElse(
                        table::open,
                        () -> table.refuse(
                                shell.bench().lesson().position() instanceof BoardGame
                                        ? "The game in Watch is already over."
                                        : "Watch shows a typed tree, and only a board game can be played."));
    }

    private void challengeSearch() {
        table.seat(Advice.outgrownRules(table).orElseThrow(), Seats.SEARCH);
        table.newGame();
    }

    private Move moveInQuestion() {
        return table.match().moves().get(table.inQuestion().orElseThrow());
    }

    /** Picking a move shows its reason, and offers a search if there was none. */
    private void explain() {
        if (moveInQuestion().search() == null) {
            table.pick(table.inQuestion().orElseThrow());
        } else {
            watch();
        }
    }

    private void watch() {
        int index = table.inQuestion().orElseThrow();
        if (!table.hasHuman()) {
            table.pick(index);
        }
        shell.watch(WhyThisMove.lessonFor(table.match(), index));
        shell.bench().then(head -> {
            head.goTo(head.length());
            String kept =
                    shell.bench().notice().map(notice -> " " + notice.text()).orElse("");
            shell.bench()
                    .tell(Notice.info(
                            WhyThisMove.otherMoves(head.replay().searches().get(0)) + " "
                                    + head.replay().introduction().note() + kept));
        });
    }
}
