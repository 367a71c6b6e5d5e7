package org.plyscope.text;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds the word that a mistyped one was meant to be. */
public final class Spelling {
    private Spelling() {}

    /** Returns the first of the candidates that need the fewest corrections. */
    public static String nearest(String typed, List<String> candidates) {
        return Collections.min(candidates, Comparator.comparingInt(candidate -> distance(typed, candidate)));
    }

    /** Returns the nearest candidate, if a slip or two explain the difference. */
    public static Optional<String> meant(String typed, List<String> candidates) {
        return Optional.of(nearest(typed, candidates))
                .filter(word -> distance(typed, word) <= Math.min(2, word.length() / 2));
    }

    private static int distance(String typed, String word) {
        return LevenshteinDistance.getDefaultInstance()
                .apply(InputException.brief(typed).toLowerCase(Locale.ROOT), word);
    }
}
