package org.plyscope.app.practice;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.plyscope.app.model.Command;
import org.plyscope.app.model.Shell;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.teach.practice.Style;

/** The commands that both styles of Practice have, and their keys. */
public final class PracticeCommands {
    private static final double ZOOM_STEP = 1.25;

    public final Command another;
    public final Command again;
    public final Command replay;
    public final List<Command> styles;
    public final List<Command> general;
    public final List<Command> views;
    private final Shell shell;
    private final Practice practice;

    public PracticeCommands(Shell shell, Practice practice, PracticeTree tree) {
        this.shell = shell;
        this.practice = practice;
        styles = List.of(
                style("Step by step", Style.STEPS)
                        .keys("menu P")
                        .tip("Predict each step, and be answered at once (" + Command.MENU_KEY + "P)"),
                style("As in an exam", Style.EXAM)
                        .keys("menu B")
                        .tip("Fill in the whole tree, and have it marked (" + Command.MENU_KEY + "B)"));
        another = new Command("New exercise", practice::another)
                .keys("menu G")
                .tip("Generate another tree (" + Command.MENU_KEY + "G)");
        again = new Command("Start again", this::startAgain).tip("Do this tree again from the start");
        replay = new Command("Replay in Watch", this::replay)
                .when(() -> practice.attempt()
                        .filter(attempt -> attempt.stepToReplay().isPresent())
                        .isPresent())
                .labelled(() -> practice.attempt()
                                        .map(Attempt::stepToReplay)
                                        .orElse(OptionalInt.empty())
                                        .orElse(0)
                                > 0
                        ? "Replay that step"
                        : "Watch the search")
                .keys("menu R")
                .tip("See in Watch what the search does; your answers stay here (" + Command.MENU_KEY + "R)");
        replay.shownWhen(replay::isPossible);
        general = List.of(another, again, replay);
        views = List.of(
                new Command("Zoom in", () -> tree.zoom(ZOOM_STEP)).keys("menu EQUALS", "menu PLUS", "menu ADD"),
                new Command("Zoom out", () -> tree.zoom(1 / ZOOM_STEP)).keys("menu MINUS", "menu SUBTRACT"),
                new Command("Reset the view", tree::resetView).keys("menu 0"));
    }

    private Command style(String name, Style style) {
        return new Command(name, () -> practice.setStyle(style)).ticked(() -> practice.style() == style);
    }

    private void startAgain() {
        Optional<Attempt> meant = practice.attempt();
        shell.dropWorkFor(practice::unsavedOnScreen, () -> {
            // Another tree may have come to the screen while the answers were being saved.
            if (practice.attempt().equals(meant)) {
                practice.startAgain();
            }
        });
    }

    /** The open lesson keeps its edits and its file. Any other is shown in front of it. */
    private void replay() {
        Attempt attempt = practice.attempt().orElseThrow();
        Lesson open = shell.bench().lesson();
        int step = attempt.stepToReplay().orElseThrow();
        if (open.position().equals(attempt.lesson().position())) {
            shell.bench()
                    .change(open.withSearch(attempt.lesson().search())
                            .comparedWith(null)
                            .atStep(step));
            shell.showWatch();
        } else {
            shell.watch(attempt.lesson().atStep(step));
        }
    }
}
