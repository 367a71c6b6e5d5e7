package org.plyscope.teach.practice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyscope.search.Bound;
import org.plyscope.tree.Claim;

class TypedAnswersTest {
    @Test
    void readsAFractionAsTheTreeDoes() {
        assertThat(TypedAnswers.value("≤ −1/3")).isEqualTo(new Claim(-1.0 / 3, Bound.UPPER));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1/0", "1/", "/3", "1/inf", "1/2/3"})
    void refusesWhatIsNoFraction(String text) {
        assertThatThrownBy(() -> TypedAnswers.value(text)).hasMessageContaining("is not a number");
    }
}
