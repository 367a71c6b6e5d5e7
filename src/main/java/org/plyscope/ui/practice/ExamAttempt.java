package org.plyscope.ui.practice;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.plyscope.coach.AnswerSheet;
import org.plyscope.coach.AnswerSheet.Field;
import org.plyscope.coach.Exam;
import org.plyscope.coach.Fault;
import org.plyscope.draw.Ink;
import org.plyscope.draw.Looks;
import org.plyscope.draw.Node;
import org.plyscope.draw.Outline;
import org.plyscope.draw.WholeLayout;
import org.plyscope.explain.GameTrees;
import org.plyscope.notation.Lesson;
import org.plyscope.ui.model.Signal;
import org.plyscope.ui.model.Threads;
import org.plyscope.ui.model.Worker;

/** Practice as in an exam: the student writes on the whole tree, submits, mends, and submits again. */
final class ExamAttempt implements Attempt {
    /** What came of a submission: the message, and a flag on the node that it is about. */
    private record Marking(Writing writing, Message message, List<Picture.Flag> flags, OptionalInt step) {}

    private final Lesson lesson;
    private final Exam exam;
    private final Outline outline;
    private final ExamCursor cursor;
    private final Worker marker;
    private final Signal changed;
    private final Deque<Writing> past = new ArrayDeque<>();
    private final Deque<Writing> future = new ArrayDeque<>();
    private Writing writing = Writing.BLANK;

    /** The field that was changed last. More typing in it is part of the same change. */
    private Writing.@Nullable Place typingIn;

    private @Nullable Marking marking;

    /** Throws an IllegalArgumentException if the lesson's search cannot be done by hand. */
    ExamAttempt(Lesson lesson, Threads threads, Signal changed) {
        this.lesson = lesson;
        this.exam = new Exam(lesson);
        this.outline = new Outline(List.of(exam.wholeTree()), 0, new GameTrees(lesson.position()));
        this.cursor = new ExamCursor(outline, changed);
        this.marker = new Worker(threads);
        this.changed = changed;
    }

    @Override
    public Lesson lesson() {
        return lesson;
    }

    ExamCursor cursor() {
        return cursor;
    }

    /** Starts from what was written on the same tree under other conventions. */
    void copy(ExamAttempt earlier) {
        writing = earlier.writing;
    }

    String nodeName() {
        return Spoken.name(outline, cursor.node());
    }

    /** Leaves have their scores printed, and nothing is returned from a branch that is crossed out. */
    boolean takesText(Node node) {
        return outline.goesOn(node) && !writing.isCutOff(node);
    }

    /** A field of the node at the cursor. */
    String text(Field field) {
        return takesText(cursor.node()) ? writing.text(cursor.node(), field) : "";
    }

    void write(Field field, String text) {
        if (takesText(cursor.node()) && !text.equals(text(field))) {
            change(
                    writing.with(cursor.node(), field, text),
                    new Writing.Place(cursor.node().moves(), field));
        }
    }

    boolean isCrossed(Node node) {
        return writing.isCrossed(node);
    }

    /** Any branch can be crossed out, unless it hangs from one that is. */
    boolean canCross(Node node) {
        return node.parent() != null && !writing.isCutOff(node.parent());
    }

    /** Crosses out the branch to the node at the cursor, or restores it. */
    void toggleBranch() {
        if (canCross(cursor.node())) {
            change(writing.toggled(cursor.node()), null);
        }
    }

    /** Moves on, or with −1 back, past all that hangs from a crossed branch. Returns false at either end. */
    boolean tab(int direction) {
        return cursor.advance(direction, node -> !writing.isCutOff(node.parent()));
    }

    void toNextValue() {
        cursor.advance(1, this::takesText);
    }

    void clear() {
        marking = null;
        change(Writing.BLANK, null);
    }

    void undo() {
        travel(past, future);
    }

    void redo() {
        travel(future, past);
    }

    void submit() {
        for (Node node : cursor.nodes()) {
            for (Field field : Field.values()) {
                Optional<String> flaw = takesText(node) ? writing.flaw(node, field) : Optional.empty();
                if (flaw.isPresent()) {
                    Message message = new Message(
                            Message.Tone.WRONG,
                            "This cannot be read: " + flaw.get() + ".",
                            "Mend it, and submit again.");
                    marking = new Marking(writing, message, flag(node, "cannot be read"), OptionalInt.empty());
                    cursor.moveTo(node, field);
                    return;
                }
            }
        }
        Writing submitted = writing;
        AnswerSheet sheet = submitted.sheet(cursor.nodes());
        marker.start("Marking", budget -> exam.mark(sheet), fault -> take(submitted, fault), why -> {
            marking = new Marking(submitted, new Message(Message.Tone.WRONG, why, ""), List.of(), OptionalInt.empty());
            changed.fire();
        });
    }

    @Override
    public OptionalInt stepToReplay() {
        return marking == null ? OptionalInt.empty() : marking.step;
    }

    @Override
    public Message message() {
        if (marking != null && marking.writing.equals(writing)) {
            return marking.message;
        }
        // The explanation stays while she mends her mistake.
        if (marking != null && !marking.flags.isEmpty() && marking.step.isPresent()) {
            return new Message(
                    Message.Tone.PLAIN, "Submit again when you are ready.", "Last time: " + marking.message.headline());
        }
        return new Message(
                Message.Tone.PLAIN,
                "Type each node's value, click the branches that are pruned, and submit.",
                exam.instructions());
    }

    @Override
    public Picture picture() {
        Looks looks = new ExamLooks(exam.wholeTree(), lesson.search().algorithm(), writing);
        return new Picture(
                new WholeLayout(outline, Picture.pathTo(cursor.node()), looks.hasWindows()),
                looks,
                cursor.node(),
                marking != null && marking.writing.equals(writing) ? marking.flags : List.of(),
                writing::isCrossed,
                "Selected: " + Spoken.node(outline, cursor.node(), looks) + ".");
    }

    private void take(Writing submitted, Optional<Fault> found) {
        if (found.isEmpty()) {
            Message praise = new Message(
                    Message.Tone.RIGHT,
                    "All right: your sheet is just what this search does.",
                    "Try another exercise, a harder one, or other conventions.");
            marking = new Marking(submitted, praise, List.of(), OptionalInt.of(0));
            changed.fire();
            return;
        }
        Fault fault = found.get();
        Node node = cursor.at(fault.path());
        String where = switch (fault.part()) {
            case BRANCH -> "this branch";
            case ALPHA -> "α";
            case BETA -> "β";
            case VALUE -> "the value";
        };
        marking = new Marking(
                submitted,
                Message.of("Not yet. ", fault.feedback()),
                flag(node, "first mistake: " + where),
                OptionalInt.of(fault.step()));
        Field field = switch (fault.part()) {
            case BRANCH, VALUE -> Field.VALUE;
            case ALPHA -> Field.ALPHA;
            case BETA -> Field.BETA;
        };
        cursor.moveTo(node, field);
    }

    private static List<Picture.Flag> flag(Node node, String text) {
        return List.of(new Picture.Flag(node, text, Ink.PRUNED));
    }

    private void change(Writing next, Writing.@Nullable Place place) {
        if (place == null || !place.equals(typingIn)) {
            past.push(writing);
        }
        future.clear();
        typingIn = place;
        writing = next;
        changed.fire();
    }

    private void travel(Deque<Writing> from, Deque<Writing> to) {
        if (!from.isEmpty()) {
            to.push(writing);
            writing = from.pop();
            typingIn = null;
            changed.fire();
        }
    }
}
