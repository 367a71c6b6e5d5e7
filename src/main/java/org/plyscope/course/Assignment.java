package org.plyscope.course;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.catalog.lesson.Searches;
import org.plyscope.check.Check;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.io.CodeInputs;
import org.plyscope.search.SearchPlan;
import org.plyscope.teach.exercise.Codes;
import org.plyscope.teach.exercise.Exercise;
import org.plyscope.teach.practice.SavedPractice;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;

/**
 * An exercise that was set. All that a file is marked on comes from here, and nothing from the file.
 *
 * @param name what the lecturer called it
 * @param fixed what a student's program must do. Unless it names the search, no trace can be marked
 */
public record Assignment(String name, Lesson set, Options fixed) {
    /** The exercise that an INPUT and the command's options give. A code fixes its search, as a position file does not. */
    public static Assignment of(String input, Lesson set, Options options) {
        Options fixed = Check.fixedBy(options, input, set);
        return new Assignment(
                InputException.brief(input),
                set,
                fixed.set(Key.ALGORITHM, CodeInputs.isOne(input) ? set.search().algorithm() : null));
    }

    /**
     * Returns the one exercise that all saved answers are for.
     *
     * @throws InputException if they are for several, or there are none
     */
    public static Assignment sharedBy(List<HandIn> handIns, Options options) {
        Map<String, List<Assignment>> byExercise = new LinkedHashMap<>();
        for (HandIn handIn : handIns) {
            Grader.unlessUnreadable(() -> handIn.savedAnswers().flatMap(text -> claimedBy(text, options)))
                    .ifPresent(claimed -> byExercise
                            .computeIfAbsent(claimed.identity(), first -> new ArrayList<>())
                            .add(claimed));
        }
        InputException.refuseIf(
                byExercise.isEmpty(), "no saved answers say which exercise was set; name it with --input");
        List<List<Assignment>> groups = byExercise.values().stream()
                .sorted(Comparator.comparingInt(group -> -group.size()))
                .toList();
        InputException.refuseIf(
                groups.size() > 1,
                "the answers are for " + groups.size() + " different exercises, so name each that you set: "
                        + groups.stream()
                                .map(group -> Words.count(group.size(), "file", "files") + " for --input "
                                        + likeliest(group).arguments())
                                .collect(Collectors.joining("; ")));
        return likeliest(groups.get(0));
    }

    /** Whether answers are to this search. The moment of the update changes no value and no cutoff, so either will do. */
    boolean hasSearchOf(Lesson answered) {
        return comparable(set.search()).equals(comparable(answered.search()));
    }

    /** {@code 7/hard (alphabeta, cut gt)}. */
    public String inWords() {
        return InputException.brief(name) + " (" + describe(set.search()) + ")";
    }

    static String describe(SearchPlan plan) {
        return optionsOf(plan)
                .map(option ->
                        (option.getKey().equals(Key.ALGORITHM.id()) ? "" : option.getKey() + " ") + option.getValue())
                .collect(Collectors.joining(", "));
    }

    private static Stream<Map.Entry<String, String>> optionsOf(SearchPlan plan) {
        return Options.NONE.missingFor(plan).spelled().entrySet().stream();
    }

    /** Answers whose tree is not that of their code speak for no exercise. */
    private static Optional<Assignment> claimedBy(String text, Options options) {
        SavedPractice saved = SavedPractice.read(text);
        Lesson set = options.equals(Options.NONE) ? saved.lesson() : LessonReader.read(text, options);
        if (saved.exercise().isEmpty()) {
            return Codes.of(saved.lesson())
                    .map(code -> of(code, set, options))
                    .or(() -> Optional.of(
                            new Assignment(LessonWriter.asInput(set.position(), set.search()), set, options)));
        }
        return saved.confirmedExercise().map(exercise -> of(exercise.code(), set, options));
    }

    /** A student who pastes the tree has no code in her file, so a code is preferred where anyone has it. */
    private static Assignment likeliest(List<Assignment> same) {
        return same.stream()
                .filter(each -> CodeInputs.isOne(each.name))
                .findFirst()
                .orElse(same.get(0));
    }

    private String identity() {
        return LessonWriter.write(Lesson.of(set.position(), comparable(set.search())));
    }

    /** What follows {@code --input} on a command line that sets this exercise. */
    private String arguments() {
        boolean isCode = CodeInputs.isOne(name);
        SearchPlan implied = isCode ? Exercise.parse(name).search() : SearchPlan.of(Searches.usualFor(set.position()));
        String flags = comparable(implied).equals(comparable(set.search()))
                ? ""
                : optionsOf(set.search())
                        .map(option -> " --" + option.getKey() + " " + option.getValue())
                        .collect(Collectors.joining());
        // A position that needs key lines is given as a file.
        return (isCode ? name : name.contains("\n") ? "FILE, with the position " + name : "'" + name + "'") + flags;
    }

    private static SearchPlan comparable(SearchPlan plan) {
        return plan.withConventions(
                plan.conventions().with(plan.algorithm().defaultConventions().update()));
    }
}
