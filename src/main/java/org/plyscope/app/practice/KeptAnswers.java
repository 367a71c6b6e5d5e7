package org.plyscope.app.practice;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.plyscope.app.model.SaveFile;
import org.plyscope.app.model.Storage;
import org.plyscope.app.model.Work;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.teach.practice.AnswerSheet;
import org.plyscope.teach.practice.SavedPractice;
import org.plyscope.text.InputException;

/** Stores the answers on screen at every change, and brings them back when their exercise is next begun. */
public final class KeptAnswers {
    private final Practice practice;
    private final Storage storage;

    /** For each task that has been on screen, the version of her work that is stored. */
    private final Map<String, Object> stored = new HashMap<>();

    private @Nullable Attempt known;
    private String task = "";
    private boolean canStore = true;

    public KeptAnswers(Practice practice, Storage storage) {
        this.practice = practice;
        this.storage = storage;
        store("probe", "");
        practice.changed().listen(this::follow);
    }

    /** Whether her work would outlast a reload. */
    public boolean canStore() {
        return canStore;
    }

    private void follow() {
        Attempt attempt = practice.attempt().orElse(null);
        if (attempt == null || practice.isBusy()) {
            return;
        }
        if (!attempt.equals(known)) {
            known = attempt;
            task = "answers " + attempt.style() + "\n"
                    + LessonWriter.write(attempt.lesson()
                            .withPosition(attempt.lesson().position(), "")
                            .comparedWith(null)
                            .atStep(0));
        }
        Work work = practice.work().orElseThrow();
        boolean isBlank =
                attempt.sheet().equals(AnswerSheet.BLANK) && attempt.steps().isEmpty();
        Object before = stored.put(task, work.version());
        if (before == null && isBlank) {
            InputException.unlessRefused(() -> SavedPractice.read(storage.read(task)))
                    .ifPresent(saved -> practice.resume(saved, SaveFile.ofUnsaved(null), () -> {}));
        } else if (!work.version().equals(before)) {
            store(task, work.text().get());
        }
    }

    private void store(String name, String text) {
        try {
            storage.change(name, old -> text);
        } catch (InputException forbidden) {
            canStore = false;
        }
    }
}
