package org.plyscope.desktop;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;
import org.plyscope.io.FolderStorage;

class KeptWorkWindowTest extends WindowFixture {
    @Test
    void workThatWasLeftIsOfferedAndThenKeptWithEachEdit() throws IOException {
        Path left = Files.copy(
                Path.of("src/test/resources/released/kept-work-1.json"),
                Files.createDirectory(home.resolve("unsaved")).resolve("left.json"));
        GuiActionRunner.execute(() -> main.autosave().recover(false));
        awaitText("Kept work", "your answers to “Quiz”");
        window.button("Bring it back").click();
        awaitText("Kept work", "It has brought back");
        await("the window's own text has replaced it", () -> !Files.exists(left));

        GuiActionRunner.execute(() -> bench.edit(bench.lesson().titled("Week 3", "")));
        await(
                "the edit is kept",
                () -> Stream.of(home.resolve("unsaved").toFile().list())
                        .filter(name -> name.endsWith(".json"))
                        .anyMatch(name ->
                                new FolderStorage(home).read("unsaved/" + name).contains("title: Week 3")));
    }
}
