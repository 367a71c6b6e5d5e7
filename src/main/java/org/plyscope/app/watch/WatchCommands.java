package org.plyscope.app.watch;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import org.plyscope.app.lesson.FirstLesson;
import org.plyscope.app.model.Command;
import org.plyscope.app.model.Playhead;
import org.plyscope.app.model.Presentation;
import org.plyscope.app.model.Settings;
import org.plyscope.app.model.Shell;
import org.plyscope.app.model.Workbench;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.view.replay.Jumps;
import org.plyscope.view.replay.Viewpoint;

/** Watch's commands and their keys. */
public final class WatchCommands {
    private static final double ZOOM_STEP = 1.4;

    public final Command first;
    public final Command back;
    public final Command play;
    public final Command forward;
    public final Command last;
    public final Command nextCutoff;
    public final Command storedEntry;
    public final Command compare;

    public final Command standStill;
    public final Command lecture;
    public final Command ask;
    public final Command code;
    public final TrialCommands trial;
    public final FirstLesson lesson;

    private final Shell shell;
    private final WatchTree tree;
    private final Workbench bench;
    private final Runnable showScoreboard;

    public WatchCommands(Shell shell, WatchTree tree, NodeActions actions, Runnable showScoreboard) {
        this.showScoreboard = showScoreboard;
        this.shell = shell;
        this.tree = tree;
        bench = shell.bench();
        trial = new TrialCommands(bench, actions);
        lesson = new FirstLesson(shell);
        tree.offerClicksTo(lesson::answerWith);
        first = backward("First step", head -> head.goTo(0)).keys("HOME").tip("First step (Home)");
        back = backward("Step back", Playhead::back)
                .keys("LEFT", "PAGE_UP", "KP_LEFT")
                .tip("Step back (←)");
        forward = onward("Step forward", Playhead::forward)
                .keys("RIGHT", "PAGE_DOWN", "KP_RIGHT")
                .tip("Step forward (→)");
        last = onward("Last step", head -> head.goTo(head.length())).keys("END").tip("Last step (End)");
        play = new Command("Run or pause", () -> bench.move(head -> head.setPlaying(!head.isPlaying())))
                .keys("SPACE")
                .labelled(() -> head().isPlaying() ? "Pause" : "Run")
                .tip("Let the steps run by themselves, or pause (Space)");
        // Where the next cutoff is, and whether there is one, is what a class is being asked.
        Presentation presentation = bench.presentation();
        nextCutoff = moving(
                        "Next cutoff",
                        head -> {
                            if (presentation.asksClass()) {
                                head.nextQuestion();
                            } else {
                                head.jumps().nextStop().ifPresent(head::goTo);
                            }
                        },
                        () -> presentation.asksClass()
                                ? head().moment() < head().last()
                                : head().moment() < head().last()
                                        && head().jumps().nextStop().isPresent())
                .keys("N")
                .labelled(() -> presentation.asksClass()
                        ? "Next question"
                        : "Next " + head().replay().stopName())
                .shownWhen(this::hasStops)
                .tip("Jump to the next cutoff or iteration, or to the next question (N)");
        lecture = new Command("Lecture view", () -> bench.present(!presentation.isLecture()))
                .ticked(presentation::isLecture)
                .keys("F5", "F11", "L")
                .labelled(() -> presentation.isLecture() ? "Leave" : "Lecture view")
                .tip("Fill the screen with the tree (L); Esc leaves");
        ask = new Command("Quiz me", presentation::toggleAsking)
                .ticked(presentation::asksClass)
                .keys("Q")
                .tip("Hide what is to come, and stop on a question before each cutoff test or selection (Q)");
        code = new Command("Code", presentation::toggleCode)
                .ticked(presentation::showsCode)
                .keys("P")
                .tip("Show the pseudocode beside the tree (P)");
        storedEntry = new Command(
                        "Go to the stored entry",
                        () -> head().goToStep(
                                        head().leader(), head().storingStep().orElseThrow()))
                .when(() -> head().storingStep().isPresent())
                .labelled(() -> "Go to the entry")
                .shownWhen(() -> head().storingStep().isPresent() && !head().isPlaying())
                .keys("T")
                .tip("Go to the visit that stored this table entry (T)");
        compare = new Command("Compare", bench::toggleComparison)
                .ticked(bench::isComparing)
                .keys("C")
                .tip("Set two searches side by side (C)");
        standStill = new Command(
                        "Keep nodes in place",
                        () -> bench.look(Viewpoint.of(!bench.viewpoint().isStill())))
                .ticked(() -> bench.viewpoint().isStill())
                .keys("F")
                .tip("Keep every node fixed in its place, or give the most room to the search's path (F)");
    }

    /** What is worth doing next, from the step on screen. */
    public List<Command> offers() {
        Playhead head = head();
        if (bench.presentation().isGuided()) {
            return lesson.answers();
        }
        if (head.isKept()
                || head.isPlaying()
                || bench.trial().isPresent()
                || bench.presentation().asksClass()
                || bench.presentation().isLecture()) {
            return List.of();
        }
        if (head.leading().isAtCutoff()) {
            return trial.atACutoff();
        }
        if (head.moment() == 0 && indexInTheCourse() == 0 && head.replay().lanes() == 1) {
            return List.of(lesson.start);
        }
        Command next = example("Next example", 1);
        return head.moment() == head.length() && indexInTheCourse() >= 0 && next.isPossible()
                ? List.of(next)
                : List.of();
    }

