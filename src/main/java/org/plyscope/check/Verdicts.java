package org.plyscope.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.plyscope.catalog.Games;
import org.plyscope.catalog.kind.GameKind;
import org.plyscope.check.infer.Naming;
import org.plyscope.check.infer.Plausibility;
import org.plyscope.check.infer.TracedGame;
import org.plyscope.check.judge.Hypothesis;
import org.plyscope.check.trace.Trace;
import org.plyscope.check.trace.TraceEvent;
import org.plyscope.check.trace.TraceFormat;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Player;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Conventions;
import org.plyscope.search.Trait;
import org.plyscope.teach.mistake.Effect;
import org.plyscope.teach.mistake.Mistake;
import org.plyscope.teach.mistake.SearchRules;
import org.plyscope.text.PlanWords;
import org.plyscope.text.Words;

/** Words the verdict on the searches that were checked. */
final class Verdicts {

    private final Trace trace;
    private final Inspection inspection;
    private final List<CheckedSearch> searches;
    private final ChosenMoves chosen;
    private final boolean isOtherGame;

    /** The search that speaks for all: the first that is wrong, or else the largest, which shows most of the program. */
    private final CheckedSearch main;

    private final List<String> notes = new ArrayList<>();
    private final List<String> details = new ArrayList<>();

    Verdicts(Trace trace, Inspection inspection, boolean isOtherGame) {
        this.isOtherGame = isOtherGame;
        this.trace = trace;
        this.inspection = inspection;
        searches = inspection.searches();
        // Where the values are wrong, a move that follows them is no further mistake.
        boolean areValuesRight =
                inspection.found().stream().allMatch(each -> each.finding().effect() != Effect.WRONG_RESULT);
        chosen = new ChosenMoves(
                trace,
                searches.stream()
                        .filter(each -> each.isCorrect() && areValuesRight)
                        .toList());
        main = inspection.found().stream()
                .findFirst()
                .map(Inspection.Found::search)
                .or(() -> chosen.firstFault().map(ChosenMoves.Fault::outcome))
                .orElseGet(() -> Collections.max(
                        searches,
                        Comparator.comparingInt(
                                each -> each.tracedGame().events().size())));
    }

    /** Returns the hypothesis under which to show the program. */
    Hypothesis shown() {
        return inspection.found().isEmpty()
                ? main.hypothesis()
                : inspection.found().get(0).finding().hypothesis();
    }

    /** @param hasInput whether a position was given, so that it is no use to ask for one */
    Verdict verdict(boolean hasInput) {
        Faults wording = new Faults(trace, inspection, details);
        List<Verdict.Fault> faults =
                new ArrayList<>(inspection.found().stream().map(wording::of).toList());
        chosen.firstFault().map(Faults::of).ifPresent(faults::add);
        List<Algorithm> algorithms = Agreement.furthest(main.attempts()).stream()
                .map(each -> each.hypothesis().algorithm())
                .distinct()
                .toList();
        Optional<String> rules = main.tracedGame().kind().map(GameKind::id);
        if (rules.isEmpty()) {
            notes.add(Verdict.NO_RULES);
            if (faults.isEmpty() && !isOtherGame && !hasInput) {
                notes.add(
                        "To have them checked, give the position as INPUT, or the game with --rules. To do without, say --other-game.");
            }
            if (faults.stream().anyMatch(fault -> fault.mistakes().indexOf(Mistake.MISSED_CUTOFF) == 0)) {
                notes.add(
                        "A cutoff test that is the wrong way round misses cutoffs too, and it also skips moves that matter.");
            }
        }
        noteFreedoms();
        if (faults.isEmpty()) {
            noteWhatWasTested(algorithms);
        }
        notes.addAll(inspection.notes());
        return new Verdict(
                faults,
                faults.isEmpty() ? correct() : faults.get(0).message(),
                algorithms,
                rules,
                unchecked(),
                List.copyOf(notes),
                List.copyOf(details),
                inferences(),
                searches.size());
    }

    private List<Verdict.Unchecked> unchecked() {
        return Arrays.stream(Verdict.Unchecked.values())
                .filter(part -> switch (part) {
                    case MOVE -> !chosen.areAllRight() && chosen.firstFault().isEmpty();
                    case RULES -> !main.tracedGame().hasRules();
                    case PRUNING -> !showsPruning();
                })
                .toList();
    }

