package org.plyscope.app.play;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.plyscope.app.model.Threads;
import org.plyscope.catalog.kind.BoardKind.Opening;
import org.plyscope.game.BoardGame;
import org.plyscope.teach.play.Move;

/** A table whose background work waits until the test lets it run. */
final class Sitting {
    private final Queue<Runnable> background = new ArrayDeque<>();
    private final Queue<Runnable> foreground = new ArrayDeque<>();

    final GameTable table = new GameTable(new Threads(background::add, foreground::add));
    final MovePointer pointer = new MovePointer(table);

    /** Finishes the background work, but leaves its results on their way. */
    void work() {
        while (!background.isEmpty()) {
            background.remove().run();
        }
    }

    /** Lets everything happen that would, until a person has to act. */
    void settle() {
        do {
            table.think();
            work();
            while (!foreground.isEmpty()) {
                foreground.remove().run();
            }
        } while (table.awaitsComputer() || !background.isEmpty());
    }

    void play(String... moves) {
        for (String move : moves) {
            table.play(move);
            settle();
        }
    }

    void type(String digits) {
        digits.chars().forEach(digit -> pointer.type(digit - '0'));
    }

    void open(BoardGame position) {
        table.open(new Opening("A test", position));
    }

    List<String> moves() {
        return table.match().moves().stream().map(Move::name).toList();
    }

    String advice() {
        Advice advice = Advice.of(table, pointer);
        return advice.headline() + " " + advice.detail();
    }
}
