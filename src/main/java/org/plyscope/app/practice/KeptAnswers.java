package org.plyscope.app.practice;

import org.jspecify.annotations.Nullable;
import org.plyscope.app.model.SaveFile;
import org.plyscope.app.model.Storage;
import org.plyscope.app.model.Work;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.teach.practice.SavedPractice;
import org.plyscope.text.InputException;

/** Stores the answers on screen at every change, and brings them back when their exercise is begun afresh. */
public final class KeptAnswers {
    private final Practice practice;
    private final Storage storage;
    private @Nullable Attempt known;

    /** The name under which the answers on screen are stored, and their version there. */
    private String task = "";

    private Object stored = "";
    private boolean canStore = true;

    public KeptAnswers(Practice practice, Storage storage) {
        this.practice = practice;
        this.storage = storage;
        store("probe", "");
        practice.changed().listen(this::follow);
        practice.restarted().listen(() -> store(task, ""));
    }

    /** Whether her work would outlast a reload. */
    public boolean canStore() {
        return canStore;
    }

    /** Shows what is stored, if that is other work. Another tab may have gone on with the same exercise. */
    public void catchUp() {
        String text = InputException.unlessRefused(() -> storage.read(task)).orElse("");
        if (practice.work().filter(work -> !work.text().get().equals(text)).isPresent()) {
            InputException.unlessRefused(() -> SavedPractice.read(text))
                    .ifPresent(saved -> practice.resume(saved, SaveFile.ofUnsaved(null), () -> {}));
        }
    }

    private void follow() {
        Attempt attempt = practice.attempt().orElse(null);
        if (attempt == null || practice.isBusy()) {
            return;
        }
        Work work = practice.work().orElseThrow();
        boolean isNew = !attempt.equals(known);
        boolean hasChanged = isNew || !work.version().equals(stored);
        known = attempt;
        stored = work.version();
        if (isNew) {
            Lesson lesson = attempt.lesson();
            task = "answers " + attempt.style() + "\n"
                    + LessonWriter.write(lesson.withPosition(lesson.position(), "")
                            .comparedWith(null)
                            .atStep(0));
        }
        if (isNew && attempt.isBlank()) {
            catchUp();
        } else if (hasChanged) {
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
