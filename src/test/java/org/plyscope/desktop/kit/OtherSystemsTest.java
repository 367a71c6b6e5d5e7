package org.plyscope.desktop.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.plyscope.app.model.Command;

/** Events as a Mac and a Windows laptop send them. */
class OtherSystemsTest {
    private static final JPanel SOURCE = new JPanel();

    private static MouseWheelEvent wheel(double notches, int modifiers) {
        return new MouseWheelEvent(
                SOURCE,
                MouseEvent.MOUSE_WHEEL,
                0,
                modifiers,
                0,
                0,
                0,
                0,
                0,
                false,
                MouseWheelEvent.WHEEL_UNIT_SCROLL,
                1,
                (int) notches,
                notches);
    }

    private static KeyEvent command(int place, char sign, int more) {
        return new KeyEvent(SOURCE, KeyEvent.KEY_PRESSED, 0, KeyEvent.META_DOWN_MASK | more, place, sign);
    }

    @Test
    void aSwipePansAndAWheelZooms() {
        assertThat(Scroll.of(wheel(-10, KeyEvent.SHIFT_DOWN_MASK), true)).isEqualTo(new Scroll(1, 100, 0));
        assertThat(Scroll.of(wheel(-20, 0), true)).isEqualTo(new Scroll(1, 0, 200));
        assertThat(Scroll.of(wheel(-20, KeyEvent.META_DOWN_MASK), true).zoom()).isBetween(1.5, 2.0);
        assertThat(Scroll.of(wheel(-0.25, 0), false)).isEqualTo(new Scroll(1, 0, 15));
        assertThat(Scroll.of(wheel(-0.25, KeyEvent.CTRL_DOWN_MASK), false).zoom())
                .isBetween(1.01, 1.1);
        assertThat(Scroll.of(wheel(-1, 0), false)).isEqualTo(new Scroll(1.2, 0, 0));
    }

    @Test
    void aSignCountsWhereverItsKeyIs() {
        Command in = new Command("In", () -> {}).keys("meta EQUALS", "meta PLUS");
        Command out = new Command("Out", () -> {}).keys("meta MINUS");
        KeyEvent germanPlus = command(KeyEvent.VK_CLOSE_BRACKET, '+', 0);
        KeyEvent frenchPlus = command(KeyEvent.VK_SLASH, '+', KeyEvent.SHIFT_DOWN_MASK);
        KeyEvent frenchMinus = command(KeyEvent.VK_EQUALS, '-', 0);
        KeyEvent unnamed = command(KeyEvent.VK_MINUS, KeyEvent.CHAR_UNDEFINED, 0);
        assertThat(Stream.of(germanPlus, frenchPlus, frenchMinus, unnamed)
                        .map(press -> CommandAction.answers(in, press)))
                .containsExactly(true, true, false, false);
        assertThat(Stream.of(germanPlus, frenchPlus, frenchMinus, unnamed)
                        .map(press -> CommandAction.answers(out, press)))
                .containsExactly(false, false, true, true);
    }

    @ParameterizedTest
    @CsvSource({
        "week 3.1,week 3.1.pdf",
        "Dr. No,Dr. No.pdf",
        "v1.2b,v1.2b.pdf",
        "part 3.a,part 3.a.pdf",
        "tree,tree.pdf",
        "tree.SVG,tree.SVG"
    })
    void aDotNeedNotStartAnEnding(String typed, String meant) {
        assertThat(FileDialogs.withEnding(Path.of(typed), "tree.pdf")).isEqualTo(Path.of(meant));
    }

    @Test
    void aFilesNameStaysText() {
        JLabel label = new JLabel();
        label.setUI((LiteralLabelUI) LiteralLabelUI.createUI(label));
        label.setText("<html><b>week");
        assertThat(label.getClientProperty("html")).isNull();
    }
}
