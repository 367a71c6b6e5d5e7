package org.plyscope.teach.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedSet;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Player;
import org.plyscope.input.trace.Trace;
import org.plyscope.input.trace.TraceEvent;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Conventions;
import org.plyscope.teach.check.infer.Naming;
import org.plyscope.teach.check.infer.TracedGame;
import org.plyscope.teach.check.judge.Hypothesis;
import org.plyscope.teach.check.judge.OpenNode;
import org.plyscope.teach.mistake.Mistake;
import org.plyscope.teach.mistake.SearchRules;
import org.plyscope.text.InputException;
import org.plyscope.text.PlanWords;
import org.plyscope.text.Words;

/** Words the verdict on the searches that were checked. Only the last of them can be wrong. */
final class Verdicts {
    private static final int STEPS_LISTED = 12;

    private final Trace trace;
    private final List<CheckedSearch> outcomes;

    Verdicts(Trace trace, List<CheckedSearch> outcomes) {
        this.trace = trace;
        this.outcomes = outcomes;
    }

    /** The largest search shows most of the program, and speaks for all. */
    CheckedSearch largest() {
        return Collections.max(
                outcomes,
                Comparator.comparingInt(each -> each.tracedGame().events().size()));
    }

    Verdict correct(ChosenMoves chosen) {
        CheckedSearch outcome = largest();
        List<Hypothesis> hypotheses =
                outcome.attempts().stream().map(Agreement::hypothesis).toList();
        List<Algorithm> searches = algorithms(outcome.attempts());
        String roles = switch (outcome.tracedGame().roles()) {
            case AS_GIVEN -> "";
            case OTHER_MARK_IS_MAX -> ", with " + outcome.tracedGame().root().playerName(Player.MAX) + " as MAX";
            case MIN_STARTS -> ", with MIN at the root";
        };
        String message = searches.stream()
                .map(search -> describe(hypotheses.stream()
                        .filter(each -> each.algorithm() == search)
                        .toList()))
                .collect(Collectors.joining(" or ", "Correct: this is ", roles + "."));
        List<Evidence> evidence = outcomes.stream().map(CheckedSearch::evidence).toList();
        List<String> notes = new ArrayList<>();
        if (outcomes.size() > 1) {
            notes.add("All " + Words.count(outcomes.size()) + " searches are right.");
        }
        int hits = evidence.stream().mapToInt(Evidence::tableHits).sum();
        if (hits > 0) {
            notes.add(Words.count(hits, "node returns", "nodes return") + " without trying a move. Each may be a table"
                    + " hit: its position came before, and the search there proves its value.");
        }
        if (chosen.count() > 0) {
            notes.add(
                    chosen.count() == 1
                            ? "The chosen move is right too."
                            : "The " + chosen.count() + " chosen moves are right too.");
        } else if (trace.isRecorded()
                || trace.choiceAfter(outcome.tracedGame().span().to()).isPresent()) {
            notes.add("The chosen move could not be told, and was not checked.");
        }
        notes.addAll(Evidence.blindSpots(evidence, searches.stream().anyMatch(Algorithm::usesWindow)));
        return new Verdict(
                OptionalInt.empty(),
                List.of(),
                message,
                searches,
                notes,
                said(outcome, chosen.said()),
                outcomes.size());
    }

    Verdict wrongMove(ChosenMoves.Fault fault, ChosenMoves chosen) {
        return new Verdict(
                OptionalInt.of(fault.line()),
                List.of(Mistake.WRONG_MOVE),
                "Line " + fault.line() + ": " + fault.what(),
                algorithms(fault.outcome().attempts()),
                List.of(),
                said(fault.outcome(), chosen.said()),
                outcomes.size());
    }

    Verdict wrong(Finding finding) {
        CheckedSearch outcome = outcomes.get(outcomes.size() - 1);
        TracedGame tracedGame = outcome.tracedGame();
        Optional<Finding> cause = finding.earlierCause(outcome.attempts());
        List<Mistake> mistakes = Stream.concat(cause.stream(), Stream.of(finding))
                .flatMap(each -> each.mistakes().stream())
                .distinct()
                .toList();
        List<String> notes = new ArrayList<>(List.of("Read as " + describe(List.of(finding.hypothesis())) + "."));
        cause.ifPresent(found -> notes.add("If it is meant to be " + describe(List.of(found.hypothesis()))
                + ", it goes wrong at line " + line(tracedGame, found.slip().event()) + " already: "
                + found.slip().what()));
        place(tracedGame, finding.slip().open()).ifPresent(notes::add);
        if (mistakes.indexOf(Mistake.DRIFTING_VALUE) == 0) {
            notes.add(drift(finding));
        }
        SortedSet<Integer> plies = outcome.fit().earlyPlies();
        if (finding.slip().returnsUntried() && plies.size() > 1) {
            notes.add("Lines of play stop after "
                    + Words.all(plies.stream().map(String::valueOf).toList()) + " plies, so no depth was inferred.");
        }
        List<String> unplayed = PrintFaults.neverPlayed(tracedGame, trace);
        if (!unplayed.isEmpty() && !mistakes.contains(Mistake.INCOMPLETE)) {
            notes.add("The search never plays " + Words.either(unplayed) + ". Is INPUT the board that it searched?");
        }
        int line = line(tracedGame, finding.slip().event());
        return new Verdict(
                OptionalInt.of(line),
                mistakes,
                "Line " + line + ": " + finding.slip().what(),
                algorithms(Agreement.furthest(outcome.attempts())),
                notes,
                said(outcome, List.of()),
                outcomes.size());
    }

