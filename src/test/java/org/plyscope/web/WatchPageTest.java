package org.plyscope.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.plyscope.Browser;
import org.plyscope.app.link.Link;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.cli.Run;
import org.plyscope.input.Question;
import org.plyscope.search.Budget;
import org.plyscope.view.explain.step.Narration;

/** Watch in the page, by what a person sees. */
class WatchPageTest extends PageFixture {
    private static String sentenceOf(String link, int moment) {
        Narration said = LessonReplay.record(Link.parse(link).lesson(Question.Answer.NONE), null, new Budget())
                .replay()
                .narrate(moment);
        return said.headline() + " " + said.detail();
    }

    @Test
    void theMainJobByMouse() {
        open("");
        assertThat(browser.sentence()).startsWith("Press → to take the first step");
        assertThat(painted("tree")).contains("2", "8", "O moves");
        browser.click(browser.element("position").findElement(By.xpath(".//option[starts-with(., 'Sample 2')]")));
        click("Step");
        click("Step");
        browser.click(browser.element("back"));
        assertThat(browser.sentence()).isEqualTo(sentenceOf("input=sample-2", 1));
        assertThat(painted("sidePicture")).contains("maxValue(node, α, β)", "Nodes entered");
        click("Compare");
        browser.click(browser.element("last"));
        assertThat(browser.sentence()).contains("318 nodes instead of 1,053");
        assertThat(painted("tree")).contains("Minimax", "1,053 nodes", "Alpha-beta", "318 nodes", "735 pruned");
        assertAllIsInReach(20);
    }

    @Test
    void theMainJobByKeyboardAlone() {
        open("");
        browser.press("2", Keys.RIGHT, Keys.RIGHT, Keys.LEFT);
        awaitAddress("input=sample-2&step=1");
        browser.press("n");
        assertThat(browser.text("headline")).containsIgnoringCase("cutoff");
        int cutoff = browser.step();
        browser.press("n");
        browser.press(Keys.SHIFT, "n");
        assertThat(browser.step()).isEqualTo(cutoff);
        // The position, her own tree, and Compare.
        browser.press(Keys.TAB, Keys.TAB, Keys.TAB, Keys.ENTER);
        browser.press(Keys.END);
        assertThat(browser.sentence()).contains("318 nodes instead of 1,053");
    }

    @Test
    void aListAndTheSliderKeepOnlyTheirOwnKeys() {
        open("input=textbook&step=3");
        browser.element("slider").sendKeys(Keys.UP);
        assertThat(browser.step()).isEqualTo(4);
        browser.element("speed").sendKeys(Keys.DOWN, Keys.DOWN, Keys.DOWN, Keys.DOWN, " ");
        browser.await("counter.textContent === 'Step 33 of 33'");
    }

    @Test
    void onAPhoneEachCutoffShowsWhereItsBoundWasSet() {
        takeAPhone();
        open("input=sample-2&with=minimax");
        assertThat(browser.sentence()).startsWith("Tap Step");
        for (int i = 0; i < 12; i++) {
            tap("Next cutoff");
            assertThat(painted("tree")).anyMatch(text -> text.endsWith("set here"));
            assertThat(browser.labels("tree")).allMatch(label -> label.size() >= 11.9);
            assertThat(painted("legend")).contains("pruned");
            assertAllIsInReach(40);
        }
        browser.tap(browser.element("last"));
        assertThat(browser.sentence()).contains("(cell 1)");
        assertThat(painted("tree")).contains("1", "2", "3", "5", "6", "7");
        assertThat(painted("legend")).contains("pruned: never searched");
    }

    @Test
    void fingersMoveTheCameraAndATapTellsAboutANode() {
        takeAPhone();
        open("input=textbook&step=33");
        Browser.Label leaf = browser.label("tree", "12");
        browser.touch("touchStart", 150, 250, 200, 250);
        browser.touch("touchMove", 150, 250, 230, 250);
        browser.touch("touchEnd");
        browser.settle();
        assertThat(browser.label("tree", "12").size()).isGreaterThan(leaf.size());
        for (int i = 0; i < 2; i++) {
            browser.touch("touchStart", 40, 70);
            browser.touch("touchEnd");
        }
        browser.settle();
        assertThat(browser.label("tree", "12")).isEqualTo(leaf);
        browser.tap(leaf.x(), leaf.y());
        browser.await("popup.open");
        assertThat(browser.text("popup")).contains("F · worth exactly 12", "What if this leaf were different?");
    }

