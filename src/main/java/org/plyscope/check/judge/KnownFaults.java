package org.plyscope.check.judge;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.plyscope.teach.mistake.CallFrame;
import org.plyscope.teach.mistake.Decision;
import org.plyscope.teach.mistake.MistakePattern;

/** What a program is known to do wrong. Its trace is followed past that, to find the other mistakes. */
public record KnownFaults(Set<MistakePattern> habits, Set<Quirk> quirks) {
    public static final KnownFaults NONE = new KnownFaults(Set.of(), Set.of());

    /** A fault that one event shows by itself, and that leaves the rest of the trace readable. */
    public enum Quirk {
        PLAYS_ON,
        GOES_ON_AFTER_CUTOFF,
        SEARCHES_A_MOVE_TWICE,
        /** This one is only a fault of the prints: the root gives its move where its score is due. */
        ROOT_RETURNS_A_MOVE
    }

    public static KnownFaults of(Quirk quirk) {
        return new KnownFaults(Set.of(), Set.of(quirk));
    }

    public static KnownFaults of(MistakePattern habit) {
        return new KnownFaults(Set.of(habit), Set.of());
    }

    public KnownFaults and(KnownFaults more) {
        return new KnownFaults(union(habits, more.habits), union(quirks, more.quirks));
    }

    public boolean has(Quirk quirk) {
        return quirks.contains(quirk);
    }

    boolean explain(CallFrame node, Decision wrong) {
        return habits.stream().anyMatch(habit -> habit.foretells(node, wrong, false));
    }

    private static <T> Set<T> union(Set<T> one, Set<T> other) {
        return Stream.concat(one.stream(), other.stream()).collect(Collectors.toUnmodifiableSet());
    }
}
