package org.plyscope.catalog.lesson;

import com.google.gson.GsonBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.plyscope.game.Scores;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.input.Key;
import org.plyscope.input.Options;

/** Short ways to read and to show positions in tests. */
final class Texts {
    private Texts() {}

    /** Reads a text under options such as {@code game=nim turn=o}. */
    static Lesson read(String text, String options) {
        Options given = Options.NONE;
        for (String option : options.split(" ", -1)) {
            int equals = option.indexOf('=');
            given = equals < 0
                    ? given
                    : given.with(Key.named(option.substring(0, equals)).orElseThrow(), option.substring(equals + 1));
        }
        return LessonReader.read(text, given);
    }

    static Lesson read(String text) {
        return read(text, "");
    }

    /** A Jupyter notebook with some prose, and these code cells. */
    static String notebook(String... cells) {
        List<Map<String, Object>> all = new ArrayList<>();
        all.add(Map.of("cell_type", "markdown", "source", "Last week: old = [[1, 2], [3, 4]]"));
        for (String code : cells) {
            all.add(Map.of("cell_type", "code", "source", List.of(code.split("(?<=\n)", -1))));
        }
        return new GsonBuilder().setPrettyPrinting().create().toJson(Map.of("cells", all));
    }

    /** Shows a tree without the writer's help: {@code A{B=3 =5}}. */
    static String shape(TreeNode node) {
        String value =
                node.value().isPresent() ? "=" + Scores.plain(node.value().getAsDouble()) : "";
        return node.name().orElse("")
                + value
                + (node.isLeaf()
                        ? ""
                        : node.children().stream().map(Texts::shape).collect(Collectors.joining(" ", "{", "}")));
    }

    static TreeNode tree(Lesson lesson) {
        return ((TreePosition) lesson.position()).node();
    }
}
