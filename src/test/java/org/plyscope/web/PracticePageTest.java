package org.plyscope.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.plyscope.Browser;
import org.plyscope.app.model.Threads;
import org.plyscope.app.model.Workbench;
import org.plyscope.app.practice.ExamAttempt;
import org.plyscope.app.practice.Practice;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.cli.Run;
import org.plyscope.game.Scores;
import org.plyscope.search.Budget;
import org.plyscope.teach.exercise.Exercise;
import org.plyscope.teach.exercise.ExerciseGenerator;
import org.plyscope.teach.practice.AnswerSheet;
import org.plyscope.teach.practice.Style;
import org.plyscope.text.NodeNames;
import org.plyscope.text.NodePath;
import org.plyscope.tree.SearchTree;

/** Practice and homework in the page. */
class PracticePageTest extends PageFixture {
    private static final String CODE = "7/hard/deep";
    private static final Lesson LESSON = ExerciseGenerator.generate(Exercise.parse(CODE));
    private static final SearchTree SEARCH = SearchTree.record(LESSON.position(), LESSON.search());

    /** What a student does at one node: crosses out its branch, or gives it a value. */
    private record Entry(NodePath path, String value) {
        static final String CROSS = "x";
    }

    /** The right sheet, with children before their parent. */
    private static List<Entry> entries(int visit) {
        List<Entry> entries = new ArrayList<>();
        if (!SEARCH.isLeaf(visit)) {
            Arrays.stream(SEARCH.children(visit)).forEach(child -> entries.addAll(entries(child)));
            NodePath path = NodePath.to(SEARCH, visit);
            Arrays.stream(SEARCH.skippedMoves(visit))
                    .forEach(move -> entries.add(new Entry(path.child(move), Entry.CROSS)));
            entries.add(new Entry(path, Scores.plain(SEARCH.result(visit).number())));
        }
        return entries;
    }

    private static void doByTaps(List<Entry> entries) {
        for (Entry entry : entries) {
            String name = new NodeNames(LESSON.position()).label(entry.path);
            for (int i = 0; !browser.text("node").endsWith(" " + name); i++) {
                assertThat(i).as("taps on the way to " + name).isLessThan(40);
                browser.tap(browser.element("nextNode"));
            }
            assertThat(painted("practiceTree")).as("in sight").contains(name);
            for (String key : entry.value.equals(Entry.CROSS)
                    ? List.of("Prune")
                    : List.of(entry.value.replace('-', '−').split(""))) {
                tap(key);
            }
        }
    }

    private void beginHomework() {
        takeAPhone();
        browser.open(export(CODE, "--blank"), "#input=textbook&step=3");
        browser.press("Zoë Ngũgĩ", Keys.ENTER);
        assertThat(browser.text("dialog"))
                .contains("cut at ≥", "MAX stops at a value", "Mark each branch that is pruned.");
        tap("Close");
    }

    private JsonObject handInAndMark() {
        tap("Hand in");
        return mark(browser.download(folder, "answers.txt", () -> tap("Save the file")));
    }

    private static JsonObject mark(Path file) {
        Run run = Run.of("mark", file.toString(), "--json");
        return JsonParser.parseString(run.out()).getAsJsonArray().get(0).getAsJsonObject();
    }

    @Test
    void theFirstValueCanBeTypedAsSoonAsTheTaskIsClosed() {
        browser.open(export(CODE, "--blank"), "");
        browser.press("Al", Keys.ENTER);
        click("Close");
        browser.press("-9", Keys.ENTER);
        assertThat(browser.text("progress")).startsWith("1 of ");
    }

    @Test
    void homeworkDoneByTapsOutlastsAReloadAndGetsFullMarksUnderHerName() {
        beginHomework();
        assertAllIsInReach(40);
        List<Entry> entries = entries(SEARCH.root());
        doByTaps(entries.subList(0, entries.size() / 2));
        String progress = browser.text("progress");
        browser.reload();
        assertThat(browser.text("progress")).isEqualTo(progress).doesNotStartWith("0 ");
        tap("Hand in");
        assertThat(browser.text("dialog")).contains("Zoë Ngũgĩ", "The value is blank at");
        tap("Close");
        doByTaps(entries.subList(entries.size() / 2, entries.size()));
        JsonObject row = handInAndMark();
        assertThat(row.get("score").getAsDouble()).isEqualTo(1);
        assertThat(row.get("name").getAsString()).isEqualTo("Zoë Ngũgĩ");
    }

    @Test
    void aWrongPruneGetsTheMarkOfTheWindowsFileAndNoVerdict() throws IOException {
        List<Entry> entries = new ArrayList<>(entries(SEARCH.root()));
        entries.add(0, new Entry(NodePath.of(0, 0, 0, 1), Entry.CROSS));
        Workbench bench = new Workbench(
                new Threads(Runnable::run, Runnable::run), LessonReplay.record(LESSON, null, new Budget()));
        Practice window = new Practice(bench, () -> 1);
        window.practiseOpen(Style.EXAM);
        ExamAttempt exam = (ExamAttempt) window.attempt().orElseThrow();
        exam.cursor().down();
        for (Entry entry : entries) {
            while (!exam.cursor().node().path().equals(entry.path)) {
                assertThat(exam.tab(1)).isTrue();
            }
            if (entry.value.equals(Entry.CROSS)) {
                exam.toggleBranch();
            } else {
                exam.write(AnswerSheet.Field.VALUE, entry.value);
            }
        }
        JsonObject due = mark(Files.writeString(
                folder.resolve("window.txt"), window.work().orElseThrow().text().get()));

        beginHomework();
        browser.tap(browser.element("previousNode"));
        doByTaps(entries);
        browser.press(Keys.CONTROL, Keys.ENTER);
        tap("Close");
        assertThat(browser.text("message")).startsWith("Give each node its value");
        JsonObject row = handInAndMark();
        assertThat(row.get("score")).isEqualTo(due.get("score"));
        assertThat(row.get("mistakes")).isEqualTo(due.get("mistakes"));
        assertThat(row.get("score").getAsDouble()).isStrictlyBetween(0.5, 1.0);
    }

