package org.plyscope.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.awt.Component;
import java.awt.Container;
import java.awt.EventQueue;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JTextField;
import javax.swing.text.BadLocationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.plyscope.app.edit.DerivedLessons;
import org.plyscope.app.model.Command;
import org.plyscope.app.model.HandThreads;
import org.plyscope.app.model.SaveFile;
import org.plyscope.app.model.Work;
import org.plyscope.app.model.Workbench;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.desktop.figures.ExportDesk;
import org.plyscope.desktop.files.FileCommands;
import org.plyscope.desktop.kit.Mode;
import org.plyscope.desktop.play.PlayMode;
import org.plyscope.desktop.practice.PracticeMode;
import org.plyscope.game.Interval;
import org.plyscope.game.Position;
import org.plyscope.io.Inputs;
import org.plyscope.search.Budget;
import org.plyscope.teach.practice.SavedPractice;
import org.plyscope.text.NodePath;

/**
 * Random edits, saves, failures, changes from outside, exports and quits, with random answers to the dialogs. Each edit
 * leaves a mark of its own, and no mark may vanish unless an answer gave it up.
 */
class BatteringFilesTest {
    private static final int ACTIONS = 4_000;
    private static final Pattern MARK = Pattern.compile("mark\\d+");

    private final Random random = new Random(1);
    private final Set<String> owed = new HashSet<>();
    private final Set<Path> owedExports = new HashSet<>();
    private final Set<Path> mayBeReplaced = new HashSet<>();
    private final Set<String> answersGiven = new HashSet<>();
    private int marks;
    private int quits;
    private int reopened;
    private Sitting sitting;

    @TempDir
    Path home;

    /** The program from one start to its end. */
    private final class Sitting extends Offscreen {
        final HandThreads threads;
        final List<Mode> modes = List.of(watch(), add(new PracticeMode(this)), add(new PlayMode(this)));
        final FileCommands files = new FileCommands(this, () -> modes.get(front()));
        boolean hasQuit;

        Sitting(HandThreads threads) {
            super(
                    new Workbench(
                            threads.threads(), LessonReplay.record(Examples.load("textbook"), null, new Budget())),
                    home,
                    800,
                    500);
            this.threads = threads;
        }

        @Override
        public List<Work> unsaved() {
            return Stream.concat(Stream.of(modes.get(front())), modes.stream())
                    .distinct()
                    .flatMap(mode -> mode.unsaved().stream())
                    .toList();
        }

        @Override
        public void dropEditsFor(Runnable action) {
            files.dropEditsFor(action);
        }

        @Override
        public void dropWorkFor(Supplier<List<Work>> atStake, Runnable action) {
            files.dropWorkFor(atStake, action);
        }

        @Override
        public int ask(String title, String question, String... answers) {
            List<Work> atStake = unsaved().stream()
                    .filter(work -> question.startsWith("Save " + work.what() + "?"))
                    .toList();
            List<Work> all = unsaved();
            // Work goes on behind a dialog.
            threads.runOne(random);
            int answer = random.nextInt(answers.length + 1) - 1;
            String said = answer < 0 ? "" : answers[answer];

            answersGiven.add(title + ": " + said);
            switch (said) {
                case "Don't save" -> owed.removeAll(marksIn(atStake));
                case "Save none" -> owed.removeAll(marksIn(all));
                case "Overwrite" ->
                    names().filter(file -> question.contains(file.getFileName().toString()))
                            .forEach(BatteringFilesTest.this::giveUp);
                case "Stop it and quit" -> owedExports.clear();
                default -> {}
            }
            return answer;
        }

        @Override
        public Optional<Path> askForFile(String title, String suggestion) {
            threads.runOne(random);
            Optional<Path> file = Optional.of(pick(names().toList())).filter(chosen -> random.nextInt(6) > 0);
            file.ifPresent(BatteringFilesTest.this::giveUp);
            return file;
        }
    }

