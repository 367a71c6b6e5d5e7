package org.plyscope.app.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.catalog.lesson.Searches;
import org.plyscope.input.Question;
import org.plyscope.search.Order;
import org.plyscope.search.SearchPlan;

class LinkTest {
    private static Lesson opened(String link) {
        return Link.parse(link).lesson(Question.Answer.NONE);
    }

    private static String stored(Lesson lesson) {
        return LessonWriter.write(lesson.withPosition(lesson.position(), "").atStep(0));
    }

    @Test
    void everyExampleComesBackFromItsLinkHoweverItWasChanged() {
        for (String name : Examples.names()) {
            Lesson example = Examples.load(name);
            assertThat(Links.to(example).input()).contains(name);
            for (Lesson lesson : List.of(
                    example,
                    example.comparedWith(null),
                    example.titled("", ""),
                    example.titled("50% & <more> + α=β #1", "Two\nparagraphs"),
                    example.withMain(
                            example.main().withOptionsOf(example.search().withOrder(Order.random(3)))),
                    example.withMain(example.main()
                            .withOptionsOf(SearchPlan.of(Searches.usualFor(example.position()))
                                    .withDepth(example.search().depth()))))) {
                assertThat(stored(opened(Links.to(lesson).toString()))).as(name).isEqualTo(stored(lesson));
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            input=sample-2&with=minimax&step=80   | input=sample-2&with=minimax
            input=7/hard/deep&algorithm=negamax   | input=7/hard/deep&algorithm=negamax
            input=3+5+2+9&branching=2&turn=min    | input=%5B%5B3,5%5D,%5B2,9%5D%5D&turn=min
            input=nim&algorithm=minimax           | input=nim&algorithm=minimax&depth=none
            """)
    void aLinkIsShortAndHoldsThePositionInItsOwnForm(String given, String written) {
        assertThat(Links.to(opened(given)).toString()).isEqualTo(written);
    }

    @Test
    void aLinkWithoutAnInputChangesThePageItIsOn() {
        Link page = Link.parse("input=textbook&order=reverse");
        assertThat(Link.parse("cut=gt").over(page).toString()).isEqualTo("input=textbook&order=reverse&cut=gt");
        assertThat(Link.parse("input=nim").over(page).toString()).isEqualTo("input=nim");
    }

    @Test
    void nothingInALinkIsPassedOver() {
        assertThatThrownBy(() -> opened("input=nim&step=1&step=2")).hasMessage("this link has step twice");
        assertThatThrownBy(() -> opened("input=nim&colour=red")).hasMessageContaining("no key \"colour\"");
        assertThatThrownBy(() -> Link.parse("mode=play").mode()).hasMessageContaining("watch, practice or exam");
    }
}
