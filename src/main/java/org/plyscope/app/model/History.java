package org.plyscope.app.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.plyscope.catalog.lesson.Lesson;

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
        List<Document> all = pushed(past, present);
        Stream<Document> kept = Stream.concat(
                all.stream().limit(STEPS_KEPT), all.stream().skip(STEPS_KEPT).filter(unsaved()::contains));
        return new History(kept.toList(), document, List.of());
    }

    History undone() {
        return new History(past.subList(1, past.size()), past.get(0), pushed(future, present));
    }

    History redone() {
        return new History(pushed(past, present), future.get(0), future.subList(1, future.size()));
    }

    /** The latest version of each position with unsaved edits: the present one, and those that it was explored from. */
    List<Document> unsaved() {
        Map<SaveFile, Document> latest = new LinkedHashMap<>();
        pushed(past, present).forEach(document -> latest.putIfAbsent(document.saveFile(), document));
        return latest.values().stream().filter(Document::isEdited).toList();
    }

    /**
     * Edits that came while a search ran are refused together with it. Returns what to try next, if this history has
     * such edits: the same under the searches on screen, or else without its last step.
     */
    Optional<History> rescued(History shown) {
        Lesson good = shown.present.lesson();
        Lesson plain =
                present.lesson().withMain(good.main()).comparedWith(good.with()).fitted();
        if (!hasEditsBeyond(shown)) {
            return Optional.empty();
        }
        if (!plain.plans().equals(present.lesson().plans())
                || !plain.main().equals(present.lesson().main())) {
            return Optional.of(replaced(present.with(plain)));
        }
        return past.isEmpty() ? Optional.empty() : Optional.of(undone()).filter(rest -> rest.hasEditsBeyond(shown));
    }

    /** Whether it has edits that the other lacks. One that was saved meanwhile counts: the next Save would undo it. */
    boolean hasEditsBeyond(History other) {
        List<Document> known = pushed(other.past, other.present);
        return pushed(past, present).stream()
                .filter(document ->
                        known.stream().noneMatch(old -> old.version().equals(document.version())))
                .anyMatch(document -> document.isEdited()
                        || known.stream().anyMatch(old -> old.saveFile().equals(document.saveFile())));
    }

    private static List<Document> pushed(List<Document> stack, Document top) {
        return Stream.concat(Stream.of(top), stack.stream()).toList();
    }
}