    /** The ways through the search, in groups. */
    public List<List<Command>> steps() {
        boolean hasIterations = head().replay().hasIterations();
        return List.of(List.of(forward, back, play, Command.menu("Jump", () -> jumps(hasIterations))));
    }

    private List<List<Command>> jumps(boolean hasIterations) {
        return List.of(
                List.of(first, last),
                List.of(
                        onward(
                                        hasIterations ? "Jump over an iteration" : "Jump over this subtree",
                                        head -> head.goTo(head.jumps().over()))
                                .keys("shift RIGHT"),
                        backward(
                                        hasIterations ? "Jump back over the iteration" : "Jump back over the subtree",
                                        head -> head.goTo(head.jumps().overBack()))
                                .keys("shift LEFT"),
                        onward(
                                        hasIterations ? "Finish this iteration" : "Finish this node",
                                        head -> head.goTo(head.jumps().out()))
                                .keys("UP"),
                        hasIterations
                                ? new Command("Next iteration", nextCutoff::run)
                                        .when(nextCutoff::isPossible)
                                        .keys("N")
                                : nextCutoff,
                        moving(
                                        "Previous " + head().replay().stopName(),
                                        head -> head.jumps().previousStop().ifPresent(head::goTo),
                                        () -> head().jumps().previousStop().isPresent())
                                .keys("shift N"),
                        storedEntry));
    }

    /** Those, and the ways to another search. */
    public List<List<Command>> groups() {
        Command examples = Command.menu(
                "Examples",
                () -> List.of(
                        List.of(sample(1), sample(2), sample(3)),
                        List.of(
                                example("Next example", 1).keys("E"),
                                example("Previous example", -1).keys("shift E"))));
        List<Command> others =
                List.of(ask, compare, new Command("Scoreboard…", showScoreboard).keys("shift C"), examples);
        return Stream.of(steps(), List.of(others, trial.offered()))
                .flatMap(List::stream)
                .toList();
    }

    public List<List<Command>> views() {
        Command zoom = Command.menu(
                "Zoom",
                () -> List.of(List.of(
                        new Command("Zoom in", () -> tree.zoom(ZOOM_STEP)).keys("typed +", "typed ="),
                        new Command("Zoom out", () -> tree.zoom(1 / ZOOM_STEP)).keys("typed -"),
                        new Command("Fit", tree::resetView).keys("0", "typed 0"))));
        return List.of(
                List.of(standStill, zoom),
                List.of(
                        code,
                        toggle("Side panel", Settings.Switch.SIDE_PANEL).keys("S"),
                        toggle("Motion", Settings.Switch.MOTION)));
    }

    /** Those that have keys, but are in no menu. Their keys come first. */
    public List<Command> unlisted() {
        Command leave = new Command("Leave the lecture view", lecture::run)
                .when(bench.presentation()::isLecture)
                .keys("ESCAPE");
        return Stream.concat(lesson.answers().stream(), Stream.of(leave)).toList();
    }

    /** Brings the buttons up to date. The other commands are made when a menu or a key asks for them. */
    public void refresh() {
        Stream.of(first, back, play, forward, last, nextCutoff, storedEntry).forEach(Command::refresh);
        Stream.of(compare, standStill, lecture, ask, code, trial.keep, trial.done)
                .forEach(Command::refresh);
    }

    /** A search without cutoffs gets no button for them. But for a class, that would answer its questions. */
    private boolean hasStops() {
        return bench.presentation().asksClass()
                || new Jumps(head().replay(), 0).nextStop().isPresent();
    }

    private Playhead head() {
        return bench.playhead();
    }

    private Command onward(String name, Consumer<Playhead> move) {
        return moving(name, move, () -> head().moment() < head().last());
    }

    private Command backward(String name, Consumer<Playhead> move) {
        return moving(name, move, () -> head().moment() > head().first());
    }

    /** A move that leads nowhere in the search on screen may lead somewhere in the one that is on its way. */
    private Command moving(String name, Consumer<Playhead> move, BooleanSupplier leadsOn) {
        return new Command(name, () -> bench.move(move))
                .when(() -> bench.worker().isBusy() || leadsOn.getAsBoolean());
    }

    private Command toggle(String name, Settings.Switch part) {
        return new Command(name, () -> {
                    shell.settings().toggle(part);
                    bench.changed().fire();
                })
                .ticked(() -> shell.settings().isOn(part));
    }

    private Command sample(int number) {
        Runnable open = () -> shell.dropEditsFor(() -> bench.openExample("sample-" + number));
        return new Command("Sample " + number, open).keys(Integer.toString(number), "typed " + number);
    }

    /** Goes along the course. From a position of the user's own, the next example is the first. */
    private Command example(String name, int direction) {
        IntSupplier index = () -> indexInTheCourse() + direction;
        return new Command(name, () -> {
                    String example = Examples.names().get(index.getAsInt());
                    shell.dropEditsFor(() -> bench.openExample(example));
                })
                .when(() -> index.getAsInt() >= 0
                        && index.getAsInt() < Examples.names().size());
    }

    /** A position of the user's own has −1. */
    private int indexInTheCourse() {
        return Examples.titled(bench.lesson().title())
                .map(Examples.names()::indexOf)
                .orElse(-1);
    }
}
