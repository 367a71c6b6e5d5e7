package org.plyscope;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** The machine's own Chromium, without a window. */
public final class Browser implements AutoCloseable {
    /** Selenium warns if it lacks bindings for this Chromium's DevTools, which these tests do not use. */
    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

    private final ChromeDriver driver;

    public Browser() {
        SELENIUM.setLevel(Level.SEVERE);
        // With both programs named, Selenium downloads nothing.
        ChromeOptions options = new ChromeOptions()
                .setBinary(Needs.program("chromium"))
                .addArguments("--headless", "--disable-background-networking", "--disable-dev-shm-usage")
                .addArguments("--host-resolver-rules=MAP * ~NOTFOUND");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "ALL"));
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(Needs.program("chromedriver"))
                        .build(),
                options);
        driver.manage().timeouts().scriptTimeout(Duration.ofMinutes(2));
    }

    public void resize(int width, int height, boolean isPhone) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", isPhone));
        driver.executeCdpCommand("Emulation.setTouchEmulationEnabled", Map.of("enabled", isPhone));
    }

    public void open(Path page, String fragment) {
        load(page, fragment);
        awaitPicture();
    }

    /** Opens a page, and goes on in its first frame. */
    public void openFrameOf(Path page) {
        load(page, "");
        driver.switchTo().frame(0);
        awaitPicture();
    }

    public String textInFrameOf(Path page) {
        load(page, "");
        driver.switchTo().frame(0);
        return element("sentence").getText();
    }

    /** Waits until a JavaScript expression is true. */
    public void await(String condition) {
        driver.executeAsyncScript(
                "const look = () => (" + condition + ") ? arguments[0]() : requestAnimationFrame(look); look();");
    }

    public Object evaluate(String expression, Object... arguments) {
        return driver.executeScript("return " + expression, arguments);
    }

    public double number(String expression) {
        return ((Number) evaluate(expression)).doubleValue();
    }

    public WebElement element(String id) {
        return driver.findElement(By.id(id));
    }

    public int step() {
        return Integer.parseInt(element("counter").getText().split(" ", -1)[1].replace(",", ""));
    }

    public String sentence() {
        return (String) evaluate("headline.textContent + ' ' + detail.textContent");
    }

    /** Returns the step that a key leads to. */
    public int press(CharSequence key) {
        new Actions(driver).sendKeys(key).perform();
        return step();
    }

    public int pressWithShift(CharSequence key) {
        new Actions(driver).keyDown(Keys.SHIFT).sendKeys(key).keyUp(Keys.SHIFT).perform();
        return step();
    }

    public int click(String id) {
        element(id).click();
        return step();
    }

    /** Touches the middle of an element with a finger. */
    public void tap(String id) {
        var area = element(id).getRect();
        Map<String, Integer> middle = Map.of("x", area.x + area.width / 2, "y", area.y + area.height / 2);
        driver.executeCdpCommand(
                "Input.dispatchTouchEvent", Map.of("type", "touchStart", "touchPoints", List.of(middle)));
        driver.executeCdpCommand("Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
    }

    /** What came on the console since the last call. A blocked request shows there too. */
    public List<String> console() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
    }

    public void load(Path page, String fragment) {
        driver.get("about:blank");
        driver.get(page.toUri() + fragment);
    }

    private void awaitPicture() {
        await("document.querySelector('#trees path')");
    }
}
