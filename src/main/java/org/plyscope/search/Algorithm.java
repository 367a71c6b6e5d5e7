package org.plyscope.search;

import java.util.Arrays;
import java.util.Optional;
import org.plyscope.game.Position;
import org.plyscope.search.Conventions.Cut;
import org.plyscope.search.Conventions.Fail;

/** The catalogue of searches. Later releases may add to it. */
public enum Algorithm {
    /** A MAX and a MIN function; enters every node. */
    MINIMAX("minimax", "Minimax"),
    /** Minimax that leaves a node once it has the best possible score. */
    MINIMAX_STOP("minimax-stop", "Minimax, early stop"),
    /** One function, with the sign flipped at each level; enters every node. */
    NEGAMAX("negamax", "Negamax"),
    /** MAX and MIN functions with the window (α, β). */
    ALPHABETA("alphabeta", "Alpha-beta"),
    /** Negamax in which a child gets (−β, −α). */
    NEGAMAX_AB("negamax-ab", "Negamax alpha-beta"),
    /** Negamax in which a child gets (−∞, −α), so that no cutoff is deep. */
    NEGAMAX_SHALLOW("negamax-shallow", "Negamax, shallow cuts"),
    /** Alpha-beta with a transposition table. */
    ALPHABETA_TABLE("alphabeta-table", "Alpha-beta with a table"),
    /** Principal variation search. */
    PVS("pvs", "Principal variation search"),
    /** Iterative deepening over alpha-beta with a table. */
    DEEPENING("deepening", "Iterative deepening");

    private final String id;
    private final String title;

    Algorithm(String id, String title) {
        this.id = id;
        this.title = title;
    }

    /** Returns the search with this {@link #id()}, if there is one. */
    public static Optional<Algorithm> named(String id) {
        return Arrays.stream(values())
                .filter(algorithm -> algorithm.id.equals(id))
                .findFirst();
    }

    /** Returns the name in options and files, such as {@code negamax-ab}. */
    public String id() {
        return id;
    }

    /** Returns the name for people, such as "Negamax alpha-beta". */
    public String title() {
        return title;
    }

    /** Returns whether the search carries α and β. */
    public boolean usesWindow() {
        return this != MINIMAX && this != MINIMAX_STOP && this != NEGAMAX;
    }

    /** Returns whether the search holds values from the side of whoever moves, as negamax does, and not from MAX's. */
    public boolean fromMoversSide() {
        return this == NEGAMAX || this == NEGAMAX_AB || this == NEGAMAX_SHALLOW || this == PVS;
    }

    /** Returns whether the search may enter one node of the game tree more than once. */
    public boolean revisits() {
        return this == PVS || this == DEEPENING;
    }

    /** Returns whether the search can follow other conventions than its {@link #defaultConventions()}. */
    public boolean hasChoiceOfConventions() {
        return this == ALPHABETA || this == NEGAMAX_AB || this == NEGAMAX_SHALLOW;
    }

    /** Returns the conventions that the search follows unless told otherwise. Without a window they mean nothing. */
    public Conventions defaultConventions() {
        return switch (this) {
            case NEGAMAX_AB -> Conventions.TEXTBOOK.with(Fail.HARD);
            case NEGAMAX_SHALLOW -> Conventions.TEXTBOOK.with(Fail.HARD).with(Cut.GT);
            default -> Conventions.TEXTBOOK;
        };
    }

    double run(SearchPlan plan, Position root, Reporter report) {
        Position node = plan.order().applyTo(Horizon.at(plan.depth(), root), report.budget());
        return switch (this) {
            case MINIMAX -> new Minimax(report).value(node);
            case MINIMAX_STOP -> new MinimaxStop(report, plan.knownScores(root)).value(node);
            case NEGAMAX -> new Negamax(report).value(node);
            case ALPHABETA -> new AlphaBeta(report, plan.conventions()).value(node);
            case NEGAMAX_AB -> new NegamaxAlphaBeta(report, plan.conventions()).value(node);
            case NEGAMAX_SHALLOW -> new NegamaxShallow(report, plan.conventions()).value(node);
            case ALPHABETA_TABLE -> new AlphaBetaTable(report).value(node);
            case PVS -> new PrincipalVariationSearch(report).value(node);
            case DEEPENING -> new Deepening(report, plan.depth(), plan.order()).value(root);
        };
    }
}
