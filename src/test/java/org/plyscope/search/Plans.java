package org.plyscope.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.plyscope.catalog.lesson.Searches;
import org.plyscope.game.Position;
import org.plyscope.game.RandomGames;
import org.plyscope.game.Trees;
import org.plyscope.tree.SearchTree;

/** The searches with their options, for tests that must hold for all of them. */
public final class Plans {
    private Plans() {}

    /** Every search for two players without chance, under every set of conventions that it can follow. */
    public static List<SearchPlan> all() {
        return Searches.agreeingOn(Trees.TEXTBOOK).stream()
                .flatMap(algorithm -> algorithm.has(Trait.CHOICE_OF_CONVENTIONS)
                        ? conventions().stream().map(SearchPlan.of(algorithm)::withConventions)
                        : Stream.of(SearchPlan.of(algorithm)))
                .toList();
    }

    /** The same, all with one random order and one random depth that fits the position. */
    public static List<SearchPlan> all(Position root, Random random) {
        int plies = 1 + random.nextInt(4);
        int depth = random.nextBoolean() && root.hasEstimates(plies) ? plies : SearchPlan.NO_DEPTH;
        Order order = List.of(Order.GIVEN, Order.BEST, Order.WORST, Order.random(random.nextLong()), Order.REVERSE)
                .get(random.nextInt(5));
        return all().stream()
                .map(plan -> plan.withDepth(depth).withOrder(order))
                .toList();
    }

    /** Records all of those on a random small game. */
    public static List<SearchTree> recordAll(long seed) {
        Random random = new Random(seed);
        Position root = RandomGames.any(random);
        return all(root, random).stream()
                .map(plan -> SearchTree.record(root, plan))
                .toList();
    }

    private static List<Conventions> conventions() {
        List<Conventions> all = new ArrayList<>();
        for (Conventions.Cut cut : Conventions.Cut.values()) {
            for (Conventions.Fail fail : Conventions.Fail.values()) {
                for (Conventions.Update update : Conventions.Update.values()) {
                    all.add(new Conventions(cut, fail, update));
                }
            }
        }
        return all;
    }

    /** One search that fits the position, with any options. */
    public static SearchPlan any(Position root, Random random) {
        List<SearchPlan> plans = all(root, random);
        return plans.get(random.nextInt(plans.size()));
    }
}
