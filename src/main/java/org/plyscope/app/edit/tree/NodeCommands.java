package org.plyscope.app.edit.tree;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plyscope.app.edit.DerivedLessons;
import org.plyscope.app.model.Command;
import org.plyscope.app.model.Form;
import org.plyscope.app.model.Shell;
import org.plyscope.app.model.Workbench;
import org.plyscope.app.watch.NodeActions;
import org.plyscope.catalog.lesson.Leaves;
import org.plyscope.game.Features;
import org.plyscope.game.Position;
import org.plyscope.game.Scores;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.input.NodeKind;
import org.plyscope.input.tree.Probabilities;
import org.plyscope.teach.whatif.Trial;
import org.plyscope.text.NodePath;
import org.plyscope.text.Words;
import org.plyscope.view.draw.model.Node;

/** What can be done to a node: to the one that was clicked, or from the Edit menu to the current one. */
public final class NodeCommands implements NodeActions {
    private final Shell shell;
    private final Workbench bench;
    private final TreeEdits edits;

    public NodeCommands(Shell shell, TreeEdits edits) {
        this.shell = shell;
        this.bench = shell.bench();
        this.edits = edits;
    }

    /** The commands for the node after these moves, in groups. */
    public List<List<Command>> at(NodePath path) {
        boolean isReal = edits.isUpToDate() && path.isLegal() && !hasCounts();
        List<Command> explore = List.of(command(
                        "Search from here",
                        // Below the root of a tree of tuples it is not the first player's turn.
                        isReal && !path.isRoot() && !hasTuples(),
                        () -> bench.explore(DerivedLessons.after(path, bench.document())))
                .keys("menu DOWN"));
        // The forms know nothing of pictures, so such a tree is edited as text.
        if (!isReal
                || !(bench.lesson().position() instanceof TreePosition tree)
                || tree.node().hasPictures()) {
            return List.of(explore);
        }
        int index = path.isRoot() ? 0 : path.lastMove();
        int siblings = path.isRoot()
                ? 1
                : TreeChange.nodeAt(tree, path.parent()).children().size();
        boolean isLeaf = TreeChange.nodeAt(tree, path).isLeaf();
        return List.of(
                explore,
                List.of(
                        command(isLeaf ? "Retype the leaf…" : "Name or estimate…", true, () -> retype(tree, path))
                                .keys("F2"),
                        command("Kind and probabilities…", !isLeaf && !hasTuples(), () -> setKind(tree, path)),
                        command("Add a child…", true, () -> addChild(tree, path))
                                .keys("menu I"),
                        command(
                                        isLeaf ? "Remove the leaf" : "Remove the subtree",
                                        !path.isRoot(),
                                        () -> edits.make(path.parent(), open -> TreeChange.remove(open, path)))
                                .keys("menu DELETE", "menu BACK_SPACE"),
                        command("Move left", index > 0, () -> move(path, -1)).keys("menu LEFT"),
                        command("Move right", index + 1 < siblings, () -> move(path, 1))
                                .keys("menu RIGHT")),
                List.of(command("Swap MAX and MIN", !hasTuples(), this::swapPlayers)));
    }

    @Override
    public List<List<Command>> commandsFor(Node node) {
        return at(node.path());
    }

    @Override
    public void doubleClicked(Node node) {
        editableTree(node)
                .ifPresent(tree ->
                        command("Retype", true, () -> retype(tree, node.path())).run());
    }

    @Override
    public void keep(Trial trial) {
        if (shell.mayDropDraft()) {
            edits.keep(trial);
        }
    }

    /** A leaf's text, if it is one that can be changed. */
    public Optional<String> leafText(Node node) {
        return editableTree(node).map(tree -> TypedLeaf.text(TreeChange.nodeAt(tree, node.path())));
    }

    /** Changes a leaf at once. It throws an InputException if the text is no leaf. */
    public void setLeaf(NodePath path, String text) {
        if (bench.lesson().position() instanceof TreePosition tree && shell.mayDropDraft()) {
            TreeNode leaf = TypedLeaf.read(text, tree)
                    .withName(TreeChange.nodeAt(tree, path).name().orElse(null));
            makeChecked(path, TreeChange.retype(tree, path, leaf));
        }
    }

    public void swapPlayers() {
        if (shell.mayDropDraft()) {
            edits.make(NodePath.ROOT, TreeChange::swapPlayers);
        }
    }

    /** The open tree, if a node is a leaf of it that can be retyped. */
    private Optional<TreePosition> editableTree(Node node) {
        return node.position() instanceof TreePosition leaf
                        && leaf.isOver()
                        && edits.isUpToDate()
                        && bench.lesson().position() instanceof TreePosition tree
                        && !tree.node().hasPictures()
                        && !hasCounts()
                ? Optional.of(tree)
                : Optional.empty();
    }