    /** A wrong search is followed only to its first slip, so its events are asked as well. */
    private boolean showsPruning() {
        return searches.stream().anyMatch(each -> each.evidence().earlyStops() > 0)
                || inspection.found().stream()
                        .anyMatch(each -> each.finding().around().stopsEarly())
                || trace.events().stream()
                        .anyMatch(event -> event instanceof TraceEvent.Cutoff
                                || (event instanceof TraceEvent.Enter enter && enter.window() != null));
    }

    /** Without the rules, extra turns and a single line of play are what some mistakes look like too. */
    private boolean isVouchedFor() {
        return main.tracedGame().hasRules()
                || (isOtherGame
                        && !main.evidence().isOneLine()
                        && searches.stream().noneMatch(each -> each.tracedGame().infersTurns()));
    }

    private String correct() {
        String roles = switch (main.tracedGame().roles()) {
            case OTHER_MARK_IS_MAX -> ", with " + main.tracedGame().root().playerName(Player.MAX) + " as MAX";
            case MIN_STARTS -> main.tracedGame().hasRules() ? ", with MIN at the root" : "";
            default -> "";
        };
        List<Hypothesis> fitting =
                main.attempts().stream().map(Agreement::hypothesis).toList();
        // Few programs are minimax-stop, so that is named only where nothing else fits.
        Algorithm likeliest = Collections.min(
                        fitting, Comparator.comparing(each -> each.algorithm().has(Trait.STOPS_AT_BEST)))
                .algorithm();
        boolean mayPruneUnseen = !main.tracedGame().hasRules()
                && !likeliest.has(Trait.WINDOW)
                && fitting.stream().anyMatch(each -> each.algorithm().has(Trait.WINDOW));
        boolean isSure = chosen.areAllRight() && isVouchedFor() && (!likeliest.has(Trait.WINDOW) || showsPruning());
        return (isSure ? "Correct: this is " : "No mistake found: the trace fits ")
                + describe(fitting.stream()
                        .filter(each -> each.algorithm() == likeliest)
                        .toList()) + (mayPruneUnseen ? ", with or without pruning" : roles) + ".";
    }

    /** What is unusual and yet right. A student who did not mean it should hear of it. */
    private void noteFreedoms() {
        List<CheckedSearch> right =
                searches.stream().filter(CheckedSearch::isCorrect).toList();
        right.stream()
                .map(each -> each.hypothesis().rules().goesOnAtATie())
                .filter(Objects::nonNull)
                .findFirst()
                .ifPresent(player -> notes.add(player.other() + " cuts off at a tie, and " + player
                        + " does not. That is sound; with the same test in both, a few more nodes are skipped."));
        int extraTurns = total(
                right,
                each -> each.tracedGame().hasRules() ? 0 : each.evidence().extraTurns());
        if (extraTurns > 0) {
            notes.add("At " + Words.nodes(extraTurns)
                    + " a player moves twice in a row. If your game has no passes or extra turns, that is a mistake.");
        }
        if (right.stream().anyMatch(each -> !each.tracedGame().hidden().isEmpty())) {
            notes.add(
                    "Some moves make no call of their own. They are taken for ends of the game, or for positions in a table, that are dealt with before the call.");
        }
        if (!main.tracedGame().hasRules() && main.isCorrect() && main.evidence().isOneLine()) {
            notes.add(
                    "Nearly every node tries just one move. If your game has more, look for a cutoff test that is the wrong way round, or for α and β that all nodes share.");
        }
        Set<String> prints = main.tracedGame().events().stream()
                .flatMap(TraceEvent::printedMove)
                .limit(Plausibility.SAMPLE)
                .collect(Collectors.toSet());
        if (!main.tracedGame().hasRules() && prints.size() == 1 && main.fit().entered() > 1) {
            notes.add("Every node shows the same board. "
                    + TraceFormat.arrayAdvice(prints.iterator().next())
                            .map(advice -> "It is an address, so " + advice + ".")
                            .orElse("Is each move made before its call?"));
        }
        int hits = total(right, each -> each.evidence().tableHits());
        if (hits > 0) {
            details.add(
                    Words.count(hits, "node returns", "nodes return")
                            + " without trying a move. Each may be a table hit: its position came before, and the search there proves its value.");
        }
        int stops = total(
                right,
                each -> each.hypothesis().algorithm().has(Trait.CHANCE)
                        ? each.evidence().earlyStops()
                        : 0);
        if (stops > 0) {
            notes.add("It also makes " + Words.count(stops, "cutoff", "cutoffs")
                    + ", rightly: no bound passes a chance node.");
        }
    }

