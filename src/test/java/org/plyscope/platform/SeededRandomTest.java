package org.plyscope.platform;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class SeededRandomTest {
    @Test
    void givesTheNumbersOfTheJdk() {
        Random seeds = new Random(8);
        for (int i = 0; i < 200; i++) {
            long seed = i < 5 ? i - 2 : seeds.nextLong();
            Random jdk = new Random(seed);
            SeededRandom own = new SeededRandom(seed);
            // The largest bounds have many numbers drawn again.
            for (int bound : new int[] {1, 2, 3, 7, 16, 1_000_000, 1 << 30, (1 << 30) + 1, Integer.MAX_VALUE, 9}) {
                assertThat(own.nextInt(bound)).isEqualTo(jdk.nextInt(bound));
            }
        }
    }
}