    private int line(TracedGame tracedGame, int event) {
        return trace.line(
                tracedGame.span().from() + Math.min(event, tracedGame.events().size() - 1));
    }

    /** The message has Plyscope's name for the node, which the program does not know. */
    private Optional<String> place(TracedGame tracedGame, List<OpenNode> open) {
        if (open.size() < 2) {
            return Optional.empty();
        }
        OpenNode node = open.get(open.size() - 1);
        List<String> way = open.stream()
                .skip(1)
                .map(each -> ((TraceEvent.Enter) tracedGame.events().get(each.event())).move())
                .toList();
        String last = way.get(way.size() - 1);
        String how = tracedGame.naming().kind() == Naming.Kind.BOARD
                ? "with " + (last.length() > 300 ? InputException.brief(last) : last)
                : way.size() > STEPS_LISTED
                        ? "after " + way.size() + " moves"
                        : way.stream().map(InputException::brief).collect(Collectors.joining(" → ", "by way of ", ""));
        return Optional.of(node.frame().subject() + " is the node that is entered "
                + (trace.isRecorded() ? "" : "at line " + line(tracedGame, node.event()) + ", ") + how + ".");
    }

    private static String drift(Finding finding) {
        String rule = "A drift is harmless where there is no window and every value keeps its sign: it then only ranks"
                + " wins and losses by their length. ";
        if (finding.turnsASign()) {
            return rule + "Here it moves a value onto or across 0, which can change who seems to win.";
        }
        return rule
                + (finding.hypothesis().algorithm().usesWindow()
                        ? "Here α and β are compared with values of other depths, so a cutoff can be wrong."
                        : "That is so here, as far as the lines around this one show.");
    }

    private List<String> said(CheckedSearch outcome, List<String> more) {
        TracedGame tracedGame = outcome.tracedGame();
        List<String> said = new ArrayList<>(tracedGame.said());
        if (tracedGame.root() instanceof BoardGame board) {
            String roles = board.mover() + " moves, and " + board.max() + " is MAX.";
            if (tracedGame.naming().kind() == Naming.Kind.BOARD) {
                String which = outcomes.size() == 1 ? "The search" : "Search " + (outcomes.indexOf(outcome) + 1);
                said.add(which + " starts from " + board.toString().replace('\n', '/') + ", where " + roles);
            } else if (tracedGame.roles() != TracedGame.Roles.AS_GIVEN) {
                said.add(roles);
            }
            if (!outcome.isCorrect() && tracedGame.naming().kind() != Naming.Kind.USUAL) {
                said.add(tracedGame.kind().movesExplained());
            }
        }
        said.addAll(more);
        said.removeIf(String::isEmpty);
        return said;
    }

    private static List<Algorithm> algorithms(List<Agreement> attempts) {
        return attempts.stream()
                .map(each -> each.hypothesis().algorithm())
                .distinct()
                .toList();
    }

    /** Names one search, with the conventions on which all its hypotheses agree. */
    private static String describe(List<Hypothesis> hypotheses) {
        SearchRules first = hypotheses.get(0).rules();
        List<Conventions> all =
                hypotheses.stream().map(each -> each.rules().conventions()).toList();
        StringJoiner decided = new StringJoiner(", ", " (", ")").setEmptyValue("");
        if (first.algorithm().usesWindow()) {
            if (all.stream().map(Conventions::cut).distinct().count() == 1) {
                decided.add(PlanWords.cut(all.get(0)));
            }
            if (first.clampsOneEnd()) {
                decided.add("clamped at one end of the window");
            } else if (all.stream().map(Conventions::fail).distinct().count() == 1) {
                decided.add(PlanWords.fail(all.get(0)));
            }
        }
        return first.algorithm().id() + decided;
    }
}
