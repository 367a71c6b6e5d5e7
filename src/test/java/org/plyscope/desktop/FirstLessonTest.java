package org.plyscope.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.plyscope.app.model.Command;
import org.plyscope.app.model.HandThreads;
import org.plyscope.app.model.Notice;
import org.plyscope.app.model.Workbench;
import org.plyscope.app.practice.AnswerCommands;
import org.plyscope.app.practice.Practice;
import org.plyscope.app.watch.Transport;
import org.plyscope.app.watch.WatchCommands;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.desktop.edit.Editing;
import org.plyscope.desktop.play.PlayMode;
import org.plyscope.desktop.practice.PracticeMode;
import org.plyscope.input.Options;
import org.plyscope.search.Budget;
import org.plyscope.text.NodePath;
import org.plyscope.view.draw.model.DrawnTree;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.draw.model.NodeLook;
import org.plyscope.view.explain.step.Narration;
import org.plyscope.view.replay.Lane;

/** The first lesson, and the buttons that lead on from the sentence. */
class FirstLessonTest {
    private final HandThreads threads = new HandThreads();
    private final Workbench bench =
            new Workbench(threads.threads(), LessonReplay.record(Examples.load("sample-1"), null, new Budget()));

    @TempDir
    Path home;

    private Offscreen window;
    private WatchCommands commands;
    private Transport transport;

    private void inTheWindow(Runnable test) {
        GuiActionRunner.execute(() -> {
            window = new Offscreen(bench, home, 1280, 640);
            commands = window.watch().commands;
            transport = new Transport(bench, commands);
            test.run();
        });
    }

    private List<String> offers() {
        return transport.offers().stream().map(Notice.Offer::label).toList();
    }

    /** Returns what is said afterwards. */
    private String press(String label) {
        transport.offers().get(offers().indexOf(label)).action().run();
        threads.runAll();
        Narration said = transport.narration(false);
        return said.headline() + " " + said.detail();
    }

    private NodeLook look(int... moves) {
        Node node = bench.playhead().main().drawn().root();
        for (int move : moves) {
            node = bench.playhead().main().drawn().children(node).get(move);
        }
        return bench.playhead().main().looks().of(node);
    }

    @Test
    void eachPageShowsWhatItSays() {
        inTheWindow(() -> {
            assertThat(press("New to alpha-beta? Start here")).contains("At B").doesNotContain("α");
            assertThat(look(0).state()).isEqualTo(NodeLook.State.CURRENT);
            assertThat(look(0).value().text()).isEmpty();
            assertThat(press("5")).contains("Try again", "which does MIN pick?");

            assertThat(press("3")).doesNotContain("α");
            assertThat(List.of(look(0), look(1, 0), look(1, 1)))
                    .extracting(look -> look.value().text())
                    .containsExactly("3", "2", "?");
            assertThat(look().window()).isNull();
            assertThat(bench.presentation().lit()).containsExactly(NodePath.of(0));
            commands.forward.run();
            assertThat(look(1, 1).value().text()).as("no key uncovers it").isEqualTo("?");

            assertThat(press("Yes, a low one")).doesNotContain("Right");
            assertThat(press("No, none")).doesNotContain("α");
            for (double share : List.of(0.0, 1.0)) {
                bench.tryValue(bench.trial().orElseThrow().scale().valueAt(share));
                assertThat(Math.abs(bench.trial().orElseThrow().value())).isEqualTo(100);
                assertThat(look().value().text()).isEqualTo("3");
            }

            assertThat(press("Go on")).contains("is called α");
            assertThat(look(1, 1).state()).isEqualTo(NodeLook.State.PRUNED);
            assertThat(look().window().alpha()).isEqualTo("3");

            press("Step through it");
            assertThat(offers()).containsExactly("Leave the lesson");
            commands.last.run();
            assertThat(press("Go on")).contains("nothing is pruned");
            assertThat(bench.playhead().main().work()).isEqualTo(7);
            press("Swap them back");
            assertThat(look(1, 1).state()).isEqualTo(NodeLook.State.PRUNED);
            assertThat(press("Now in a real game")).contains("1,053", "318");
            assertThat(bench.playhead().lanes()).extracting(Lane::work).containsExactly(1_053L, 318L);

            press("Explore the samples");
            assertThat(bench.presentation().isGuided()).isFalse();
            assertThat(bench.lesson().title()).startsWith("Sample 1");
        });
    }

