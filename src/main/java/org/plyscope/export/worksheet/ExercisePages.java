package org.plyscope.export.worksheet;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.plyscope.catalog.Games;
import org.plyscope.export.figure.BlankLooks;
import org.plyscope.export.figure.Captions;
import org.plyscope.export.figure.FigurePanel;
import org.plyscope.export.format.RecordingCanvas;
import org.plyscope.search.Trait;
import org.plyscope.teach.exercise.Exercise;
import org.plyscope.teach.whatif.Case;
import org.plyscope.teach.whatif.CaseWords;
import org.plyscope.text.InputException;
import org.plyscope.text.PlanWords;
import org.plyscope.tree.SearchTree;
import org.plyscope.view.draw.layout.Pane;
import org.plyscope.view.draw.layout.Scene;
import org.plyscope.view.draw.model.LookSource;
import org.plyscope.view.draw.model.Mover;
import org.plyscope.view.draw.model.NodeLook;
import org.plyscope.view.explain.guide.RulesInWords;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.TextStyle;

/** An exercise's page or half page on the sheet, and that in the key. The tree stands at the same place on both. */
final class ExercisePages {
    private static final double MARGIN = 44;
    private static final double NAME = 300;
    private static final double LINE = 19;
    private static final double LEAST_TREE = 240;
    /** Beyond this size a tree would shrink too much to write in. */
    static final Pane LARGEST = new Pane(1_700, 860);

    /** On half a page, a tree that shrinks more than this leaves no room to write. */
    private static final double LEAST_SCALE = 0.6;

    private static final TextStyle HEADING = TextStyle.bold(13.5, Ink.MUTED);
    private static final TextStyle BODY = TextStyle.plain(13.5, Ink.TEXT);
    private static final TextStyle SMALL = TextStyle.plain(12.5, Ink.MUTED);

    private final int number;
    private final Problem problem;
    private final PageStyle style;
    private final double width;
    private final FigurePanel blank;
    private final AnswerKey key;

    ExercisePages(int number, Problem problem, SearchTree search, PageStyle style) {
        this.number = number;
        this.problem = problem;
        this.style = style;
        this.width = style.width() - 2 * MARGIN;

        this.blank = BlankLooks.complete(
                search, Games.lookOf(problem.position()), LARGEST, "on one page (exercise " + number + ")");
        this.key = new AnswerKey(search, blank);
    }

    void question(RecordingCanvas canvas) {
        nameField(canvas);
        double top = head(canvas, "Exercise " + number, Captions.task(blank));
        Scene scene = blank.place(pane(top));
        InputException.refuseIf(
                style.isHalved() && scene.boxes().stream().anyMatch(box -> box.scale() < LEAST_SCALE),
                "exercise " + number + " is too large for half a page; take a smaller tree, or one exercise a page");
        blank.paint(canvas, MARGIN, top, scene);
        double y = footTop() + 18;
        field(canvas, "Value of the root", MARGIN, y, 200);
        if (!Mover.at(blank.drawn().root(), problem.search().algorithm()).isChance()) {
            field(canvas, "Best move", MARGIN + 220, y, 190);
        }
        if (problem.search().algorithm().prunes()) {
            double indent = style.isHalved() ? 0 : 430;
            y += style.isHalved() ? 28 : 0;
            field(canvas, "Leaves read, in order", MARGIN + indent, y, width - indent);
        }
        canvas.write(Captions.inFull(blank.labels(scene), canvas), MARGIN, y + 24, SMALL, width, 2);
        writeCode(canvas);
    }

    void answer(RecordingCanvas canvas) {
        double top = head(canvas, "Key to exercise " + number, key.legend());
        Stream<String> labels = key.paint(canvas, MARGIN, top, pane(top));
        String inFull = Captions.inFull(labels, canvas);
        double y = canvas.write(key.result(), MARGIN, footTop() + 10, TextStyle.bold(13.5, Ink.TEXT), width, 1);
        y = canvas.write((key.leaves() + " " + key.prunedLeaves()).strip(), MARGIN, y, BODY, width, 3);
        y = canvas.write((key.cutoffs() + " " + inFull).strip(), MARGIN, y, BODY, width, 2);
        // A long key needs the code's line, and the sheet has the code too.
        if (y <= bottom() + 4) {
            writeCode(canvas);
        }
    }

    /** The exercise for a tree in which the search reads an unknown. */
    void question(RecordingCanvas canvas, CaseWords cases) {
        InputException.refuseIf(
                style.isHalved(), "exercise " + number + " has an unknown, whose cases need a whole page");
        nameField(canvas);
        String x = cases.whatIf().unknown();
        double top = head(
                canvas,
                "Exercise " + number,
                PlanWords.direction(problem.search()) + " For which " + x
                        + " is each branch pruned? Split the values of "
                        + x
                        + " into cases, and give for each the root's value, the best move and the pruned branches.");
        paintUnknown(canvas, cases, top, pane(top));
        for (int line = 0; line < 4; line++) {
            field(canvas, line == 0 ? "Cases" : "", MARGIN, footTop() + 4 + 26 * line, width);
        }
        writeCode(canvas);
    }

