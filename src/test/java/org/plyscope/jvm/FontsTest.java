package org.plyscope.jvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.Font;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.plyscope.desktop.kit.Theme;
import org.plyscope.view.pen.Typeface;

class FontsTest {
    private static final String HEBREW = "שלום";

    @ParameterizedTest
    @EnumSource(Typeface.class)
    void whatTheTypefaceLacksComesFromTheSystem(Typeface face) {
        assumeTrue(
                new Font(Font.DIALOG, Font.PLAIN, 12).canDisplayUpTo(HEBREW) < 0, "this system has no font for Hebrew");
        assertThat(Fonts.of(face, 12).canDisplayUpTo(HEBREW)).isZero();

        for (Font font : List.of(Fonts.forText(face, 12, HEBREW), Theme.font(face, 12))) {
            assertThat(font.canDisplayUpTo(HEBREW)).isEqualTo(-1);
            assertThat(font.getFontName()).isEqualTo(Fonts.of(face, 12).getFontName());
        }
    }
}
