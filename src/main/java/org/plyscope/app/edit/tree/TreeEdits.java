package org.plyscope.app.edit.tree;

import java.util.Optional;
import java.util.function.Function;
import org.plyscope.app.edit.Edits;
import org.plyscope.app.model.Notice;
import org.plyscope.app.model.Workbench;
import org.plyscope.app.model.Worker;
import org.plyscope.catalog.lesson.Leaves;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.game.TreePosition;
import org.plyscope.teach.whatif.Trial;
import org.plyscope.teach.whatif.WhatIf;
import org.plyscope.text.NodePath;

/** Makes a change to the open tree, and to its text, in the background. */
public final class TreeEdits {
    private record Result(TreeChange change, String text, String remark) {}

    private final Edits edits;
    private final Workbench bench;
    private final Worker worker;

    public TreeEdits(Edits edits) {
        this.edits = edits;
        this.bench = edits.bench();
        this.worker = new Worker(bench.threads());
    }

    /** Whether the canvas shows the open position, so that a node on it is a node of that position. */
    public boolean isUpToDate() {
        return !worker.isBusy()
                && bench.lessonShown().position().equals(bench.lesson().position());
    }

    /** Makes a change that alters the node at a path: its name, its value or its row of children. */
    public void make(NodePath path, Function<TreePosition, TreeChange> change) {
        Lesson lesson = bench.lesson();
        if (lesson.position() instanceof TreePosition before) {
            worker.start(
                    "Editing",
                    budget -> withText(change.apply(before), before, path, lesson.text()),
                    result -> {
                        if (bench.lesson().position().equals(before)) {
                            edits.apply(
                                    result.change.tree(), result.text, result.remark, result.change.place(), why -> {});
                        }
                    },
                    why -> bench.tell(Notice.problem(why)));
        }
    }

    /** Writes the value that is being tried into the tree. */
    public void keep(Trial trial) {
        WhatIf whatIf = trial.whatIf();
        if (bench.lesson().position().equals(whatIf.root())
                && whatIf.keeping(trial.value()) instanceof TreePosition kept) {
            make(Leaves.of(whatIf.root()).pathTo(whatIf.leaf()), open -> new TreeChange(kept, NodePath.ROOT, ""));
        }
    }

    private static Result withText(TreeChange change, TreePosition before, NodePath path, String typed) {
        if (typed.isEmpty()) {
            return new Result(change, "", change.remark());
        }
        Optional<String> patched = TreeTextPatch.patched(typed, before, path, change.tree());
        if (patched.isPresent()) {
            return new Result(change, patched.get(), change.remark());
        }
        String rewritten = typed.equals(LessonWriter.afresh(before, typed))
                ? ""
                : " The tree's text was written afresh in brackets, with its names and comments; Undo brings yours back.";
        return new Result(change, LessonWriter.afresh(change.tree(), typed), change.remark() + rewritten);
    }
}
