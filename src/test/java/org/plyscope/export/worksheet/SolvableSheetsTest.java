package org.plyscope.export.worksheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.plyscope.catalog.Games;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.catalog.lesson.Searches;
import org.plyscope.cli.Run;
import org.plyscope.export.Readers;
import org.plyscope.export.figure.BlankLooks;
import org.plyscope.export.figure.FigurePanel;
import org.plyscope.export.format.Drawing;
import org.plyscope.export.format.RecordingCanvas;
import org.plyscope.game.Features;
import org.plyscope.game.Interval;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.input.Options;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.Conventions;
import org.plyscope.search.Conventions.Cut;
import org.plyscope.search.Conventions.Fail;
import org.plyscope.search.Conventions.Update;
import org.plyscope.search.LimitException;
import org.plyscope.search.Order;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;
import org.plyscope.tree.SearchTree;
import org.plyscope.view.draw.layout.Box;
import org.plyscope.view.draw.layout.Pane;
import org.plyscope.view.draw.layout.Scene;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.explain.step.SearchWords;
import org.plyscope.view.geom.Line;
import org.plyscope.view.geom.Point;
import org.plyscope.view.pen.Typeface;

/** A sheet is read as a student reads it: the rules from the PDF, and each number from where it is painted. */
class SolvableSheetsTest {
    private static final String NUMBER = "[+−]?(?:∞|[\\d,]*\\.?\\d+(?:/\\d+)?)";

    @TempDir
    Path folder;

    /** A game that knows only what is on the page. Two nodes are one position if they look the same. */
    private record Printed(
            Object key,
            Player turn,
            boolean isChanceNode,
            List<Printed> children,
            String number,
            double score,
            double probability)
            implements Position {
        @Override
        public int[] moves() {
            return IntStream.range(0, children.size()).toArray();
        }

        @Override
        public Position play(int move) {
            return children.get(move);
        }

        @Override
        public String moveName(int move) {
            return Integer.toString(move);
        }

        @Override
        public double chanceProbability(int move) {
            return children.get(move).probability;
        }

        @Override
        public boolean hasEstimates(int plies) {
            return plies == 0
                    ? !number.isEmpty()
                    : children.stream().allMatch(child -> child.isOver() || child.hasEstimates(plies - 1));
        }

        @Override
        public double estimate() {
            return score;
        }
    }

    private record Page(String words, Scene scene, List<Drawing.Text> labels, Algorithm algorithm) {
        Printed read(Box box) {
            List<Printed> children = scene.boxes().stream()
                    .filter(child -> box.equals(child.parent()))
                    .sorted(Comparator.comparingDouble(Box::x))
                    .map(this::read)
                    .toList();
            Node node = box.node();
            String number = children.isEmpty() ? numberIn(box) : estimateOf(node);
            boolean isFlipped = words.contains("side of the player who moves there") && node.turn() == Player.MIN;
            Object key =
                    node.picture().<Object>map(picture -> node.position().key()).orElse(node.name());
            boolean isChosenByChance =
                    node.parent() != null && node.parent().position().isChanceNode();
            return new Printed(
                    key,
                    node.turn(),
                    node.position().isChanceNode(),
                    children,
                    number,
                    number.isEmpty() || number.contains(" ") ? 0 : (isFlipped ? -1 : 1) * parsed(number),
                    isChosenByChance ? parsed(numberOnEdge(box)) : 1);
        }

        private String numberIn(Box box) {
            List<String> texts = labels.stream()
                    .filter(label -> box.bounds().contains(middleOf(label)))
                    // A state such as "2, 1" is typed in the letters of code, on a ground of its own.
                    .filter(label -> label.face() != Typeface.CODE)
                    // A board may have small numbers of its own in its cells.
                    .filter(label -> label.size() >= 13 * box.scale() || algorithm == Algorithm.MAXN)
                    .map(label -> label.text().replaceAll("≈ ?|.* = ", ""))
                    // A tuple is written in parts, so that the mover's entry can be bold.
                    .flatMap(text ->
                            Stream.of(algorithm == Algorithm.MAXN ? text.split("[(), ]+") : new String[] {text}))
                    .filter(text -> text.matches(NUMBER))
                    .toList();
            assertThat(texts).as("the number of a leaf").isNotEmpty();
            return String.join(" ", texts);
        }