    @Test
    void inAFrameWithOnlyScripts() throws IOException {
        openInAFrame(Browser.page(), "input=sample-2&with=minimax&step=80");
        click("Step");
        browser.press(Keys.END);
        assertThat(browser.sentence()).contains("318 nodes instead of 1,053");
        assertThat(painted("legend")).contains("pruned: never searched");
        assertAllIsInReach(20);
        browser.click(browser.element("menu"));
        click("Copy link");
        browser.await("dialog.open");
        assertThat(browser.text("dialog")).contains("#input=sample-2&with=minimax&step=1032");
        assertThat(browser.console()).allMatch(line -> line.contains("Clipboard"));
    }

    @Test
    void noSentenceIsCutAndNoFormulaIsBroken() {
        browser.resize(1024, 700, false);
        open("input=sample-2&with=minimax&step=80");
        assertAllIsInReach(20);
        assertThat(
                        browser.evaluate(
                                "[...detail.querySelectorAll('var')].map(each => each.textContent + each.getClientRects().length)"))
                .isEqualTo(List.of("(β = +1).1"));
    }

    @Test
    void theFirstLessonLeadsToAnExerciseOnAPhone() {
        takeAPhone();
        open("");
        for (String button : List.of("New to alpha-beta? Start here", "3", "No, none", "Go on", "Step through it")) {
            tap(button);
            assertAllIsInReach(40);
        }
        browser.tap(browser.element("last"));
        List.of("Go on", "Swap them back", "Now in a real game", "Try an easy exercise")
                .forEach(PageFixture::tap);
        awaitAddress("input=7/easy&mode=practice");
    }

    @Test
    void theFirstLessonTakesItsAnswersFromTheKeys() {
        open("");
        click("New to alpha-beta? Start here");
        browser.press("5");
        assertThat(browser.sentence()).contains("Try again");
        browser.press("3");
        click("No, none");
        browser.press(Keys.ARROW_RIGHT);
        assertThat(browser.sentence()).contains("is called α");
    }

    @Test
    void aSearchWithoutCutoffsHasNoButtonForThem() {
        open("input=textbook&algorithm=minimax");
        assertThat(browser.element("nextCutoff").isDisplayed()).isFalse();
    }

    @Test
    void herOwnTreeIsItsLeavesAndAShape() {
        open("");
        click("Your own tree");
        browser.press("3 5 6 9 1 2 0 -1");
        browser.await("answers.innerText.includes('2×2×2') && answers.innerText.includes('2×4')");
        click("2×2×2");
        click("MAX starts");
        browser.click(browser.element("last"));
        assertThat(browser.sentence()).startsWith("Done: the value is 1.");

        browser.await("location.hash.includes('turn=min')");
        browser.reload();
        assertThat(browser.sentence()).startsWith("Done: the value is 1.");
    }

    @Test
    void aLeafIsChangedWhereItStandsAndANodeGainsAChild() {
        open("input=[[3,12],[2,14]]&step=99");
        click("Your own tree");
        browser.click(browser.label("tree", "12"));
        browser.press("-4");
        assertThat(browser.sentence()).startsWith("Done: the value is 2.");
        click("Add a child…");
        browser.press("77", Keys.ENTER);
        assertThat(painted("tree")).contains("77");
        browser.click(browser.element("menu"));
        Path file = browser.download(folder, "position.txt", () -> click("Save the position"));
        assertThat(Run.of("solve", file.toString(), "--json").out()).contains("\"value\": 3,");
    }

    @Test
    void theBoxTakesABoardAndNamesTheCauseAndPlaceOfAFault() {
        open("");
        click("Your own tree");
        browser.press("[[1, 2], [3, x y]");
        browser.await("text.ariaInvalid === 'true'");
        assertThat(browser.text("status")).startsWith("Not read:").contains("column");
        browser.press(Keys.CONTROL, "a");
        browser.press("XO./.X./...");
        browser.await("tree.labels.some(label => label.text === 'O moves')");
    }

