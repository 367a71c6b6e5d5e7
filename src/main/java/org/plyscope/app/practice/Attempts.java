package org.plyscope.app.practice;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.plyscope.app.model.Document;
import org.plyscope.app.model.SaveFile;
import org.plyscope.app.model.Work;
import org.plyscope.search.SearchPlan;
import org.plyscope.teach.exercise.Exercise;
import org.plyscope.teach.practice.SavedPractice;
import org.plyscope.teach.practice.Style;

/** Her attempts, the latest first. Work on one tree is kept while she turns to another. */
final class Attempts {
    /** Beyond these, only attempts with unsaved answers are kept. */
    private static final int KEPT = 24;

    private record Entry(Attempt attempt, Optional<Exercise> exercise, SaveFile file, String name) {
        /** The same answers mean something else under other conventions. */
        Object version() {
            return List.of(attempt.lesson().search(), attempt.sheet(), attempt.steps(), name);
        }

        boolean isUnsaved() {
            return !attempt.isBlank() && !file.holds(version());
        }

        Work work() {
            SavedPractice saved = new SavedPractice(
                    name, attempt.lesson(), exercise, attempt.style(), attempt.sheet(), attempt.steps());
            String how = attempt.style() == Style.EXAM ? ", as in an exam" : ", step by step";
            return new Work(
                    "your answers to “" + Document.of(attempt.lesson()).name() + "”" + how,
                    "answers.txt",
                    file,
                    version(),
                    saved::write,
                    "It opens in Practice, with your answers.");
        }
    }

    private final List<Entry> entries = new ArrayList<>();

    /** The name that she has typed last, which a new attempt starts with. */
    private String lastName = "";

    String name(Attempt attempt) {
        return entryOf(attempt).map(Entry::name).orElse("");
    }

    void rename(Attempt attempt, String name) {
        lastName = name;
        entries.replaceAll(entry ->
                entry.attempt.equals(attempt) ? new Entry(entry.attempt, entry.exercise, entry.file, name) : entry);
    }

    /** Returns her earlier work on the same task, or else the fresh attempt. An exam's answers outlive a change of conventions. */
    Attempt resume(Attempt fresh, Optional<Exercise> exercise) {
        Entry earlier = entries.stream()
                .filter(entry -> isSameTask(entry.attempt, fresh))
                .findFirst()
                .orElseGet(() -> new Entry(fresh, exercise, SaveFile.ofRead(null), lastName));
        Attempt kept = earlier.attempt.lesson().search().equals(fresh.lesson().search()) ? earlier.attempt : fresh;
        if (earlier.attempt instanceof ExamAttempt written && kept instanceof ExamAttempt exam) {
            exam.copy(written.sheet());
        }
        entries.remove(earlier);
        putFirst(new Entry(kept, earlier.exercise, earlier.file, earlier.name));
        return kept;
    }

    /** Adds an attempt that was begun earlier. From now on, no other attempt is saved to its file unasked. */
    void add(Attempt read, Optional<Exercise> exercise, String name, SaveFile file) {
        entries.stream().map(Entry::file).filter(file::sharesFileWith).forEach(SaveFile::letGo);
        Entry entry = new Entry(read, exercise, file, name);
        file.begin(entry.version());
        putFirst(entry);
    }

    /** A sheet that starts again is new work, which Save must not write over the old. */
    void leaveFile(Attempt attempt) {
        work(attempt).ifPresent(work -> work.file().letGo());
    }

    void forget(Attempt attempt) {
        entries.removeIf(entry -> entry.attempt.equals(attempt));
    }

    Optional<Work> work(Attempt attempt) {
        return entryOf(attempt).map(Entry::work);
    }

    List<Work> unsaved() {
        return entries.stream().filter(Entry::isUnsaved).map(Entry::work).toList();
    }

    List<Work> unsaved(Attempt attempt) {
        return entryOf(attempt).filter(Entry::isUnsaved).map(Entry::work).stream()
                .toList();
    }

    private Optional<Entry> entryOf(Attempt attempt) {
        return entries.stream().filter(entry -> entry.attempt.equals(attempt)).findFirst();
    }

    private void putFirst(Entry latest) {
        entries.add(0, latest);
        entries.subList(Math.min(KEPT, entries.size()), entries.size()).removeIf(entry -> !entry.isUnsaved());
    }

    private static boolean isSameTask(Attempt one, Attempt other) {
        SearchPlan search = one.lesson().search();
        SearchPlan otherSearch = other.lesson().search();
        return one.style() == other.style()
                && one.lesson().position().equals(other.lesson().position())
                && search.algorithm() == otherSearch.algorithm()
                && (one.style() == Style.EXAM ? search.withConventions(otherSearch.conventions()) : search)
                        .equals(otherSearch);
    }
}
