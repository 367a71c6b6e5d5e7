package org.plyscope.export.format;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.plyscope.jvm.Fonts;
import org.plyscope.view.pen.Typeface;

/** Notes the letters that no font on this machine has. A file that draws its own letters shows a box for each. */
public final class MissingLetters {
    private static final int MOST_NAMED = 5;

    private final BitSet tried = new BitSet();
    private final List<String> missing = new ArrayList<>();

    /** Looks through a drawing, and hands it on. */
    public Drawing noteIn(Drawing drawing) {
        for (Drawing.Mark mark : drawing.marks()) {
            if (mark instanceof Drawing.Text text) {
                text.text().codePoints().forEach(letter -> note(letter, text.face()));
            }
        }
        return drawing;
    }

    public Optional<String> remark() {
        return missing.isEmpty()
                ? Optional.empty()
                : Optional.of("no font on this machine has "
                        + String.join(" ", missing.subList(0, Math.min(MOST_NAMED, missing.size())))
                        + (missing.size() > MOST_NAMED ? " …" : "")
                        + ", so boxes stand there; install a font for that script, and write the file again");
    }

    private void note(int letter, Typeface face) {
        if (!tried.get(letter)) {
            tried.set(letter);
            String text = Character.toString(letter);
            if (!Fonts.forText(face, 12, text).canDisplay(letter)) {
                missing.add(text);
            }
        }
    }
}
