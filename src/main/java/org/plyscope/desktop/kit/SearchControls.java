package org.plyscope.desktop.kit;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JPopupMenu;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.plyscope.app.model.Command;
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

/** The list of searches and the menu of options, for the main search or for the one that it is compared with. */
public final class SearchControls {
    private static final int MOST_DEPTHS = 12;

    private final Workbench bench;
    private final boolean isMain;
    /** The empty entry is Monte Carlo tree search, which is no {@link Algorithm}. */
    private final Choice<Optional<Algorithm>> choice;

    private final JButton options;

    public SearchControls(Workbench bench, boolean isMain) {
        this.bench = bench;
        this.isMain = isMain;
        this.choice = new Choice<>(
                isMain ? "Search" : "Second search",
                isMain ? "The search to step through" : "The search to compare with",
                search -> search.map(Algorithm::title).orElse(MonteCarloPlan.TITLE),
                this::pick);
        this.options = Widgets.dropDown(
                "Options",
                (isMain ? "The search's" : "The second search's") + " conventions, depth and order of moves",
                this::fill);
        options.setName(isMain ? "Options" : "Second search's options");
        options.getAccessibleContext().setAccessibleName(options.getName());
        choice.groupBy(search -> search.map(Searches::groupOf).orElse(Searches.MORE));
        Runnable refresh = () -> {
            // A file may name a search that would not be offered.
            Set<Algorithm> offered = EnumSet.of(plan().algorithm());
            offered.addAll(Searches.offeredFor(bench.lesson().position()));
            Features features = Features.of(bench.lesson().position());
            List<Optional<Algorithm>> listed = new ArrayList<>(
                    offered.stream().sorted(Searches.LISTED).map(Optional::of).toList());
            if (isMain && !features.hasChance() && !features.hasTuples() && !features.hasUnknowns()) {
                listed.add(Optional.empty());
            }
            choice.show(listed, chosen());
        };
        bench.changed().listen(refresh);
        refresh.run();
    }

    public JComponent choice() {
        return choice;
    }

    public JComponent options() {
        return options;
    }

    private SearchPlan plan() {
        SearchPlan with = bench.lesson().with();
        return isMain || with == null ? bench.lesson().search() : with;
    }

    private Optional<Algorithm> chosen() {
        return (isMain ? bench.lesson().main().depthFirst() : Optional.of(plan())).map(SearchPlan::algorithm);
    }

    private void pick(Optional<Algorithm> search) {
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

    /** Adds the three conventions of a search with a window to a menu. */
    public static void addConventions(JPopupMenu menu, SearchPlan plan, Consumer<SearchPlan> set) {
        Conventions rules = plan.conventions();
        BiFunction<String, Conventions, Command> choice =
                (name, other) -> new Command(name, () -> set.accept(plan.withConventions(other)))
                        .ticked(() -> other.equals(rules))
                        .when(() -> plan.algorithm().has(Trait.CHOICE_OF_CONVENTIONS));
        Widgets.addGroup(
                menu,
                List.of(
                        choice.apply("Cut when v ≥ β: a tie cuts", rules.with(Cut.GE)),
                        choice.apply("Cut only when v > β", rules.with(Cut.GT))));
        Widgets.addGroup(
                menu,
                List.of(
                        choice.apply("Fail-soft: return the best value seen", rules.with(Fail.SOFT)),
                        choice.apply("Fail-hard: return it clamped to the window", rules.with(Fail.HARD))));
        Widgets.addGroup(
                menu,
                List.of(
                        choice.apply("Update α, β after the cutoff test", rules.with(Update.AFTER)),
                        choice.apply("Update α, β before the cutoff test", rules.with(Update.BEFORE))));
    }

    private void fill(JPopupMenu menu) {
        if (isMain && bench.lesson().main() instanceof MainSearch.MonteCarlo monteCarlo) {
            new MonteCarloOptions(bench, monteCarlo.plan(), (JFrame) SwingUtilities.getWindowAncestor(options))
                    .addTo(menu);
            menu.add(Widgets.menu("Order of moves", this::fillOrders));
            return;
        }
        if (plan().algorithm().has(Trait.WINDOW)) {
            addConventions(menu, plan(), this::set);
            menu.addSeparator();
        }
        if (!hasTuples()) {
            menu.add(Widgets.menu("Depth", this::fillDepths));
        }
        menu.add(Widgets.menu("Order of moves", this::fillOrders));
        if (!hasTuples()) {
            menu.add(new CommandAction(new Command(
                    plan().algorithm().has(Trait.WINDOW) ? "Range and window…" : "Range…", this::askForBounds)));
        }
        if (isMain && bench.lesson().position() instanceof BoardGame board) {
            Widgets.addGroup(
                    menu,
                    List.of(
                            new Command(
                                            "Quick wins: a nearer win scores more",
                                            () -> rescore(board.withQuickWins(!board.quickWins())))
                                    .ticked(board::quickWins)
                                    .when(() -> !board.countsPoints()),
                            new Command(
                                    "Score from " + board.max().other() + "'s side",
                                    () -> rescore(board.withMax(board.max().other())))));
        }
    }

    private boolean hasTuples() {
        return plan().algorithm().has(Trait.TUPLES);
    }

    private void askForBounds() {
        SearchPlan plan = plan();
        FormDialog form = new FormDialog((JFrame) SwingUtilities.getWindowAncestor(options))
                .about("Two numbers from MAX's side, such as 0, 10; or empty.");
        JTextField range = form.field(
                "Range of the scores", "Every score lies in here, and the search knows it", text(plan.range()));
        JTextField window = plan.algorithm().has(Trait.WINDOW)
                ? form.field(
                        "The root's α and β", "A value outside this window will be only a bound", text(plan.window()))
                : new JTextField();
        form.ask(plan.algorithm().has(Trait.WINDOW) ? "Range and window" : "Range", "Search", () -> {
            SearchPlan asked = InputException.checked(() -> plan.withWindow(Interval.ALL)
                    .withRange(interval(Key.RANGE, range))
                    .withWindow(interval(Key.WINDOW, window)));
            Searches.checkFollows(bench.lesson().position(), asked);
            set(asked);
        });
    }

    private static String text(Interval interval) {
        return interval.equals(Interval.ALL)
                ? ""
                : Key.RANGE.writer().apply(interval).replace(",", ", ");
    }

    private static Interval interval(Key<Interval> key, JTextField field) {
        return field.getText().isBlank() ? Interval.ALL : key.read(field.getText());
    }

    private void fillDepths(JPopupMenu menu) {
        Position root = bench.lesson().position();
        int deepest =
                Math.min(MOST_DEPTHS, bench.lesson().game().pliesLeft(root).orElse(Integer.MAX_VALUE) - 1);
        Widgets.addGroup(menu, List.of(option("To the end of the game", plan().withDepth(SearchPlan.NO_DEPTH))));
        Widgets.addGroup(
                menu,
                IntStream.rangeClosed(1, deepest)
                        .mapToObj(depth -> option(
                                        Words.count(depth, "ply", "plies")
                                                + (root.hasEstimates(depth) ? "" : " (the tree gives no estimates)"),
                                        plan().withDepth(depth))
                                .when(() -> root.hasEstimates(depth)))
                        .toList());
    }

    private void fillOrders(JPopupMenu menu) {
        Order order = plan().order();
        boolean isRandom = order.kind() == Order.Kind.RANDOM;
        Widgets.addGroup(
                menu,
                List.of(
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