        private String estimateOf(Node node) {
            String name = node.name().isEmpty()
                    ? "after "
                            + node.fromRoot().stream()
                                    .skip(1)
                                    .map(Node::movePhrase)
                                    .collect(Collectors.joining(", "))
                    : node.name();
            return find(words, "[:;] " + Pattern.quote(name) + " ≈ (" + NUMBER + ")")
                    .orElse("");
        }

        private String numberOnEdge(Box box) {
            Line edge = new Line(
                    box.alongEdge(0).x(),
                    box.alongEdge(0).y(),
                    box.alongEdge(1).x(),
                    box.alongEdge(1).y());
            return labels.stream()
                    .filter(label -> label.text().matches(NUMBER))
                    .filter(label -> label.y() > edge.y1() && label.y() < edge.y2())
                    .min(Comparator.comparingDouble(label -> edge.distanceTo(middleOf(label))))
                    .orElseThrow()
                    .text();
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyExampleIsSolvedFromItsSheetOrRefusedWithTheReason(Algorithm algorithm) throws Exception {
        List<Problem> problems = new ArrayList<>();
        for (Lesson lesson : lessons().toList()) {
            SearchPlan plan = Searches.fitted(lesson.position(), lesson.search().withAlgorithm(algorithm));
            Problem problem = new Problem("", "", lesson.position(), plan);
            // An unknown's exercise asks for cases, which have a test of their own.
            if (plan.algorithm() == algorithm && !Features.of(lesson.position()).hasUnknowns() && fits(problem)) {
                problems.add(problem);
            }
        }
        assertThat(problems).isNotEmpty();
        Path file = folder.resolve("sheet.pdf");
        Worksheet.of(problems, style(), false).write(file, List.of(), SearchTree::record);
        List<String> sheets = Readers.pdfPagesAsWritten(file);
        List<String> keys = Readers.pdfPagesAsWritten(Worksheet.keyOf(file));
        for (int i = 0; i < problems.size(); i++) {
            solve(problems.get(i), sheets.get(i).replaceAll("[\\h\\v]+", " "), keys.get(i));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sample-3               | room for 2 plies, and the answers depend on what lies below
            connect4-depth         | or --depth 1
            deepening --order best | each pass has an order of its own
            """)
    void aSheetThatCannotBeSolvedIsRefused(String arguments, String reason) {
        Run run = Run.of(("worksheet -o " + folder.resolve("sheet.pdf") + " " + arguments).split(" "));
        assertThat(run.err()).contains(reason);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void theMovesToChooseFromAreNamed() throws Exception {
        Path file = folder.resolve("sheet.pdf");
        Run.of("worksheet", "symmetry", "-o", file.toString());
        assertThat(Readers.pdfPagesAsWritten(file).get(0)).contains("move 0", "move 1", "move 4");
    }

    private static Stream<Lesson> lessons() {
        Stream<String> more = Stream.of(
                "XOX/.O./OX.",
                "depth: 2\nXOX/.O./OX.",
                "order: best\n[[3,12,8],[2,4,6],[14,5,2]]",
                "order: random:3\n(A (B=2 3 4 5) (C=8 7 9 8) (D=4 5 6 9))");
        return Stream.concat(
                Examples.names().stream().map(Examples::load).filter(lesson -> lesson.isDepthFirst()),
                more.map(text -> LessonReader.read(text, Options.NONE)));
    }

    /** No page holds a thousand nodes, and the largest examples would take long to say so. */
    private static boolean fits(Problem problem) {
        try {
            Searches.checkRuns(problem.position(), problem.search());
            SearchTree search = SearchTree.record(problem.position(), problem.search(), new Budget().atMost(1_000));
            new ExercisePages(1, problem, search, style()).question(new RecordingCanvas());
            return true;
        } catch (LimitException tooLarge) {
            return false;
        } catch (InputException refusal) {
            assertThat(refusal).hasMessageMatching(".*(too large|an order of its own|cannot|needs).*");
            return false;
        }
    }

    private static void solve(Problem problem, String words, String key) {
        SearchTree right = SearchTree.record(problem.position(), problem.search());
        FigurePanel blank = BlankLooks.complete(right, Games.lookOf(problem.position()), ExercisePages.LARGEST, "");
        Scene scene = blank.place(new Pane(style().width() - 88, 400));
        RecordingCanvas canvas = new RecordingCanvas();
        blank.paint(canvas, 0, 0, scene);
        List<Drawing.Text> labels = canvas.finish(0, 0).marks().stream()
                .flatMap(mark -> mark instanceof Drawing.Text text ? Stream.of(text) : Stream.empty())
                .toList();
        SearchPlan plan = planIn(words);
        Printed root = new Page(words, scene, labels, plan.algorithm())
                .read(scene.boxes().get(0));
        if (Features.of(problem.position()).hasTuples()) {
            int players = maxN(root, 0).size();
            assertThat(players).isGreaterThan(1);
            assertThat(key).contains("Value of the root: (" + String.join(", ", maxN(root, 0)) + ")");
            return;
        }
        Words numbers = new Words(problem.position());
        assertThat(answers(SearchTree.record(root, plan), numbers)).as(words).isEqualTo(answers(right, numbers));
        assertThat(key)
                .contains(
                        "Value of the root: " + new SearchWords(right).claim(right.root(), right.result(right.root())));
    }

    /** The horizon is left out: the page ends there. */
    private static SearchPlan planIn(String words) {
        Algorithm algorithm = Stream.of(Algorithm.values())
                .filter(search -> words.contains(" " + search.title() + " "))
                .max(Comparator.comparingInt(search -> search.title().length()))
                .orElseThrow();
        SearchPlan plan =
                SearchPlan.of(algorithm).withOrder(words.contains("from right to left") ? Order.REVERSE : Order.GIVEN);
        if (algorithm.has(Trait.CHOICE_OF_CONVENTIONS)) {
            plan = plan.withConventions(Conventions.TEXTBOOK
                    .with(words.contains("a value > β") ? Cut.GT : Cut.GE)
                    .with(words.contains("(fail-hard)") ? Fail.HARD : Fail.SOFT)
                    .with(words.contains("before that test") ? Update.BEFORE : Update.AFTER));
        }
        return plan.withRange(interval(words, "scores lie from ", " to ")
                        .or(() -> interval(words, "MAX stops once it has ", ", and MIN once it has "))
                        .orElse(Interval.ALL))
                .withWindow(interval(words, "starts with α = ", " and β = ").orElse(Interval.ALL));
    }

    /** What a student writes down in the last pass, node by node. */
    private static List<String> answers(SearchTree search, Words words) {
        return IntStream.range(search.root(), search.nodes())
                .mapToObj(visit -> search.depth(visit) + ": " + words.claim(search.result(visit)) + " "
                        + words.window(search.at(search.scoreStep(visit)).window(visit)) + " skips "
                        + search.skippedMoves(visit).length)
                .toList();
    }

    private static List<String> maxN(Printed node, int depth) {
        return node.children.stream()
                .map(child -> maxN(child, depth + 1))
                .reduce((best, next) ->
                        parsed(next.get(depth % next.size())) > parsed(best.get(depth % best.size())) ? next : best)
                .orElseGet(() -> List.of(node.number.split(" ")));
    }

    private static Optional<Interval> interval(String words, String before, String between) {
        // The reader of the PDF may drop the space beside a narrow 1.
        String middle = between.replace(" ", " ?");
        return find(words, before.strip() + " ?(" + NUMBER + middle + NUMBER + ")")
                .map(both -> Stream.of(both.split(middle))
                        .map(SolvableSheetsTest::parsed)
                        .sorted()
                        .toList())
                .map(ends -> new Interval(ends.get(0), ends.get(1)));
    }

    private static Optional<String> find(String words, String pattern) {
        return Pattern.compile(pattern).matcher(words).results().findFirst().map(found -> found.group(1));
    }

    private static double parsed(String number) {
        String[] parts = number.replace("−", "-")
                .replace("∞", "Infinity")
                .replace(",", "")
                .split("/", -1);
        return Double.parseDouble(parts[0]) / (parts.length > 1 ? Double.parseDouble(parts[1]) : 1);
    }

    private static Point middleOf(Drawing.Text label) {
        return new Point(label.bounds().centreX(), label.bounds().centreY());
    }

    private static PageStyle style() {
        return new PageStyle(Paper.A4, 1, "");
    }
}
