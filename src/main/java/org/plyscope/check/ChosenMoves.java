package org.plyscope.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plyscope.check.infer.Cursor;
import org.plyscope.check.infer.Naming;
import org.plyscope.check.infer.TracedGame;
import org.plyscope.check.judge.Hypothesis;
import org.plyscope.check.trace.Literal;
import org.plyscope.check.trace.Trace;
import org.plyscope.check.trace.TraceEvent;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.LimitException;
import org.plyscope.search.SearchListener;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;
import org.plyscope.teach.mistake.CallFrame;
import org.plyscope.text.NodeNames;
import org.plyscope.text.NodePath;
import org.plyscope.text.Words;

/**
 * Holds the moves that a program chose against the values that its own searches gave them. What it prints may name more
 * than one move. A choice is right, or wrong, only if it is so whichever is meant.
 */
final class ChosenMoves {
    /** A move that is worth less than the root. */
    record Fault(CheckedSearch outcome, Trace.Line place, String what) {}

    private enum Grade {
        RIGHT,
        WRONG,
        UNREAD,
        TIED
    }

    private record Choice(Grade grade, Optional<Fault> fault) {
        Choice(Grade grade) {
            this(grade, Optional.empty());
        }
    }

    private final Trace trace;

    /** For each way to name moves that fits them all, the choices. The one with the fewest faults comes first. */
    private final List<List<Choice>> readings;

    /** Reads the choices after some right searches. */
    ChosenMoves(Trace trace, List<CheckedSearch> outcomes) {
        this.trace = trace;
        List<CheckedSearch> chosen = outcomes.stream().filter(this::hasChoice).toList();
        readings = (chosen.isEmpty() ? Stream.<Naming>of() : namings(chosen))
                .map(naming -> chosen.stream().map(each -> read(each, naming)).toList())
                .sorted(Comparator.comparingLong(choices -> faults(choices).count()))
                .toList();
    }

    /** Where a search does not show its root's side for certain, one odd choice among several may be a misreading. */
    Optional<Fault> firstFault() {
        List<Fault> faults =
                readings.stream().limit(1).flatMap(ChosenMoves::faults).toList();
        return faults.stream()
                .filter(fault -> faults.size() > 1 || trace.choices() == 1 || isSure(fault.outcome))
                .findFirst();
    }

    private static boolean isSure(CheckedSearch search) {
        TracedGame game = search.tracedGame();
        return game.hasRules()
                || (!search.evidence().hasOnePly() && (game.span().printsRoot() || game.printsWindows()));
    }

    /** Returns how many choices are surely right. */
    int count() {
        return (int) IntStream.range(0, readings.isEmpty() ? 0 : readings.get(0).size())
                .filter(index -> readings.stream().allMatch(choices -> choices.get(index).grade == Grade.RIGHT))
                .count();
    }

    /** Returns whether the program chose a move, and each that it chose is right. */
    boolean areAllRight() {
        return count() > 0 && count() == trace.choices();
    }

    /** Says how to have the other choices checked. */
    String advice() {
        if (readings.stream().flatMap(List::stream).anyMatch(choice -> choice.grade == Grade.TIED)) {
            return "it only ties with an earlier move, and its value may be a mere bound. Keep the first of equal moves.";
        }
        return "each move of the root needs its call, and "
                + (trace.isRecorded()
                        ? "the function that loops over them must return the move as its loop has it."
                        : "\"best MOVE\" must follow the search, with the move or the board just as its \"enter\" has it.");
    }

    private static Stream<Fault> faults(List<Choice> choices) {
        return choices.stream().flatMap(choice -> choice.fault.stream());
    }

    private boolean hasChoice(CheckedSearch outcome) {
        TracedGame game = outcome.tracedGame();
        int from = game.span().from();
        // Without the rules, what was taken for a search may be only the last move of a root that prints nothing.
        boolean isWhole = from == 0
                || game.hasRules()
                || trace.choiceAfter(from).isPresent()
                || (trace.isRecorded() && trace.followsOutput(from));
        return isWhole
                && trace.choiceAfter(outcome.end()).isPresent()
                && !outcome.evidence().options().isEmpty()
                && game.hidden().isEmpty()
                && !failsLow(outcome)
                && showsTheRootsSide(outcome);
    }