    private Command command(String name, boolean isPossible, Runnable action) {
        return new Command(name, () -> {
                    // Asking may turn text that was still being typed into another tree.
                    if (shell.mayDropDraft() && edits.isUpToDate()) {
                        shell.showWatch();
                        action.run();
                    }
                })
                .when(() -> isPossible);
    }

    private void move(NodePath path, int by) {
        edits.make(path.parent(), tree -> TreeChange.move(tree, path, by));
    }

    private void retype(TreePosition tree, NodePath path) {
        TreeNode node = TreeChange.nodeAt(tree, path);
        Form form = new Form(node.isLeaf() ? "Retype the leaf" : "Name or estimate", "", "Change");
        Form.Field value = node.isLeaf()
                ? scoreField(form, node)
                : form.field("Estimate", "A guess at the value, for a search with a depth; may be empty", plain(node));
        Form.Field name = nameField(form, node.name().orElse(""));
        shell.fillIn(form, () -> {
            if (node.isLeaf()
                    && (hasTuples()
                            || value.text().strip().startsWith("?")
                            || node.unknown().isPresent())) {
                makeChecked(
                        path,
                        TreeChange.retype(
                                tree, path, TypedLeaf.read(value.text(), tree).withName(nameIn(name))));
                return;
            }
            OptionalDouble typed = !node.isLeaf() && value.text().isBlank()
                    ? OptionalDouble.empty()
                    : OptionalDouble.of(TypedLeaf.score(value.text()));
            if (!typed.equals(node.value()) || !node.name().equals(Optional.ofNullable(nameIn(name)))) {
                makeChecked(path, TreeChange.retype(tree, path, nameIn(name), typed));
            }
        });
    }

    private void setKind(TreePosition tree, NodePath path) {
        Position node = path.from(tree);
        Form form = new Form("Kind and probabilities", "", "Change");
        Function<NodeKind, String> label = each -> each == NodeKind.CHANCE ? "Chance" : each.name();
        Form.Field kind =
                form.choice("Kind", Stream.of(NodeKind.values()).map(label).toList(), label.apply(NodeKind.of(node)));
        Supplier<NodeKind> chosen = () -> NodeKind.valueOf(kind.text().toUpperCase(Locale.ROOT));
        Form.Field odds = form.field(
                "Probabilities",
                "One for each child, from the left, such as 1/2, 0.25, 25%",
                Arrays.stream(node.moves())
                        .mapToObj(move -> Words.probability(node, move))
                        .collect(Collectors.joining(", ")));
        odds.onlyIf(() -> chosen.get() == NodeKind.CHANCE);
        shell.fillIn(form, () -> {
            List<Double> typed = Probabilities.typed(odds.applies() ? odds.text() : "", node.moves().length);
            makeChecked(path, TreeChange.setKind(tree, path, chosen.get(), typed));
        });
    }

    /** Such a tree grows nodes that its text does not have, and a changed count must still add up. It is edited as text. */
    private boolean hasCounts() {
        return Leaves.haveCounts(bench.lesson().position());
    }

    private boolean hasTuples() {
        return Features.of(bench.lesson().position()).hasTuples();
    }

    private void addChild(TreePosition tree, NodePath path) {
        TreeNode node = TreeChange.nodeAt(tree, path);
        Form form = new Form("Add a child", "", "Add");
        Form.Field score = scoreField(form, node.isLeaf() ? node : TypedLeaf.zero(tree));
        Form.Field name = nameField(form, "");
        shell.fillIn(form, () -> {
            TreeNode child = TypedLeaf.read(score.text(), tree).withName(nameIn(name));
            makeChecked(
                    path,
                    TreeChange.addChild(
                            tree, path, child, bench.lesson().search().hasDepth()));
        });
    }

    /** Takes a change that was made while its form was open, where a clash of names could still be mended. */
    private void makeChecked(NodePath path, TreeChange change) {
        edits.make(path, open -> change);
    }

    private static Form.Field scoreField(Form form, TreeNode leaf) {
        return form.field(
                "Score",
                leaf.tuple().isEmpty()
                        ? "From MAX's side, such as 7, −2.5, 1/3, inf or −∞; or an unknown, such as ?x"
                        : "A utility for each player",
                TypedLeaf.text(leaf));
    }

    private static Form.Field nameField(Form form, String name) {
        return form.field("Name", "Shown beside the node; may be empty", name);
    }

    private static String plain(TreeNode node) {
        return node.value().isPresent() ? Scores.plain(node.value().getAsDouble()) : "";
    }

    private static @Nullable String nameIn(Form.Field field) {
        return field.text().isBlank() ? null : field.text().strip();
    }
}
