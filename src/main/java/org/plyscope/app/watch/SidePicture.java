package org.plyscope.app.watch;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import org.plyscope.app.model.Presentation;
import org.plyscope.app.model.Settings;
import org.plyscope.app.model.Workbench;
import org.plyscope.search.Algorithm;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;
import org.plyscope.text.Words;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.Step;
import org.plyscope.tree.View;
import org.plyscope.view.draw.paint.CodePainter;
import org.plyscope.view.draw.paint.NumberLine;
import org.plyscope.view.explain.Narrator;
import org.plyscope.view.explain.guide.Pseudocode;
import org.plyscope.view.explain.step.Narration;
import org.plyscope.view.explain.step.SearchWords;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;
import org.plyscope.view.replay.Lane;
import org.plyscope.view.replay.SearchLane;

/** Beside one search: the current node, its window, the code and the counts. It scales as a whole to the room it has. */
public final class SidePicture {
    private static final double WIDTH = 300;
    /** A text is shortened before it gets smaller than this. */
    private static final double LEAST_TEXT = 9;

    private static final double MARGIN = 14;
    private static final double HEADING = 24;
    private static final double LINE = CodePainter.LINE;
    private static final double COUNTS = 3 * LINE;

    private record Section(String heading, double height, DoubleConsumer painter) {}

    private final Workbench bench;

    public SidePicture(Workbench bench) {
        this.bench = bench;
    }

    /** Whether it is switched on, and Watch shows one search with nothing else in its place. */
    public static boolean isWanted(Workbench bench, Settings settings) {
        Presentation presentation = bench.presentation();
        return settings.isOn(Settings.Switch.SIDE_PANEL)
                && bench.playhead().replay().lanes() == 1
                && !presentation.isLecture()
                && !presentation.showsCode()
                && !presentation.isGuided();
    }

    /** The height at which it has its natural size, if its width is that. */
    public double naturalHeight(Pen pen) {
        return height(sections(pen));
    }

    public void paint(Pen given, double width, double height) {
        Pen pen = given.orLeastText(LEAST_TEXT);
        pen.block(0, 0, width, height, Ink.PAPER);
        pen.block(0, 0, 1, height, Ink.GRID);
        List<Section> sections = sections(pen);
        double needed = height(sections);
        double scale = Math.min(width / (WIDTH + 2 * MARGIN), height / needed);
        double spare = Math.min(16, (height / scale - needed) / sections.size());
        double room = width / scale - 2 * MARGIN;
        double y = 4;
        for (Section section : sections) {
            double top = y + spare;
            pen.at(MARGIN * scale, top * scale, scale, () -> {
                pen.left(section.heading, 0, HEADING / 2, TextStyle.bold(11.5, Ink.MUTED), room);
                pen.at(0, HEADING, 1, () -> section.painter.accept(room));
            });
            y = top + HEADING + section.height;
        }
    }

    private static double height(List<Section> sections) {
        return sections.stream()
                        .mapToDouble(section -> HEADING + section.height)
                        .sum()
                + MARGIN;
    }

    private List<Section> sections(Pen pen) {
        Lane main = bench.playhead().main();
        return main instanceof SearchLane lane
                ? sections(pen, lane)
                : List.of(
                        paragraph(pen, "The search", main.caption() + "."),
                        code(pen, main),
                        paragraph(pen, "So far", main.counts().get(0) + "."),
                        paragraph(
                                pen,
                                SymbolKey.TITLE,
                                "The more playouts a move has had, the wider are its column and its edge. UCB1 adds two parts: a move's mean result, and a bonus that is large while it has had few playouts."));
    }

    private static Section code(Pen pen, Lane lane) {
        List<Pseudocode.Line> code = lane.code();
        return new Section(
                "Code", code.size() * LINE + 2, room -> CodePainter.paint(pen, room, code, lane.isAtCutoff()));
    }

    private List<Section> sections(Pen pen, SearchLane lane) {
        View view = lane.view();
        Algorithm algorithm = view.tree().plan().algorithm();
        String side = algorithm.has(Trait.MOVERS_SIDE)
                ? ", from " + new SearchWords(view.tree()).mover(view.step().visit()) + "'s side"
                : "";
        List<Section> sections = new ArrayList<>();
        sections.add(new Section("This node" + side, NodeDetails.HEIGHT, room -> NodeDetails.paint(pen, room, lane)));
        // A newcomer first meets the position alone. The rest comes with the first step, when it has something to show.
        if (view.step().kind() == Step.Kind.START) {
            Narration start =
                    new Narrator(view.tree(), bench.playhead().replay().games()).narrate(view);
            sections.add(paragraph(pen, "The players", start.detail()));
            bench.playhead()
                    .replay()
                    .games()
                    .around(view.tree(), view.step().visit())
                    .size()
                    .ifPresent(size -> sections.add(paragraph(
                            pen,
                            "The game tree",
                            "It has " + Words.nodes(size.nodes())
                                    + (view.tree().horizon(0) == SearchPlan.NO_DEPTH ? "" : " down to the horizon")
                                    + ". What is pale is still to be searched.")));
        } else {
            if (algorithm.has(Trait.WINDOW)) {
                String heading = view.tree().isChance(view.step().visit())
                        ? "Window, and where the mean can still lie"
                        : "Window" + side;
                sections.add(new Section(heading, NumberLine.HEIGHT + 4, room -> NumberLine.paint(pen, room, view)));
            }
            sections.add(code(pen, lane));
            sections.add(new Section("So far", COUNTS, room -> paintCounts(pen, room, view)));
        }

        return sections;
    }

    private static Section paragraph(Pen pen, String heading, String text) {
        TextStyle type = TextStyle.plain(12.5, Ink.TEXT);
        List<String> lines = type.wrap(text, WIDTH);
        return new Section(heading, lines.size() * 17, room -> {
            for (int i = 0; i < lines.size(); i++) {
                pen.left(lines.get(i), 0, 8 + 17 * i, type, room);
            }
        });
    }

    private void paintCounts(Pen pen, double room, View view) {
        SearchTree tree = view.tree();
        int root = tree.path(view.step().visit())[0];
        int best = view.isDone(root) ? new SearchWords(tree).bestMove(root) : view.bestChild(root);
        String noBest =
                tree.isLeaf(root) || tree.isChance(root) ? "none" : view.isDone(root) ? "not known" : "none yet";
        Map<String, String> counts = new LinkedHashMap<>();
        counts.put("Nodes entered", Words.count(view.nodes()));
        counts.put("Cutoffs", Words.count(view.cutoffs()));
        counts.put("Leaves scored", Words.count(view.leaves()));
        bench.playhead()
                .replay()
                .games()
                .around(tree, root)
                .savedSoFar(view)
                .ifPresent(saved -> counts.put("Nodes saved", Words.count(saved.nodes())));
        if (view.hits() > 0) {
            counts.put("Table hits", Words.count(view.hits()));
        }
        counts.put("Best move", best == SearchTree.NONE ? noBest : new SearchWords(tree).move(best));
        double column = (room - 18) / 2;
        int index = 0;
        for (Map.Entry<String, String> count : counts.entrySet()) {
            double x = index % 2 * (column + 18);
            double y = (Math.floor(index / 2.0) + 0.5) * LINE;
            TextStyle type = TextStyle.plain(12.5, Ink.TEXT);
            pen.left(count.getKey(), x, y, type, column);
            pen.right(
                    count.getValue(),
                    x + column,
                    y,
                    TextStyle.bold(13, Ink.TEXT),
                    column - type.width(count.getKey()) - 4);
            index++;
        }
    }
}
