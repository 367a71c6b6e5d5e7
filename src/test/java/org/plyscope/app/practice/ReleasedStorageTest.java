package org.plyscope.app.practice;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.plyscope.app.link.Link;
import org.plyscope.app.model.Settings;
import org.plyscope.app.model.Storage;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.input.Options;
import org.plyscope.input.Question;
import org.plyscope.io.FolderStorage;
import org.plyscope.teach.practice.AnswerSheet.Field;
import org.plyscope.teach.practice.Style;
import org.plyscope.text.NodePath;

/** What a release has put into a link, a browser or the home folder must come back. Never edit the files. */
class ReleasedStorageTest {
    private static final Path FOLDER = Path.of("src/test/resources/released");

    /** A browser's storage, in which each name has the page's prefix. */
    private record Stored(Map<String, String> texts) implements Storage {
        @Override
        public String read(String name) {
            return texts.getOrDefault("plyscope " + name, "");
        }

        @Override
        public void change(String name, UnaryOperator<String> change) {
            texts.put("plyscope " + name, change.apply(read(name)));
        }
    }

    private static JsonElement json(String name) throws IOException {
        return JsonParser.parseString(Files.readString(FOLDER.resolve(name)));
    }

    private static Stored browser() throws IOException {
        Map<String, String> texts = new HashMap<>();
        json("page-1/storage.json")
                .getAsJsonObject()
                .asMap()
                .forEach((name, text) -> texts.put(name, text.getAsString()));
        return new Stored(texts);
    }

    /** Begins an exercise afresh in that browser. */
    private static Desk begin(String code, Style style) throws IOException {
        Desk desk = new Desk(Desk.TEXTBOOK, style);
        new KeptAnswers(desk.practice, browser());
        desk.act(() -> desk.practice.openCode(code));
        return desk;
    }

    @Test
    void aLinkOpensWhatItOpened() throws IOException {
        assertThat(json("page-1/links.json").getAsJsonArray()).hasSize(10).allSatisfy(entry -> {
            JsonObject released = entry.getAsJsonObject();
            Link link = Link.parse(released.get("link").getAsString());
            Lesson due = LessonReader.read(released.get("opens").getAsString(), Options.NONE);
            Lesson opened = link.lesson(Question.Answer.NONE);

            assertThat(link.mode().name()).isEqualTo(released.get("mode").getAsString());
            assertThat(link.plus()).isEqualTo(released.get("plus").getAsInt());
            assertThat(opened.hasPositionOf(due)).isTrue();
            assertThat(LessonWriter.optionsOf(opened)).isEqualTo(LessonWriter.optionsOf(due));
            // An example's own words may change.
            if (!due.title().isEmpty()) {
                assertThat(List.of(opened.title(), opened.note())).containsExactly(due.title(), due.note());
            }
        });
    }

    @Test
    void aBrowserBringsBackAnswersInBothStyles() throws IOException {
        Desk homework = begin("3/easy/gt", Style.EXAM);

        assertThat(homework.practice.name()).isEqualTo("Zoë Ngũgĩ");
        assertThat(homework.attempt().sheet().text(NodePath.of(1), Field.VALUE)).isEqualTo("<=7");
        assertThat(homework.attempt().sheet().crossed()).containsOnly(NodePath.of(1, 1), NodePath.of(1, 2));
        assertThat(begin("7/easy", Style.STEPS).attempt().steps()).containsExactly("-inf | inf");
        assertThat(new Settings(browser()).isDark()).isTrue();
    }

    @Test
    void theWindowHasItsSettings(@TempDir Path home) throws IOException {
        Files.copy(FOLDER.resolve("settings-1.properties"), home.resolve("settings.properties"));
        Settings settings = new Settings(new FolderStorage(home));

        assertThat(List.of(settings.isDark(), settings.hasLargeText())).containsOnly(true);
        assertThat(Settings.Switch.values()).noneMatch(settings::isOn);
        assertThat(settings.recentFiles()).containsExactly("/lectures/week3.txt", "C:\\Kurse\\Übung 2.txt");
    }
}