    void answer(RecordingCanvas canvas, CaseWords cases) {
        double top = head(
                canvas, "Key to exercise " + number, "Under the tree: when each branch is pruned, and then the cases.");
        List<String> lines = new ArrayList<>(BODY.wrap(cases.whenPruned(), width));
        int summary = lines.size();
        for (Case each : cases.whatIf().cases()) {
            lines.addAll(BODY.wrap(
                    "For " + cases.condition(each) + ":  " + cases.result(each) + ". Pruned: "
                            + (each.pruned().isEmpty() ? "nothing" : String.join(", ", cases.prunedNames(each))) + ".",
                    width));
        }
        double y = Math.min(footTop(), bottom() - LINE * lines.size());
        InputException.refuseIf(
                y - top < LEAST_TREE, "exercise " + number + " has too many cases for one page; take a smaller tree");
        paintUnknown(canvas, cases, top, new Pane(width, y - top - 6));
        for (int i = 0; i < lines.size(); i++) {
            canvas.pen()
                    .left(
                            lines.get(i),
                            MARGIN,
                            y + LINE * (i + 0.5),
                            i < summary ? TextStyle.bold(13.5, Ink.TEXT) : BODY,
                            width);
        }
        writeCode(canvas);
    }

    /** The tree was laid out with a value for the unknown, which must not show. */
    private void paintUnknown(RecordingCanvas canvas, CaseWords cases, double top, Pane pane) {
        LookSource looks = blank.looks().changed((node, look) -> {
            boolean isFree = look.value()
                    .unknown()
                    .replace("−", "")
                    .equals(cases.whatIf().unknown());
            return isFree
                    ? NodeLook.plain(look.state(), look.edge(), look.value().withoutNumber())
                    : look;
        });
        FigurePanel panel = new FigurePanel("", blank.plan(), blank.layout(), looks, null);
        panel.paint(canvas, MARGIN, top, panel.place(pane));
    }

    /** Returns the y at which the tree starts. */
    private double head(RecordingCanvas canvas, String name, String task) {
        InputException.refuseIf(
                HEADING.width(style.heading()) > width, "the heading is too long for one line of the page; shorten it");
        canvas.write(style.heading(), MARGIN, titleTop() - LINE, HEADING, width, 1);
        String title = problem.title().isEmpty() ? name : name + ": " + problem.title();
        double y = canvas.write(
                title, MARGIN, titleTop(), TextStyle.bold(style.isHalved() ? 17 : 21, Ink.TEXT), width - NAME - 20, 2);
        y = canvas.write(blank.caption(), MARGIN, y + 2, TextStyle.bold(13.5, Ink.TEXT), width, 1);
        y = canvas.write(RulesInWords.of(problem.search(), problem.position()), MARGIN, y, SMALL, width, 6);
        return canvas.write(task, MARGIN, y + 5, BODY, width, 8) + 8;
    }

    private void writeCode(RecordingCanvas canvas) {
        if (!problem.code().isEmpty()) {
            boolean hasSearch = problem.search().algorithm().has(Trait.BY_HAND)
                    && Exercise.parse(problem.code()).search().equals(problem.search());
            canvas.write(
                    "Code " + problem.code() + " opens this " + (hasSearch ? "exercise" : "tree")
                            + " in Plyscope's Practice mode." + (hasSearch ? "" : " It does not set the search above."),
                    MARGIN,
                    bottom() + 4,
                    TextStyle.plain(11.5, Ink.MUTED),
                    width,
                    1);
        }
    }

    private void nameField(RecordingCanvas canvas) {
        field(canvas, "Name", MARGIN + width - NAME, titleTop() + (style.isHalved() ? 4 : 8), NAME);
    }

    private static void field(RecordingCanvas canvas, String label, double x, double y, double width) {
        canvas.write(label, x, y, BODY, width, 1);
        canvas.pen().line(x + BODY.width(label) + 8, y + 17, x + width, y + 17, Ink.LINE, 0.8);
    }

    private Pane pane(double top) {
        return new Pane(width, footTop() - top - 8);
    }

    private double titleTop() {
        return (style.isHalved() ? 24 : 36) + (style.heading().isBlank() ? 0 : LINE);
    }

    private double footTop() {
        return bottom() - (style.isHalved() ? 84 : 102);
    }

    private double bottom() {
        return style.height() - (style.isHalved() ? 38 : MARGIN);
    }
}
