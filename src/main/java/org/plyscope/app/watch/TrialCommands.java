package org.plyscope.app.watch;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.plyscope.app.model.Command;
import org.plyscope.app.model.Workbench;
import org.plyscope.catalog.lesson.Leaves;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.Searches;
import org.plyscope.game.Position;
import org.plyscope.game.TreeNode;
import org.plyscope.input.tree.TreeWalks;
import org.plyscope.teach.whatif.Trial;
import org.plyscope.teach.whatif.WhatIf;
import org.plyscope.text.Letters;
import org.plyscope.text.NodePath;
import org.plyscope.tree.View;
import org.plyscope.view.draw.model.Node;

/** The commands of "What if?". */
public final class TrialCommands {
    public final Command keep;
    public final Command done;

    private final Workbench bench;
    private final List<Command> all;

    /** Whether the search can do without a value, as last found out for this trial's cases. */
    private @Nullable WhatIf known;

    private boolean canEnd;

    TrialCommands(Workbench bench, NodeActions actions) {
        this.bench = bench;
        keep = during("Keep the value", actions::keep)
                .shownWhen(
                        () -> bench.trial().isPresent() && !bench.presentation().isGuided())
                .keys("K")
                .tip("Write this value into the tree (K)");
        done = new Command("Done with “What if?”", bench::endTrial)
                .when(this::canEnd)
                .shownWhen(this::canEnd)
                .labelled(() -> "Done")
                .keys("ESCAPE")
                .tip("Go back to the tree as it was (Esc)");
        all = List.of(
                new Command("What if this leaf were different?", () -> bench.tryLeaf(likeliestLeaf()))
                        .when(() -> isPossible(bench) && bench.trial().isEmpty())
                        .keys("W"),
                during("A higher value", trial -> bench.tryValue(trial.scale().next(trial.value(), 1)))
                        .keys("shift UP"),
                during("A lower value", trial -> bench.tryValue(trial.scale().next(trial.value(), -1)))
                        .keys("shift DOWN"),
                keep,
                done);
    }

    /** Only a typed tree has them, and only a trial has more than the first. */
    List<Command> offered() {
        return bench.trial().isPresent() ? all : isPossible(bench) ? all.subList(0, 1) : List.of();
    }

    /** The question that a cutoff raises, about the first leaf that it prunes. */
    List<Command> atACutoff() {
        if (!isPossible(bench) || !bench.playhead().main().isAtCutoff()) {
            return List.of();
        }
        TreeNode tree = Leaves.of(bench.lesson().position()).tree();
        return tree.hasPictures()
                ? List.of()
                : List.of(new Command(
                        "What if leaf " + Letters.of(tree, likeliestLeaf()) + " were different?", all.get(0)::run));
    }

    /** For a node's menu. */
    static List<Command> forNode(Workbench bench, Node node) {
        Position position = node.position();
        if (position == null || !position.isOver() || !isPossible(bench)) {
            return List.of();
        }
        return List.of(
                new Command("What if this leaf were different?", () -> bench.tryLeaf(leafAt(bench, node.path()))));
    }

    private static boolean isPossible(Workbench bench) {
        Lesson lesson = bench.lesson();
        return bench.isUpToDate()
                && lesson.isDepthFirst()
                && !bench.playhead().replay().isOfTrace()
                && WhatIf.obstacle(lesson.position(), lesson.search()).isEmpty()
                && Trial.isSmallEnough(lesson.position());
    }

    private static TreeNode leafAt(Workbench bench, NodePath path) {
        return Leaves.of(path.from(bench.lesson().position())).tree();
    }

    /** The current leaf; else an unknown; else the first leaf that the current node prunes, or has. */
    private TreeNode likeliestLeaf() {
        View view = bench.playhead()
                .replay()
                .searches()
                .get(bench.playhead().replay().mainLane())
                .at(bench.playhead().main().step());
        int visit = view.step().visit();
        TreeNode node = leafAt(bench, NodePath.to(view.tree(), visit));
        List<TreeNode> unknowns = Leaves.of(bench.lesson().position()).unknowns();
        if (!node.isLeaf() && !unknowns.isEmpty()) {
            return unknowns.get(0);
        }
        if (view.hasSkipped(visit) && view.tree().hasCutoff(visit)) {
            node = node.children().get(view.tree().skippedMoves(visit)[0]);
        }
        return TreeWalks.firstLeaf(node);
    }

    private boolean canEnd() {
        WhatIf open = bench.trial().map(Trial::whatIf).orElse(null);
        if (open != null && !open.equals(known) && bench.isUpToDate()) {
            known = open;
            canEnd = Searches.unknownRead(open.root(), bench.lesson().search()).isEmpty();
        }
        return open != null && canEnd;
    }

    private Command during(String name, Consumer<Trial> action) {
        return new Command(name, () -> bench.trial().ifPresent(action))
                .when(() -> bench.trial().isPresent() && bench.isUpToDate());
    }
}