    @Test
    void homeworkHasNoWayToTheSearch() {
        beginHomework();
        browser.tap(browser.element("menu"));
        assertThat(browser.text("popup")).doesNotContain("Watch", "Submit", "link", "Open", "Step by step");
        browser.press(Keys.ESCAPE);
        browser.press(Keys.CONTROL, "e");
        browser.evaluate("location.hash = 'mode=watch&step=20'");
        browser.settle();
        assertThat(browser.element("tree").isDisplayed()).isFalse();
        assertThat(browser.text("message")).startsWith("Give each node its value");
    }

    @Test
    void aTapOnABranchCrossesItOut() {
        takeAPhone();
        open("input=textbook&mode=exam");
        Browser.Label leaf = browser.label("practiceTree", "12");
        browser.tap(leaf.x(), leaf.y());
        tap("Submit");
        assertThat(browser.text("message")).contains("The branch to F must not be pruned.");
        assertThat(painted("practiceTree")).contains("first mistake");
    }

    @Test
    void aFrameWithoutStorageSaysSoFirstAndOffersTheText() throws IOException {
        openInAFrame(export(CODE, "--blank"), "");
        browser.element("dialog").findElement(By.tagName("input")).sendKeys("Ada", Keys.ENTER);
        click("Close");
        assertThat(browser.text("unkept")).contains("a reload loses your answers");
        assertAllIsInReach(20);
        click("Hand in");
        assertThat(browser.text("dialog"))
                .contains("answers-format: 2", "name: Ada", "exercise: " + CODE, "copy the text");
    }

    @Test
    void stepByStepByKeyboardAloneWithItsDiagnosis() {
        open("input=textbook&mode=practice");
        browser.press("u");
        assertThat(browser.text("message")).startsWith("Right.");
        for (String answer : List.of("g", "g", "3\n", "g", "3\ninf\n")) {
            browser.press(Keys.ENTER);
            browser.press(answer.replace("\n", Keys.ENTER));
            assertThat(browser.text("message")).as(answer).startsWith("Right.");
        }
        browser.reload();
        assertThat(browser.text("progress")).endsWith("6 of 6 right");
        browser.press("g");
        assertThat(browser.text("message")).contains("Not quite", "at the root, in yellow");
        assertThat(painted("practiceTree")).contains("α = 3 was set here");
    }

    @Test
    void anExamByKeyboardAlone() {
        open("input=textbook&mode=exam");
        browser.press(
                "3",
                Keys.ENTER,
                "<=2",
                Keys.DOWN,
                Keys.TAB,
                "x",
                Keys.TAB,
                "x",
                Keys.UP,
                Keys.ENTER,
                "2",
                Keys.ENTER,
                "3");
        browser.press(Keys.CONTROL, Keys.ENTER);
        assertThat(browser.text("message")).startsWith("All that you wrote is right");
    }

    @Test
    void backReturnsToHerAnswersAndTheAddressGoesOn() {
        for (String input : List.of("7/easy", "%5B%5B1,2%5D,%5B3,4%5D%5D")) {
            open("input=" + input + "&mode=exam");
            browser.press("4", Keys.ENTER, "5");
            String progress = browser.text("progress");
            click("New exercise");
            browser.await("!location.hash.includes('=" + input + "&')");
            browser.evaluate("history.back()");
            browser.await("progress.textContent === '" + progress + "'");
            click("Step by step");
            awaitAddress("input=" + input + "&mode=practice");
        }
    }

    @Test
    void startingAgainOutlastsAReloadToo() {
        open("input=textbook&mode=practice");
        browser.press("u");
        browser.click(browser.element("menu"));
        click("Start again");
        click("Drop them");
        browser.reload();
        assertThat(browser.text("progress")).isEqualTo("1 of 13 nodes passed");
    }

    @Test
    void whatAnotherTabWritesIsTakenOverAndNotOverwritten() {
        open("input=textbook&mode=exam");
        browser.press("3");
        browser.evaluate("""
                Object.entries(localStorage).forEach(([key, text]) => localStorage[key] = text.replace('value 0: 3', 'value 0: 3\\nvalue 1: 2'))
                  ?? dispatchEvent(new StorageEvent('storage'))""");
        browser.await("progress.textContent === '2 of 4 nodes done'");
    }

    @Test
    void fromTheFirstScreenPracticeStartsEasy() {
        open("");
        click("Practice");
        browser.await("/^#input=\\d+\\/easy&mode=practice$/.test(location.hash)");
        assertThat(browser.text("progress")).matches("1 of \\d\\d? nodes passed");
        assertAllIsInReach(20);
    }
}
