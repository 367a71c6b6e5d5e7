package org.plyscope.input.forms;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.TreeNode;
import org.plyscope.input.Key;
import org.plyscope.input.Ledger;
import org.plyscope.input.NodeKind;
import org.plyscope.input.Options;
import org.plyscope.input.ParsedPosition;
import org.plyscope.input.Source;
import org.plyscope.input.tree.PictureFields;
import org.plyscope.input.tree.Probabilities;
import org.plyscope.input.tree.TreeBuilder;
import org.plyscope.platform.Platform;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;

/** Collects nodes and edges in any order, and builds the tree. What did not get into it goes to the ledger. */
final class NodeTable {
    /** What is known of a node so far. */
    static final class Entry {
        final int at;
        final List<Edge> edges = new ArrayList<>();

        @Nullable
        String name;

        @Nullable
        NodeKind kind;

        OptionalDouble value = OptionalDouble.empty();
        /** That of the move to it, where the notation writes it on the node. */
        OptionalDouble probability = OptionalDouble.empty();
        /** A leaf without a value is this unknown; with null it is a fault. */
        @Nullable
        String unknown;

        PictureFields pictureFields = PictureFields.NONE;

        /** Whether the notation knows that it means nothing if the root does not lead to it. */
        boolean mayBeLeftOut;

        private boolean hasParent;
        private boolean isBegun;
        private @Nullable TreeNode built;

        Entry(@Nullable String name, int at) {
            this.name = name;
            this.at = at;
        }

        Entry add(Entry child) {
            return add(child, null, OptionalDouble.empty());
        }

        /** Adds a child, and returns it. */
        Entry add(Entry child, @Nullable String move, OptionalDouble odds) {
            edges.add(new Edge(child, move, odds));
            child.hasParent = true;
            return child;
        }

        @Override
        public String toString() {
            return name == null ? "this node" : InputException.brief(name);
        }
    }

    record Edge(Entry child, @Nullable String move, OptionalDouble odds) {
        OptionalDouble probability() {
            return odds.isPresent() ? odds : child.probability;
        }
    }

    final Source source;
    final boolean isAsReleased;
    final Ledger ledger = new Ledger();
    private final Map<String, Entry> byId = new LinkedHashMap<>();

    NodeTable(Source source, Options options) {
        this.isAsReleased = options.has(Key.AS_RELEASED);
        this.source = source;
    }

    /** The node with an id. If it is new, it goes by that id and stands at this offset. */
    Entry named(String id, int at) {
        return byId.computeIfAbsent(id, name -> new Entry(name, at));
    }

    Map<String, Entry> byId() {
        return byId;
    }

    /** The one node that has children and no parent. */
    Entry root() {
        List<Entry> roots = byId.values().stream()
                .filter(entry -> !entry.hasParent && !entry.edges.isEmpty())
                .limit(2)
                .toList();
        if (roots.size() == 2) {
            throw twoRoots(roots.get(0), roots.get(1));
        }
        return roots.stream()
                .findFirst()
                .orElseThrow(() ->
                        source.error(source.start(), "there is no root here: a node that has children, and no parent"));
    }

    InputException twoRoots(Entry one, Entry other) {
        return source.error(
                other.at, "neither " + one + " nor " + other + " is a child of any node, but a tree has one root");
    }

    ParsedPosition read(Entry root, Notation.Reader reader) {
        return ledger.settle(reader.read(tree(root)));
    }

    TreeNode tree(Entry root) {
        TreeNode tree = Platform.CURRENT.withDeepStack(() -> build(root, 0));
        byId.forEach((id, entry) -> {
            if (entry.built == null && !entry.mayBeLeftOut) {
                ledger.leaveOut(id + (entry.value.isPresent() ? " = " + Words.plain(entry.value.getAsDouble()) : ""));
            }
        });
        return tree;
    }

    /** Gives a node its value, if there is one. The last one holds. */
    void setValue(Entry entry, OptionalDouble value) {
        if (value.isPresent() && entry.value.isPresent() && !value.equals(entry.value)) {
            ledger.leaveOut(entry + ": " + Words.plain(entry.value.getAsDouble()));
        }
        entry.value = value.isPresent() ? value : entry.value;
    }

    /** The same for its kind. */
    void setKind(Entry entry, @Nullable NodeKind kind) {
        if (kind != null && entry.kind != null && kind != entry.kind) {
            ledger.leaveOut(entry + ": " + entry.kind.word());
        }
        entry.kind = kind != null ? kind : entry.kind;
    }

    private TreeNode build(Entry entry, int depth) {
        if (entry.built == null) {
            if (entry.isBegun || depth > TreeNode.MAX_HEIGHT) {
                throw source.error(entry.at, entry.isBegun ? entry + " is its own descendant" : TreeBuilder.TOO_DEEP);
            }
            entry.isBegun = true;
            entry.built = entry.pictureFields.applyTo(
                    entry.edges.isEmpty() ? leaf(entry) : inner(entry, depth), source, entry.at);
        }
        return entry.built;
    }

    private TreeNode leaf(Entry entry) {
        if (entry.value.isPresent()) {
            return TreeNode.leaf(entry.name, entry.value.getAsDouble());
        }
        if (entry.unknown == null) {
            throw source.error(
                    entry.at, entry + " has no value and no children; for a leaf whose value is not known, write ?");
        }
        return TreeNode.unknownLeaf(entry.name, entry.unknown);
    }

    private TreeNode inner(Entry entry, int depth) {
        List<TreeNode> children = new ArrayList<>();
        for (Edge edge : entry.edges) {
            children.add(build(edge.child, depth + 1));
        }
        // Siblings that are all called "Leaf" have a label, and no names.
        boolean namesClash = IntStream.range(0, children.size())
                        .mapToObj(i -> children.get(i).name().orElse(Integer.toString(i)))
                        .distinct()
                        .count()
                < children.size();
        if (namesClash) {
            children.replaceAll(child -> child.withName(null));
        }
        TreeNode node = TreeBuilder.inner(entry.name, entry.value, children, source, entry.at);
        List<String> moves = entry.edges.stream()
                .map(Edge::move)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        return withKind(moves.size() == children.size() ? node.withMoveNames(moves) : node, entry);
    }

    private TreeNode withKind(TreeNode node, Entry entry) {
        List<Double> odds = entry.edges.stream()
                .flatMapToDouble(edge -> edge.probability().stream())
                .boxed()
                .toList();
        if (odds.isEmpty()) {
            List<String> names = entry.edges.stream()
                    .map(edge -> edge.move != null ? edge.move : edge.child.name)
                    .filter(Objects::nonNull)
                    .toList();
            Probabilities.checkNames(names, entry.kind == NodeKind.CHANCE, source, entry.at, ledger);
            return entry.kind == null ? node : entry.kind.applyTo(node);
        }
        if (odds.size() < entry.edges.size() || (entry.kind != null && entry.kind != NodeKind.CHANCE)) {
            throw source.error(
                    entry.at,
                    "a child of " + entry
                            + " has a probability, so it must be a chance node, and each child needs one");
        }
        return node.withProbabilities(Probabilities.checked(odds, source, entry.at, ledger));
    }
}
