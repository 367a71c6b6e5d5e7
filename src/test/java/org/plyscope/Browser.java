package org.plyscope;

import com.google.gson.Gson;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Assumptions;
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

    /** Notes each text that is painted on a canvas, with its place on the page and its size. */
    private static final String NOTING = """
            const usual = {...Object.getOwnPropertyDescriptors(CanvasRenderingContext2D.prototype)};
            CanvasRenderingContext2D.prototype.clearRect = function(...area) {
              this.canvas.labels = [];
              usual.clearRect.value.apply(this, area);
            };
            CanvasRenderingContext2D.prototype.fillText = function(text, x, y) {
              const to = this.getTransform(), scale = to.a / devicePixelRatio;
              const size = parseFloat(/[\\d.]+px/.exec(this.font)[0]) * scale;
              const middle = to.transformPoint({x: x + this.measureText(text).width / 2, y});
              this.canvas.labels?.push({text, size, x: middle.x / devicePixelRatio, y: middle.y / devicePixelRatio - size / 3});
              usual.fillText.value.call(this, text, x, y);
            };
            """;

    /** A text on a canvas, with the place of its middle on the page. */
    public record Label(String text, double size, double x, double y) {}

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

    /** The page as the build has written it. */
    public static Path page() {
        Assumptions.assumeTrue(System.getProperty("skipWeb") == null, "the browser's part was skipped");
        return Path.of("target/plyscope.html").toAbsolutePath();
    }

    public void resize(int width, int height, boolean isPhone) {
        command(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", isPhone ? 2 : 1, "mobile", isPhone));
        command("Emulation.setTouchEmulationEnabled", Map.of("enabled", isPhone));
    }

    public void command(String name, Map<String, Object> parameters) {
        driver.executeCdpCommand(name, parameters);
    }

    /** From now on, {@link #labels} knows what the pages paint. */
    public void noteLabels() {
        command("Page.addScriptToEvaluateOnNewDocument", Map.of("source", NOTING));
    }

    public void open(Path page, String fragment) {
        load(page, fragment);
        settle();
    }

    public void load(Path page, String fragment) {
        driver.get("about:blank");
        driver.get(page.toUri() + fragment);
    }

    /** Opens a page, and goes on in its first frame. */
    public void openFrameOf(Path page) {
        load(page, "");
        driver.switchTo().frame(0);
        settle();
        driver.executeScript("if (!tree.labels) {" + NOTING + "}");
    }

    public void reload() {
        driver.navigate().refresh();
        settle();
    }

    /** Waits until no work is left, and what has come of it is painted. */
    public void settle() {
        await("document.body.ariaBusy === 'false' && !document.body.hasAttribute('data-loading')");
        driver.executeAsyncScript("requestAnimationFrame(() => requestAnimationFrame(arguments[0]));");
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

    /** What a person reads in an element. One that is hidden has nothing. */
    public String text(String id) {
        return element(id).getText();
    }

    public int step() {
        return Integer.parseInt(text("counter").split(" ", -1)[1].replace(",", ""));
    }

    public String sentence() {
        return text("headline") + " " + text("detail");
    }

    /** The texts that are in sight on a canvas. */
    public List<Label> labels(String canvas) {
        return List.of(new Gson().fromJson((String) evaluate("""
                (canvas => JSON.stringify(canvas.labels
                  .filter(({x, y}) => x > 0 && y > 0 && x < canvas.clientWidth && y < canvas.clientHeight)
                  .map(label => ({...label, x: label.x + canvas.getBoundingClientRect().x, y: label.y + canvas.getBoundingClientRect().y}))
                ))(document.getElementById(arguments[0]))""", canvas), Label[].class));
    }

    public Label label(String canvas, String text) {
        return labels(canvas).stream()
                .filter(label -> label.text.equals(text))
                .findFirst()
                .orElseThrow(() -> new AssertionError("no " + text + " among " + labels(canvas)));
    }

    /** The button with a text that a person would take: the one in front. */
    public WebElement button(String text) {
        return (WebElement) Objects.requireNonNull(evaluate("""
                [...(document.querySelector('dialog[open]') ?? document).querySelectorAll('button')]
                  .find(button => button.checkVisibility() && button.innerText.split('\\n')[0] === arguments[0])""", text), text);
    }

    public void press(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
        settle();
    }

    public void press(Keys held, CharSequence key) {
        new Actions(driver).keyDown(held).sendKeys(key).keyUp(held).perform();
        settle();
    }

    public void click(WebElement element) {
        element.click();
        settle();
    }

    public void click(Label label) {
        new Actions(driver).moveToLocation((int) label.x, (int) label.y).click().perform();
        settle();
    }

    /** Touches the middle of an element with a finger. */
    public void tap(WebElement element) {
        var area = element.getRect();
        tap(area.x + area.width / 2.0, area.y + area.height / 2.0);
    }

    public void tap(double x, double y) {
        touch("touchStart", x, y);
        touch("touchEnd");
        settle();
    }

    /** The numbers are the x and the y of each finger. */
    public void touch(String type, double... fingers) {
        command(
                "Input.dispatchTouchEvent",
                Map.of(
                        "type",
                        type,
                        "touchPoints",
                        IntStream.range(0, fingers.length / 2)
                                .mapToObj(i -> Map.of("id", i, "x", fingers[2 * i], "y", fingers[2 * i + 1]))
                                .toList()));
    }

    /** Does something that saves a file, and returns that file. */
    public Path download(Path folder, String name, Runnable action) {
        command("Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
        action.run();
        while (folder.resolve(name).toFile().length() == 0) {
            settle();
        }
        return folder.resolve(name);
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
}
