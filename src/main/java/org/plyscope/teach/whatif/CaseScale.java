package org.plyscope.teach.whatif;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.plyscope.catalog.lesson.Leaves;
import org.plyscope.input.tree.TreeWalks;

/**
 * A number line on which each case of a leaf is equally wide, so that a narrow one can be read and hit too. A place on it
 * is a share of its length, from 0 to 1.
 */
public final class CaseScale {
    /** How much of a case's width, at either end, stands for that end itself. */
    private static final double SNAP = 0.04;

    private final WhatIf whatIf;
    private final List<Case> cases;

    // What stands in for an infinite end: a little beyond the tree's own numbers.
    private final double lowest;
    private final double highest;

    public CaseScale(WhatIf whatIf) {
        this.whatIf = whatIf;
        this.cases = whatIf.cases();
        double[] numbers = DoubleStream.concat(
                        TreeWalks.nodes(Leaves.of(whatIf.root()).tree()).stream()
                                .flatMapToDouble(node -> node.value().stream()),
                        cases.stream().flatMapToDouble(each -> DoubleStream.of(each.from(), each.to())))
                .filter(Double::isFinite)
                .toArray();
        double least = Arrays.stream(numbers).min().orElse(0);
        double most = Arrays.stream(numbers).max().orElse(0);
        double margin = most > least ? most / 4 - least / 4 : Math.max(5, Math.abs(most));
        this.lowest = Math.max(-Double.MAX_VALUE / 2, least - margin);
        this.highest = Math.min(Double.MAX_VALUE / 2, most + margin);
    }

    public double shareOf(double value) {
        Case own = whatIf.caseOf(value);
        double within = own.isPoint() ? 0.5 : (value - from(own)) / (to(own) - from(own));
        return (cases.indexOf(own) + Math.max(0, Math.min(1, within))) / cases.size();
    }

    /** A round value near a place. */
    public double valueAt(double share) {
        double place = Math.max(0, Math.min(1, share)) * cases.size();
        int index = Math.min(cases.size() - 1, (int) place);
        Case own = cases.get(index);
        double within = place - index;
        double end = within < SNAP ? own.from() : within > 1 - SNAP ? own.to() : Double.NaN;
        if (own.isPoint() || Double.isFinite(end)) {
            return own.isPoint() ? own.from() : end;
        }
        double width = to(own) - from(own);
        double power = Math.pow(10, Math.floor(Math.log10(width / 5)));
        BigDecimal step = new BigDecimal(width / power >= 25 ? 5 * power : power, new MathContext(1));
        double round = step.multiply(BigDecimal.valueOf(Math.rint((from(own) + within * width) / step.doubleValue())))
                .doubleValue();
        return Math.max(own.from(), Math.min(own.to(), round));
    }

    /** The next round value: to the right for 1, to the left for −1. At the line's end the value stays. */
    public double next(double value, int direction) {
        for (double share = shareOf(value); share >= 0 && share <= 1; share += direction * 0.01 / cases.size()) {
            if ((valueAt(share) - value) * direction > 0) {
                return valueAt(share);
            }
        }
        return value;
    }

    private double from(Case each) {
        return Double.isFinite(each.from()) ? each.from() : lowest;
    }

    private double to(Case each) {
        return Double.isFinite(each.to()) ? each.to() : highest;
    }
}
