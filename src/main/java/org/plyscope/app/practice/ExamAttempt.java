package org.plyscope.app.practice;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.plyscope.app.model.Signal;
import org.plyscope.app.model.Threads;
import org.plyscope.app.model.Worker;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.teach.practice.AnswerSheet;
import org.plyscope.teach.practice.AnswerSheet.Field;
import org.plyscope.teach.practice.Exam;
import org.plyscope.teach.practice.Style;
import org.plyscope.teach.practice.WrongAnswer;
import org.plyscope.text.Words;
import org.plyscope.tree.Timeline;
import org.plyscope.view.draw.layout.WholeLayout;
import org.plyscope.view.draw.model.DrawnGraph;
import org.plyscope.view.draw.model.LookSource;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.replay.Replay;

/** Practice as in an exam: the student writes on the whole tree, submits, mends, and submits again. */
public final class ExamAttempt implements Attempt {
    /** What came of a submission: the message, and a flag on the node that it is about. */
    private record Marking(AnswerSheet sheet, Message message, List<AttemptView.Flag> flags, OptionalInt step) {}

    private final Lesson lesson;
    private final Exam exam;
    private final DrawnGraph drawn;
    private final ExamCursor cursor;
    private final Worker marker;
    private final Signal changed;
    private final Deque<AnswerSheet> past = new ArrayDeque<>();
    private final Deque<AnswerSheet> future = new ArrayDeque<>();
    private AnswerSheet sheet = AnswerSheet.BLANK;

    /** The field that was changed last. More typing in it is part of the same change. */
    private AnswerSheet.@Nullable Place typingIn;

    private @Nullable Marking marking;

    /** Throws an InputException if the lesson's search cannot be done by hand. */
    ExamAttempt(Lesson lesson, Threads threads, Signal changed) {
        this.lesson = lesson;
        this.exam = new Exam(lesson);
        this.drawn = Replay.of(Timeline.of(exam.wholeTree()), lesson.look())
                .lane(0, 0)
                .drawn();
        this.cursor = new ExamCursor(drawn, changed);
        this.marker = new Worker(threads);
        this.changed = changed;
    }

    @Override
    public Lesson lesson() {
        return lesson;
    }

    public ExamCursor cursor() {
        return cursor;
    }

    @Override
    public Style style() {
        return Style.EXAM;
    }

    @Override
    public AnswerSheet sheet() {
        return sheet;
    }

    /** Starts from what was written on the same tree, under other conventions or before a save. */
    void copy(AnswerSheet earlier) {
        sheet = earlier;
    }

    public String nodeName() {
        return ScreenReaderText.name(drawn, cursor.node());
    }

    boolean isLeaf(Node node) {
        return !drawn.goesOn(node);
    }

    /** Leaves have their scores printed, and nothing is returned from a branch that is crossed out. */
    public boolean takesText(Node node) {
        return !isLeaf(node) && !sheet.isCutOff(node.path());
    }

    /** A field of the node at the cursor. */
    public String text(Field field) {
        return takesText(cursor.node()) ? sheet.text(cursor.node().path(), field) : "";
    }

    public void write(Field field, String text) {
        if (takesText(cursor.node()) && !text.equals(text(field))) {
            change(
                    sheet.with(cursor.node().path(), field, text),
                    new AnswerSheet.Place(cursor.node().path(), field));
        }
    }

    public boolean isCrossed(Node node) {
        return sheet.isCrossed(node.path());
    }

    /** Any branch can be crossed out, unless it hangs from one that is. */
    public boolean canCross(Node node) {
        return node.parent() != null && !sheet.isCutOff(node.path().parent());
    }

    /** Crosses out the branch to the node at the cursor, or restores it. */
    public void toggleBranch() {
        if (canCross(cursor.node())) {
            change(sheet.toggled(cursor.node().path()), null);
        }
    }

    /** Moves on, or with −1 back, past all that hangs from a crossed branch. Returns false at either end. */
    public boolean tab(int direction) {
        return cursor.advance(direction, node -> node.parent() == null || canCross(node));
    }

    public void toNextValue() {
        cursor.advance(1, this::takesText);
    }

