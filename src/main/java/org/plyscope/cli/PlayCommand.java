package org.plyscope.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.plyscope.catalog.Games;
import org.plyscope.catalog.kind.GameKind;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Mark;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.search.Budget;
import org.plyscope.teach.play.Computer;
import org.plyscope.teach.play.Contestant;
import org.plyscope.teach.play.Match;
import org.plyscope.teach.play.MonteCarloPlayer;
import org.plyscope.teach.play.Move;
import org.plyscope.teach.play.MoveNames;
import org.plyscope.teach.play.Review;
import org.plyscope.teach.play.Searcher;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code play} command. */
@Command(name = "play", description = "Play a board game in the terminal, or watch two players.")
final class PlayCommand extends PositionCommand {
    @Parameters(arity = "0..1", paramLabel = "INPUT", description = INPUT + " Default: start.")
    private String input = "start";

    @Option(
            names = "--x",
            paramLabel = "PLAYER",
            description = "Who plays X: human (default), rules, a list such as list:0,8,6, or a search's name.")
    private String x = "human";

    @Option(names = "--o", paramLabel = "PLAYER", description = "Who plays O (default: alphabeta).")
    private String o = "alphabeta";

    @Option(names = "--json", description = "Print only the moves and the winner, as JSON.")
    private boolean json;

    PlayCommand(Terminal terminal) {
        super(terminal, List.of(Flag.TUNING, Flag.MONTE_CARLO));
    }

    @Override
    public Integer call() throws IOException {
        Map<Mark, Contestant> players = new EnumMap<>(Map.of(Mark.X, Contestant.parse(x), Mark.O, Contestant.parse(o)));
        boolean hasHuman = players.containsValue(new Contestant.Human());
        if (hasHuman && input.equals("-")) {
            throw new InputException(
                    "standard input cannot hold both the position and a human's moves; give the position as text or in a file");
        }
        InputException.refuseIf(
                rules().isPresent(), "play needs one of Plyscope's own board games, and cannot take --rules");
        Lesson lesson = terminal.load(input, options().and(searchesOf(players)));
        if (!(lesson.position() instanceof BoardGame start)) {
            List<String> boards = Games.boards().stream().map(GameKind::id).toList();
            throw new InputException("play needs a board game (" + Words.either(boards) + "), not a tree");
        }
        Match opening = lesson.given().has(Key.QUICK_WINS) ? Match.from(start, start.quickWins()) : Match.from(start);
        players.replaceAll((mark, player) -> fitted(player, opening.position(), lesson.given()));

        // Beside JSON, only a human needs to see the game.
        PrintWriter screen = !json ? terminal.out() : hasHuman ? terminal.err() : new PrintWriter(Writer.nullWriter());
        Match match = playOut(opening, players, screen);
        screen.println(match.isOver() ? match.result() : "The input ended before the game did.");
        screen.flush();
        if (json) {
            terminal.out().println(json(match).object);
        } else if (match.isOver() && !match.moves().isEmpty()) {
            Review.of(match, new Budget()).sentences().forEach(screen::println);
        }
        return 0;
    }

    /** Plays until the game or the input ends. */
    private Match playOut(Match opening, Map<Mark, Contestant> players, PrintWriter screen) throws IOException {
        BufferedReader keyboard = terminal.in().lines();
        Match match = opening;
        show(match, screen);
        while (!match.isOver()) {
            BoardGame board = match.position();
            Optional<Move> move = players.get(board.mover()) instanceof Computer computer
                    ? Optional.of(terminal.withProgress(computer.title(), budget -> computer.choose(board, budget)))
                    : ask(board, keyboard, screen);
            if (move.isEmpty()) {
                break;
            }
            match = match.play(move.get());
            screen.println((move.get().sentence() + " " + move.get().reason()).strip());
            show(match, screen);
        }
        return match;
    }

    /** Asks until the answer is a legal move, or the input ends. */
    private static Optional<Move> ask(BoardGame board, BufferedReader keyboard, PrintWriter screen) throws IOException {
        while (true) {
            screen.println(board.mover() + " to move. Type " + MoveNames.form(board) + ":");
            screen.flush();
            String line = keyboard.readLine();
            if (line == null) {
                return Optional.empty();
            }
            try {
                return Optional.of(Move.byHuman(board, MoveNames.read(board, line.replace("\ufeff", ""))));
            } catch (InputException refused) {
                screen.println(refused.getMessage());
            }
        }
    }

    private static void show(Match match, PrintWriter screen) {
        match.game().lines(match.position()).forEach(screen::println);
        screen.println();
        screen.flush();
    }

    /** Names the players' searches as the two sides of a comparison, so that a convention neither follows is refused. */
    private static Options searchesOf(Map<Mark, Contestant> players) {
        Options searches = Options.NONE;
        for (Contestant player : players.values()) {
            Options search = player instanceof Searcher searcher
                    ? Options.NONE.set(Key.ALGORITHM, searcher.plan().algorithm())
                    : Options.NONE.set(Key.MONTE_CARLO, player instanceof MonteCarloPlayer ? true : null);
            if (search.namesASearch() && !search.equals(searches)) {
                searches = searches.namesASearch() ? searches.set(Key.WITH, search) : search;
            }
        }
        return searches;
    }

    private static Contestant fitted(Contestant player, BoardGame game, Options options) {
        Contestant fitted = player instanceof Searcher searcher
                ? new Searcher(options.planFor(searcher.plan().algorithm()))
                : player instanceof MonteCarloPlayer ? new MonteCarloPlayer(options.monteCarlo()) : player;
        fitted.checkFits(game);
        return fitted;
    }

    private static Json json(Match match) {
        Json result = new Json()
                .put("moves", match.moves().stream().map(Move::name).toList())
                .put("winner", match.winner().map(Words::id).orElse(null));
        // Without this key, a game that was broken off would pass for a draw.
        return match.isOver() ? result : result.put("unfinished", true);
    }
}
