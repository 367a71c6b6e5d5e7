package org.plyscope.ui.model;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The open document, with those that undo and redo lead to. */
record History(List<Document> past, Document present, List<Document> future) {
    private static final int STEPS_KEPT = 200;

    static History of(Document document) {
        return new History(List.of(), document, List.of());
    }

    History replaced(Document document) {
        return new History(past, document, future);
    }

    History advanced(Document document) {
        return new History(pushed(past, present), document, List.of());
    }

    History undone() {
        return new History(past.subList(1, past.size()), past.get(0), pushed(future, present));
    }

    History redone() {
        return new History(pushed(past, present), future.get(0), future.subList(1, future.size()));
    }

    /** After a save, any other version of the same file differs from what is on the disk. */
    History savedTo(Path file) {
        UnaryOperator<Document> outdated = other ->
                Objects.equals(other.file(), present.file()) ? new Document(other.lesson(), file, true) : other;
        return new History(
                past.stream().map(outdated).toList(),
                new Document(present.lesson(), file, false),
                future.stream().map(outdated).toList());
    }

    private static List<Document> pushed(List<Document> stack, Document top) {
        return Stream.concat(Stream.of(top), stack.stream().limit(STEPS_KEPT)).toList();
    }
}
