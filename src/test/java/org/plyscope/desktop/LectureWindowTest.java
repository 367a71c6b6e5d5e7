package org.plyscope.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;
import org.plyscope.app.model.Settings;
import org.plyscope.io.FolderStorage;

class LectureWindowTest extends WindowFixture {
    private int height(String name) {
        Component part = part(name);
        return onScreen(part::getHeight);
    }

    @Test
    void fillsTheScreenKeepsTheKeysAndGivesTheWindowBack() {
        Component tree = part("Search tree");
        Component timeline = part("Timeline");
        int before = height("Search tree");
        press("F5");
        awaitTheScreen(tree);
        press("RIGHT");
        awaitText("Search tree", "starts at the root");
        press("Q");
        press("N");
        awaitText("Search tree", "skip the other moves?");

        robot.moveMouse(tree, 50, 50);
        robot.moveMouse(tree, 90, 90);
        await("the controls come up", timeline::isShowing);
        await("and go again", () -> !timeline.isShowing());

        press("ESCAPE");
        await("the window is as it was", () -> tree.getHeight() == before && timeline.isShowing());
    }

    @Test
    void theSidePanelGivesItsRoomToTheTree() {
        Component tree = part("Search tree");
        press("S");
        await("the tree has grown", () -> tree.getWidth() == tree.getParent().getWidth());
        assertThat(new Settings(new FolderStorage(home)).isOn(Settings.Switch.SIDE_PANEL))
                .isFalse();
    }

    @Test
    void theNextExampleIsChosenWithoutLeavingIt() {
        Component tree = part("Search tree");
        press("F5");
        awaitTheScreen(tree);
        press("E");
        await("the next example is open", () -> bench.lessonShown().title().startsWith("Sample 2"));
        robot.moveMouse(tree, 50, 50);
        robot.moveMouse(tree, 90, 90);
        Component list = part("Example");
        await("the list comes up with the controls", list::isShowing);
        assertThat(bench.presentation().isLecture()).isTrue();
    }

    private void awaitTheScreen(Component tree) {
        await(
                "the tree has the screen and the keys",
                () -> tree.getSize().equals(tree.getToolkit().getScreenSize()) && tree.isFocusOwner());
        assertThat(((JFrame) SwingUtilities.getWindowAncestor(tree)).isUndecorated())
                .isTrue();
        assertThat(tree.getGraphicsConfiguration().getDevice().getFullScreenWindow())
                .isNull();
    }
}
