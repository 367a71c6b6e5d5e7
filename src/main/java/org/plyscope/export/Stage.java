package org.plyscope.export;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.plyscope.draw.FoldedLayout;
import org.plyscope.draw.Layout;
import org.plyscope.draw.Node;
import org.plyscope.draw.Outline;
import org.plyscope.draw.Pane;
import org.plyscope.draw.StepLooks;
import org.plyscope.draw.WholeLayout;
import org.plyscope.explain.Comparison;
import org.plyscope.explain.GameTrees;
import org.plyscope.explain.Narration;
import org.plyscope.explain.Narrator;
import org.plyscope.search.SearchPlan;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.Timeline;
import org.plyscope.tree.View;

/** Sets up a figure's trees, moment by moment. It keeps their outlines, which are costly for a large record. */
final class Stage {
    /** A whole tree is read up to this size: about 64 leaves of a typed tree, or 24 boards. */
    static final Pane READABLE = new Pane(2_800, 1_400);

    private record Part(int firstLane, int pass) {}

    private final Figure figure;
    private final Timeline timeline;
    private final GameTrees games;
    private final Map<Part, Outline> outlines = new HashMap<>();

    Stage(Figure figure) {
        this.figure = figure;
        this.timeline = figure.timeline();
        this.games = new GameTrees(timeline.lanes().get(0).rootPosition());
    }

    static boolean fits(Layout layout, Pane most) {
        Pane natural = layout.naturalPane();
        return natural.width() <= most.width() && natural.height() <= most.height();
    }

    /** Returns a panel for each search. */
    List<Panel> panels(int moment) {
        return IntStream.range(0, timeline.lanes().size())
                .mapToObj(lane -> figure.isBlank()
                        ? Blank.panel(
                                timeline.lanes().get(lane),
                                games,
                                figure.framing().plies())
                        : panel(lane, moment))
                .toList();
    }

    Narration narrate(int moment) {
        Narration given = figure.wording().sentences().get(moment);
        if (given != null) {
            return given;
        }
        if (timeline.lanes().size() == 1) {
            return new Narrator(timeline.lanes().get(0), games).narrate(timeline.view(0, moment));
        }
        Comparison comparison = new Comparison(timeline, games);
        return moment == timeline.length()
                ? new Narration("Both searches have finished.", comparison.verdict())
                : comparison.narrate(moment, figure.main());
    }

    private Panel panel(int lane, int moment) {
        int first = timeline.isInStep() ? 0 : lane;
        List<SearchTree> searches = timeline.isInStep()
                ? timeline.lanes()
                : List.of(timeline.lanes().get(lane));
        View view = timeline.view(lane, moment);
        Outline outline = outlines.computeIfAbsent(
                new Part(first, view.tree().pass(view.step().visit())),
                part -> new Outline(searches, part.pass, games, figure.framing().plies()));
        List<StepLooks> looks = IntStream.range(0, searches.size())
                .mapToObj(own -> new StepLooks(outline, own, timeline.view(first + own, moment), games))
                .toList();
        StepLooks own = looks.get(lane - first);
        List<Node> path = looks.stream()
                .map(StepLooks::path)
                .max(Comparator.comparingInt(List::size))
                .orElseThrow();
        Layout whole = new WholeLayout(outline, path, looks.stream().anyMatch(StepLooks::hasWindows));
        boolean isWhole = switch (figure.framing().kind()) {
            case WHOLE -> true;
            case FOLDED -> false;
            case FITTING -> outline.isCounted() && fits(whole, READABLE);
        };
        Layout layout = isWhole
                ? whole
                : new FoldedLayout(outline, looks, figure.framing().folding());
        SearchPlan plan = view.tree().plan();
        return new Panel(
                figure.wording().names().getOrDefault(lane, Captions.search(plan)),
                plan,
                outline,
                layout,
                own,
                lane - first,
                view);
    }
}
