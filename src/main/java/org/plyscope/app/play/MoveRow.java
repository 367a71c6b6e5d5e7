package org.plyscope.app.play;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plyscope.catalog.Games;
import org.plyscope.teach.play.Move;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;

/** A line of the move list, with a small picture of the board after the move. */
public record MoveRow(int index, Move move, String mistake) {
    public static final double WIDTH = 330;

    private static final double PADDING = 7;
    private static final double PICTURE = 44;
    private static final double TEXT_LEFT = PICTURE + 26;
    private static final double TEXT_WIDTH = WIDTH - TEXT_LEFT - 16;
    private static final double LINE = 18;

    private record Line(String text, TextStyle type) {}

    public static List<MoveRow> of(GameTable table) {
        List<Move> moves = table.match().moves();
        Map<Integer, String> mistakes = new HashMap<>();
        table.analysis()
                .review()
                .ifPresent(review -> review.mistakes()
                        .forEach(found -> mistakes.put(found.index(), "Mistake: " + found.text() + ".")));
        return IntStream.range(0, moves.size())
                .mapToObj(index -> new MoveRow(index, moves.get(index), mistakes.getOrDefault(index, "")))
                .toList();
    }

    public double height() {
        return Math.max(PICTURE, lines().size() * LINE) + 2 * PADDING;
    }

    public void paint(Pen pen, double width, boolean isSelected) {
        double height = height();
        pen.block(0, 0, width, height, isSelected ? Ink.PATH_TINT : Ink.PAPER);
        if (isSelected) {
            pen.block(0, 0, 3, height, Ink.PATH);
        }
        Games.of(move.before())
                .picture(move.before().play(move.move()), move.move())
                .paint(pen, new Rect(14, PADDING, PICTURE, PICTURE));
        List<Line> lines = lines();
        double top = (height - lines.size() * LINE) / 2;
        for (int i = 0; i < lines.size(); i++) {
            pen.left(lines.get(i).text, TEXT_LEFT, top + (i + 0.5) * LINE, lines.get(i).type, TEXT_WIDTH);
        }
    }

    /** What a screen reader says. */
    public String words() {
        return lines().stream().map(Line::text).collect(Collectors.joining(" "));
    }

    private List<Line> lines() {
        return Stream.of(
                        new Line((index + 1) + ". " + move.sentence(), TextStyle.bold(14, Ink.TEXT)),
                        new Line(move.reason(), TextStyle.plain(13, Ink.TEXT)),
                        new Line(mistake, TextStyle.bold(13, Ink.PRUNED)))
                .flatMap(part -> part.type.wrap(part.text, TEXT_WIDTH).stream().map(text -> new Line(text, part.type)))
                .toList();
    }
}
