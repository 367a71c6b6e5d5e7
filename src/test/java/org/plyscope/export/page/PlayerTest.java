package org.plyscope.export.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.plyscope.Browser;
import org.plyscope.Cases;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.cli.Run;
import org.plyscope.export.format.Drawing;
import org.plyscope.export.format.RecordingCanvas;
import org.plyscope.input.Options;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.SearchPlan;
import org.plyscope.tree.SearchTree;
import org.plyscope.view.geom.Point;
import org.plyscope.view.replay.Lane;
import org.plyscope.view.replay.LecturePage;
import org.plyscope.view.replay.Replay;
import org.plyscope.view.replay.Stage;
import org.plyscope.view.replay.Viewpoint;

/** The replay page in a real browser. */
class PlayerTest {
    private static final String TREE = "[[3,12,8],[2,4,6],[1,5,2]]";

    private static final String SMALLEST_TEXT = """
 Math.min(...[...document.querySelectorAll('#trees text, #listing:not([hidden]) text')]
     .map(text => text.getAttribute('font-size') * text.getScreenCTM().a))""";

    @TempDir
    static Path folder;

    private static Browser browser;

    @BeforeEach
    void start() {
        if (browser == null) {
            browser = new Browser();
        }
        browser.resize(1280, 720, false);
    }