    @Test
    void aClickOnALeafAnswersWithItsScore() {
        inTheWindow(() -> {
            press("New to alpha-beta? Start here");
            DrawnTree drawn = bench.playhead().main().drawn();
            Node b = drawn.children(drawn.root()).get(0);
            assertThat(commands.lesson.answerWith(b)).isFalse();
            assertThat(commands.lesson.answerWith(drawn.children(b).get(0))).isTrue();
            threads.runAll();
            assertThat(offers()).contains("No, none");
        });
    }

    @Test
    void anythingElseThatIsOpenedEndsItAndUncoversTheLeaves() {
        inTheWindow(() -> {
            press("New to alpha-beta? Start here");
            press("3");
            bench.openExample("textbook");
            threads.runAll();
            assertThat(look(0, 1).value().text()).isEqualTo("12");
            assertThat(offers()).isEmpty();
        });
    }

    @Test
    void aCutoffOffersWhatIfAndAnExampleTheNext() {
        inTheWindow(() -> {
            bench.openExample("textbook");
            threads.runAll();
            commands.last.run();
            press("Next example");
            assertThat(bench.lesson().title()).isEqualTo(Examples.title("deep-bound"));
            bench.openExample("first-cutoff");
            threads.runAll();
            commands.nextCutoff.run();
            assertThat(List.of(look(0), look(0, 0), look(0, 1)))
                    .extracting(NodeLook::edge)
                    .containsExactly(NodeLook.Edge.SOURCE, NodeLook.Edge.SOURCE, NodeLook.Edge.PLAIN);
            press("What if leaf G were different?");
            assertThat(bench.trial()).isPresent();
        });
    }

    @Test
    void aTreeThatIsTooLargeToTryValuesInOffersNoWhatIf() {
        inTheWindow(() -> {
            bench.open(LessonReader.read("[[3, 5], [2" + ", 9".repeat(20_000) + "]]", Options.NONE));
            threads.runAll();
            commands.nextCutoff.run();
            assertThat(bench.playhead().main().isAtCutoff()).isTrue();
            assertThat(offers()).isEmpty();
        });
    }

    /** Arrows, Enter, Esc and the like move on or back out in each mode's own way, and digits are answers or moves. */
    @Test
    void aLetterHasOneMeaningInAllModes() {
        inTheWindow(() -> {
            PracticeMode practice = new PracticeMode(window);
            List<List<Command>> all = new ArrayList<>(commands.groups());
            Stream.of(
                            commands.views(),
                            new Editing(window).commands(),
                            practice.commands(),
                            new PlayMode(window).commands())
                    .forEach(all::addAll);
            all.add(new AnswerCommands(new Practice(bench, () -> 1)).letters);
            Map<String, Set<String>> meanings = new TreeMap<>();
            Command.allIn(all)
                    .forEach(command -> command.keyNames().stream()
                            .filter(key -> key.matches("(menu |shift )*[A-Y]"))
                            .forEach(key -> meanings.computeIfAbsent(key, none -> new TreeSet<>())
                                    .add(command.name())));
            meanings.values().removeIf(names -> names.size() == 1);
            assertThat(meanings)
                    .isEqualTo(Map.of(
                            "X",
                            Set.of("Cut", "Prune or restore this branch"),
                            "menu G",
                            Set.of("New exercise", "New game")));
        });
    }
}
