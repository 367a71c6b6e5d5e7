package org.plyscope.app.model;

import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.text.Words;

/**
 * A lesson as the user has it open.
 *
 * @param saveFile shared with the other versions that undo and redo lead to
 * @param version new with each edit
 */
public record Document(Lesson lesson, SaveFile saveFile, Object version) {
    /** A lesson that has neither a file nor edits. */
    public static Document of(Lesson lesson) {
        return of(lesson, SaveFile.ofRead(null));
    }

    public static Document of(Lesson lesson, SaveFile saveFile) {
        Object first = new Object();
        saveFile.begin(first);
        return new Document(lesson, saveFile, first);
    }

    Document with(Lesson other) {
        return new Document(other, saveFile, version);
    }

    Document edited(Lesson other) {
        return new Document(other, saveFile, new Object());
    }

    /** Where Save writes to, if anywhere yet. */
    public @Nullable KnownFile file() {
        return saveFile.file();
    }

    /** Whether it holds edits that are in no file. */
    public boolean isEdited() {
        return !saveFile.holds(version);
    }

    /** The title, else the file's name, else what kind of position it is. */
    public String name() {
        if (!lesson.title().isEmpty()) {
            return lesson.title();
        }
        KnownFile file = file();
        return file != null ? file.name() : lesson.game().isWrittenOut() ? "Your tree" : "Your position";
    }

    public Work work() {
        return new Work(
                (isEdited() ? "your edits to “" : "“") + name() + "”",
                "position.txt",
                saveFile,
                version,
                () -> LessonWriter.write(lesson),
                "It opens on step " + Words.count(lesson.step()) + " of " + lesson.searchTitle() + ".");
    }
}
