package org.plyscope.app.edit;

import java.util.Arrays;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.plyscope.app.model.Notice;
import org.plyscope.app.model.Playhead;
import org.plyscope.app.model.Workbench;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.game.Position;
import org.plyscope.search.SearchPlan;
import org.plyscope.text.NodePath;
import org.plyscope.tree.SearchTree;
import org.plyscope.view.replay.SearchLane;

/** Hands edited positions to the workbench, keeping all of the lesson that still applies and telling what does not. */
public final class Edits {
    /** An edit whose search is running. */
    private record Pending(Position position, String remark, Consumer<Playhead> arrival, Consumer<String> refused) {}

    private final Workbench bench;
    private @Nullable Pending pending;

    public Edits(Workbench bench) {
        this.bench = bench;
        bench.changed().listen(this::checkPending);
    }

    public Workbench bench() {
        return bench;
    }

    /**
     * Searches an edited position. Whoever was looking at the result sees the new result.
     *
     * @param remark what the user should know of the edit, if anything
     * @param place the moves to the node to show otherwise; without any, the search starts over
     * @param refused is told why, if the search fails
     */
    public void apply(Position position, String text, String remark, NodePath place, Consumer<String> refused) {
        Playhead before = bench.playhead();
        before.setPlaying(false);
        Lesson edited = bench.lesson().withPosition(position, text);
        Lesson fitted = withDepths(edited, depth -> position.hasEstimates(depth) ? depth : SearchPlan.NO_DEPTH);
        String dropped = fitted.equals(edited)
                ? ""
                : " The search now goes to the end, since a node at its horizon has no estimate.";
        Lesson followed = fitted.fitted();
        if (!followed.equals(fitted)) {
            dropped += followed.searchTitle().equals(fitted.searchTitle())
                    ? " The second search cannot follow this tree, and was closed."
                    : " " + fitted.searchTitle() + " cannot follow this tree, so the search is now "
                            + followed.searchTitle() + ".";
        }
        Consumer<Playhead> arrival =
                before.moment() == before.length() ? after -> after.goTo(after.length()) : after -> goTo(after, place);
        pending = new Pending(position, (remark + dropped).strip(), arrival, refused);
        bench.edit(followed);
    }

    /** Changes the depth of each of a lesson's searches that has one. */
    static Lesson withDepths(Lesson lesson, IntUnaryOperator change) {
        UnaryOperator<SearchPlan> changed =
                plan -> plan.hasDepth() ? plan.withDepth(change.applyAsInt(plan.depth())) : plan;
        SearchPlan with = lesson.with();
        return lesson.withMain(lesson.main().withOptionsOf(changed.apply(lesson.search())))
                .comparedWith(with == null ? null : changed.apply(with));
    }

    private void checkPending() {
        Pending edit = pending;
        if (edit == null) {
            return;
        }
        boolean isOpen = bench.lesson().position().equals(edit.position);
        if (!bench.isUpToDate()) {
            pending = isOpen ? edit : null;
            return;
        }
        pending = null;
        String notice = bench.notice().map(Notice::text).orElse("");
        if (!isOpen) {
            edit.refused.accept(notice.isEmpty() ? "The search was cancelled." : notice);
            return;
        }
        edit.arrival.accept(bench.playhead());
        if (!edit.remark.isEmpty()) {
            bench.tell(Notice.info((edit.remark + " " + notice).strip()));
        }
    }

    /** Goes to the step that enters a node, or the nearest node above it that the search enters. */
    private static void goTo(Playhead playhead, NodePath path) {
        if (path.isRoot() || !(playhead.main() instanceof SearchLane lane)) {
            return;
        }
        SearchTree tree = lane.view().tree();
        int visit = tree.root();
        for (int move : path.moves()) {
            OptionalInt child = Arrays.stream(tree.children(visit))
                    .filter(candidate -> tree.move(candidate) == move)
                    .findFirst();
            if (child.isEmpty()) {
                break;
            }
            visit = child.getAsInt();
        }
        playhead.goToStep(playhead.replay().mainLane(), tree.enterStep(visit));
    }
}
