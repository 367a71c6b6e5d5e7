package org.plyscope.desktop.practice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.plyscope.app.practice.Desk;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.desktop.WindowFixture;
import org.plyscope.input.Options;

class PracticeWindowTest extends WindowFixture {
    private static final String MESSAGE = "Practice message";

    @BeforeEach
    void practiseOnAnEditedTree() {
        Lesson lesson = LessonReader.read(Desk.TEXTBOOK, Options.NONE);
        onScreen(() -> {
            bench.edit(lesson);
            return lesson;
        });
        await("the tree is open", () -> !bench.worker().isBusy());
        press("menu 2");
        awaitText(MESSAGE, "Which window");
    }

    @Test
    void anExamIsDoneByKeyboardAlone() {
        press("menu B");
        awaitText(MESSAGE, "Give each node its value");
        awaitFocus("Value");
        keys("3", "DOWN", "RIGHT", "X", "UP", "ENTER", "2", "ENTER", "2", "ENTER", "3", "menu ENTER");
        awaitText(MESSAGE, "a cutoff that came too early");
        awaitText("Practice tree", "12, pruned");

        press("menu R");
        await("the step of the mistake", () -> bench.playhead().moment() == 5);
        assertThat(onScreen(part("Narration")::isShowing)).isTrue();
        assertThat(onScreen(() -> bench.document().isEdited())).isTrue();

        press("menu 2");
        awaitText(MESSAGE, "a cutoff that came too early");
        awaitFocus("Value");
        keys("X", "TAB", "TAB", "TAB", "TAB", "X", "TAB", "X", "TAB", "X", "menu Z", "A", "3", "B", "I", "N", "F");
        awaitText("Practice tree", "MIN node C, 2, α = 3, β = +∞");
        press("menu ENTER");
        awaitText(MESSAGE, "All that you wrote is right, but 6 α and β are blank");
        assertThat(onScreen(() -> bench.document().isEdited())).isTrue();
    }

    @Test
    void stepsAreAnsweredByKeyboardAlone() {
        awaitFocus("Alpha");
        type("-inf\ninf\n");
        awaitFocus("Next question");
        press("ENTER");
        awaitText(MESSAGE, "Does B cut");
        // Enter answers nothing here, and Undo must not reach the tree in Watch.
        keys("ENTER", "menu Z", "G");
        awaitFocus("Next question");
        window.label("Progress").requireText("[0-9]+ of [0-9]+ nodes passed · 2 of 2 right");
        assertThat(onScreen(() -> bench.document().isEdited())).isTrue();
    }

    private void keys(String... keys) {
        Arrays.stream(keys).forEach(this::press);
    }
}
