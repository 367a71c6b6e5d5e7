package org.plyscope.app.edit.tree;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.plyscope.app.edit.Draft;
import org.plyscope.app.edit.Edits;
import org.plyscope.app.link.Link;
import org.plyscope.app.model.Notice;
import org.plyscope.app.model.Worker;
import org.plyscope.catalog.Games;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.Leaves;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.input.ParsedPosition;
import org.plyscope.input.Question;
import org.plyscope.input.Warning;
import org.plyscope.teach.exercise.Codes;
import org.plyscope.text.InputException;
import org.plyscope.text.NodePath;

/** A tree's text, as it is typed. It is read in the background. */
public final class TreeDraft extends Draft<String> {

    private static final int NODES_IN_A_BOX = 10_000;

    private final Edits edits;
    private final Worker worker;
    private final boolean opensAnything;
    private int faultAt = -1;

    /** The answers so far, which hold while she goes on typing. */
    private Options answered;

    private List<Notice.Offer> offers = List.of();

    public TreeDraft(Edits edits) {
        this(edits, false);
    }

    /** @param opensAnything whether it takes boards and whole files too, for a shell that has no other editor */
    public TreeDraft(Edits edits, boolean opensAnything) {
        super(edits.bench(), textOf(edits.bench().lesson()));
        this.edits = edits;
        this.opensAnything = opensAnything;
        this.answered = Options.NONE.set(
                Key.BRANCHING, bench.lesson().given().get(Key.BRANCHING).orElse(null));
        this.worker = new Worker(bench.threads());
    }

    /** The text as typed, or else written afresh; nothing for a huge tree that has none. */
    static String textOf(Lesson lesson) {
        return (lesson.text().isEmpty() || leavesOutTheLayers(lesson))
                        && lesson.position() instanceof TreePosition tree
                        && tree.node().size() <= NODES_IN_A_BOX
                ? LessonWriter.position(tree)
                : lesson.text();
    }

    /** The box shows no key lines, so the kinds that came from one must be written into the tree. */
    private static boolean leavesOutTheLayers(Lesson lesson) {
        try {
            return lesson.given().has(Key.LAYERS)
                    && !Games.TREE.isSame(LessonReader.position(lesson.text(), lesson.position()), lesson.position());
        } catch (InputException needsTheKeyLines) {
            return true;
        }
    }

    /** How to type such a tree. One with counts or pictures cannot be changed on the canvas. */
    public String hint() {
        if (Leaves.haveCounts(like())) {
            return "Each node has its wins and playouts, and a parent has its own first: (A=3/5 B=1/2 C=1/3).";
        }
        boolean hasPictures =
                Leaves.treeOf(like()).filter(TreeNode::hasPictures).isPresent();
        return "Scores in brackets, or with names: (A (B 3 12) (C 2 4))."
                + (hasPictures
                        ? ""
                        : opensAnything
                                ? " Click or tap a node to change it."
                                : " On the canvas, right-click a node to change it.");
    }

    public boolean fitsInBox() {
        return value().length() <= Draft.BOX_SIZE && (isAhead() || !value().isEmpty());
    }

    /** The offset in the text that the problem is about, if it has a place. */
    public OptionalInt fault() {
        return problem().isEmpty() || faultAt < 0 ? OptionalInt.empty() : OptionalInt.of(faultAt);
    }

    /** The answers to the question that the text raises, if it raises one. */
    public List<Notice.Offer> offers() {
        return problem().isEmpty() ? List.of() : offers;
    }

    /** Reads the text at once, when it must be known now whether it would be lost. */
    public void settle() {
        if (isAhead() && problem().isEmpty() && fitsInBox()) {
            worker.cancel();
            read(value(), like(), answered).run();
        }
    }

    @Override
    protected Optional<String> partOf(Lesson lesson) {
        return lesson.position() instanceof TreePosition
                ? Optional.of(textOf(lesson))
                : opensAnything ? Optional.of(lesson.text()) : Optional.empty();
    }

