package org.plyscope.desktop.edit;

import static org.assertj.core.api.Assertions.assertThat;

import javax.swing.JTextArea;
import org.junit.jupiter.api.Test;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.desktop.WindowFixture;
import org.plyscope.input.Options;

class EditorWindowTest extends WindowFixture {
    private void awaitPosition(String text) {
        await(
                "the canvas shows " + text,
                () -> LessonWriter.position(bench.lessonShown().position()).equals(text));
    }

    @Test
    void aBoardIsEditedByKeysAndUndone() {
        press("menu E");
        awaitFocus("Board to edit");
        press("DOWN");
        press("RIGHT");
        press("X");
        awaitText("Status", "X has 3 marks and O has 1");
        press("O");
        awaitPosition("X X .\nO O .\n. . .");
        press("menu Z");
        awaitPosition("X X .\nO . .\n. . .");
        awaitText("Board to edit", "XX., O.., ...");
    }

    @Test
    void unfinishedTextIsNotDroppedWithoutAsking() {
        press("menu N");
        awaitFocus("Tree");
        JTextArea box = (JTextArea) part("Tree");
        press("menu A");
        type("[[1,2],[3");
        awaitText("Status", "line 1");
        press("ESCAPE");
        answer("no tree yet", "Keep editing");
        awaitFocus("Tree");
        type("]]");
        awaitPosition("[[1, 2], [3]]");
        String typed = onScreen(box::getText);
        assertThat(typed).isEqualTo("[[1,2],[3]]");
    }

    @Test
    void theCurrentNodeIsRetypedByKeys() {
        onScreen(() -> {
            bench.open(LessonReader.read("step: 3\n[[3,12],[2,4]]", Options.NONE));
            return bench;
        });
        awaitPosition("[[3, 12], [2, 4]]");
        press("F2");
        awaitFocus("Score");
        type("-inf");
        press("ENTER");
        awaitPosition("[[-inf, 12], [2, 4]]");
    }
}
