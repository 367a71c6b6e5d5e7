package org.plyscope.export.format;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PathSyntaxTest {
    @ParameterizedTest
    @CsvSource({
        "0, 2, 0",
        "-0.004, 2, 0",
        "-0.05, 2, -0.05",
        "12.5, 2, 12.5",
        "99.999, 2, 100",
        "-1200.304, 2, -1200.3",
        "0.00107, 5, 0.00107",
        "1e9, 1, 1000000000"
    })
    void aNumberIsRoundedAndHasNoNeedlessDigit(double value, int decimals, String spelled) {
        assertThat(PathSyntax.number(value, decimals)).isEqualTo(spelled);
    }
}
