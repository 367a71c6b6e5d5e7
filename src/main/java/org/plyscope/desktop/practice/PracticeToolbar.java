package org.plyscope.desktop.practice;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.plyscope.app.model.Command;
import org.plyscope.app.model.Signal;
import org.plyscope.app.model.Workbench;
import org.plyscope.app.practice.Practice;
import org.plyscope.app.practice.SearchPick;
import org.plyscope.app.practice.TreePick;
import org.plyscope.desktop.kit.Choice;
import org.plyscope.desktop.kit.Widgets;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Trait;
import org.plyscope.teach.exercise.Exercise;

/** The choice of the tree and of the search. */
final class PracticeToolbar {

    private final Practice practice;

    private final JPanel bar = new JPanel(new MigLayout("insets 0, gap 6, nogrid, aligny center"));
    private final Choice<TreePick.Entry> sources;
    private final Choice<Algorithm> searches;
    private final AnswerField code = new AnswerField(
            "Code", "Exercise code", "Type the code on a worksheet, such as 7/hard, and press Enter", 104);
    private final JButton conventions;
    private final Signal refreshed = new Signal();
    private Optional<Exercise> shown = Optional.empty();

    PracticeToolbar(Practice practice, Workbench bench, Command another) {
        this.practice = practice;

        sources = Choice.of(new TreePick(practice, bench), refreshed);
        sources.setPrototypeDisplayValue(
                new TreePick.Entry(Practice.Origin.OPEN, null, "Sample 2 · Opposite corners  "));
        searches = Choice.of(new SearchPick(practice), refreshed);
        conventions = Widgets.dropDown(new SearchPick(practice).conventions());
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
        refreshed.fire();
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
}
