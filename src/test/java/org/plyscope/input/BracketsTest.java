package org.plyscope.input;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BracketsTest {
    @Test
    void aBracketOfAnyKindClosesTheFirst() {
        assertThat(new Brackets("a = [(1, 2), {3}] + [4]").closing(0)).isEqualTo(16);
        assertThat(new Brackets("[(1, 2)").closing(0)).isEqualTo(-1);
        assertThat(Brackets.leftOpen("[(1, 2), {")).isEqualTo(2);
    }

    @Test
    void nothingCountsInWhatIsPassedOver() {
        String text = "(1, <2), 3>), 4";
        Brackets brackets = new Brackets(text, at -> text.charAt(at) == '<' ? text.indexOf('>', at) + 1 : at);
        assertThat(brackets.closing(0)).isEqualTo(11);
        assertThat(brackets.split(c -> c == ',')).containsExactly("(1, <2), 3>)", " 4");
    }
}
