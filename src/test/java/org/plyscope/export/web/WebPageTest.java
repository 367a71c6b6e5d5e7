package org.plyscope.export.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.plyscope.cli.Run;

/** What cannot become a page is refused, and leaves no file. */
class WebPageTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            start --game connect4 --depth 8 --algorithm minimax | a page allows 1,000,000
            start --algorithm mcts --iterations 100001          | a page allows 100,000 iterations
            textbook --slides 5-99                              | there is no step 99
            textbook --step 99                                  | there is no step 99
            textbook --plies 2                                  | cannot go with --plies
            textbook --bare                                     | cannot go with --bare
            textbook --blank --slides all                       | cannot go with --blank
            start --blank                                       | this makes no homework
            four-phases --blank                                 | does not cover mcts
            """)
    void isRefused(String arguments, String message, @TempDir Path folder) {
        Path page = folder.resolve("page.html");
        Run run = Run.of(Stream.concat(Stream.of("export", "-o", page.toString()), Stream.of(arguments.split(" ")))
                .toArray(String[]::new));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(message);
        assertThat(page).doesNotExist();
    }
}