    /** Moves on to the first node that still lacks its value, if there is one. */
    void toFirstBlank() {
        if (!text(Field.VALUE).isEmpty()) {
            cursor.advance(
                    1,
                    node -> takesText(node)
                            && sheet.text(node.path(), Field.VALUE).isEmpty());
        }
    }

    void clear() {
        marking = null;
        change(AnswerSheet.BLANK, null);
    }

    public void undo() {
        travel(past, future);
    }

    public void redo() {
        travel(future, past);
    }

    public void submit() {
        for (Node node : cursor.nodes()) {
            for (Field field : Field.values()) {
                Optional<String> flaw = takesText(node) ? sheet.flaw(node.path(), field) : Optional.empty();
                if (flaw.isPresent()) {
                    Message message = new Message(
                            Message.Tone.WRONG,
                            "This cannot be read: " + flaw.get() + ".",
                            "Mend it, and submit again.");
                    marking = new Marking(sheet, message, flag(node, "cannot be read"), OptionalInt.empty());
                    cursor.moveTo(node, field);
                    return;
                }
            }
        }
        AnswerSheet submitted = sheet;

        marker.start("Marking", budget -> exam.mark(submitted), fault -> take(submitted, fault), why -> {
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
        if (marking != null && marking.sheet.equals(sheet)) {
            return marking.message;
        }
        // The explanation stays while she mends her mistake.
        if (marking != null && !marking.flags.isEmpty() && marking.step.isPresent()) {
            return new Message(
                    Message.Tone.PLAIN, "Submit again when you are ready.", "Last time: " + marking.message.detail());
        }
        return new Message(
                Message.Tone.PLAIN,
                "Type each node's value, click the branches that are pruned, and submit.",
                exam.instructions());
    }

    @Override
    public AttemptView picture() {
        LookSource looks = new ExamLooks(drawn, lesson.search().algorithm(), sheet);
        return new AttemptView(
                new WholeLayout(drawn, looks, cursor.node().fromRoot(), looks.hasWindows()),
                looks,
                cursor.node(),
                marking != null && marking.sheet.equals(sheet) ? marking.flags : List.of(),
                this::isCrossed,
                "Selected: " + ScreenReaderText.node(drawn, cursor.node(), looks) + ".");
    }

    private void take(AnswerSheet submitted, Optional<WrongAnswer> found) {
        if (found.isEmpty()) {
            long blank = exam.blankBounds(submitted);
            Message praise = blank == 0
                    ? new Message(
                            Message.Tone.RIGHT,
                            "All right: your sheet is just what this search does.",
                            "Try another exercise, a harder one, or other conventions.")
                    : new Message(
                            Message.Tone.RIGHT,
                            "All that you wrote is right, but " + Words.count(blank, "α or β is", "α and β are")
                                    + " blank.",
                            "That costs no marks, unless your lecturer has asked for α and β.");
            marking = new Marking(submitted, praise, List.of(), OptionalInt.of(0));
            changed.fire();
            return;
        }
        WrongAnswer fault = found.get();
        Node node = cursor.at(fault.path());
        String where = switch (fault.part()) {
            case BRANCH -> "this branch";
            case ALPHA -> "α";
            case BETA -> "β";
            case VALUE -> "the value";
        };
        marking = new Marking(
                submitted,
                Message.of("Not yet", fault.feedback()),
                flag(node, "first mistake: " + where),
                OptionalInt.of(fault.step()));
        Field field = switch (fault.part()) {
            case BRANCH, VALUE -> Field.VALUE;
            case ALPHA -> Field.ALPHA;
            case BETA -> Field.BETA;
        };
        cursor.moveTo(node, field);
    }

    private static List<AttemptView.Flag> flag(Node node, String text) {
        return List.of(new AttemptView.Flag(node, text, Ink.PRUNED));
    }

    private void change(AnswerSheet next, AnswerSheet.@Nullable Place place) {
        if (place == null || !place.equals(typingIn)) {
            past.push(sheet);
        }
        future.clear();
        typingIn = place;
        sheet = next;
        changed.fire();
    }

    private void travel(Deque<AnswerSheet> from, Deque<AnswerSheet> to) {
        if (!from.isEmpty()) {
            to.push(sheet);
            sheet = from.pop();
            typingIn = null;
            changed.fire();
        }
    }
}
