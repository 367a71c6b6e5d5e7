package org.plyscope.teach.mistake;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;

/** Names the first slip among a student's decisions, by the habits that foretell it and as many others as possible. */
public final class Diagnosis {
    /** For each habit, the decisions that it does not foretell, right or wrong. */
    private final Map<MistakePattern, Integer> misses = new EnumMap<>(MistakePattern.class);

    private final List<MistakePattern> suspects = new ArrayList<>();
    private final boolean isOfProgram;
    private int slips;
    private int wrongValues;

    /** How far the wrong values are from 0. A best value that starts too close to it always gives the same. */
    private final Set<Double> sizes = new HashSet<>();

    /** The wrong values that come from nowhere. Only those show a drift. */
    private int newValues;

    /** Makes a diagnosis for work by hand. */
    public Diagnosis() {
        this(false);
    }

    private Diagnosis(boolean isOfProgram) {
        this.isOfProgram = isOfProgram;
    }

    public static Diagnosis ofProgram() {
        return new Diagnosis(true);
    }

    public void weigh(CallFrame node, Decision decision, boolean isRight) {
        slips += isRight ? 0 : 1;
        if (!isRight && decision instanceof Decision.Returns returns) {
            wrongValues++;
            sizes.add(Math.abs(returns.value()));
            CallFrame.Children children = node.children();
            newValues += DoubleStream.of(0, children.first(), children.last(), children.worst())
                            .anyMatch(atHand -> Math.abs(atHand) == Math.abs(returns.value()))
                    ? 0
                    : 1;
        }
        for (MistakePattern habit : MistakePattern.values()) {
            if (!habit.foretells(node, decision, isRight)) {
                misses.merge(habit, 1, Integer::sum);
            } else if (!isRight && slips == 1 && (isOfProgram || !habit.isOfPrograms())) {
                suspects.add(habit);
            }
        }
    }

    /** Returns the mistakes that fit, the likeliest first. */
    public List<Mistake> mistakes() {
        List<MistakePattern> ranked = ranked();
        return ranked.stream()
                .filter(habit -> habit == ranked.get(0) || (misses(habit) < slips && !habit.isOfPrograms()))
                .map(habit -> habit.mistake)
                .distinct()
                .toList();
    }

    /** Returns the habit that fits best. */
    public Optional<MistakePattern> likeliest() {
        return ranked().stream().findFirst();
    }

    /** Returns how many decisions the likeliest habit leaves unexplained. */
    public int unexplained() {
        return ranked().isEmpty() ? slips : Math.min(slips, misses(ranked().get(0)));
    }

    public boolean hasWrongValues() {
        return wrongValues > 0;
    }

    public int slips() {
        return slips;
    }

    /** A cause goes before the bare symptom only if it is seen more than once. */
    private List<MistakePattern> ranked() {
        return suspects.stream()
                .filter(habit -> habit != MistakePattern.STARTS_SHORT || sizes.size() == 1)
                .filter(habit -> habit != MistakePattern.DRIFTS
                        || (3 * newValues > wrongValues && slips > 1 && 2 * misses(habit) < slips))
                .sorted(Comparator.comparingInt(this::misses).thenComparing(habit -> slips > 1 && habit.isSymptom()))
                .toList();
    }

    private int misses(MistakePattern habit) {
        return misses.getOrDefault(habit, 0);
    }
}
