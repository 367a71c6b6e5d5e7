package org.plyscope.export.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.cli.Run;
import org.plyscope.game.Player;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.SearchPlan;
import org.plyscope.view.pen.Ink;

/** What the cards of a tree with pictures show. */
class PicturesTest {
    private static Painting painting(String root, String child, int step) {
        TreeNode leaf = TreeNode.leaf(null, 1).withPicture(child);
        TreeNode tree = TreeNode.inner(null, List.of(leaf, leaf.withValue(0).withEnd(TreeNode.End.REPEATED)))
                .withMoveNames(List.of("7", "pass"))
                .withPicture(root)
                .withPlayerNames("Black", "White");
        Lesson lesson = Lesson.of(new TreePosition(tree, Player.MAX), SearchPlan.of(Algorithm.MINIMAX));
        return Painting.of(LessonReplay.record(lesson, null, new Budget()).replay(), step);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "%s%s%s\n%s%s%s",
                "%s %s %s \n%s %s %s ",
                " %s | %s | %s\n---+---+---\n %s | %s | %s",
                "%s %s %s %s %s %s"
            })
    void equalRowsAreABoardWithAColourForEachSymbolAndTheChangesMarked(String form) {
        Painting board =
                painting(form.formatted("B", "W", ".", ".", "*", "."), form.formatted("B", "B", "B", ".", "*", "."), 2);
        assertThat(board.marks())
                .filteredOn(mark -> mark instanceof Drawing.Area area
                        && area.colour().equals(Painting.colour(Ink.LAST_MOVE))
                        && board.at(0).bounds().contains(area.bounds()))
                .hasSize(2);
        if (form.contains("\n")) {
            assertThat(board.textsOn(board.at())).contains("B", "W", "*").doesNotContain(".", "|");
            assertThat(List.of(board.colourOf("B"), board.colourOf("W"), board.colourOf("*")))
                    .doesNotHaveDuplicates();
            assertThat(board.colourOf("B")).isEqualTo(board.colourOf("Black moves"));
        }
    }

    @Test
    void anythingElseIsTextAndARepetitionSaysSo() {
        Painting text = painting("12", "11", 1);
        assertThat(text.textsOn(text.at())).contains("12");
        assertThat(text.textsOn(text.at(0))).contains("11", "move 7").doesNotContain("B", "repeated", "again");
        assertThat(text.textsOn(text.at(1))).contains("pass").containsAnyOf("repeated", "again");
    }

    @ParameterizedTest
    @ValueSource(strings = {"svg", "html", "tex", "dot", "graphml", "pdf", "png"})
    void markupStaysText(String ending, @TempDir Path folder) throws IOException {
        Path file = folder.resolve("out." + ending);
        String tree = """
                {"picture": "<u>\\\\def\\u001b[2J", "players": ["</script>", "\\u001b[1mB"], "moves": {
                  "<u>x": {"picture": ["</script><u>", "%}\\"];"], "value": 1}}}""";
        Run run = Run.of("export", tree, "-o", file.toString());
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(Run.of("solve", tree).out() + Run.of("trace", tree).out())
                .contains("<u>")
                .doesNotContain("\033");
        String written = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
        switch (ending) {
            case "svg", "graphml", "html" -> assertThat(written).doesNotContain("<u>", "\033");
            case "tex" -> assertThat(written).doesNotContain("u>\\def", "\033", "<u>%");
            case "dot" -> assertThat(written).doesNotContain("\033", "%}\"];");
            default -> assertThat(written).isNotEmpty();
        }
    }
}