    @Override
    protected void send(String text) {
        Position like = like();
        Options soFar = answered;
        worker.start("Reading", budget -> read(text, like, soFar), Runnable::run, reason -> refuseAt(text, -1, reason));
    }

    private Position like() {
        return bench.lesson().position() instanceof TreePosition tree
                ? tree
                : new TreePosition(TreeNode.leaf(null, 0), Player.MAX);
    }

    /** Does the slow part, and returns what is left to do in the foreground. */
    private Runnable read(String text, Position like, Options soFar) {
        if (text.isBlank()) {
            return () -> refuseAt(text, -1, "Type a tree, such as [[3, 12], [2, 4]].");
        }
        try {
            Optional<Lesson> whole = opensAnything ? asAWhole(text, soFar) : Optional.empty();
            if (whole.isPresent()) {
                return () -> open(text, whole.get());
            }
            ParsedPosition parsed = LessonReader.parsed(text, like, soFar);
            String warnings = parsed.warnings().stream().map(Warning::sentence).collect(Collectors.joining(" "));
            return parsed.position() instanceof TreePosition tree
                    ? () -> take(text, tree, warnings)
                    : () -> refuseAt(text, -1, "This is a board, not a tree. To open it, paste it on the main window.");
        } catch (Question question) {
            return () -> ask(text, question);
        } catch (InputException e) {
            boolean isMarked = e.line() > 0 && text.length() <= Draft.BOX_SIZE;
            // The message may start with a word of the user's, which must keep its case.
            String reason = "Not read: " + (isMarked ? e.getMessage() : e.withSpot());
            return () -> refuseAt(text, isMarked ? offsetOf(e, text) : -1, reason);
        }
    }

    /** Returns the lesson of a text that is more than a tree: a board, a name, a code, or a file with key lines. */
    private static Optional<Lesson> asAWhole(String text, Options soFar) {
        Supplier<Lesson> reader = () -> Link.toPasted(text).lesson(new Question.Answer("", "", soFar, null));
        boolean hasKeyLines = text.lastIndexOf(':', LessonReader.source(text).start() - 1) >= 0;
        return hasKeyLines || Codes.isOne(text) || Examples.names().contains(text.strip())
                ? Optional.of(reader.get())
                : InputException.unlessRefused(reader).filter(lesson -> !(lesson.position() instanceof TreePosition));
    }

    private void open(String text, Lesson whole) {
        if (isAhead() && text.equals(value())) {
            accept(whole);
            bench.edit(whole);
        }
    }

    private void take(String text, TreePosition tree, String warnings) {
        if (!isAhead() || !text.equals(value())) {
            return;
        }
        if (text.equals(textOf(bench.lesson()))) {
            revert();
            return;
        }
        accept(bench.lesson().withPosition(tree, text));
        edits.apply(tree, text, warnings, NodePath.ROOT, reason -> refuseAt(text, -1, reason));
    }

    /** The editor holds a tree, so an answer that makes it another game is not offered. */
    private void ask(String text, Question question) {
        if (text.equals(value())) {
            faultAt = -1;
            List<Question.Answer> answers = question.answers().stream()
                    .filter(answer -> opensAnything || !answer.options().has(Key.GAME))
                    .toList();
            offers = Notice.asking(new Question(question.asked(), answers), answer -> {
                        answered = answered.and(answer.options());
                        change(answer.textFor(text));
                    })
                    .offers();
            refuse(text, question.asked());
        }
    }

    private void refuseAt(String text, int offset, String reason) {
        if (text.equals(value())) {
            faultAt = offset;
            offers = List.of();
            refuse(text, reason);
        }
    }

    private static int offsetOf(InputException fault, String text) {
        int start = 0;
        for (int line = 1; line < fault.line(); line++) {
            start = text.indexOf('\n', start) + 1;
        }
        return text.offsetByCodePoints(start, Math.min(fault.column() - 1, text.codePointCount(start, text.length())));
    }
}