    /** Whether the root wants high values or low ones shows in the game's ends, its window, its value or the turns below. */
    private static boolean showsTheRootsSide(CheckedSearch outcome) {
        TracedGame game = outcome.tracedGame();
        double worst = outcome.evidence().options().stream()
                .mapToDouble(Evidence.Option::value)
                .min()
                .orElseThrow();
        boolean showsItsValue = game.events().get(game.events().size() - 1) instanceof TraceEvent.Score score
                && game.span().printsRoot()
                && !Double.isNaN(score.value())
                && worst != -best(outcome);
        return (game.hasRules() && game.depth() == SearchPlan.NO_DEPTH)
                || worst == best(outcome)
                || outcome.tracedGame().printsWindows()
                || showsItsValue
                || (!game.infersTurns()
                        && outcome.evidence().picks(Player.values()).cardinality() >= (game.hasRules() ? 2 : 3)
                        && (game.hasRules()
                                || (outcome.evidence().showsManyChoices()
                                        && !outcome.hypothesis().algorithm().has(Trait.MOVERS_SIDE))));
    }

    /** Beside boards nothing shows how moves are numbered, so each numbering counts that fits every choice. */
    private Stream<Naming> namings(List<CheckedSearch> chosen) {
        TracedGame game = chosen.get(0).tracedGame();
        List<Naming> fitting = game.naming().kind() != Naming.Kind.BOARD
                ? List.of()
                : Naming.of(game.root()).stream()
                        .filter(naming -> naming.kind() != Naming.Kind.LIST_INDEX)
                        .filter(naming -> chosen.stream()
                                .noneMatch(each -> moves(each, naming).isEmpty()))
                        .toList();
        return fitting.isEmpty()
                        || chosen.stream()
                                .noneMatch(each -> moves(each, game.naming()).isEmpty())
                ? Stream.of(game.naming())
                : fitting.stream();
    }

    private Trace.Choice line(CheckedSearch outcome) {
        return trace.choiceAfter(outcome.end()).orElseThrow();
    }

    /** A tracer tells which calls the choice matches, if it has counted the same calls. Else the print must tell. */
    private List<Integer> moves(CheckedSearch outcome, Naming naming) {
        Trace.Choice line = line(outcome);
        List<Evidence.Option> options = outcome.evidence().options();
        if (line.matches().size() == options.size()) {
            return IntStream.range(0, options.size())
                    .filter(line.matches()::get)
                    .mapToObj(call -> options.get(call).move())
                    .toList();
        }
        // What a function returns may be the root's value, and no move at all.
        boolean isNoMove = trace.isRecorded()
                && (isValue(line.move(), best(outcome))
                        || (!outcome.tracedGame().hasRules()
                                && Literal.number(line.move()).isPresent()));
        return withoutValue(line.move(), best(outcome)).stream()
                .map(text -> find(outcome, naming, text))
                .filter(move -> move != SearchListener.NO_MOVE && !isNoMove)
                .toList();
    }

    private Choice read(CheckedSearch outcome, Naming naming) {
        Trace.Choice line = line(outcome);
        List<Choice> meant = moves(outcome, naming).stream()
                .distinct()
                .map(move -> judge(outcome, move))
                .toList();
        boolean isAgreed = meant.stream().map(Choice::grade).distinct().count() == 1;
        boolean mayBeTheValue = line.matches().isEmpty() && isValue(line.move(), best(outcome));
        return !isAgreed || (mayBeTheValue && meant.get(0).grade == Grade.WRONG)
                ? new Choice(Grade.UNREAD)
                : meant.get(0);
    }

    private static int find(CheckedSearch outcome, Naming naming, String printed) {
        TracedGame tracedGame = outcome.tracedGame();
        if (naming.kind() != Naming.Kind.ORDER) {
            return Cursor.at(tracedGame.root(), tracedGame.depth(), naming).find(printed);
        }
        return outcome.evidence().options().stream()
                .filter(option -> ((TraceEvent.Enter) tracedGame.events().get(option.event()))
                        .move()
                        .equals(printed))
                .mapToInt(Evidence.Option::move)
                .findFirst()
                .orElse(SearchListener.NO_MOVE);
    }

    /** A search often returns its move together with its value. Returns the text, and the text without that. */
    private static List<String> withoutValue(String printed, double best) {
        List<String> texts = new ArrayList<>(List.of(printed));
        List<String> parts =
                Literal.parts(printed).stream().map(Literal.Part::text).toList();
        for (int i = 0; i < parts.size() && parts.size() > 1; i++) {
            if (isValue(parts.get(i), best) && (i == 0 || i == parts.size() - 1)) {
                texts.add(Literal.unquoted(
                        String.join(", ", i == 0 ? parts.subList(1, parts.size()) : parts.subList(0, i))));
            }
        }
        return texts;
    }

