package org.plyscope.app.practice;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plyscope.app.model.Signal;
import org.plyscope.app.model.Threads;
import org.plyscope.app.model.Worker;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.search.Trait;
import org.plyscope.teach.practice.AnswerSheet;
import org.plyscope.teach.practice.AnswerSheet.Field;
import org.plyscope.teach.practice.Exam;
import org.plyscope.teach.practice.Style;
import org.plyscope.teach.practice.WrongAnswer;
import org.plyscope.text.NodePath;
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

    private static final int MOST_NAMED = 6;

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

    @Override
    public List<Field> fields() {
        return lesson.search().algorithm().has(Trait.WINDOW)
                ? List.of(Field.VALUE, Field.ALPHA, Field.BETA)
                : List.of(Field.VALUE);
    }

    @Override
    public boolean takesText() {
        return takesText(cursor.node());
    }

    @Override
    public Field field() {
        return cursor.field();
    }

    @Override
    public void select(Field field) {
        cursor.moveTo(cursor.node(), field);
    }

    /** Moves on to the next node that takes a value. */
    @Override
    public void enter() {
        cursor.advance(1, this::takesText);
    }

    @Override
    public Optional<List<String>> parentsWindow() {
        Node parent = cursor.node().parent();
        return Optional.ofNullable(parent)
                .map(node -> List.of(sheet.text(node.path(), Field.ALPHA), sheet.text(node.path(), Field.BETA)))
                .filter(ends -> takesText() && ends.stream().noneMatch(String::isBlank));
    }

    @Override
    public void copyParentsWindow() {
        NodePath path = cursor.node().path();
        parentsWindow()
                .ifPresent(ends ->
                        change(sheet.with(path, Field.ALPHA, ends.get(0)).with(path, Field.BETA, ends.get(1)), null));
    }

    @Override
    public String progress() {
        long inner = cursor.nodes().stream().filter(drawn::goesOn).count();
        return inner - blank(Field.VALUE).size() + " of " + Words.nodes(inner) + " done";
    }

    /** What the sheet asks for, in full. */
    public String instructions() {
        return exam.instructions();
    }

    /** Says what is still blank, cannot be read or is hidden. It looks at her sheet alone, and so gives nothing away. */
    public List<String> gaps() {
        List<String> gaps = new ArrayList<>();
        for (Field field : fields()) {
            List<String> names = blank(field).stream()
                    .map(node -> ScreenReaderText.name(drawn, node))
                    .toList();
            if (!names.isEmpty()) {
                gaps.add((field == Field.VALUE ? "The value" : field == Field.ALPHA ? "α" : "β") + " is blank at "
                        + listed(names) + ".");
            }
            cursor.nodes().stream()
                    .filter(this::takesText)
                    .forEach(node -> sheet.flaw(node.path(), field)
                            .ifPresent(flaw -> gaps.add("At " + ScreenReaderText.name(drawn, node)
                                    + ", this cannot be read: " + flaw + ".")));
        }
        List<String> hidden = cursor.nodes().stream()
                .filter(node -> sheet.isCutOff(node.path())
                        && !sheet.text(node.path(), Field.VALUE).isBlank())
                .map(node -> ScreenReaderText.name(drawn, node))
                .toList();
        if (!hidden.isEmpty()) {
            gaps.add("You wrote a value at " + listed(hidden)
                    + ", but crossed out a branch above. If that was a slip, restore the branch.");
        }
        return gaps;
    }

    private static String listed(List<String> names) {
        return names.size() > MOST_NAMED ? Words.nodes(names.size()) : Words.all(names);
    }

    private List<Node> blank(Field field) {
        return cursor.nodes().stream()
                .filter(node ->
                        takesText(node) && sheet.text(node.path(), field).isBlank())
                .toList();
    }

    /** A field of the node at the cursor. */
    @Override
    public String text(Field field) {
        return takesText(cursor.node()) ? sheet.text(cursor.node().path(), field) : "";
    }

    @Override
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
        return cursor.advance(direction, this::isInReach);
    }

    public boolean canTab(int direction) {
        return cursor.next(direction, this::isInReach).isPresent();
    }

    private boolean isInReach(Node node) {
        return node.parent() == null || canCross(node);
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
                "Give each node its value, and cross out the branches that are pruned.",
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
        AttemptView.Flag flag = switch (fault.part()) {
            case BRANCH -> new AttemptView.Flag(node, "first mistake", Ink.PRUNED, true);
            case ALPHA -> new AttemptView.Flag(node, "first mistake: α", Ink.PRUNED);
            case BETA -> new AttemptView.Flag(node, "first mistake: β", Ink.PRUNED);
            case VALUE -> new AttemptView.Flag(node, "first mistake: the value", Ink.PRUNED);
        };
        Optional<BoundSource> source = flag.isOnBranch() && !submitted.isCrossed(fault.path())
                ? BoundSource.at(exam.tree().at(fault.step()))
                : Optional.empty();
        Message message = Message.of("Not yet", fault.feedback());
        marking = new Marking(
                submitted,
                source.map(set -> set.told(message)).orElse(message),
                Stream.concat(Stream.of(flag), source.map(set -> set.flag(cursor.at(set.path()))).stream())
                        .toList(),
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
