package org.plyscope.teach.whatif;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.plyscope.game.Interval;
import org.plyscope.game.MixedTrees;
import org.plyscope.game.Player;
import org.plyscope.game.RandomTree;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.input.tree.TreeWalks;
import org.plyscope.search.Budget;
import org.plyscope.search.Plans;
import org.plyscope.search.SearchPlan;
import org.plyscope.text.NodePath;
import org.plyscope.tree.SearchTree;

class WhatIfTest {
    @Property(seed = "41", tries = 300)
    void eachCaseAgreesWithASearchAtItsEndsAndInside(@ForAll long seed) {
        Random random = new Random(seed);
        TreePosition root = seed % 2 == 0
                ? MixedTrees.any(random, false)
                : new TreePosition(new RandomTree(3, 3, -1, 2, true).grow(seed), Player.MAX);
        List<SearchPlan> plans = Plans.all(root, random).stream()
                .filter(each -> each.algorithm().canFollow(root))
                .toList();
        SearchPlan plan = plans.get(random.nextInt(plans.size()))
                .withRange(random.nextBoolean() ? MixedTrees.RANGE : Interval.ALL);
        List<TreeNode> leaves =
                TreeWalks.nodes(root.node()).stream().filter(TreeNode::isLeaf).toList();
        WhatIf whatIf = WhatIf.of(root, plan, leaves.get(random.nextInt(leaves.size())), new Budget());

        List<Case> cases = whatIf.cases();
        assertThat(new Interval(cases.get(0).from(), cases.get(cases.size() - 1).to()))
                .isEqualTo(plan.range());
        for (int i = 0; i < cases.size(); i++) {
            Case each = cases.get(i);
            double from = Math.max(-9, each.from());
            double to = Math.min(9, each.to());
            DoubleStream.concat(
                            DoubleStream.of(from, from + 1e-9, to - 1e-9, to),
                            random.doubles(4).map(share -> from + share * (to - from)))
                    .filter(each::contains)
                    .forEach(x -> check(whatIf, plan, each, x));
            if (i > 0) {
                assertThat(each.from()).isEqualTo(cases.get(i - 1).to());
                assertThat(each.fromClosed()).isNotEqualTo(cases.get(i - 1).toClosed());
                assertThat(cases.get(i - 1).joinedWith(each)).isEmpty();
            }
        }
    }

    private static void check(WhatIf whatIf, SearchPlan plan, Case each, double x) {
        SearchTree search = SearchTree.record(whatIf.keeping(x), plan);
        assertThat(search.result(search.root()).number())
                .as("%s, %s", plan, each)
                .isEqualTo(each.value().orElse(x));
        assertThat(each.best()).hasValue(search.move(search.bestChild(search.root())));
        Set<NodePath> pruned = new HashSet<>();
        for (int visit = search.root(); visit < search.nodes(); visit++) {
            for (int move : search.skippedMoves(visit)) {
                pruned.add(NodePath.to(search, visit).child(move));
            }
        }
        assertThat(each.pruned()).as("%s at %s", plan, x).containsExactlyInAnyOrderElementsOf(pruned);
        assertThat(new CaseWords(whatIf).narrate(x).detail()).endsWith(".");
    }
}
