package org.plyscope.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.plyscope.Browser;
import org.plyscope.cli.Run;

/** One browser for a class of tests. Each starts at 1280×720 with nothing stored, and must leave no fault on the console. */
abstract class PageFixture {
    static Browser browser;

    @TempDir
    Path folder;

    @BeforeAll
    static void startTheBrowser() {
        browser = null;
        Path page = Browser.page();
        browser = new Browser();
        browser.noteLabels();
        browser.command(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-reduced-motion", "value", "reduce"))));
        browser.open(page, "");
    }

    @AfterAll
    static void closeTheBrowser() {
        if (browser != null) {
            browser.close();
        }
    }

    @BeforeEach
    void takeALaptop() {
        browser.resize(1280, 720, false);
    }

    @AfterEach
    void leaveNothing() {
        assertThat(browser.text("notice")).doesNotContain("fault of its own");
        assertThat(browser.console()).isEmpty();
        browser.evaluate("(() => { try { localStorage.clear(); } catch (forbidden) {} })()");
    }

    static void takeAPhone() {
        browser.resize(390, 664, true);
    }

    static void open(String link) {
        browser.open(Browser.page(), "#" + link);
    }

    /** Goes on in a frame like that of a course's platform. */
    void openInAFrame(Path page, String link) throws IOException {
        browser.openFrameOf(Files.writeString(
                folder.resolve("course.html"),
                "<body style='margin: 0'><iframe src='" + page.toUri() + "#" + link
                        + "' width=800 height=600 sandbox=allow-scripts></iframe>"));
    }

    Path export(String... arguments) {
        Path page = folder.resolve("week3.html");
        Run run = Run.of(Stream.of(List.of("export", "-o", page.toString()), List.of(arguments))
                .flatMap(List::stream)
                .toArray(String[]::new));
        assertThat(run.status()).as(run.err()).isZero();
        return page;
    }

    static void click(String button) {
        browser.click(browser.button(button));
    }

    static void tap(String button) {
        browser.tap(browser.button(button));
    }

    static void awaitAddress(String link) {
        browser.await("location.hash === '#" + link + "'");
    }

    static List<String> painted(String canvas) {
        return browser.labels(canvas).stream().map(Browser.Label::text).toList();
    }

    /** No control or sentence is cut off or covered, and on a phone each is large enough for a finger. */
    static void assertAllIsInReach(int leastSize) {
        assertThat((List<?>) browser.evaluate("""
                [...document.querySelectorAll('button, select, input, #headline, #detail, #messageHeadline')]
                  .filter(each => each.checkVisibility() && each.getBoundingClientRect().width > 0)
                  .filter(each => {
                    const area = each.getBoundingClientRect(), isControl = each.matches('button, select, input');
                    const box = each.closest('p');
                    return area.left < 0 || area.right > innerWidth + 0.5 || area.bottom > innerHeight + 0.5
                      || (isControl && Math.min(area.width, area.height) < arguments[0] - 0.5)
                      || (isControl && !each.contains(document.elementFromPoint(area.x + area.width / 2, area.y + area.height / 2)))
                      || (box && box.scrollHeight > box.clientHeight + 1);
                  }).map(each => each.id || each.textContent)""", leastSize)).isEmpty();
    }
}
