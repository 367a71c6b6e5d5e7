package org.plyscope.desktop.edit.tree;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import javax.swing.JTextField;
import org.jspecify.annotations.Nullable;
import org.plyscope.app.edit.DerivedLessons;
import org.plyscope.app.edit.tree.TreeChange;
import org.plyscope.app.edit.tree.TreeEdits;
import org.plyscope.app.edit.tree.TypedLeaf;
import org.plyscope.app.model.Command;
import org.plyscope.app.model.Workbench;
import org.plyscope.catalog.lesson.Leaves;
import org.plyscope.desktop.kit.Choice;
import org.plyscope.desktop.kit.DesktopShell;
import org.plyscope.desktop.kit.FormDialog;
import org.plyscope.game.Features;
import org.plyscope.game.Position;
import org.plyscope.game.Scores;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.input.NodeKind;
import org.plyscope.input.tree.Probabilities;
import org.plyscope.text.NodePath;
import org.plyscope.text.Words;
import org.plyscope.view.draw.model.Node;

/** What can be done to a node: to the one that was clicked, or from the Edit menu to the current one. */
public final class NodeCommands {
    private final DesktopShell shell;
    private final Workbench bench;
    private final TreeEdits edits;
    private final BooleanSupplier mayDropDraft;

    public NodeCommands(DesktopShell shell, TreeEdits edits, BooleanSupplier mayDropDraft) {
        this.shell = shell;
        this.bench = shell.bench();
        this.edits = edits;
        this.mayDropDraft = mayDropDraft;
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
                List.of(command(
                        "Swap MAX and MIN", !hasTuples(), () -> edits.make(NodePath.ROOT, TreeChange::swapPlayers))));
    }

    public void retypeLeaf(Node node) {
        NodePath path = node.path();
        if (node.position() instanceof TreePosition leaf
                && leaf.isOver()
                && edits.isUpToDate()
                && bench.lesson().position() instanceof TreePosition tree
                && !tree.node().hasPictures()
                && !hasCounts()) {
            command("Retype", true, () -> retype(tree, path)).run();
        }
    }

    private Command command(String name, boolean isPossible, Runnable action) {
        return new Command(name, () -> {
                    // Asking may turn text that was still being typed into another tree.
                    if (mayDropDraft.getAsBoolean() && edits.isUpToDate()) {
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
        FormDialog form = new FormDialog(shell.frame());
        JTextField value = node.isLeaf()
                ? scoreField(form, node)
                : form.field("Estimate", "A guess at the value, for a search with a depth; may be empty", plain(node));
        JTextField name = nameField(form, node.name().orElse(""));
        form.ask(node.isLeaf() ? "Retype the leaf" : "Name or estimate", "Change", () -> {
            if (node.isLeaf()
                    && (hasTuples()
                            || value.getText().strip().startsWith("?")
                            || node.unknown().isPresent())) {
                makeChecked(
                        path,
                        TreeChange.retype(
                                tree,
                                path,
                                TypedLeaf.read(value.getText(), tree).withName(nameIn(name))));
                return;
            }
            OptionalDouble typed = !node.isLeaf() && value.getText().isBlank()
                    ? OptionalDouble.empty()
                    : OptionalDouble.of(TypedLeaf.score(value.getText()));
            if (!typed.equals(node.value()) || !node.name().equals(Optional.ofNullable(nameIn(name)))) {
                makeChecked(path, TreeChange.retype(tree, path, nameIn(name), typed));
            }
        });
    }

    private void setKind(TreePosition tree, NodePath path) {
        Position node = path.from(tree);
        FormDialog form = new FormDialog(shell.frame());
        Choice<NodeKind> kind = form.choice(
                "Kind",
                List.of(NodeKind.values()),
                NodeKind.of(node),
                each -> each == NodeKind.CHANCE ? "Chance" : each.name());
        JTextField odds = form.field(
                "Probabilities",
                "One for each child, from the left, such as 1/2, 0.25, 25%",
                Arrays.stream(node.moves())
                        .mapToObj(move -> Words.probability(node, move))
                        .collect(Collectors.joining(", ")));
        kind.enableWhen(chosen -> chosen == NodeKind.CHANCE, odds);
        form.ask("Kind and probabilities", "Change", () -> {
            List<Double> typed =
                    Probabilities.typed(kind.chosen() == NodeKind.CHANCE ? odds.getText() : "", node.moves().length);
            makeChecked(path, TreeChange.setKind(tree, path, kind.chosen(), typed));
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
        FormDialog form = new FormDialog(shell.frame());
        JTextField score = scoreField(form, node.isLeaf() ? node : TypedLeaf.zero(tree));
        JTextField name = nameField(form, "");
        form.ask("Add a child", "Add", () -> {
            TreeNode child = TypedLeaf.read(score.getText(), tree).withName(nameIn(name));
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

    private static JTextField scoreField(FormDialog form, TreeNode leaf) {
        return form.field(
                "Score",
                leaf.tuple().isEmpty()
                        ? "From MAX's side, such as 7, −2.5, 1/3, inf or −∞; or an unknown, such as ?x"
                        : "A utility for each player",
                TypedLeaf.text(leaf));
    }

    private static JTextField nameField(FormDialog form, String name) {
        return form.field("Name", "Shown beside the node; may be empty", name);
    }

    private static String plain(TreeNode node) {
        return node.value().isPresent() ? Scores.plain(node.value().getAsDouble()) : "";
    }

    private static @Nullable String nameIn(JTextField field) {
        return field.getText().isBlank() ? null : field.getText().strip();
    }
}
