package org.plyscope.desktop.figures;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.assertj.swing.core.matcher.DialogMatcher;
import org.assertj.swing.finder.WindowFinder;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;
import org.plyscope.app.model.Notice;
import org.plyscope.desktop.WindowFixture;
import org.plyscope.export.Readers;

class FigureCommandsTest extends WindowFixture {
    @Test
    void exportsThePictureAndAsksBeforeReplacingAFile() throws Exception {
        Path file = Files.writeString(home.resolve("tree.svg"), "old");
        Files.writeString(home.resolve("tree.pdf"), "older");
        press("RIGHT");
        press("menu shift E");
        DialogFixture form = WindowFinder.findDialog(
                        DialogMatcher.withTitle("Export picture").andShowing())
                .using(robot);
        awaitInFront(form.target());
        form.comboBox("Scale").requireDisabled();
        form.button("Choose a file…").click();
        choose(home.resolve("tree"));
        answer("tree.pdf already exists", "Cancel");
        choose(file);
        assertThat(file).hasContent("old");
        answer("tree.svg already exists", "Yes");
        await("the file is written", () -> bench.notice().equals(Optional.of(Notice.info("Wrote " + file + "."))));
        assertThat(home.resolve("tree.pdf")).hasContent("older");
        assertThat(Readers.svgTexts(file)).anyMatch(text -> text.startsWith("Step 1 of"));
    }
}