    private void noteWhatWasTested(List<Algorithm> algorithms) {
        List<String> right = new ArrayList<>();
        if (searches.size() > 1) {
            right.add("all " + Words.count(searches.size()) + " searches");
        }
        if (chosen.count() > 0) {
            right.add(chosen.count() == 1 ? "the chosen move" : "the " + chosen.count() + " chosen moves");
        }
        if (!right.isEmpty()) {
            notes.add(0, Words.capital(Words.all(right)) + (searches.size() == 1 ? " is right too." : " are right."));
        }
        List<Evidence> evidence = searches.stream().map(CheckedSearch::evidence).toList();
        boolean mayPrune = algorithms.stream().anyMatch(each -> each.has(Trait.WINDOW));
        List<String> neverCameUp = Evidence.blindSpots(evidence, mayPrune);
        if (!chosen.areAllRight()) {
            notes.add((chosen.count() == 0
                            ? "The chosen move was not checked: "
                            : "Another chosen move was not checked: ")
                    + chosen.advice());
        }
        if (mayPrune && !showsPruning()) {
            notes.add("Pruning was not checked, since no window and no cutoff shows. "
                    + (trace.isRecorded()
                            ? "If the search has α and β, name them alpha and beta."
                            : "If the search has α and β, print them after the move."));
        }
        List<String> untested = new ArrayList<>(Evidence.unchecked(evidence, mayPrune && showsPruning()));
        if (!neverCameUp.isEmpty()) {
            untested.add("what never came up, namely " + String.join("; ", neverCameUp));
            main.tracedGame().kind().flatMap(RevealingPositions::advice).ifPresent(details::add);
        }
        if (!untested.isEmpty()) {
            notes.add("Not tested: " + String.join("; ", untested) + ".");
        }
        if (algorithms.size() > 1) {
            details.add("The trace also fits "
                    + Words.all(algorithms.stream().skip(1).map(Algorithm::id).toList()) + ".");
        }
    }

    private List<String> inferences() {
        TracedGame tracedGame = main.tracedGame();
        List<String> said = new ArrayList<>(tracedGame.said());
        if (tracedGame.root() instanceof BoardGame board) {
            String roles = board.mover() + " moves, and " + board.max() + " is MAX.";
            if (tracedGame.naming().kind() == Naming.Kind.BOARD) {
                int number = inspection.found().isEmpty()
                        ? searches.indexOf(main) + 1
                        : inspection.found().get(0).searchNumber();
                said.add((searches.size() == 1 ? "The search" : "Search " + number) + " starts from "
                        + board.toString().replace('\n', '/') + ", where " + roles);
            } else if (tracedGame.roles() != TracedGame.Roles.AS_GIVEN) {
                said.add(roles);
            }
            if (!main.isCorrect() && tracedGame.naming().kind() != Naming.Kind.USUAL) {
                said.add(Games.of(board).movesExplained());
            }
        } else if (!tracedGame.hasRules()) {
            said.add(tracedGame.root().turn() + " moves at the root"
                    + (tracedGame.span().printsRoot() ? "." : ", which is the loop around the outermost calls."));
        }

        said.removeIf(String::isEmpty);
        return said;
    }

    private static int total(List<CheckedSearch> searches, ToIntFunction<CheckedSearch> count) {
        return searches.stream().mapToInt(count).sum();
    }

    /** Names one search, with the conventions on which all its hypotheses agree. */
    static String describe(List<Hypothesis> hypotheses) {
        SearchRules first = hypotheses.get(0).rules();
        List<Conventions> all =
                hypotheses.stream().map(each -> each.rules().conventions()).toList();
        StringJoiner decided = new StringJoiner(", ", " (", ")").setEmptyValue("");
        if (first.algorithm().has(Trait.WINDOW)) {
            if (all.stream().map(Conventions::cut).distinct().count() == 1 && first.goesOnAtATie() == null) {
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
