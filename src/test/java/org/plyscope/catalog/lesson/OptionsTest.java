package org.plyscope.catalog.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.plyscope.input.Key;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Conventions;
import org.plyscope.search.Order;
import org.plyscope.search.SearchPlan;
import org.plyscope.text.InputException;

class OptionsTest {
    private static final SearchPlan ALPHABETA = SearchPlan.of(Algorithm.ALPHABETA);
    private static final SearchPlan STRICT = ALPHABETA.withConventions(Conventions.TEXTBOOK.with(Conventions.Cut.GT));

    @Test
    void theCommandLineWinsOverTheFile() {
        Lesson lesson = Texts.read("Algorithm: NEGAMAX-AB # ours\ncut: gt\nstep: 3\nstart", "algorithm=minimax");
        assertThat(lesson.search()).isEqualTo(SearchPlan.of(Algorithm.MINIMAX));
        assertThat(lesson.given().has(Key.STEP)).isTrue();
        assertThat(lesson.given().has(Key.FAIL)).isFalse();
    }

    @Test
    void aConventionGoesToWhicheverSideCanFollowIt() {
        assertThat(Texts.read("start", "algorithm=minimax with=alphabeta cut=gt")
                        .with())
                .isEqualTo(STRICT);
        assertThat(Texts.read("start", "with=pvs cut=gt").search()).isEqualTo(STRICT);
        assertThat(Texts.read("start", "algorithm=pvs cut=ge").search()).isEqualTo(SearchPlan.of(Algorithm.PVS));
    }

    @Test
    void theSecondSideTakesOverWhatItDoesNotSet() {
        Lesson lesson = Texts.read("start", "depth=2 order=best with=alphabeta,cut=gt,order=worst");
        assertThat(lesson.search()).isEqualTo(ALPHABETA.withDepth(2).withOrder(Order.BEST));
        assertThat(lesson.with()).isEqualTo(STRICT.withDepth(2).withOrder(Order.WORST));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            algoritm: minimax            | algoritm is no key; did you mean algorithm? (line 1, column 1)
            dept: 2                      | did you mean depth?
            format: 5                    | a newer version
            colour: red/format: 5        | a newer version
            cut: maybe                   | cut cannot be maybe; it takes ge or gt (line 1, column 6)
            depth: 0                     | from 1 up
            turn: max/turn: min          | given twice
            turn: o                      | max or min
            algorithm: pvs/cut: gt       | pvs cannot follow the convention cut gt
            algorithm: minimax/fail: soft | minimax cannot follow
            with: pvs,fail=hard          | pvs cannot follow
            with: alphabeta,step=3       | with cannot take
            depth: 1                     | needs an estimate
            with: minimax,depth=1        | needs an estimate
            """)
    void refusesABadKeyLine(String keys, String message) {
        assertThatThrownBy(() -> Texts.read(keys.replace('/', '\n') + "\n[[1,2],[3,4]]"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }
}
