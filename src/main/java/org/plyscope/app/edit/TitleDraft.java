package org.plyscope.app.edit;

import java.util.Optional;
import org.plyscope.app.model.Workbench;
import org.plyscope.catalog.lesson.Lesson;

/** The title and the note, as they are typed. */
public final class TitleDraft extends Draft<TitleDraft.Heading> {
    public record Heading(String title, String note) {
        static Heading of(Lesson lesson) {
            return new Heading(lesson.title(), lesson.note());
        }
    }

    public TitleDraft(Workbench bench) {
        super(bench, Heading.of(bench.lesson()));
    }

    @Override
    protected Optional<Heading> partOf(Lesson lesson) {
        return Optional.of(Heading.of(lesson));
    }

    @Override
    protected boolean hasSamePart(Lesson one, Lesson other) {
        return Heading.of(one).equals(Heading.of(other));
    }

    @Override
    protected void send(Heading typed) {
        Lesson edited = bench.lessonAtStep().titled(typed.title.strip(), typed.note.strip());
        accept(edited);
        if (!hasSamePart(edited, bench.lesson())) {
            bench.edit(edited);
        }
    }
}
