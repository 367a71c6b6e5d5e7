package org.plyscope.view.explain.guide;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.plyscope.game.Features;
import org.plyscope.search.Conventions;
import org.plyscope.search.Trait;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.View;
import org.plyscope.tree.Window;
import org.plyscope.view.explain.step.SearchWords;
import org.plyscope.view.explain.step.UtilityTuples;

/** The running function of a search, written out under its conventions, with the lines of one step lit. */
public final class Pseudocode {
    /** A line of code. Its note, if any, gives the numbers of this step. */
    public record Line(String text, boolean isLit, String note) {}

    /** What a line is for, which decides the steps that light it. */
    enum Job {
        PASS,
        CALL,
        LEAF,
        LOOKUP,
        PROBE,
        AGAIN,
        VALUE,
        TEST,
        HIGH_TEST,
        BOUND,
        RETURN,
        OTHER
    }

    private final List<Line> lines = new ArrayList<>();
    private final SearchTree tree;
    private final SearchWords terms;
    private final Map<Job, String> lit;
    private final boolean max;
    private final boolean isChance;

    private Pseudocode(View view, boolean isAsking) {
        this.tree = view.tree();
        this.terms = new SearchWords(tree);
        int visit = isAsking ? tree.parent(view.step().visit()) : view.step().visit();
        this.max = terms.maximises(visit);
        this.isChance = tree.isChance(visit);
        this.lit = isAsking ? Map.of(Job.TEST, "?", Job.HIGH_TEST, "?") : lit(view);
    }

    public static List<Line> at(View view) {
        return at(view, false);
    }

    /** While a class is asked about a node that has just returned, the function is its parent's, with the test lit. */
    public static List<Line> at(View view, boolean isAsking) {
        Pseudocode code = new Pseudocode(view, isAsking);
        Guide.of(view.tree().plan().algorithm()).write(code);
        return code.lines;
    }

    /** The form of a line for MAX, or the one for MIN: whichever function is running. */
    String side(String forMax, String forMin) {
        return max ? forMax : forMin;
    }

    /** Whether the running function is a chance node's. */
    boolean isChance() {
        return isChance;
    }

    boolean isMax() {
        return max;
    }

    /** Whether the root was given less than the whole window. */
    boolean startsNarrowed() {
        return !tree.windowGiven(0).equals(Window.FULL);
    }

    /** The function for a child: the opponent's where the players take turns, and else one that looks who moves. */
    String callee() {
        return Features.of(tree.rootPosition()).takesTurns()
                        && !tree.plan().algorithm().has(Trait.CHANCE)
                ? side("minValue", "maxValue")
                : "value";
    }

    void leafTest(String score) {
        boolean hasHorizon = tree.plan().hasDepth() || tree.plan().algorithm().has(Trait.PASSES);
        line(Job.LEAF, (hasHorizon ? "  if leaf or horizon: return " : "  if leaf: return ") + score);
    }

    void returnValue() {
        line(
                Job.RETURN,
                tree.plan().conventions().fail() == Conventions.Fail.HARD
                        ? "  return v, kept in the given (α, β)"
                        : "  return v");
    }

    /** The cutoff test and the window's update, in the order of the search's conventions. */
    void testAndUpdate() {
        line(Job.TEST, "    if v " + terms.testSign(max) + side(" β", " α") + ": break");
        line(Job.BOUND, side("    α ← max(α, v)", "    β ← min(β, v)"));
        if (tree.plan().conventions().update() == Conventions.Update.BEFORE) {
            Collections.swap(lines, lines.size() - 1, lines.size() - 2);
        }
    }

    void line(String text) {
        line(Job.OTHER, text);
    }

    void line(Job job, String text) {
        lines.add(new Line(text, lit.containsKey(job), lit.getOrDefault(job, "")));
    }

    private Map<Job, String> lit(View view) {
        int visit = view.step().visit();
        return switch (view.step().kind()) {
            case START -> Map.of();
            case PASS -> Map.of(Job.PASS, "");
            case ENTER ->
                Map.of(
                        Job.CALL,
                        tree.plan().algorithm().has(Trait.WINDOW) ? terms.window(visit, view.window(visit)) : "");
            case UPDATE -> litByUpdate(view, visit);
            case CUTOFF ->
                Map.of(
                        test(visit),
                        tree.plan().algorithm().has(Trait.WINDOW)
                                ? terms.windowTest(view).inNumbers()
                                : "");
            case HIT -> Map.of(Job.LOOKUP, "");
            case SCORE ->
                Map.of(
                        tree.isLeaf(visit)
                                ? Job.LEAF
                                : tree.storedBy(visit) != SearchTree.NONE
                                        ? Job.LOOKUP
                                        : isChance && tree.metCutoffTest(visit) ? test(visit) : Job.RETURN,
                        value(view, tree.result(visit).number()));
        };
    }

    private Job test(int visit) {
        return isChance && !terms.failsLow(visit) ? Job.HIGH_TEST : Job.TEST;
    }

    private String value(View view, double number) {
        int visit = view.step().visit();
        return terms.hasTuples() ? terms.words().tuple(UtilityTuples.held(view, visit)) : terms.number(visit, number);
    }

    private Map<Job, String> litByUpdate(View view, int visit) {
        if (terms.secondSearchOf(view.step().child()).isPresent()) {
            return Map.of(
                    Job.PROBE,
                    "",
                    Job.AGAIN,
                    "s = "
                            + terms.number(
                                    visit, tree.result(view.step().child()).number()));
        }
        String value = value(view, view.held(visit).orElseThrow());
        Window window = view.window(visit);
        return terms.hasNarrowed(view)
                ? Map.of(Job.VALUE, value, Job.BOUND, terms.bound(visit, window, tree.turn(visit)))
                : Map.of(Job.VALUE, value);
    }
}