    @Test
    void losesNothing() throws Exception {
        Files.createDirectory(home.resolve("here"));
        EventQueue.invokeAndWait(() -> {
            sitting = new Sitting(new HandThreads());
            for (int i = 0; i < ACTIONS; i++) {
                act();
                check("after action " + i);
            }
        });
        assertThat(quits).isGreaterThan(10);
        assertThat(reopened).isGreaterThan(3);
        assertThat(answersGiven)
                .contains(
                        "Unsaved work: Save",
                        "Unsaved work: Don't save",
                        "Unsaved work: Save none",
                        "The file has changed: Overwrite",
                        "The file has changed: Save as…",
                        "Not saved: Save as…",
                        "Unfinished export: Quit when it is done");
    }

    private void act() {
        Workbench bench = sitting.bench();
        Lesson lesson = bench.lesson();
        Position root = lesson.position();
        switch (random.nextInt(36)) {
            case 0, 1, 2 -> bench.edit(lesson.titled("Edit " + marks, lesson.note() + " " + newMark()));
            case 3 ->
                bench.explore(
                        root.isOver()
                                ? lesson.titled("", "")
                                : DerivedLessons.after(NodePath.of(root.moves()[0]), bench.document()));
            case 4 -> bench.change(lesson.withSearch(lesson.search().withRange(new Interval(100, 101))));
            case 5 -> takingBack(new Command("Undo", bench::undo).when(bench::canUndo)::run);
            case 6 -> sitting.show(random.nextInt(5) % 3);
            case 7, 8, 9 -> answerInPractice();
            case 10, 11, 12 -> sitting.files.saving().get(0).run();
            case 13 -> sitting.files.saving().get(1).run();
            case 14 -> sitting.files.open(pick(names().toList()));
            case 15 -> sitting.watch(Examples.load("ties"));
            case 16, 17 ->
                sitting.modes
                        .get(sitting.front())
                        .work()
                        .map(BatteringFilesTest::pathOf)
                        .ifPresent(this::changeFromOutside);
            case 18 -> moveTheFolder();
            case 19 -> export();
            case 20 -> quit(sitting);
            case 21 -> {
                export();
                quit(sitting);
            }
            case 24 -> bench.cancel();
            case 25 -> run(sitting.modes.get(1), "Start again");
            case 26, 27 -> reopenTheAnswers();
            case 22, 23 -> sitting.threads.runAll();
            default -> sitting.threads.runOne(random);
        }
    }

    private void check(String when) {
        Set<String> kept = new HashSet<>();
        names().forEach(file -> kept.addAll(marksIn(file)));
        kept.addAll(sitting.hasQuit ? Set.of() : marksIn(sitting.unsaved()));
        assertThat(owed).as(when).isSubsetOf(kept);
        if (sitting.hasQuit || !sitting.writes().isBusy()) {
            mayBeReplaced.clear();
            assertThat(owedExports).as(when).allMatch(Files::exists);
            owedExports.clear();
        }
        if (sitting.hasQuit) {
            quits++;
            sitting.modes.get(sitting.front()).hidden();
            sitting = new Sitting(new HandThreads());
        }
    }

    private void quit(Sitting asked) {
        asked.files.askToQuit(mayEnd -> {
            if (mayEnd) {
                asked.hasQuit = true;
                asked.threads.stop();
            }
        });
    }

    private void takingBack(Runnable undo) {
        Set<String> before = marksIn(List.of(sitting.bench().work()));
        undo.run();
        before.removeAll(marksIn(List.of(sitting.bench().work())));
        owed.removeAll(before);
    }

