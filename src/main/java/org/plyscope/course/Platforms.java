package org.plyscope.course;

import java.util.NavigableMap;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the downloads of course platforms hold beside the students' work. Paths here have {@code /} between their names. */
final class Platforms {
    /**
     * What systems, editors and Gradescope leave in folders. They are listed, since a name that merely starts with a dot
     * may be a student's: Moodle writes a dot for a missing first name.
     */
    private static final Pattern CLUTTER = Pattern.compile("(?is)__MACOSX|__pycache__|Thumbs\\.db|desktop\\.ini|~\\$.*"
            + "|\\.(DS_Store|_(?!.*_assignsubmission_).*|~lock.*|.*\\.sw[op]|plyscope-.*|git(ignore|attributes|keep|hub)?|svn|hg"
            + "|idea|vscode|settings|classpath|project|venv|ipynb_checkpoints|\\w+_cache|Trash.*|directory)"
            + "|(submission_)?metadata\\.yml");

    /** Blackboard's receipt for an attempt. The files of that attempt have its name in front of theirs. */
    private static final Pattern RECEIPT = Pattern.compile("(?s)(.*_attempt_[\\d-]+)\\.txt");

    /** A student's folder, as Moodle and Gradescope call it. */
    private static final Pattern STUDENT = Pattern.compile("(?s).*(_assignsubmission_\\w*|submission_\\d+)");

    private Platforms() {}

    static boolean isClutter(String path) {
        return Stream.of(path.split("/")).anyMatch(CLUTTER.asMatchPredicate());
    }

    /**
     * Returns one download's files, so that every student has a row and no receipt has one beside her work.
     *
     * @param folders the paths of its folders, from its top
     * @param files its files by such paths, less the clutter
     * @param emptyRow makes the row of a student's folder that has no file
     */
    static Stream<HandIn> rows(
            Set<String> folders, NavigableMap<String, HandIn> files, Function<String, HandIn> emptyRow) {
        Stream<HandIn> empty = folders.stream()
                .filter(folder ->
                        !folder.contains("/") || STUDENT.matcher(folder).matches())
                .filter(folder -> !isClutter(folder) && !hasFileWith(folder + "/", files))
                .map(emptyRow);
        Stream<HandIn> work = files.entrySet().stream().flatMap(file -> {
            Matcher receipt = RECEIPT.matcher(file.getKey());
            HandIn handIn = file.getValue();
            // A receipt also holds what she typed into the site's box.
            if (!receipt.matches()
                    || Grader.unlessUnreadable(handIn::savedAnswers).isPresent()) {
                return Stream.of(handIn);
            }
            return hasFileWith(receipt.group(1) + "_", files)
                    ? Stream.empty()
                    : Stream.of(
                            HandIn.refused(handIn.name(), handIn.file(), "it is a receipt, and no file came with it"));
        });
        return Stream.concat(work, empty);
    }

    private static boolean hasFileWith(String prefix, NavigableMap<String, HandIn> files) {
        String next = files.ceilingKey(prefix);
        return next != null && next.startsWith(prefix);
    }
}
