package org.plyscope.web.watch;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.plyscope.app.edit.DerivedLessons;
import org.plyscope.app.edit.Edits;
import org.plyscope.app.edit.tree.NodeCommands;
import org.plyscope.app.edit.tree.TreeChange;
import org.plyscope.app.edit.tree.TreeDraft;
import org.plyscope.app.model.Command;
import org.plyscope.app.model.Notice;
import org.plyscope.app.model.Workbench;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.web.kit.Controls;
import org.plyscope.web.kit.Dom;
import org.plyscope.web.kit.Exchange;
import org.plyscope.web.kit.Keys;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLTextAreaElement;

/** "Your own tree": a box for its text, with the question that the text raises, and a button for who starts. */
final class OwnTree {
    private static final int TYPING_MILLIS = 150;

    final Command toggle;

    private final Workbench bench;
    private final TreeDraft draft;
    private final HTMLElement box = Dom.byId("text");
    private boolean isOpen;
    private int typing;
    private List<Notice.Offer> offered = List.of();

    /** Her last position, which the button returns to from an example. */
    private @Nullable Lesson own;

    OwnTree(Edits edits, NodeCommands nodes) {
        bench = edits.bench();
        draft = new TreeDraft(edits, true);
        toggle = new Command("Your own tree", this::toggle).ticked(this::isOpen).tip("Type or paste a tree or a board");
        Controls controls = new Controls(bench.changed());
        controls.button(
                "starts",
                new Command("Who starts", nodes::swapPlayers)
                        .labelled(() -> bench.lesson().position().turn() + " starts")
                        .shownWhen(
                                () -> TreeChange.hasAFirstMover(bench.lesson().position()))
                        .tip("Let the other player start"));
        controls.button("openFile", Exchange.opening());
        controls.button("editorDone", new Command("Done", this::toggle).tip("Close the box; your tree stays (Esc)"));
        controls.follow(() -> {
            own = bench.document().isEdited() ? bench.lesson() : own;
            draft.follow();
        });
        draft.changed().listen(this::refresh);
        Dom.on(box, "input", () -> {
            draft.set(Dom.valueOf(box));
            Window.clearTimeout(typing);
            typing = Window.setTimeout(draft::submit, TYPING_MILLIS);
        });
        Dom.onKey(Dom.byId("editor"), key -> Keys.run(List.of(new Command("Done", this::toggle).keys("ESCAPE")), key));
    }

    boolean isOpen() {
        return isOpen;
    }

    private void toggle() {
        isOpen = !isOpen;
        boolean isExample = Examples.titled(bench.lesson().title()).isPresent()
                && !bench.document().isEdited();
        if (isOpen && isExample && own != null) {
            bench.edit(own);
        } else if (isOpen && isExample && !bench.lesson().game().isWrittenOut()) {
            bench.visit(DerivedLessons.fresh(DerivedLessons.firstTree(), bench.lesson()));
        }
        Dom.show(Dom.byId("editor"), isOpen);
        Dom.setFlag(Dom.body(), "data-editing", isOpen);
        bench.presentation().setLecture(false);
        refresh();
        if (isOpen) {
            Dom.enter(box);
        }
    }

    private void refresh() {
        Dom.setValue(box, draft.value());
        HTMLElement status = Dom.byId("status");
        Dom.setText(status, !draft.problem().isEmpty() ? draft.problem() : draft.hint());
        Dom.setFlag(
                status,
                "data-problem",
                !draft.problem().isEmpty() && draft.offers().isEmpty());
        box.setAttribute("aria-invalid", String.valueOf(draft.fault().isPresent()));
        List<Notice.Offer> offers =
                draft.fault().isPresent() ? List.of(placeOf(draft.fault().getAsInt())) : draft.offers();
        if (!offers.equals(offered)) {
            offered = offers;
            Controls.offer(Dom.byId("answers"), offers);
        }
    }

    private Notice.Offer placeOf(int fault) {
        return new Notice.Offer("Show the place", () -> {
            box.focus();
            ((HTMLTextAreaElement) box).setSelectionRange(fault, fault + 1);
        });
    }
}
