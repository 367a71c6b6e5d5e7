package org.plyscope.export.format;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.plyscope.view.geom.Point;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.geom.Shape;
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
    void add(Drawing.Mark mark, Point origin) {
        if (!isInPart && (x != origin.x() || y != origin.y())) {
            startGroup(origin);
        }
        members.add(numberOf(mark.moved(-x, -y)));
    }

    /** A part that is known is not painted again. That saves most of the export's time. */
    void addOnce(Optional<Object> key, Point origin, Runnable painting) {
        if (isInPart) {
            addWithinPart(key.map(inner -> List.of(inner, origin.x() - x, origin.y() - y)), painting);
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

    private void startGroup(Point origin) {
        endGroup();
        x = origin.x();
        y = origin.y();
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

    private int numberOf(Drawing.Mark mark) {
        return markNumbers.computeIfAbsent(key(mark), unknown -> {
            String element = Svg.fixedElement(mark);
            letters += element.length();
            marks.add(element);
            return marks.size() - 1;
        });
    }

    /** To spell out each of millions of marks would take most of the export's time. */
    private static Object key(Drawing.Mark mark) {
        if (mark instanceof Drawing.Text text) {
            return List.of(
                    Fingerprint.of(new Rect(text.x(), text.y(), 0, 0)),
                    text.colour(),
                    text.text(),
                    text.face(),
                    text.size());
        }
        return mark instanceof Drawing.Line line
                ? List.of(Fingerprint.of(line.shape()), line.colour(), line.width(), line.isDashed())
                : List.of(Fingerprint.of(((Drawing.Area) mark).shape()), mark.colour());
    }

    /** Stands for a shape, to the hundredths that its SVG has. */
    private static final class Fingerprint implements Shape.Tracer {
        private long print = 1;

        static long of(Shape shape) {
            Fingerprint tracer = new Fingerprint();
            shape.trace(tracer);
            return tracer.print;
        }

        @Override
        public void moveTo(double x, double y) {
            mix(0, x, y);
        }

        @Override
        public void lineTo(double x, double y) {
            mix(1, x, y);
        }

        @Override
        public void curveTo(double x1, double y1, double x2, double y2, double x, double y) {
            mix(2, x1, y1, x2, y2, x, y);
        }

        @Override
        public void close() {
            mix(3);
        }

        private void mix(double... numbers) {
            for (double number : numbers) {
                print = Long.rotateLeft((print + Math.round(100 * number)) * MIXER, 29);
            }
        }
    }
}
