package org.plyscope.view.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.game.Interval;
import org.plyscope.game.MixedTrees;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.input.Options;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Oracle;
import org.plyscope.search.Plans;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;
import org.plyscope.text.Numbers;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.Step;
import org.plyscope.tree.View;
import org.plyscope.tree.Window;
import org.plyscope.view.explain.step.GameSizes;
import org.plyscope.view.explain.step.Narration;
import org.plyscope.view.explain.step.SearchWords;

/** Reads the narration's claims back, and holds them against values that are worked out apart from the searches. */
class TrueSentencesTest {
    private static final String NUMBER = "([+−]?(?:∞|\\d+(?:[./]\\d+)?))(?![\\d…/]|\\.\\d)";
    private static final Pattern WORTH =
            Pattern.compile("(?: gets| is worth| value is) (at least |at most |)" + NUMBER);
    private static final double[] SCORES = {Double.NEGATIVE_INFINITY, 0, 1, 2, 3, 4, Double.POSITIVE_INFINITY};

    @Property(seed = "25", tries = 1_000)
    void underAnyWindowAndConventions(@ForAll long seed) {
        Random random = new Random(seed);
        Position root =
                new TreePosition(grow(random, 1 + random.nextInt(4)), random.nextBoolean() ? Player.MAX : Player.MIN);
        SearchPlan plan = Plans.any(root, random);
        if (random.nextBoolean() && plan.algorithm().has(Trait.WINDOW)) {
            int low = random.nextInt(5) - 1;
            plan = plan.withWindow(new Interval(low, low + 1 + random.nextInt(4)));
        }
        SearchTree search = SearchTree.record(root, plan);
        Oracle oracle = new Oracle();
        assertTrueOf(search, visit -> oracle.value(search, visit));
    }

    @Property(seed = "25", tries = 300)
    void withChance(@ForAll long seed) {
        Random random = new Random(seed);
        SearchPlan plan = SearchPlan.of(Algorithm.STAR1);
        SearchTree search = SearchTree.record(
                MixedTrees.any(random, true), random.nextInt(4) > 0 ? plan.withRange(MixedTrees.RANGE) : plan);
        assertTrueOf(
                search,
                visit -> MixedTrees.value(search.position(visit).orElseThrow(), -1, false)
                        .rounded());
    }

    @Test
    void aMoveThatIsSearchedTwiceIsStillBestPlay() {
        assertThat(said("algorithm: pvs\nwindow: 0,9\n[3, 7]"))
                .contains("goes C.")
                .doesNotContain("not lie inside");
    }

    @Test
    void bestPlayPassesAChildThatOnlyReturnedTheSameNumber() {
        assertThat(said("window: 0,5\n[[[5, 8], 5]]")).contains("goes B, D.");
    }

    @Test
    void theEdgeOfAWindowIsNotCalledAValue() {
        assertThat(said("cut: gt\nfail: hard\n[[-inf, [6, 7]], 5]")).contains("MIN learns nothing from E");
    }

    private static TreeNode grow(Random random, int plies) {
        if (plies == 0) {
            return TreeNode.leaf(null, SCORES[random.nextInt(SCORES.length)]);
        }
        return TreeNode.inner(
                null,
                IntStream.rangeClosed(0, random.nextInt(3))
                        .mapToObj(child -> grow(random, random.nextInt(4) == 0 ? 0 : plies - 1))
                        .toList());
    }

    private static void assertTrueOf(SearchTree search, IntToDoubleFunction truth) {
        Narrator narrator = new Narrator(search, new GameSizes(search.rootPosition()));
        SearchWords terms = new SearchWords(search);
        String where = " in " + search.plan() + " of " + LessonWriter.position(search.rootPosition());
        for (int step = 1; step <= search.steps(); step++) {
            View view = search.at(step);
            int visit = view.step().visit();
            Narration said = narrator.narrate(view);
            String all = said.headline() + where;
            Matcher worth = WORTH.matcher(said.headline());
            if (worth.find()) {
                double value = view.step().kind() == Step.Kind.UPDATE
                        ? terms.shown(visit, truth.applyAsDouble(view.step().child()))
                        : truth.applyAsDouble(visit);
                int order = Double.compare(
                        value + 0.0, Numbers.parse(worth.group(2)).orElseThrow());
                assertThat(
                                worth.group(1).isEmpty()
                                        ? order == 0
                                        : worth.group(1).equals("at least ") ? order >= 0 : order <= 0)
                        .as(all)
                        .isTrue();
            }
            if (said.detail().contains("does not lie inside")) {
                Window window = search.windowGiven(visit);
                assertThat(isInside(truth.applyAsDouble(visit), window)).as(all).isFalse();
            }
            if (said.detail().contains("Best play")) {
                int last = terms.endOfBestPlay(visit);
                assertThat(said.detail()).contains(" goes " + terms.line(last));
                assertThat(search.isLeaf(last) || search.isChance(last) || search.storedBy(last) != SearchTree.NONE)
                        .as(all)
                        .isTrue();
                assertThat(Arrays.stream(search.path(last)).mapToDouble(truth))
                        .as(all)
                        .containsOnly(truth.applyAsDouble(visit));
                assertThat(said.headline()).as(all).endsWith(" " + terms.move(search.path(last)[1]) + ".");
            }
            if (said.detail().contains("would push") && isInside(truth.applyAsDouble(visit), view.window(visit))) {
                boolean cutsOnIt =
                        search.nextSibling(visit) == SearchTree.NONE && search.metCutoffTest(search.parent(visit));
                assertThat(cutsOnIt).as(all).isFalse();
            }
        }
    }

    private static boolean isInside(double value, Window window) {
        return window.alpha() < value && value < window.beta();
    }

    private static String said(String text) {
        Lesson lesson = LessonReader.read(text, Options.NONE);
        SearchTree search = SearchTree.record(lesson.position(), lesson.search());
        Narrator narrator = new Narrator(search, new GameSizes(lesson.position()));
        return IntStream.rangeClosed(1, search.steps())
                .mapToObj(step -> narrator.narrate(search.at(step)))
                .toList()
                .toString();
    }
}
