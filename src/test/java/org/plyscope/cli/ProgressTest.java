package org.plyscope.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.plyscope.io.TextInput;

class ProgressTest {
    private final CountDownLatch shown = new CountDownLatch(1);
    private final ByteArrayOutputStream screen = new ByteArrayOutputStream() {
        @Override
        public void flush() {
            shown.countDown();
        }
    };
    private final Terminal.Outlet watched = new Terminal.Outlet(screen, StandardCharsets.UTF_8, true);
    private final Terminal terminal = new Terminal(TextInput.of(InputStream.nullInputStream()), watched, watched);

    @Test
    void aLongReadingShowsItsSecondsAndThenTakesThemAway() {
        terminal.reading("vast.json", () -> assertDoesNotThrow(() -> shown.await(30, TimeUnit.SECONDS)));
        assertThat(screen.toString(StandardCharsets.UTF_8)).matches("(\\rreading: \\d+ s)+\\r +\\r");
    }
}
