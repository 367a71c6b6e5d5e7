package org.plyscope.desktop.practice;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.plyscope.app.model.Command;
import org.plyscope.app.model.Workbench;
import org.plyscope.app.practice.Practice;
import org.plyscope.catalog.lesson.Searches;
import org.plyscope.desktop.kit.Choice;
import org.plyscope.desktop.kit.SearchControls;
import org.plyscope.desktop.kit.Widgets;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Trait;
import org.plyscope.teach.exercise.Difficulty;
import org.plyscope.teach.exercise.Exercise;

/** The choice of the tree and of the search. */
final class PracticeToolbar {
    /** Only a generated exercise has a difficulty. */
    private record Source(Practice.Origin origin, @Nullable Difficulty difficulty, String title) {}

    private final Practice practice;
    private final Workbench bench;
    private final JPanel bar = new JPanel(new MigLayout("insets 0, gap 6, nogrid, aligny center"));
    private final Choice<Source> sources;
    private final Choice<Algorithm> searches;
    private final AnswerField code = new AnswerField(
            "Code", "Exercise code", "Type the code on a worksheet, such as 7/hard, and press Enter", 104);
    private final JButton conventions;
    private Optional<Exercise> shown = Optional.empty();

    PracticeToolbar(Practice practice, Workbench bench, Command another) {
        this.practice = practice;
        this.bench = bench;
        sources = new Choice<>(
                "Tree to practise on",
                "The position that is open in Watch, or a generated exercise",
                Source::title,
                this::pick);
        sources.setPrototypeDisplayValue(new Source(Practice.Origin.OPEN, null, "Sample 2 · Opposite corners  "));
        searches = new Choice<>("Search to practise", "The search to do by hand", Algorithm::title, this::pick);
        searches.groupBy(Searches::groupOf);
        conventions = Widgets.dropDown(
                "Conventions", "The conventions that your course follows, for the marking", this::fillConventions);
        code.field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "e.g. 7/hard");
        code.bind("ENTER", () -> practice.openCode(code.text()));
        bar.add(sources, "wmin 110");
        bar.add(Widgets.button("New exercise", another));
        bar.add(code, "gapleft 6");
        bar.add(searches, "gapleft 12, wmin 110");
        bar.add(conventions);
    }

    JComponent component() {
        return bar;
    }

    List<Command> commands() {
        return List.of(
                new Command("Choose the tree…", () -> open(sources)).keys("menu T"),
                new Command("Type a worksheet's code…", code::enter).keys("menu K"),
                new Command("Choose the search…", () -> open(searches)),
                new Command("Choose the conventions…", conventions::doClick).when(conventions::isEnabled));
    }

    boolean isTypingCode() {
        return code.field.isFocusOwner();
    }

    void refresh() {
        List<Source> all = new ArrayList<>(
                List.of(new Source(Practice.Origin.OPEN, null, bench.document().name())));
        practice.savedName().ifPresent(name -> all.add(new Source(Practice.Origin.SAVED, null, name)));
        all.addAll(List.of(
                new Source(Practice.Origin.GENERATED, Difficulty.EASY, "Easy exercise"),
                new Source(Practice.Origin.GENERATED, Difficulty.MEDIUM, "Medium exercise"),
                new Source(Practice.Origin.GENERATED, Difficulty.HARD, "Hard exercise")));
        Difficulty difficulty = practice.exercise().map(Exercise::difficulty).orElse(null);
        sources.show(
                all,
                all.stream()
                        .filter(source -> source.origin == practice.origin() && source.difficulty == difficulty)
                        .findFirst()
                        .orElseThrow());
        searches.show(practice.searches(), practice.search().algorithm());
        conventions.setEnabled(practice.search().algorithm().has(Trait.CHOICE_OF_CONVENTIONS));
        if (!shown.equals(practice.exercise())) {
            shown = practice.exercise();
            code.field.setText(shown.map(Exercise::code).orElse(""));
            code.field.setCaretPosition(0);
        }
    }

    private static void open(Choice<?> choice) {
        choice.requestFocusInWindow();
        choice.showPopup();
    }

    private void pick(Source source) {
        switch (source.origin) {
            case OPEN -> practice.chooseOpen();
            case SAVED -> practice.chooseSaved();
            case GENERATED -> practice.choose(Objects.requireNonNull(source.difficulty));
        }
    }

    private void pick(Algorithm algorithm) {
        if (algorithm != practice.search().algorithm()) {
            practice.setSearch(algorithm, algorithm.defaultConventions());
        }
    }

    private void fillConventions(JPopupMenu menu) {
        SearchControls.addConventions(
                menu, practice.search(), plan -> practice.setSearch(plan.algorithm(), plan.conventions()));
    }
}
