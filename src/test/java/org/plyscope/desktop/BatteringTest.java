package org.plyscope.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.Container;
import java.awt.EventQueue;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import javax.swing.JComponent;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyscope.Cases;
import org.plyscope.app.model.Command;
import org.plyscope.app.model.Document;
import org.plyscope.app.model.HandThreads;
import org.plyscope.app.model.Playhead;
import org.plyscope.app.model.Workbench;
import org.plyscope.catalog.Games;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.desktop.kit.Mode;
import org.plyscope.desktop.play.PlayMode;
import org.plyscope.desktop.practice.PracticeMode;
import org.plyscope.desktop.watch.WatchMode;
import org.plyscope.game.Position;
import org.plyscope.game.RandomGames;
import org.plyscope.input.Options;
import org.plyscope.search.Budget;
import org.plyscope.search.Plans;
import org.plyscope.tree.View;
import org.plyscope.view.draw.model.DrawnGraph;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.replay.DepthFirst;
import org.plyscope.view.replay.Replay;

/** Thousands of random actions at the window's model, with all three modes listening and painting, and searches ending in any order. */
class BatteringTest {
    private static final int ACTIONS = Cases.of(1_000, 4_000);
    private static final List<String> EXAMPLES =
            List.of("sample-1", "sample-3", "textbook", "deep-cutoff", "ties", "horizon", "table-hit", "null-window");
    private static final List<String> TEXTS =
            List.of("[[1,2", "7", "XXXOO....", "game: nim\n1 2 2", "[[−∞,0.5],[inf,[2,[3]]]]", "step: 999\n[1,2]", "");

    private final HandThreads threads = new HandThreads();
    private final Random random = new Random();
    private Workbench bench;
    private List<Mode> modes;
    private Offscreen screen;

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void meetsNoExceptionAndNoStaleView(long seed, @TempDir Path home) throws Exception {
        random.setSeed(seed);
        EventQueue.invokeAndWait(() -> batter(home));
    }

    private void batter(Path home) {
        bench = new Workbench(threads.threads(), LessonReplay.record(Examples.load("sample-1"), null, new Budget()));
        screen = new Offscreen(bench, home, 1_024, 560);
        WatchMode watch = screen.watch();
        modes = List.of(watch, screen.add(new PracticeMode(screen)), screen.add(new PlayMode(screen)));
        List<JComponent> pages = modes.stream().map(screen::page).toList();
        Component narration = named(pages.get(0), "Narration").orElseThrow();
        Set<Replay> replays = new HashSet<>();
        Set<Boolean> watching = new HashSet<>();
        for (int i = 0; i < ACTIONS; i++) {
            act(watch);
            Playhead head = bench.playhead();
            replays.add(head.replay());
            watching.add(screen.isWatching());
            assertFresh(head, narration);
            if (i % 12 == 0) {
                Offscreen.layOut(pages.get(screen.front()));
                screen.paint(pages.get(screen.front()));
            }
        }
        modes.get(screen.front()).hidden();
        assertThat(replays).hasSizeGreaterThan(ACTIONS / 40);
        assertThat(watching).containsExactlyInAnyOrder(true, false);
    }

    private void act(WatchMode watch) {
        Lesson lesson = bench.lesson();
        Position root = lesson.position();
        switch (random.nextInt(26)) {
            case 0 -> bench.openExample(pick(EXAMPLES));
            case 1 -> {
                String text = pick(TEXTS);
                bench.read(() -> Document.of(LessonReader.read(text, Options.NONE)));
            }
            case 2 -> bench.change(lesson.withSearch(Plans.any(root, random)));
            case 3 -> bench.change(lesson.comparedWith(Plans.any(root, random)));
            case 4 -> bench.edit(lesson.withPosition(RandomGames.any(random), ""));
            case 5 -> bench.explore(root.isOver() ? lesson : lesson.withPosition(root.play(root.moves()[0]), ""));
            case 6 -> new Command("Undo", bench::undo).when(bench::canUndo).run();
            case 7 -> new Command("Redo", bench::redo).when(bench::canRedo).run();
            case 8 -> bench.worker().cancel();
            case 9 -> bench.playhead().goTo(random.nextInt(bench.playhead().length() + 1));
            case 10 -> bench.playhead().playOn(1 + random.nextInt(9));
            case 11 -> bench.look(bench.viewpoint().opening(anyNode()));
            case 12 ->
                bench.look(bench.viewpoint()
                        .with(bench.viewpoint().camera().panned(random.nextInt(900) - 450, random.nextInt(900) - 450)));
            case 13 -> screen.show(Math.max(0, random.nextInt(modes.size() + 2) - 2));
            case 14, 15, 16, 17, 18, 19 -> pick(commands(watch)).run();
            case 20, 21, 22 -> threads.runAll();
            default -> threads.runOne(random);
        }
    }

    /** Those with dots open a dialog. */
    private List<Command> commands(WatchMode watch) {
        return Stream.concat(
                        modes.get(screen.front()).commands().stream().flatMap(List::stream),
                        watch.viewCommands().stream().flatMap(List::stream))
                .filter(command -> !command.name().endsWith("…"))
                .toList();
    }

    private void assertFresh(Playhead head, Component narration) {
        Replay replay = head.replay();
        if (!bench.isUpToDate() && !bench.worker().isBusy()) {
            assertThat(bench.notice())
                    .as("the warning of a picture from before the edits")
                    .isPresent();
        }
        if (bench.isUpToDate()) {
            assertThat(bench.trial()
                            .map(trial -> trial.whatIf().root())
                            .orElse(DepthFirst.main(replay).rootPosition()))
                    .isEqualTo(bench.lesson().position());
            bench.trial()
                    .ifPresent(trial -> assertThat(
                                    Games.TREE.isSame(DepthFirst.main(replay).rootPosition(), trial.position()))
                            .isTrue());
            assertThat(DepthFirst.main(replay).plan()).isEqualTo(bench.lesson().search());
            assertThat(replay.lanes() == 2 ? replay.searches().get(0).plan() : null)
                    .isEqualTo(bench.lesson().with());
        }
        for (int lane = 0; lane < replay.lanes(); lane++) {
            View view = DepthFirst.lane(head.lanes().get(lane)).view();
            assertThat(view.tree()).isSameAs(replay.searches().get(lane));
            assertThat(view.step().number()).isEqualTo(replay.timeline().step(lane, head.moment()));
        }
        assertThat(narration.getAccessibleContext().getAccessibleDescription())
                .startsWith(head.moment() == 0 ? "Press →" : head.narration().headline());
    }

    private Node anyNode() {
        DrawnGraph drawn = DepthFirst.lane(bench.playhead().main()).drawn();
        Node node = drawn.root();
        while (drawn.children(node).size() > 0 && random.nextInt(3) > 0) {
            node = drawn.children(node).get(random.nextInt(drawn.children(node).size()));
        }
        return node;
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static Optional<Component> named(Component component, String name) {
        if (name.equals(component.getName())) {
            return Optional.of(component);
        }
        return Arrays.stream(((Container) component).getComponents())
                .flatMap(child -> named(child, name).stream())
                .findFirst();
    }
}
