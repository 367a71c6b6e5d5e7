package org.plyscope.ui.edit;

import java.util.Optional;
import org.plyscope.notation.Lesson;
import org.plyscope.ui.model.Workbench;

/** The title and the note, as they are typed. */
final class WordsDraft extends Draft<WordsDraft.Heading> {
    record Heading(String title, String note) {
        static Heading of(Lesson lesson) {
            return new Heading(lesson.title(), lesson.note());
        }
    }

    WordsDraft(Workbench bench) {
        super(bench, Heading.of(bench.lesson()));
    }

    @Override
    Optional<Heading> partOf(Lesson lesson) {
        return Optional.of(Heading.of(lesson));
    }

    @Override
    boolean hasSamePart(Lesson one, Lesson other) {
        return Heading.of(one).equals(Heading.of(other));
    }

    @Override
    void send(Heading typed) {
        Lesson edited = bench.lessonAtStep().titled(typed.title.strip(), typed.note.strip());
        accept(edited);
        if (!hasSamePart(edited, bench.lesson())) {
            bench.edit(edited);
        }
    }
}