    private void answerInPractice() {
        sitting.show(1);
        Mode practice = sitting.modes.get(1);
        run(practice, random.nextInt(5) == 0 ? "New exercise" : "As in an exam");
        if (random.nextBoolean()) {
            sitting.threads.runAll();
        }
        valueFields(practice.content())
                .filter(field -> !sitting.hasQuit)
                .findFirst()
                .ifPresent(field -> {
                    try {
                        field.getDocument().insertString(0, newMark() + " ", null);
                    } catch (BadLocationException e) {
                        throw new AssertionError(e);
                    }
                });
    }

    /** Once a file is on screen again, nothing else may be waiting to be saved over it. */
    private void reopenTheAnswers() {
        Mode practice = sitting.modes.get(1);
        practice.work().map(BatteringFilesTest::pathOf).ifPresent(file -> {
            sitting.threads.runAll();
            SaveFile before = practice.work().orElseThrow().file();
            sitting.files.open(file);
            sitting.threads.runAll();
            if (!practice.work().orElseThrow().file().equals(before)) {
                reopened++;
                assertThat(practice.unsaved()).noneMatch(work -> file.equals(pathOf(work)));
            }
        });
    }

    private Stream<JTextField> valueFields(Component part) {
        boolean isExam = sitting.modes
                .get(1)
                .work()
                .filter(work -> work.what().endsWith("exam"))
                .isPresent();
        if (!isExam || !part.isVisible()) {
            return Stream.of();
        }
        return part instanceof JTextField field
                ? Stream.of(field)
                        .filter(shown -> shown.getName().equals("Value") && shown.isEnabled() && shown.isEditable())
                : Stream.of(((Container) part).getComponents()).flatMap(this::valueFields);
    }

    private void changeFromOutside(Path file) {
        if (Files.exists(file) && !mayBeReplaced.contains(file)) {
            String text = textOf(file);
            // In the note, where an open and a save keep it. Practice has no use for a note.
            String changed =
                    SavedPractice.isOne(text) ? text + "\n" : text.replaceFirst("\n", "\nnote: " + newMark() + "\n");
            assertThatCode(() -> Files.writeString(file, changed)).doesNotThrowAnyException();
        }
    }

    /** While the folder is away, as on a stick that was pulled, every save fails. */
    private void moveTheFolder() {
        File here = home.resolve("here").toFile();
        File away = home.resolve("away").toFile();
        if (!here.exists() || random.nextInt(3) == 0) {
            assertThat(here.exists() ? here.renameTo(away) : away.renameTo(here))
                    .isTrue();
        }
    }

    private void export() {
        Path file = home.resolve("export" + marks++ + ".dot");
        owedExports.add(file);
        ExportDesk.picture(sitting, file);
    }

    private void giveUp(Path file) {
        mayBeReplaced.add(file);
        Set<String> replaced = marksIn(file);
        replaced.removeAll(marksIn(sitting.unsaved()));
        owed.removeAll(replaced);
    }

    private String newMark() {
        String mark = "mark" + marks++;
        owed.add(mark);
        return mark;
    }

    private Stream<Path> names() {
        return IntStream.range(0, 6).mapToObj(number -> home.resolve("here/file" + number + ".txt"));
    }

    private Set<String> marksIn(Path file) {
        return marksIn(textOf(file) + textOf(home.resolve("away").resolve(file.getFileName())));
    }

    private static Set<String> marksIn(List<Work> works) {
        return marksIn(works.stream().map(work -> work.text().get()).collect(Collectors.joining()));
    }

    private static Set<String> marksIn(String text) {
        return MARK.matcher(text).results().map(found -> found.group()).collect(Collectors.toCollection(HashSet::new));
    }

    private static String textOf(Path file) {
        return Files.exists(file) ? Inputs.<String>open(file, text -> text) : "";
    }

    private static void run(Mode mode, String name) {
        mode.commands().stream()
                .flatMap(List::stream)
                .filter(command -> command.name().equals(name))
                .findFirst()
                .orElseThrow()
                .run();
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static Path pathOf(Work work) {
        return work.file().file() == null ? null : Path.of(work.file().file().path());
    }
}
