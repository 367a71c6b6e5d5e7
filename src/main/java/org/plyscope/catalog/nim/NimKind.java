package org.plyscope.catalog.nim;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.plyscope.catalog.kind.BoardKind;
import org.plyscope.catalog.kind.MoveEntry;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Mark;
import org.plyscope.game.Nim;
import org.plyscope.game.Position;
import org.plyscope.input.Options;
import org.plyscope.input.ParsedPosition;
import org.plyscope.input.Source;
import org.plyscope.input.board.BoardOptions;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;
import org.plyscope.view.look.BoardPicture;

/** Nim, in which whoever takes the last object wins, or loses. */
public record NimKind(String id, String title, boolean isMisere) implements BoardKind {
    public static final NimKind USUAL = new NimKind("nim", "Nim", false);
    public static final NimKind MISERE = new NimKind("nim-misere", "Misère Nim", true);

    private static final List<Integer> START = List.of(3, 4, 5);

    @Override
    public boolean holds(Position position) {
        return position instanceof Nim nim && nim.isMisere() == isMisere;
    }

    @Override
    public ParsedPosition read(Source source, Options options) {
        BoardOptions given = new BoardOptions(options);
        List<Integer> heaps = source.is("start") ? START : heaps(source.afterLabel());
        return given.applyTo(
                nim(heaps, Objects.requireNonNullElse(given.mover(), Mark.X)),
                (isMisere ? "misère Nim with " : "Nim with ") + Words.count(heaps.size(), "heap", "heaps"),
                "");
    }

    @Override
    public String write(Position position) {
        return position.toString();
    }

    @Override
    public List<String> lines(Position position) {
        return List.of("Heaps: " + position);
    }

    @Override
    public BoardPicture picture(BoardGame board, int lastMove) {
        return new NimPicture((Nim) board, lastMove);
    }

    @Override
    public MoveEntry moveEntry(BoardGame board) {
        return new HeapEntry((Nim) board);
    }

    @Override
    public String goal() {
        return "Take as many as you like from one heap. Whoever takes the last object "
                + (isMisere ? "loses." : "wins.");
    }

    @Override
    public List<Opening> openings() {
        return List.of(new Opening(title + ", 3 4 5", nim(START, Mark.X)));
    }

    @Override
    public Optional<Opening> blank() {
        return isMisere ? Optional.empty() : Optional.of(new Opening("New Nim", nim(START, Mark.X)));
    }

    @Override
    public BoardGame withMover(BoardGame board, Mark mover) {
        return nim(((Nim) board).heaps(), mover);
    }

    @Override
    public String movesExplained() {
        return "In this verdict, move 1-2 takes 2 from the first heap.";
    }

    @Override
    public List<Numbering> numberings() {
        return List.of(
                new Numbering("a heap from 0 and a count", (board, move) -> Nim.heapOf(move) + " " + Nim.countOf(move)),
                new Numbering("a count and a heap from 0", (board, move) -> Nim.countOf(move) + " " + Nim.heapOf(move)),
                new Numbering("the count taken", (board, move) -> String.valueOf(Nim.countOf(move))));
    }

    @Override
    public List<CellOrder> cellOrders(List<String> cells, int lists) {
        return cells.stream().allMatch(heap -> heap.matches("\\d{1,2}"))
                ? List.of(new CellOrder("Nim's heaps", heaps -> String.join(" ", heaps)))
                : List.of();
    }

    private Nim nim(List<Integer> heaps, Mark mover) {
        return Nim.of(heaps, mover).withMisere(isMisere);
    }

    private static List<Integer> heaps(Source source) {
        List<Integer> heaps = new ArrayList<>();
        String text = source.withoutComments();
        for (Matcher word = Pattern.compile("[^\\s,;\\[\\](){}\"']+").matcher(text); word.find(); ) {
            if (!word.group().matches("\\d{1,2}") || heaps.size() == Nim.MAX_HEAPS) {
                throw source.error(
                        source.start() + word.start(),
                        "Nim takes up to " + Nim.MAX_HEAPS + " heaps of 0 to " + Nim.MAX_OBJECTS
                                + " objects, such as 3 4 5");
            }
            heaps.add(Integer.valueOf(word.group()));
        }
        InputException.refuseIf(
                text.matches("(?s).*[\\[({].*[\\[({].*"), "Nim's heaps are one flat list, such as 3 4 5");
        return heaps;
    }

    @Override
    public Optional<String> nameOfARow() {
        return isMisere ? Optional.empty() : Optional.of("Heaps of Nim");
    }
}