    private static boolean isValue(String printed, double best) {
        return Literal.number(printed).stream().anyMatch(number -> Math.abs(number) == Math.abs(best));
    }

    private static double best(CheckedSearch outcome) {
        return outcome.evidence().options().stream()
                .mapToDouble(Evidence.Option::value)
                .max()
                .orElseThrow();
    }

    /** Where every move falls short of the root's window, their values are bounds, and do not rank them. */
    private static boolean failsLow(CheckedSearch outcome) {
        Player mover = outcome.hypothesis().root().turn();
        double least = outcome.hypothesis().rules().plan().window().bestFor(mover.other());
        return Double.isFinite(least) && best(outcome) <= mover.sign() * least;
    }

    private Choice judge(CheckedSearch outcome, int move) {
        List<Evidence.Option> options = outcome.evidence().options();
        Evidence.Option best = Collections.max(options, Comparator.comparingDouble(Evidence.Option::value));
        Evidence.Option chosen = options.stream()
                .filter(option -> option.move() == move)
                .findFirst()
                .orElse(null);
        Hypothesis hypothesis = outcome.hypothesis();
        Grade grade = chosen == null
                ? searchedInFull(hypothesis, move, best.value()).orElse(Grade.UNREAD)
                : chosen.value() < best.value()
                        ? Grade.WRONG
                        : move == best.move() ? Grade.RIGHT : tie(outcome, move, best.value());
        if (grade != Grade.WRONG) {
            return new Choice(grade);
        }
        CallFrame root = CallFrame.root(hypothesis.rules(), hypothesis.root().turn());
        Words words = new Words(hypothesis.root());
        NodeNames names = hypothesis.rules().names();
        String why = chosen == null
                ? "which it never tried, and which is worse"
                : "which came back with " + words.number(root.shown(chosen.value()))
                        + (chosen.value() < best.value() ? "" : " only as a bound");
        String what = "the program chooses " + names.move(NodePath.of(move)) + ", " + why + "; but "
                + names.move(NodePath.of(best.move())) + " is worth " + words.number(root.shown(best.value()))
                + (chosen != null && chosen.value() == best.value()
                        ? " for certain."
                        : ", which is better for " + words.player(root.turn()) + ".");
        return new Choice(grade, Optional.of(new Fault(outcome, line(outcome).place(), what)));
    }

    /** The first of equal moves has its exact value. A later one has it only if no cutoff hides something worse. */
    private static Grade tie(CheckedSearch outcome, int move, double best) {
        List<TieProof> proofs = outcome.attempts().stream()
                .map(each -> new TieProof(each.hypothesis(), move))
                .toList();
        long proven =
                proofs.stream().filter(proof -> proof.proven().low() >= best).count();
        if (proven == proofs.size()) {
            // Without the rules and without windows, a cutoff leaves no sign.
            return outcome.tracedGame().hasRules() || outcome.tracedGame().printsWindows() ? Grade.RIGHT : Grade.TIED;
        }
        boolean isBound = proven == 0
                || (outcome.attempts().stream()
                                .allMatch(each -> each.hypothesis().algorithm().has(Trait.WINDOW))
                        && proofs.stream().anyMatch(TieProof::showsACutoffAtATie));
        boolean canBeWorse = best > outcome.hypothesis().scale().wins().low();
        return searchedInFull(outcome.hypothesis(), move, best)
                .orElse(isBound && canBeWorse ? Grade.WRONG : Grade.TIED);
    }

    /** Searches the move in full, where the game's scores can be compared with the program's. */
    private static Optional<Grade> searchedInFull(Hypothesis hypothesis, int move, double best) {
        Position root = hypothesis.root();
        if (hypothesis.tracedGame().depth() != SearchPlan.NO_DEPTH
                || !hypothesis.tracedGame().hasRules()) {
            return Optional.empty();
        }
        Algorithm search = hypothesis.algorithm().has(Trait.CHANCE) ? hypothesis.algorithm() : Algorithm.ALPHABETA;
        try {
            double value = root.turn().sign()
                    * SearchPlan.of(search).run(root.play(move), new SearchListener() {}, new Budget());
            boolean isWorse =
                    hypothesis.scale().onlySignCounts() ? Math.signum(value) < Math.signum(best) : value < best;
            return Optional.of(isWorse ? Grade.WRONG : Grade.RIGHT);
        } catch (LimitException tooLargeToTell) {
            return Optional.empty();
        }
    }
}
