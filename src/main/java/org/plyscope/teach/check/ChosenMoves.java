package org.plyscope.teach.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.input.trace.Literal;
import org.plyscope.input.trace.Trace;
import org.plyscope.input.trace.TraceEvent;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.LimitException;
import org.plyscope.search.SearchListener;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;
import org.plyscope.teach.check.infer.Cursor;
import org.plyscope.teach.check.infer.Naming;
import org.plyscope.teach.check.infer.TracedGame;
import org.plyscope.teach.check.judge.Hypothesis;
import org.plyscope.teach.mistake.CallFrame;
import org.plyscope.text.NodePath;
import org.plyscope.text.Words;

/** Holds the moves that a program chose against the values that its own searches gave them. */
final class ChosenMoves {
    /** A move that is worth less than the root. */
    record Fault(CheckedSearch outcome, Trace.Line place, String what) {}

    /** A choice that could be read; the fault is empty if the move is as good as any. */
    private record Choice(CheckedSearch outcome, Optional<Fault> fault) {}

    private final Trace trace;
    private List<Choice> choices = List.of();
    private String said = "";

    /** Reads the choices after some right searches, in the one numbering that fits them best. */
    ChosenMoves(Trace trace, List<CheckedSearch> outcomes) {
        this.trace = trace;
        List<CheckedSearch> chosen = outcomes.stream()
                .filter(each -> line(each).isPresent()
                        && !each.evidence().options().isEmpty()
                        && each.tracedGame().hidden().isEmpty()
                        && !failsLow(each))
                .toList();
        for (Naming naming :
                chosen.isEmpty() ? List.<Naming>of() : namings(chosen.get(0).tracedGame())) {
            List<Choice> read =
                    chosen.stream().flatMap(each -> read(each, naming).stream()).toList();
            // Beside boards nothing shows how moves are numbered, so a numbering must fit every choice.
            boolean fitsAll = read.size() == chosen.size();
            if (fitsAll
                    && (choices.isEmpty()
                            || faults(read).count() < faults(choices).count())) {
                choices = read;
                said = naming.description().isEmpty()
                                || naming.equals(chosen.get(0).tracedGame().naming())
                        ? ""
                        : "The chosen move is read as " + naming.description() + ".";
            }
        }
    }

    Optional<Fault> firstFault() {
        return faults(choices).findFirst();
    }

    /** Returns how many choices were checked. */
    int count() {
        return choices.size();
    }

    List<String> said() {
        return said.isEmpty() ? List.of() : List.of(said);
    }

    private static Stream<Fault> faults(List<Choice> choices) {
        return choices.stream().flatMap(choice -> choice.fault.stream());
    }

    private static List<Naming> namings(TracedGame tracedGame) {
        if (tracedGame.naming().kind() != Naming.Kind.BOARD) {
            return List.of(tracedGame.naming());
        }
        return Stream.concat(Stream.of(tracedGame.naming()), Naming.of(tracedGame.root()).stream())
                .filter(naming -> naming.kind() != Naming.Kind.LIST_INDEX)
                .toList();
    }

    private Optional<Trace.Choice> line(CheckedSearch outcome) {
        return trace.choiceAfter(outcome.tracedGame().span().to());
    }

    private Optional<Choice> read(CheckedSearch outcome, Naming naming) {
        Trace.Choice line = line(outcome).orElseThrow();
        double best = best(outcome);
        List<Choice> hypotheses = withoutValue(line.move(), best).stream()
                .map(text -> find(outcome, naming, text))
                .filter(move -> move != SearchListener.NO_MOVE)
                .map(move -> new Choice(
                        outcome, complaint(outcome, move).map(what -> new Fault(outcome, line.place(), what))))
                .sorted(Comparator.comparing(choice -> choice.fault.isPresent()))
                .toList();
        // A number that is the root's value may be just that, and no move at all.
        return hypotheses.stream()
                .filter(choice -> choice.fault.isEmpty() || !isValue(line.move(), best))
                .findFirst();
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

    private static Optional<String> complaint(CheckedSearch outcome, int move) {
        Hypothesis hypothesis = outcome.hypothesis();
        CallFrame root = CallFrame.root(hypothesis.rules(), hypothesis.root().turn());
        Words words = new Words(hypothesis.root());
        List<Evidence.Option> options = outcome.evidence().options();
        Evidence.Option best = Collections.max(options, Comparator.comparingDouble(Evidence.Option::value));
        Optional<Evidence.Option> chosen =
                options.stream().filter(option -> option.move() == move).findFirst();
        String start = "the program chooses " + hypothesis.rules().names().move(NodePath.of(move));
        String better = hypothesis.rules().names().move(NodePath.of(best.move())) + " is worth "
                + words.number(root.shown(best.value())) + ", which is better for " + words.player(root.turn()) + ".";
        if (chosen.isPresent() && chosen.get().value() < best.value()) {
            return Optional.of(start + ", which came back with "
                    + words.number(root.shown(chosen.get().value())) + "; but " + better);
        }
        boolean isProven = chosen.isPresent() && (!chosen.get().isBound() || move == best.move());
        return isProven || !isWorse(hypothesis, move, best.value())
                ? Optional.empty()
                : Optional.of(start + (chosen.isPresent() ? ", whose value is only a bound" : ", which it never tried")
                        + "; searched in full, it is worse, and " + better);
    }

    /** Searches the move in full, where the game's scores can be compared with the program's. */
    private static boolean isWorse(Hypothesis hypothesis, int move, double best) {
        Position root = hypothesis.root();
        if (hypothesis.tracedGame().depth() != SearchPlan.NO_DEPTH
                || !hypothesis.tracedGame().hasRules()) {
            return false;
        }
        try {
            double value = root.turn().sign()
                    * SearchPlan.of(
                                    hypothesis.algorithm().has(Trait.CHANCE)
                                            ? hypothesis.algorithm()
                                            : Algorithm.ALPHABETA)
                            .run(root.play(move), new SearchListener() {}, new Budget());
            return hypothesis.scale().onlySignCounts() ? Math.signum(value) < Math.signum(best) : value < best;
        } catch (LimitException tooLargeToTell) {
            return false;
        }
    }
}
