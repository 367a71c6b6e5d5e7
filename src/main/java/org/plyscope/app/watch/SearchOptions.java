package org.plyscope.app.watch;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.plyscope.app.model.Command;
import org.plyscope.app.model.Form;
import org.plyscope.app.model.Pick;
import org.plyscope.app.model.Shell;
import org.plyscope.app.model.Workbench;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.MainSearch;
import org.plyscope.catalog.lesson.Searches;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Features;
import org.plyscope.game.Interval;
import org.plyscope.game.Position;
import org.plyscope.input.Key;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Conventions;
import org.plyscope.search.Conventions.Cut;
import org.plyscope.search.Conventions.Fail;
import org.plyscope.search.Conventions.Update;
import org.plyscope.search.MonteCarloPlan;
import org.plyscope.search.Order;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;

/**
 * The list of searches and the menu of options, for the main search or for the one that it is compared with. The empty
 * entry is Monte Carlo tree search, which is no {@link Algorithm}.
 */
public final class SearchOptions implements Pick<Optional<Algorithm>> {
    private static final int MOST_DEPTHS = 12;

    private final Shell shell;
    private final Workbench bench;
    private final boolean isMain;

    public SearchOptions(Shell shell, boolean isMain) {
        this.shell = shell;
        this.bench = shell.bench();
        this.isMain = isMain;
    }

    @Override
    public String name() {
        return isMain ? "Search" : "Second search";
    }

    @Override
    public String tip() {
        return isMain ? "The search to step through" : "The search to compare with";
    }

    @Override
    public List<Optional<Algorithm>> entries() {
        // A file may name a search that would not be offered.
        Set<Algorithm> offered = EnumSet.of(plan().algorithm());
        offered.addAll(Searches.offeredFor(bench.lesson().position()));
        Features features = Features.of(bench.lesson().position());
        List<Optional<Algorithm>> listed = new ArrayList<>(
                offered.stream().sorted(Searches.LISTED).map(Optional::of).toList());
        if (isMain && !features.hasChance() && !features.hasTuples() && !features.hasUnknowns()) {
            listed.add(Optional.empty());
        }
        return listed;
    }

    @Override
    public String label(Optional<Algorithm> search) {
        return search.map(Algorithm::title).orElse(MonteCarloPlan.TITLE);
    }

    @Override
    public String group(Optional<Algorithm> search) {
        return search.map(Searches::groupOf).orElse(Searches.MORE);
    }

    public Command options() {
        return Command.menu(isMain ? "Options" : "Second search's options", this::groups)
                .labelled(() -> "Options")
                .tip((isMain ? "The search's" : "The second search's") + " conventions, depth and order of moves")
                .shownWhen(() -> isMain || bench.lesson().with() != null);
    }

    private SearchPlan plan() {
        SearchPlan with = bench.lesson().with();
        return isMain || with == null ? bench.lesson().search() : with;
    }

    @Override
    public Optional<Algorithm> chosen() {
        return (isMain ? bench.lesson().main().depthFirst() : Optional.of(plan())).map(SearchPlan::algorithm);
    }

    @Override
    public void pick(Optional<Algorithm> search) {
        if (search.equals(chosen())) {
            return;
        }
        Lesson lesson = bench.lesson();
        search.ifPresentOrElse(
                algorithm -> set(isMain ? lesson.withSearch(plan()) : lesson, plan().withAlgorithm(algorithm)),
                () -> bench.change(lesson.atStep(0)
                        .withMain(new MainSearch.MonteCarlo(lesson.given().monteCarlo()).withOptionsOf(plan()))));
    }

    private void set(SearchPlan plan) {
        set(bench.lesson(), plan);
    }

    /** A second search follows the main one's depth, order and range, unless it was given its own. */
    private void set(Lesson open, SearchPlan plan) {
        Lesson lesson = open.atStep(0);
        SearchPlan with = lesson.with();
        if (isMain && with != null) {
            with = with.withDepth(with.depth() == plan().depth() ? plan.depth() : with.depth())
                    .withOrder(with.order().equals(plan().order()) ? plan.order() : with.order());
            with = with.range().equals(plan().range()) && with.window().equals(Interval.ALL)
                    ? with.withRange(plan.range())
                    : with;
        }
        bench.change(
                isMain
                        ? lesson.withMain(lesson.main().withOptionsOf(plan)).comparedWith(with)
                        : lesson.comparedWith(plan));
    }

    /** The three conventions of a search with a window, each a group. */
    public static List<List<Command>> conventions(SearchPlan plan, Consumer<SearchPlan> set) {
        Conventions rules = plan.conventions();
        BiFunction<String, Conventions, Command> choice =
                (name, other) -> new Command(name, () -> set.accept(plan.withConventions(other)))
                        .ticked(() -> other.equals(rules))
                        .when(() -> plan.algorithm().has(Trait.CHOICE_OF_CONVENTIONS));
        return List.of(
                List.of(
                        choice.apply("Cut when v ≥ β: a tie cuts", rules.with(Cut.GE)),
                        choice.apply("Cut only when v > β", rules.with(Cut.GT))),
                List.of(
                        choice.apply("Fail-soft: return the best value seen", rules.with(Fail.SOFT)),
                        choice.apply("Fail-hard: return it clamped to the window", rules.with(Fail.HARD))),
                List.of(
                        choice.apply("Update α, β after the cutoff test", rules.with(Update.AFTER)),
                        choice.apply("Update α, β before the cutoff test", rules.with(Update.BEFORE))));
    }