    @AfterEach
    void theConsoleIsSilent() {
        if (browser != null) {
            assertThat(browser.console()).isEmpty();
        }
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.close();
        }
    }

    @Test
    void theKeysAreTheWindows() {
        SearchTree search =
                SearchTree.record(LessonReader.read(TREE, Options.NONE).position(), SearchPlan.of(Algorithm.ALPHABETA));
        browser.open(page(TREE), "");
        assertThat(browser.press(Keys.LEFT)).isZero();
        assertThat(browser.press(Keys.RIGHT)).isEqualTo(1);
        assertThat(browser.press(Keys.PAGE_DOWN)).isEqualTo(2).isEqualTo(search.enterStep(1));
        assertThat(browser.pressWithShift(Keys.RIGHT)).isEqualTo(search.scoreStep(1));
        assertThat(browser.pressWithShift(Keys.LEFT)).isEqualTo(2);
        assertThat(browser.press(Keys.UP)).isEqualTo(search.updateStep(1));
        assertThat(browser.press("n")).isEqualTo(search.cutoffStep(0));
        assertThat(browser.press("n")).isEqualTo(search.cutoffStep(1));
        assertThat(browser.press("n")).isEqualTo(search.cutoffStep(1));
        assertThat(browser.pressWithShift("n")).isEqualTo(search.cutoffStep(0));
        assertThat(browser.press(Keys.END)).isEqualTo(search.steps());
        assertThat(browser.press(Keys.RIGHT)).isEqualTo(search.steps());
        assertThat(browser.press(Keys.PAGE_UP)).isEqualTo(search.steps() - 1);
        assertThat(browser.press(Keys.HOME)).isZero();
        assertThat(browser.element("code").isDisplayed()).isFalse();
        browser.press("p");
        assertThat(browser.element("code").getText()).contains("Alpha-beta", "return");
    }

    @Test
    void theButtonsStepAndRun() {
        browser.open(page(TREE), "");
        assertThat(browser.click("forward")).isEqualTo(1);
        assertThat(browser.click("back")).isZero();
        int cutoff = browser.click("nextCutoff");
        assertThat(browser.sentence()).startsWith("Cutoff");
        int last = browser.click("last");
        assertThat(browser.element("forward").getDomAttribute("aria-disabled")).isEqualTo("true");
        assertThat(browser.click("previousCutoff")).isStrictlyBetween(cutoff, last);
        assertThat(browser.click("first")).isZero();
        browser.element("speed").sendKeys("50");
        browser.click("play");
        browser.await("location.hash === '#step=" + last + "'");
        browser.await("document.getElementById('play').textContent.trim() === 'Run'");
        assertThat(browser.click("slider")).isBetween(last / 2 - 1, last / 2 + 1);
    }

    @Test
    void spaceRunsAndPausesWhicheverButtonWasClickedLast() {
        browser.open(page(TREE), "");
        browser.click("first");
        browser.press(Keys.SPACE);
        assertThat(browser.element("play").getText()).isEqualTo("Pause");
        browser.await("slider.value > 0");
        assertThat(browser.press(Keys.SPACE)).isPositive();
        assertThat(browser.element("play").getText()).isEqualTo("Run");
    }

    @Test
    void theAddressNamesTheStep() {
        Path page = page(TREE, "--step", "7");
        browser.open(page, "#step=12");
        assertThat(browser.step()).isEqualTo(12);
        browser.press(Keys.RIGHT);
        browser.await("location.hash === '#step=13'");
        browser.evaluate("location.hash = '#step=4'");
        browser.await("slider.value === '4'");
        browser.open(page, "#step=nonsense");
        assertThat(browser.step()).isEqualTo(7);
        browser.open(page(TREE, "--slides", "5-9"), "#step=99999999999999999999");
        assertThat(browser.step()).isEqualTo(9);
        assertThat(browser.press(Keys.HOME)).isEqualTo(5);
        assertThat(browser.press("n")).isEqualTo(5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"sample-1", "textbook", "chance(0.9: min(2, 2), 0.1: 3)", "four-phases"})
    void everySentenceIsThatOfTrace(String input) {
        browser.open(page(input), "");
        List<String> lines = Run.of("trace", input).out().lines().toList();
        assertThat(lines).hasSizeGreaterThan(10);
        Object said = browser.evaluate(
                "Array.from({length: slider.max}, () => { forward.click(); return (headline.textContent + ' ' + detail.textContent).trim(); })");
        assertThat(said)
                .isEqualTo(lines.stream()
                        .map(line -> line.replaceFirst("^ *\\d+", "").strip())
                        .toList());
        assertThat(browser.element("sentence").getDomAttribute("aria-live")).isEqualTo("polite");
    }

    @Test
    void everyTextOfThePictureStandsWhereTheSlideHasIt() throws Exception {
        Replay replay = LessonReplay.record(
                        Examples.load("sample-1").comparedWith(SearchPlan.of(Algorithm.MINIMAX)), null, new Budget())
                .replay();
        Viewpoint viewpoint = Viewpoint.of(LecturePage.SLIDE.showsWhole(replay));
        List<Lane> lanes = replay.at(20);
        Stage stage = Stage.of(replay, lanes, viewpoint, LecturePage.SLIDE.trees(lanes, viewpoint, 0));
        RecordingCanvas canvas = new RecordingCanvas();
        stage.paint(canvas.pen().withLeastText(stage.pane().leastText()), 1);
        List<Drawing.Mark> marks = canvas.finish(1280, 720).marks();

        browser.open(page("sample-1", "--with", "minimax"), "#step=20");
        assertThat(browser.element("trees").getText()).contains("Minimax", "Alpha-beta");
        List<?> shown = (List<?>) browser.evaluate("""
                [...trees.querySelectorAll('g > *')].map(mark => {
                  const at = mark.parentNode.transform.baseVal[0].matrix, box = mark.getBBox();
                  return mark.tagName === 'text'
                    ? [at.e + mark.x.baseVal[0].value, at.f + mark.y.baseVal[0].value, mark.textContent]
                    : [at.e + box.x, at.f + box.y, ''];
                })""");
        assertThat(shown).hasSameSizeAs(marks);
        for (int i = 0; i < marks.size(); i++) {
            List<?> mark = (List<?>) shown.get(i);
            Point corner =
                    new Point(marks.get(i).bounds().x(), marks.get(i).bounds().y());
            if (marks.get(i) instanceof Drawing.Text text) {
                corner = new Point(text.x(), text.y());
                assertThat(mark.get(2)).isEqualTo(text.text());
            }
            assertThat(corner.distance(
                            new Point(((Number) mark.get(0)).doubleValue(), ((Number) mark.get(1)).doubleValue())))
                    .isLessThan(0.2);
        }
    }

    @Test
    void markupInANameStaysText() {
        String title = "</title></script><script>alert(1)</script>{{player}} $1 &amp; <!--";
        String name = "<img src=x onerror=alert(2)>";
        browser.open(
                page("title: " + title + "\nnote: <b>" + name + "\n{\"name\": \"<b>\", \"children\": [{\"name\": \""
                        + name + "\", \"children\": [1, 2]}, 3]}"),
                "");
        assertThat(browser.evaluate("document.title")).isEqualTo(title);
        assertThat(browser.sentence()).endsWith("<b>" + name);
        browser.press(Keys.RIGHT);
        browser.press(Keys.RIGHT);
        assertThat(browser.sentence()).contains(name);
        assertThat(browser.element("trees").getText()).contains("<b>");
        assertThat(browser.number("document.querySelectorAll('img, b').length")).isZero();
        assertThat(browser.number("document.scripts.length")).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"390, 664, true", "844, 390, true", "800, 600, false", "905, 600, false", "1280, 720, false"})
    void noTextIsTinyAndEveryControlIsInView(int width, int height, boolean isPhone) {
        browser.resize(width, height, isPhone);
        for (Path page : List.of(
                page("textbook"), page("sample-2", "--slides", "70-90"), page("sample-1", "--with", "minimax"))) {
            browser.open(page, "");
            for (int round = 0; round < 2; round++) {
                assertThat(browser.number("Math.min(..." + atSteps(Cases.of(12, 60), SMALLEST_TEXT) + ")"))
                        .isGreaterThanOrEqualTo(11);
                assertAllControlsInView(width, height);
                browser.press("p");
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"600, 375", "667, 375", "799, 400", "700, 600", "360, 640"})
    void theSliderAndTheStepsNumberNeverVanish(int width, int height) {
        browser.resize(width, height, true);
        browser.open(page(TREE), "");
        assertAllControlsInView(width, height);
    }

    @ParameterizedTest
    @CsvSource({"390, 664", "844, 390"})
    void theLitLineOfCodeIsInViewOnAPhone(int width, int height) {
        browser.resize(width, height, true);
        browser.open(page("textbook"), "");
        browser.press("p");
        Object hidden = browser.evaluate(atSteps(60, """
    [...code.querySelectorAll('[fill="#e6dffd"], [fill="#fbe1ec"]')].map(line => line.getBoundingClientRect())
      .map(line => line.top < listing.getBoundingClientRect().top - 1 || line.bottom > listing.getBoundingClientRect().bottom + 1)""") + ".flat()");
        assertThat((List<?>) hidden).hasSizeGreaterThanOrEqualTo(33).allMatch(Boolean.FALSE::equals);
    }

    /** Of a long search it takes only so many steps, from the first to the last: the browser lays each one out anew. */
    private static String atSteps(int most, String expression) {
        return """
(n => Array.from({length: n + 1}, (_, i) => {
  slider.value = +slider.min + Math.round(i * (slider.max - slider.min) / n);
  slider.dispatchEvent(new Event('input'));
  return %s;
}))(Math.min(%d, slider.max - slider.min))""".formatted(expression, most);
    }

    private static void assertAllControlsInView(int width, int height) {
        assertThat(browser.number("document.documentElement.scrollWidth")).isEqualTo(width);
        assertThat(browser.evaluate("""
    [...controls.querySelectorAll('button, select, input, span')].filter(one => {
        const box = one.getBoundingClientRect();
        return box.width < 40 || box.left < 0 || box.right > %d || box.bottom > %d;
    }).map(one => one.id)""".formatted(width, height))).isEqualTo(List.of());
    }

    @Test
    void spacePressesAButtonThatTheKeyboardHasReached() {
        browser.open(page(TREE), "");
        browser.evaluate("document.getElementById('forward').focus()");
        assertThat(browser.press(Keys.SPACE)).isEqualTo(1);
        assertThat(browser.element("play").getText()).isEqualTo("Run");
    }

    @Test
    void theAddressFollowsARunAndLeadsBack() {
        browser.open(page("sample-2", "--slides", "990-1010"), "");
        browser.evaluate("location.hash = '#step=1,005'");
        browser.await("slider.value === '1005'");
        browser.evaluate("history.back()");
        browser.await("slider.value === '990'");
        browser.click("play");
        browser.await("location.hash === '#step=991' && play.textContent === 'Pause'");
    }

    @Test
    void aFrameWithoutScriptsSaysSo() throws IOException {
        Path course = Files.writeString(
                folder.resolve("locked.html"),
                "<iframe sandbox src='" + page(TREE).getFileName() + "'></iframe>");
        assertThat(browser.textInFrameOf(course)).contains("needs JavaScript").doesNotContain("Loading");
        assertThat(browser.console()).allMatch(line -> line.contains("sandbox"));
    }

    @ParameterizedTest
    @CsvSource({"1280, 720, false", "360, 640, true", "667, 375, true"})
    void allIsInSightAndLargeEnough(int width, int height, boolean isPhone) {
        browser.resize(width, height, isPhone);
        browser.open(page("sample-2", "--slides", "79-81"), "#step=80");
        assertThat(browser.number("document.documentElement.scrollWidth")).isEqualTo(width);
        assertThat(browser.number("document.documentElement.scrollHeight")).isEqualTo(height);
        assertThat(browser.number("parseFloat(getComputedStyle(detail).fontSize)"))
                .isGreaterThanOrEqualTo(14);
        assertThat(browser.number("sentence.scrollHeight - sentence.clientHeight"))
                .isZero();
        assertThat(browser.number("trees.clientHeight")).isGreaterThan(0.4 * height);
        assertThat(
                        browser.number(
                                "Math.min(...[...document.querySelectorAll('button')].flatMap(one => [one.offsetWidth, one.offsetHeight]))"))
                .isGreaterThanOrEqualTo(44);
        if (isPhone) {
            browser.tap("forward");
            browser.await("slider.value === '81'");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"src='%s'", "sandbox='allow-scripts' src='%s'"})
    void itWorksInAFrame(String attributes) throws IOException {
        Path course = Files.writeString(
                folder.resolve("course.html"),
                "<iframe width=900 height=600 "
                        + attributes.formatted(page(TREE).getFileName() + "#step=3") + "></iframe>");
        browser.openFrameOf(course);
        assertThat(browser.click("forward")).isEqualTo(4);
        assertThat(browser.press(Keys.RIGHT)).isEqualTo(5);
        browser.await("location.hash === '#step=5'");
    }

    private static Path page(String... args) {
        Path page = folder.resolve("page" + Arrays.hashCode(args) + ".html");
        if (!Files.exists(page)) {
            assertThat(Run.of(Stream.concat(Stream.of("export", "-o", page.toString()), Stream.of(args))
                            .toArray(String[]::new)))
                    .isEqualTo(new Run(0, "", ""));
        }
        return page;
    }
}
