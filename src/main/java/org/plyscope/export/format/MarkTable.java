package org.plyscope.export.format;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.PathIterator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.plyscope.view.pen.Pen;

/**
 * Many pictures, with each distinct mark and each distinct group of marks kept once. A search shows the same few boards
 * and nodes again and again, only in other places.
 */
public final class MarkTable {
    /** Spreads each number over all the bits of a fingerprint. */
    private static final long MIXER = 0x9E3779B97F4A7C15L;

    private final Map<Object, Integer> markNumbers = new HashMap<>();
    private final List<String> marks = new ArrayList<>();
    private final Map<List<Integer>, Integer> groupNumbers = new LinkedHashMap<>();
    private final Map<Object, Integer> parts = new HashMap<>();
    private final Map<Object, List<Integer>> innerParts = new HashMap<>();
    private final Pen pen = new RecordingCanvas(this).pen();
    private long letters;

    // The picture that is being painted, and its open group.
    private IntStream.Builder picture = IntStream.builder();
    private final List<Integer> members = new ArrayList<>();
    private double x;
    private double y;
    private boolean isInPart;

    /**
     * Paints a picture, and returns three numbers for each of its groups: which it is, and its x and y in tenths.
     */
    public int[] picture(Consumer<Pen> painting) {
        picture = IntStream.builder();
        painting.accept(pen);
        endGroup();
        return picture.build().toArray();
    }

    /** Marks that are made one after another from one origin are a group, and so is all of a part that may recur. */
    void add(Drawing.Mark mark, AffineTransform origin) {
        if (!isInPart && (x != origin.getTranslateX() || y != origin.getTranslateY())) {
            startGroup(origin);
        }
        members.add(numberOf(mark, AffineTransform.getTranslateInstance(-x, -y)));
    }

    /** A part that is known is not painted again. That saves most of the export's time. */
    void addOnce(Optional<Object> key, AffineTransform origin, Runnable painting) {
        if (isInPart) {
            addWithinPart(
                    key.map(inner -> List.of(inner, origin.getTranslateX() - x, origin.getTranslateY() - y)), painting);
            return;
        }
        startGroup(origin);
        Integer group = key.map(parts::get).orElse(null);
        if (group == null) {
            isInPart = true;
            painting.run();
            isInPart = false;
            group = numberOf(List.copyOf(members));
            members.clear();
            if (key.isPresent()) {
                parts.put(key.get(), group);
            }
        }
        place(group);
    }

    /** Such as a board, which stands on many cards. */
    private void addWithinPart(Optional<Object> key, Runnable painting) {
        List<Integer> known = key.map(innerParts::get).orElse(null);
        if (known != null) {
            members.addAll(known);
            return;
        }
        int start = members.size();
        painting.run();
        key.ifPresent(part -> innerParts.put(part, List.copyOf(members.subList(start, members.size()))));
    }

    private void startGroup(AffineTransform origin) {
        endGroup();
        x = origin.getTranslateX();
        y = origin.getTranslateY();
    }

    private void endGroup() {
        if (!members.isEmpty()) {
            place(numberOf(List.copyOf(members)));
            members.clear();
        }
    }

    private void place(int group) {
        picture.add(group).add((int) Math.round(10 * x)).add((int) Math.round(10 * y));
    }

    /** The marks as SVG elements, each placed from its group's origin. */
    public List<String> marks() {
        return Collections.unmodifiableList(marks);
    }

    /** The numbers of each group's marks. */
    public List<List<Integer>> groups() {
        return List.copyOf(groupNumbers.keySet());
    }

    /** About how long the marks and the groups are as text. */
    public long letters() {
        return letters;
    }

    private int numberOf(List<Integer> members) {
        return groupNumbers.computeIfAbsent(members, unknown -> {
            letters += members.toString().length();
            return groupNumbers.size();
        });
    }

    private int numberOf(Drawing.Mark mark, AffineTransform toOrigin) {
        return markNumbers.computeIfAbsent(key(mark, toOrigin), unknown -> {
            String element = Svg.fixedElement(mark.moved(toOrigin));
            letters += element.length();
            marks.add(element);
            return marks.size() - 1;
        });
    }

    /** To spell out each of millions of marks would take most of the export's time. */
    private static Object key(Drawing.Mark mark, AffineTransform toOrigin) {
        if (mark instanceof Drawing.Text text) {
            Shape start = new Line2D.Double(text.x(), text.y(), text.x(), text.y());
            return List.of(fingerprint(start, toOrigin), text.colour(), text.text(), text.face(), text.size());
        }
        return mark instanceof Drawing.Line line
                ? List.of(fingerprint(line.shape(), toOrigin), line.colour(), line.stroke())
                : List.of(fingerprint(((Drawing.Area) mark).shape(), toOrigin), mark.colour());
    }

    /** Stands for a shape, which has no equals, to the hundredths that its SVG has. */
    private static long fingerprint(Shape shape, AffineTransform toOrigin) {
        long print = 1;
        double[] points = new double[6];
        for (PathIterator path = shape.getPathIterator(toOrigin); !path.isDone(); path.next()) {
            print = mixed(print, path.currentSegment(points));
            for (double coordinate : points) {
                print = mixed(print, Math.round(100 * coordinate));
            }
        }
        return print;
    }

    private static long mixed(long print, long number) {
        return Long.rotateLeft((print + number) * MIXER, 29);
    }
}
