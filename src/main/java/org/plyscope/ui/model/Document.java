package org.plyscope.ui.model;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.io.Fingerprint;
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
        Object first = new Object();
        return new Document(lesson, new SaveFile(first), first);
    }

    /** A lesson as a file holds it. */
    public static Document of(Lesson lesson, Path file, Fingerprint content) {
        Document read = of(lesson);
        read.saveFile.met(file, content, read.version);
        return read;
    }

    Document with(Lesson other) {
        return new Document(other, saveFile, version);
    }

    Document edited(Lesson other) {
        return new Document(other, saveFile, new Object());
    }

    /** Where Save writes to, if anywhere yet. */
    public @Nullable Path file() {
        return saveFile.path();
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
        Path file = file();
        return file != null
                ? String.valueOf(file.getFileName())
                : lesson.game().isWrittenOut() ? "Your tree" : "Your position";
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
