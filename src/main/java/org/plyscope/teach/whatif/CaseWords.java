package org.plyscope.teach.whatif;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.plyscope.catalog.lesson.Leaves;
import org.plyscope.search.Bound;
import org.plyscope.text.NodeNames;
import org.plyscope.text.NodePath;
import org.plyscope.text.Words;
import org.plyscope.view.explain.step.Narration;

/** The cases of a leaf, in words. */
public record CaseWords(WhatIf whatIf) {
    private static final int BRANCHES_SPELLED_OUT = 8;

    /** {@code What if H were different?} */
    public String question() {
        return "What if " + Leaves.of(whatIf.root()).label(whatIf.leaf()) + " were different?";
    }

    /** {@code x ≤ 3}, {@code 3 < x < 4}, {@code x = 4} or {@code any x}. */
    public String condition(Case each) {
        String x = whatIf.unknown();
        boolean hasFrom = Double.isFinite(each.from());
        boolean hasTo = Double.isFinite(each.to());
        if (each.isPoint()) {
            return x + " = " + Words.plain(each.from());
        }
        if (!hasTo) {
            return hasFrom ? x + (each.fromClosed() ? " ≥ " : " > ") + Words.plain(each.from()) : "any " + x;
        }
        return (hasFrom ? Words.plain(each.from()) + (each.fromClosed() ? " ≤ " : " < ") : "")
                + x
                + (each.toClosed() ? " ≤ " : " < ")
                + Words.plain(each.to());
    }

    /** {@code 3}, {@code x} or {@code ≤ 5}. */
    public String value(Case each) {
        return Words.sign(each.bound())
                + (each.value().isPresent()
                        ? new Words(whatIf.root()).number(each.value().getAsDouble())
                        : whatIf.unknown());
    }

    public Optional<String> move(Case each) {
        return each.best().stream()
                .mapToObj(move -> names().move(NodePath.of(move)))
                .findFirst();
    }

    /** {@code Value 3, best move B}. */
    public String result(Case each) {
        return "Value " + value(each)
                + move(each)
                        .map(move -> (each.bound() == Bound.EXACT ? ", best move " : ", by move ") + move)
                        .orElse("");
    }

    public List<String> prunedNames(Case each) {
        return each.pruned().stream().map(names()::label).toList();
    }

    /** {@code I and J are pruned}. */
    public String pruned(Case each) {
        int count = each.pruned().size();
        if (count > BRANCHES_SPELLED_OUT) {
            return Words.count(count) + " branches are pruned";
        }
        return count == 0
                ? "Nothing is pruned"
                : Words.all(prunedNames(each)) + (count == 1 ? " is" : " are") + " pruned";
    }

    /** {@code I and J are pruned for x ≤ 3.}, for all the branches that any case prunes. */
    public String whenPruned() {
        Map<String, List<String>> branches = new LinkedHashMap<>();
        whatIf.cases().stream()
                .flatMap(each -> each.pruned().stream())
                .distinct()
                .forEach(path -> branches.computeIfAbsent(whenPruned(path), condition -> new ArrayList<>())
                        .add(names().label(path)));
        return branches.isEmpty()
                ? "Nothing is pruned for any " + whatIf.unknown() + "."
                : branches.entrySet().stream()
                        .map(group ->
                                Words.all(group.getValue()) + (group.getValue().size() == 1 ? " is" : " are")
                                        + " pruned for " + group.getKey() + ".")
                        .collect(Collectors.joining(" "));
    }

    /** Neighbouring cases count as one stretch. */
    private String whenPruned(NodePath path) {
        List<String> stretches = new ArrayList<>();
        List<Case> cases = whatIf.cases();
        for (int first = 0, end = 0; first < cases.size(); first = ++end) {
            while (end < cases.size() && cases.get(end).skips(path)) {
                end++;
            }
            if (end > first) {
                stretches.add(condition(cases.get(first).upTo(cases.get(end - 1))));
            }
        }
        return Words.either(stretches);
    }

    /** What happens with this value, and what it would take to change that. */
    public Narration narrate(double x) {
        Case now = whatIf.caseOf(x);
        String name = whatIf.unknown();
        String value = now.value().isEmpty() && now.bound() == Bound.EXACT ? name + " itself" : value(now);
        return new Narration(
                "With " + name + " = " + Words.plain(x) + " the root's value is " + value
                        + move(now)
                                .map(move -> ", and " + whatIf.root().turn() + " plays " + move)
                                .orElse("") + ".",
                whatIf.cases().size() == 1 ? nothingChanges() : neighbours(now));
    }

    /** The lesson of a leaf that has one case. */
    public String nothingChanges() {
        Case only = whatIf.cases().get(0);
        NodePath leaf = Leaves.of(whatIf.root()).pathTo(whatIf.leaf());
        boolean isPruned = only.skips(leaf);
        if (only.value().isEmpty()) {
            return "Whatever stands here becomes the root's value.";
        }
        return (isPruned ? names().label(leaf) + " is pruned, so the search never reads it: whatever" : "Whatever")
                + " stands here, nothing changes.";
    }

    private String neighbours(Case now) {
        List<Case> cases = whatIf.cases();
        int index = cases.indexOf(now);
        return IntStream.of(index - 1, index + 1)
                .filter(other -> other >= 0 && other < cases.size())
                .mapToObj(cases::get)
                .map(other -> "For " + condition(other) + ", " + difference(now, other) + ".")
                .collect(Collectors.joining(" "));
    }

    private String difference(Case now, Case other) {
        List<String> changes = new ArrayList<>();
        if (!value(other).equals(value(now))) {
            changes.add("the value is " + value(other));
        }
        if (!other.best().equals(now.best())) {
            changes.add(move(other)
                    .map(move -> whatIf.root().turn() + " plays " + move)
                    .orElse("no move is known to be best"));
        }
        List<String> more = without(other, now);
        List<String> fewer = without(now, other);
        if (!more.isEmpty()) {
            changes.add(listed(more) + " pruned");
        }
        if (!fewer.isEmpty() && more.isEmpty()) {
            changes.add(listed(fewer) + " searched");
        }
        // The names of the branches have an "and" of their own.
        String last = changes.isEmpty() ? "the cutoffs come in another order" : changes.remove(changes.size() - 1);
        return changes.isEmpty() ? last : String.join(", ", changes) + ", and " + last;
    }

    /** The branches that one case prunes, and that the other enters. */
    private List<String> without(Case one, Case other) {
        return one.pruned().stream()
                .filter(path -> !other.skips(path))
                .map(names()::label)
                .toList();
    }

    private static String listed(List<String> names) {
        return names.size() > 3
                ? names.size() + " more branches are"
                : Words.all(names) + (names.size() == 1 ? " is" : " are");
    }

    private NodeNames names() {
        return new NodeNames(whatIf.root());
    }
}
