package org.plyscope.search;

import static org.plyscope.search.Trait.BY_HAND;
import static org.plyscope.search.Trait.CHOICE_OF_CONVENTIONS;
import static org.plyscope.search.Trait.MOVERS_SIDE;
import static org.plyscope.search.Trait.ONE_BOUND;
import static org.plyscope.search.Trait.PASSES;
import static org.plyscope.search.Trait.SECOND_SEARCHES;
import static org.plyscope.search.Trait.STOPS_AT_BEST;
import static org.plyscope.search.Trait.WINDOW;

import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.plyscope.game.Features;
import org.plyscope.game.Interval;
import org.plyscope.game.Position;
import org.plyscope.search.Conventions.Cut;
import org.plyscope.search.Conventions.Fail;

/** The catalogue of searches. Later releases may add to it. */
public enum Algorithm {
    /** A MAX and a MIN function; enters every node. */
    MINIMAX("minimax", "Minimax", BY_HAND),
    /** Minimax that leaves a node once it has the best possible score. */
    MINIMAX_STOP("minimax-stop", "Minimax, early stop", BY_HAND, STOPS_AT_BEST),
    /** One function, with the sign flipped at each level; enters every node. */
    NEGAMAX("negamax", "Negamax", BY_HAND, MOVERS_SIDE),
    /** MAX and MIN functions with the window (α, β). */
    ALPHABETA("alphabeta", "Alpha-beta", BY_HAND, WINDOW, CHOICE_OF_CONVENTIONS),
    /** Negamax in which a child gets (−β, −α). */
    NEGAMAX_AB("negamax-ab", "Negamax alpha-beta", BY_HAND, MOVERS_SIDE, WINDOW, CHOICE_OF_CONVENTIONS),
    /** Negamax in which a child gets (−∞, −α), so that no cutoff is deep. */
    NEGAMAX_SHALLOW(
            "negamax-shallow", "Negamax, shallow cuts", BY_HAND, MOVERS_SIDE, WINDOW, ONE_BOUND, CHOICE_OF_CONVENTIONS),
    /** Alpha-beta with a transposition table. */
    ALPHABETA_TABLE("alphabeta-table", "Alpha-beta with a table", WINDOW),
    /** Principal variation search. */
    PVS("pvs", "Principal variation search", MOVERS_SIDE, WINDOW, SECOND_SEARCHES),
    /** Iterative deepening over alpha-beta with a table. */
    DEEPENING("deepening", "Iterative deepening", WINDOW, PASSES),
    /** Minimax with chance nodes; enters every node. */
    EXPECTIMINIMAX("expectiminimax", "Expectiminimax", BY_HAND, Trait.CHANCE),
    /** Expectiminimax against a MIN who plays at random. */
    EXPECTIMAX("expectimax", "Expectimax", BY_HAND, Trait.CHANCE, Trait.RANDOM_OPPONENT),
    /** Ballard's alpha-beta for chance nodes. */
    STAR1("star1", "Star1", Trait.CHANCE, WINDOW),
    /** Any number of players, each of whom maximises her own utility. */
    MAXN("maxn", "Max-n", Trait.TUPLES);

    private final String id;
    private final String title;

    @SuppressWarnings("ImmutableEnumChecker") // it never leaves this class
    private final Set<Trait> traits = EnumSet.noneOf(Trait.class);

    Algorithm(String id, String title, Trait... traits) {
        this.id = id;
        this.title = title;
        Collections.addAll(this.traits, traits);
    }

    /** Returns the search with this {@link #id()}, if there is one. */
    public static Optional<Algorithm> named(String id) {
        return Arrays.stream(values())
                .filter(algorithm -> algorithm.id.equals(id))
                .findFirst();
    }

    /** Returns the searches with a trait, in the catalogue's order. */
    public static List<Algorithm> with(Trait trait) {
        return Arrays.stream(values()).filter(algorithm -> algorithm.has(trait)).toList();
    }

    /** Returns the name in options and files, such as {@code negamax-ab}. */
    public String id() {
        return id;
    }

    /** Returns the name for people, such as "Negamax alpha-beta". */
    public String title() {
        return title;
    }

    /** Returns whether the search has a trait. */
    public boolean has(Trait trait) {
        return traits.contains(trait);
    }

    /** Returns whether the search can follow a game, as far as its {@link Features} tell. */
    public boolean canFollow(Position root) {
        return Obstacles.obstacle(this, Features.of(root)).isEmpty();
    }

    /** Returns whether the search ever skips a move. */
    public boolean prunes() {
        return has(WINDOW) || has(STOPS_AT_BEST);
    }

    /** Returns whether the search may enter one node of the game tree more than once. */
    public boolean revisits() {
        return has(SECOND_SEARCHES) || has(PASSES);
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
        Conventions rules = plan.conventions();
        Interval window = plan.rootWindow();
        return switch (this) {
            case MINIMAX -> new Minimax(report).value(node);
            case MINIMAX_STOP -> new MinimaxStop(report, plan.knownScores(root)).value(node);
            case NEGAMAX -> new Negamax(report).value(node);
            case ALPHABETA ->
                rules.equals(Conventions.TEXTBOOK)
                        ? new AlphaBeta(report, window).value(node)
                        : new AlphaBetaVariant(report, rules, window).value(node);
            case NEGAMAX_AB -> new NegamaxAlphaBeta(report, rules, window).value(node);
            case NEGAMAX_SHALLOW -> new NegamaxShallow(report, rules, window).value(node);
            case ALPHABETA_TABLE -> new AlphaBetaTable(report, window).value(node);
            case PVS -> new PrincipalVariationSearch(report, window).value(node);
            case DEEPENING -> new Deepening(report, plan.depth(), plan.order(), window).value(root);
            case EXPECTIMINIMAX -> new Expectiminimax(report).value(node);
            case EXPECTIMAX -> new Expectimax(report).value(node);
            case STAR1 -> new Star1(report, plan.range(), window).value(node);
            // Where one player's gain is the other's loss, max-n is minimax.
            case MAXN -> Features.of(root).hasTuples() ? new MaxN(report).value(node) : new Minimax(report).value(node);
        };
    }
}