    @Test
    void aFileIsReadAsTheDesktopReadsIt() throws IOException {
        for (Charset charset :
                List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16, Charset.forName("windows-1252"))) {
            open("");
            browser.element("file")
                    .sendKeys(Files.writeString(
                                    folder.resolve("tree.txt"), "title: Übung\r\n(Zoë 41 (Bö 7 8))\r\n", charset)
                            .toString());
            browser.await("document.title === 'Übung – Plyscope'");
            browser.settle();
            assertThat(painted("tree")).contains("Zoë", "41");
        }
    }

    @Test
    void theAddressHoldsWhatIsShownThroughAReloadAndBack() {
        open("input=sample-2&with=minimax&step=80");
        browser.press(Keys.RIGHT, Keys.RIGHT);
        String sentence = browser.sentence();
        awaitAddress("input=sample-2&with=minimax&step=80&plus=2");
        browser.reload();
        assertThat(browser.sentence()).isEqualTo(sentence).startsWith("Minimax alone");
        browser.press("3");
        awaitAddress("input=sample-3&with=minimax&step=0");
        browser.evaluate("history.back()");
        browser.await("counter.textContent.startsWith('Step 118 ')");
        assertThat(browser.sentence()).isEqualTo(sentence);
        browser.settle();
        browser.evaluate("history.forward()");
        browser.await("document.title.startsWith('Sample 3')");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            input=sampel-2                      | No such example: sampel-2; did you mean sample-2?
            input=sample-2&algorithm=best       | Algorithm cannot be best
            input=sample-2&steps=4               | did you mean step?
            input=%5B1,2%5                      | damaged or cut short
            input=[[1,2],[3                     | column
            input=1+2+3+4                       | Which shape
            input=start&game=connect4&depth=none | limit of 1,000,000 nodes. Plyscope's desktop program
            input=start&algorithm=mcts&iterations=200000 | limit of 100,000 iterations. Plyscope's desktop program
            """)
    void aBadLinkIsExplainedAndLeavesThePageUsable(String link, String message) {
        open(link);
        assertThat(browser.text("notice")).contains(message);
        assertThat(browser.evaluate("location.hash")).isEqualTo("#" + link);
        click("Step");
        assertThat(browser.sentence()).isEqualTo(sentenceOf("input=sample-1", 1));
    }

    @Test
    void aTextPastTheLimitPointsToTheDesktop() throws IOException {
        open("");
        browser.element("file")
                .sendKeys(Files.writeString(folder.resolve("vast.txt"), "[" + "1,".repeat(600_000) + "1]")
                        .toString());
        browser.await("!notice.hidden");
        assertThat(browser.text("notice")).contains("limit of 1 MB", "desktop");
    }

    @Test
    void textFromALinkOrAnExportIsOnlyText() {
        String markup = "</script><img src=x onerror=alert(1)>\"&amp;";
        String text = "title: " + markup + "\nnote: " + markup + "\n[1,2]";
        for (Runnable opening :
                List.<Runnable>of(() -> open(Link.to(text).toString()), () -> browser.open(export(text), ""))) {
            opening.run();
            assertThat(browser.text("detail")).isEqualTo(markup);
            assertThat(browser.number("document.images.length")).isZero();
        }
        assertThat((String) browser.evaluate("document.querySelector('[http-equiv]').content"))
                .startsWith("default-src 'none'; script-src 'sha256-");
    }

    @Test
    void anExportedPageOpensOnItsSearchAndCountsStepsAsItsCounterDoes() {
        Path page = export("sample-2", "--with", "minimax", "--step", "80");
        browser.open(page, "");
        assertThat(browser.step()).isEqualTo(116);
        browser.open(page, "#step=1,200");
        assertThat(browser.sentence()).isEqualTo(sentenceOf("input=sample-2&with=minimax", 1_200));
        browser.press(Keys.RIGHT);
        awaitAddress("step=1201");
    }

    @Test
    void aPageOfSlidesKeepsToThem() {
        browser.open(export("textbook", "--slides", "5-20"), "#input=sample-3");
        browser.press(Keys.HOME, "2", "c");
        assertThat(browser.sentence()).isEqualTo(sentenceOf("input=textbook", 5));
        browser.press(Keys.END, Keys.RIGHT, "n");
        assertThat(browser.text("counter")).isEqualTo("Step 20 of 20");
        assertThat(browser.element("position").isDisplayed()).isFalse();
    }

    @Test
    void everyExampleIsPaintedToItsEnd() {
        open("");
        for (String name : Examples.names()) {
            browser.press(Keys.END);
            assertThat(browser.evaluate("document.title")).isEqualTo(Examples.title(name) + " – Plyscope");
            assertThat(browser.text("notice")).doesNotContain("fault");
            assertThat(painted("tree")).as(name).hasSizeGreaterThan(3);
            browser.press("e");
        }
    }

    @Test
    void theOptionsTheCodeTheLectureViewAndTheDarkTheme() {
        open("input=textbook");
        browser.click(browser.element("options"));
        click("Order of moves");
        click("Right to left");
        awaitAddress("input=textbook&order=reverse&step=0");
        browser.press("p");
        browser.press(Keys.SHIFT, "c");
        click("Minimax");
        assertThat(painted("sidePicture")).contains("Minimax", "maxValue(node)");
        browser.click(browser.element("menu"));
        click("Dark theme");
        browser.reload();
        assertThat(
                        browser.evaluate(
                                "[...tree.getContext('2d').getImageData(400, 300, 1, 1).data].slice(0, 3).every(part => part < 60)"))
                .isEqualTo(true);
        browser.press(Keys.RIGHT, "l");
        assertThat(browser.element("position").isDisplayed()).isFalse();
        assertThat(painted("tree")).contains("Step 1");
    }
}
