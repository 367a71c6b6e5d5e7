package org.plyscope.check;

import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.plyscope.check.calls.CallTree;
import org.plyscope.check.infer.Naming;
import org.plyscope.check.infer.TracedGame;
import org.plyscope.check.judge.OpenNode;
import org.plyscope.check.trace.Trace;
import org.plyscope.check.trace.TraceEvent;
import org.plyscope.teach.mistake.Effect;
import org.plyscope.teach.mistake.Mistake;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;

/**
 * Words what was found.
 *
 * @param details takes the sentences that are only for whoever asks
 */
record Faults(Trace trace, Inspection inspection, List<String> details) {
    private static final int STEPS_LISTED = 12;
    private static final int LONGEST_BOARD = 400;

    static Verdict.Fault of(ChosenMoves.Fault move) {
        return new Verdict.Fault(
                move.place(),
                List.of(Mistake.WRONG_MOVE),
                Effect.WRONG_RESULT,
                "Line " + move.place().number() + ": " + move.what(),
                "");
    }

    /** Says what looks wrong, how it may be right all the same, and how to settle that. */
    static String of(Trace trace, Policy.Doubt doubt) {
        Finding finding = doubt.search().finding();
        String name = finding.mistakes().stream()
                .findFirst()
                .map(first -> " (" + first.id() + ")")
                .orElse("");
        return "no verdict: at line " + place(trace, finding).number() + ", "
                + finding.slip().what() + " That is a mistake" + name + ", unless " + doubt.unless();
    }

    Verdict.Fault of(Inspection.Found found) {
        Finding finding = found.finding();
        TracedGame tracedGame = found.search().tracedGame();
        Optional<Finding> cause = finding.earlierCause(found.search().attempts());
        List<Mistake> mistakes = Stream.concat(cause.stream(), Stream.of(finding))
                .flatMap(each -> each.mistakes().stream())
                .distinct()
                .toList();
        if (found.equals(inspection.found().get(0))) {
            addDetails(found, cause);
        }
        boolean isHarmlessDrift = finding.isFirstNamed(Mistake.DRIFTING_VALUE)
                && inspection.searches().stream().allMatch(DriftingChoices::areSound);
        Trace.Line place = place(trace, finding);
        String oneSided =
                found.isOneSided() ? " Every node chooses in the same way, so one player never seems to move." : "";
        return new Verdict.Fault(
                place,
                mistakes,
                isHarmlessDrift ? Effect.HARMLESS : cause.orElse(finding).effect(),
                "Line " + place.number() + ": " + finding.slip().what() + oneSided,
                node(tracedGame, finding.slip().open()));
    }

    private void addDetails(Inspection.Found found, Optional<Finding> cause) {
        Finding finding = found.finding();
        TracedGame tracedGame = found.search().tracedGame();
        details.add("Read as " + Verdicts.describe(List.of(finding.hypothesis())) + ".");
        cause.ifPresent(earlier -> details.add(
                "If it is meant to be " + Verdicts.describe(List.of(earlier.hypothesis())) + ", it goes wrong at line "
                        + place(trace, earlier).number() + " already: "
                        + earlier.slip().what()));
        SortedSet<Integer> plies = found.search().fit().earlyPlies();
        if (finding.slip().returnsUntried() && plies.size() > 1) {
            details.add("Lines of play stop after "
                    + Words.all(plies.stream().map(String::valueOf).toList()) + " plies, so no depth was inferred.");
        }
        List<String> unplayed = PrintFaults.neverPlayed(tracedGame, trace);
        if (!unplayed.isEmpty() && !finding.isFirstNamed(Mistake.INCOMPLETE)) {
            details.add("The search never plays " + Words.either(unplayed) + ". Is INPUT the board that it searched?");
        }
    }

    private static Trace.Line place(Trace trace, Finding finding) {
        return trace.place(finding.event());
    }

    /** The message has Plyscope's name for the node, which the program does not know. */
    private String node(TracedGame tracedGame, List<OpenNode> open) {
        if (open.size() < 2) {
            return "";
        }
        OpenNode node = open.get(open.size() - 1);
        List<String> way = open.stream()
                .skip(1)
                .map(each -> ((TraceEvent.Enter) tracedGame.events().get(each.event()))
                        .move()
                        .replace('\n', '/'))
                .toList();
        String last = way.get(way.size() - 1);
        if (CallTree.isOnlyANumber(last)) {
            return "";
        }
        String how = tracedGame.naming().kind() == Naming.Kind.BOARD
                        || (!tracedGame.hasRules() && CallTree.mayBeABoard(last))
                ? "with " + (last.length() > LONGEST_BOARD ? InputException.brief(last) : last)
                : way.size() > STEPS_LISTED
                        ? "after " + way.size() + " moves"
                        : way.stream().map(InputException::brief).collect(Collectors.joining(" → ", "by way of ", ""));
        return node.frame().subject() + " is the node that is entered "
                + (trace.isRecorded()
                        ? ""
                        : "at line " + trace.line(tracedGame.span().from() + node.event()) + ", ") + how + ".";
    }
}
