package org.plyscope.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Conventions;
import org.plyscope.search.SearchPlan;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.View;
import org.plyscope.tree.Window;

/** The running function of a search, written out under its conventions, with the lines of one step lit. */
public final class Pseudocode {
    /** A line of code. Its note, if any, gives the numbers of this step. */
    public record Line(String text, boolean isLit, String note) {}

    /** What a line is for, which decides the steps that light it. */
    private enum Job {
        PASS,
        CALL,
        LEAF,
        LOOKUP,
        PROBE,
        AGAIN,
        VALUE,
        TEST,
        BOUND,
        RETURN,
        OTHER
    }

    private final List<Line> lines = new ArrayList<>();
    private final SearchTree tree;
    private final Terms terms;
    private final Map<Job, String> lit;
    private final boolean max;

    private Pseudocode(View view) {
        this.tree = view.tree();
        this.terms = new Terms(tree);
        this.max = terms.maximises(view.step().visit());
        this.lit = lit(view);
    }

    public static List<Line> at(View view) {
        Pseudocode code = new Pseudocode(view);
        code.write(view.tree().plan());
        return code.lines;
    }

    private void write(SearchPlan plan) {
        Algorithm algorithm = plan.algorithm();
        boolean table = algorithm == Algorithm.ALPHABETA_TABLE || algorithm == Algorithm.DEEPENING;
        boolean horizon = plan.hasDepth() || algorithm == Algorithm.DEEPENING;
        if (algorithm == Algorithm.DEEPENING) {
            line(Job.PASS, "for depth 1, 2, …: search the root");
        }
        line(
                Job.CALL,
                function(algorithm, max)
                        + (algorithm == Algorithm.NEGAMAX_SHALLOW
                                ? "(node, β)"
                                : algorithm.usesWindow() ? "(node, α, β)" : "(node)"));
        line(
                Job.LEAF,
                (horizon ? "  if leaf or horizon: return " : "  if leaf: return ")
                        + (algorithm.fromMoversSide() ? "±score" : "score"));
        if (table) {
            line(Job.LOOKUP, "  if the table answers: return it");
        }
        line(Job.OTHER, algorithm == Algorithm.NEGAMAX_SHALLOW ? "  v ← −∞; α ← −∞" : max ? "  v ← −∞" : "  v ← +∞");
        line(Job.OTHER, algorithm == Algorithm.DEEPENING ? "  for each move, last best first:" : "  for each move:");
        takeIn(algorithm);
        testAndBound(plan);
        boolean hard = plan.conventions().fail() == Conventions.Fail.HARD;
        line(
                Job.RETURN,
                table
                        ? "  store v and its kind; return v"
                        : hard ? "  return v, kept in the given (α, β)" : "  return v");
    }

    private void takeIn(Algorithm algorithm) {
        if (algorithm == Algorithm.PVS) {
            line(Job.PROBE, "    s ← −pvs(child, −α⁺, −α), unless first");
            line(Job.AGAIN, "    if first, or α < s < β:");
            line(Job.OTHER, "      s ← −pvs(child, −β, −α)");
            line(Job.VALUE, "    v ← max(v, s)");
            return;
        }
        String window = !algorithm.usesWindow()
                ? ""
                : algorithm == Algorithm.NEGAMAX_SHALLOW ? ", −α" : algorithm.fromMoversSide() ? ", −β, −α" : ", α, β";
        String call = (algorithm.fromMoversSide() ? "−" : "") + function(algorithm, !max) + "(child" + window + ")";
        line(Job.VALUE, "    v ← " + (max ? "max" : "min") + "(v, " + call + ")");
    }

    private void testAndBound(SearchPlan plan) {
        if (plan.algorithm() == Algorithm.MINIMAX_STOP) {
            line(Job.TEST, "    if v is best possible: break");
        } else if (plan.algorithm().usesWindow()) {
            String bound = max ? "    α ← max(α, v)" : "    β ← min(β, v)";
            boolean before = plan.conventions().update() == Conventions.Update.BEFORE;
            if (before) {
                line(Job.BOUND, bound);
            }
            line(Job.TEST, "    if v " + terms.testSign(max) + (max ? " β" : " α") + ": break");
            if (!before) {
                line(Job.BOUND, bound);
            }
        }
    }

    private static String function(Algorithm algorithm, boolean max) {
        return algorithm == Algorithm.PVS
                ? "pvs"
                : algorithm.fromMoversSide() ? "negamax" : max ? "maxValue" : "minValue";
    }

    private void line(Job job, String text) {
        lines.add(new Line(text, lit.containsKey(job), lit.getOrDefault(job, "")));
    }

    private Map<Job, String> lit(View view) {
        int visit = view.step().visit();
        return switch (view.step().kind()) {
            case START -> Map.of();
            case PASS -> Map.of(Job.PASS, "");
            case ENTER ->
                Map.of(Job.CALL, tree.plan().algorithm().usesWindow() ? terms.window(visit, view.window(visit)) : "");
            case UPDATE -> litByUpdate(view, visit);
            case CUTOFF -> Map.of(Job.TEST, tree.plan().algorithm().usesWindow() ? terms.test(view) : "");
            case HIT -> Map.of(Job.LOOKUP, "");
            case SCORE ->
                Map.of(
                        tree.isLeaf(visit)
                                ? Job.LEAF
                                : tree.storedBy(visit) != SearchTree.NONE ? Job.LOOKUP : Job.RETURN,
                        terms.number(visit, tree.result(visit).number()));
        };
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
        String value = terms.number(visit, view.held(visit).orElseThrow());
        Window window = view.window(visit);
        return terms.hasNarrowed(view)
                ? Map.of(Job.VALUE, value, Job.BOUND, terms.bound(visit, window, tree.turn(visit)))
                : Map.of(Job.VALUE, value);
    }
}