    private List<List<Command>> groups() {
        Command orders = Command.menu("Order of moves", this::orders);
        List<List<Command>> groups = new ArrayList<>();
        if (isMain && bench.lesson().main() instanceof MainSearch.MonteCarlo monteCarlo) {
            groups.addAll(new MonteCarloOptions(shell, monteCarlo.plan()).groups());
            groups.add(List.of(orders));
            return groups;
        }
        boolean hasWindow = plan().algorithm().has(Trait.WINDOW);
        groups.add(hasWindow ? List.of(Command.menu("Conventions", () -> conventions(plan(), this::set))) : List.of());
        groups.add(
                hasTuples()
                        ? List.of(orders)
                        : List.of(
                                Command.menu("Depth", this::depths),
                                orders,
                                new Command(hasWindow ? "Range and window…" : "Range…", this::askForBounds)));
        if (isMain && bench.lesson().position() instanceof BoardGame board) {
            groups.add(List.of(
                    new Command(
                                    "Quick wins: a nearer win scores more",
                                    () -> rescore(board.withQuickWins(!board.quickWins())))
                            .ticked(board::quickWins)
                            .when(() -> !board.countsPoints()),
                    new Command(
                            "Score from " + board.max().other() + "'s side",
                            () -> rescore(board.withMax(board.max().other())))));
        }
        return groups;
    }

    private boolean hasTuples() {
        return plan().algorithm().has(Trait.TUPLES);
    }

    private void askForBounds() {
        SearchPlan plan = plan();
        boolean hasWindow = plan.algorithm().has(Trait.WINDOW);
        Form form = new Form(
                hasWindow ? "Range and window" : "Range",
                "Two numbers from MAX's side, such as 0, 10; or empty.",
                "Search");
        Form.Field range = form.field(
                "Range of the scores", "Every score lies in here, and the search knows it", text(plan.range()));
        Form.Field window = hasWindow
                ? form.field(
                        "The root's α and β", "A value outside this window will be only a bound", text(plan.window()))
                : null;
        shell.fillIn(form, () -> {
            SearchPlan asked = InputException.checked(() -> plan.withWindow(Interval.ALL)
                    .withRange(interval(Key.RANGE, range))
                    .withWindow(window == null ? Interval.ALL : interval(Key.WINDOW, window)));
            Searches.checkFollows(bench.lesson().position(), asked);
            set(asked);
        });
    }

    private static String text(Interval interval) {
        return interval.equals(Interval.ALL)
                ? ""
                : Key.RANGE.writer().apply(interval).replace(",", ", ");
    }

    private static Interval interval(Key<Interval> key, Form.Field field) {
        return field.text().isBlank() ? Interval.ALL : key.read(field.text());
    }

    private List<List<Command>> depths() {
        Position root = bench.lesson().position();
        int deepest =
                Math.min(MOST_DEPTHS, bench.lesson().game().pliesLeft(root).orElse(Integer.MAX_VALUE) - 1);
        return List.of(
                List.of(option("To the end of the game", plan().withDepth(SearchPlan.NO_DEPTH))),
                IntStream.rangeClosed(1, deepest)
                        .mapToObj(depth -> option(
                                        Words.count(depth, "ply", "plies")
                                                + (root.hasEstimates(depth) ? "" : " (the tree gives no estimates)"),
                                        plan().withDepth(depth))
                                .when(() -> root.hasEstimates(depth)))
                        .toList());
    }

    private List<List<Command>> orders() {
        Order order = plan().order();
        boolean isRandom = order.kind() == Order.Kind.RANDOM;
        return List.of(List.of(
                option("As given", plan().withOrder(Order.GIVEN)),
                option("Right to left", plan().withOrder(Order.REVERSE)),
                option("Best first", plan().withOrder(Order.BEST)).when(() -> !hasTuples()),
                option("Worst first", plan().withOrder(Order.WORST)).when(() -> !hasTuples()),
                option(
                        isRandom ? "Random, seed " + order.seed() : "Random",
                        plan().withOrder(isRandom ? order : Order.random(1))),
                option("Shuffle again", plan().withOrder(Order.random(order.seed() + 1)))
                        .when(() -> isRandom)));
    }

    private Command option(String name, SearchPlan plan) {
        return new Command(name, () -> set(plan)).ticked(() -> plan.equals(plan()));
    }

    private void rescore(BoardGame board) {
        bench.change(bench.lesson().withPosition(board, bench.lesson().text()));
    }
}
