package org.plyscope.catalog.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyscope.cli.Run;
import org.plyscope.input.Options;
import org.plyscope.search.SearchPlan;

class SizeProbeTest {
    @Test
    void compareRefusesTheWholeOfConnectFourWithoutRunningEverySearch() {
        Run run = Run.of("compare", "start", "--game", "connect4", "--json");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("far too large", "--depth").hasLineCount(1);
        assertThat(JsonParser.parseString(run.out()).getAsJsonArray())
                .hasSize(9)
                .allMatch(row -> row.getAsJsonObject().has("error"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "start",
                "game: connect4\ndepth: 30\nstart",
                "game: connect4\n......./......./......./......./OOO..../XXX...."
            })
    void aSmallGameAHorizonOrAQuickWinIsLeftToTheSearches(String text) {
        Lesson lesson = LessonReader.read(text, Options.NONE);
        List<SearchPlan> plans = Searches.agreeingOn(lesson.position()).stream()
                .map(lesson.given()::planFor)
                .toList();
        assertThat(SizeProbe.areHopeless(lesson.position(), plans)).isFalse();
    }
}
