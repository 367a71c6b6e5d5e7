package org.plyscope.app.watch;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.plyscope.app.model.Command;
import org.plyscope.app.model.Form;
import org.plyscope.app.model.Shell;
import org.plyscope.app.model.Workbench;
import org.plyscope.catalog.lesson.MainSearch;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.search.MonteCarloPlan;
import org.plyscope.text.Words;

/** What the menu of options holds while Monte Carlo tree search is the main search. */
record MonteCarloOptions(Shell shell, MonteCarloPlan plan) {
    private static final List<Integer> ITERATIONS = List.of(10, 30, 100, 300, 1_000, 10_000, 100_000);

    List<List<Command>> groups() {
        boolean isRandom = plan.playouts().isEmpty();
        return List.of(
                ITERATIONS.stream()
                        .map(count -> new Command(
                                        Words.count(count) + " iterations", () -> set(plan.withIterations(count)))
                                .ticked(() -> plan.iterations() == count)
                                .when(() -> isRandom))
                        .toList(),
                List.of(
                        new Command("Other random moves", () -> set(plan.withSeed(plan.seed() + 1)))
                                .when(() -> isRandom),
                        new Command("Constant, seed and given results…", this::ask)));
    }

    private void ask() {
        Form form = new Form(MonteCarloPlan.TITLE, "An empty field has its usual value.", "Search");
        Options now = Options.NONE.with(plan);
        Map<Key<?>, Form.Field> fields = new LinkedHashMap<>();
        fields.put(
                Key.ITERATIONS,
                form.field("Iterations", "100, or as many as there are results", text(now, Key.ITERATIONS)));
        fields.put(
                Key.EXPLORE,
                form.field(
                        "The constant C",
                        "√2. A larger one tries the weaker moves more often",
                        text(now, Key.EXPLORE)));
        fields.put(Key.SEED, form.field("Seed", "0. One seed always gives the same search", text(now, Key.SEED)));
        fields.put(
                Key.PLAYOUTS,
                form.field(
                        "The playouts' results",
                        "From MAX's side, such as 1, 0, 0.5; in place of random play",
                        text(now, Key.PLAYOUTS)));
        shell.fillIn(form, () -> {
            Options typed = Options.NONE;
            for (Map.Entry<Key<?>, Form.Field> field : fields.entrySet()) {
                typed = typed.with(
                        field.getKey(),
                        field.getValue().text().isBlank()
                                ? null
                                : field.getValue().text());
            }
            set(typed.monteCarlo());
        });
    }

    private static <T> String text(Options options, Key<T> key) {
        return options.get(key).map(key.writer()).orElse("");
    }

    private void set(MonteCarloPlan other) {
        Workbench bench = shell.bench();
        bench.change(bench.lesson()
                .atStep(0)
                .withMain(new MainSearch.MonteCarlo(other)
                        .withOptionsOf(bench.lesson().search())));
    }
}
