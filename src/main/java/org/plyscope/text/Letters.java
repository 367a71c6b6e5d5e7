package org.plyscope.text;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import org.plyscope.game.TreeNode;

/**
 * Letters for the unnamed nodes of a tree, level by level as in the textbooks: A to Z, then AA, AB and so on. None is a
 * name that the tree uses itself, in either case. A node with several parents has one letter.
 */
public final class Letters {
    /** From A to ZZZ. A node beyond them goes by its parent and its place there: {@code ZZZ.2}. */
    private static final int MOST = 26 + 26 * 26 + 26 * 26 * 26;

    /** Every sentence and every frame asks, so a tree is lettered once, for as long as it lives. */
    private static final Map<TreeNode, Letters> KNOWN = Collections.synchronizedMap(new WeakHashMap<>());

    /** The root stays out of the map, which would else keep it alive. */
    private final Map<TreeNode, String> below = new HashMap<>();

    private final Set<String> taken = new HashSet<>();
    private final String ofRoot;
    private int used;

    private Letters(TreeNode root) {
        collectNames(root, new HashSet<>());
        ofRoot = root.name().orElseGet(this::next);
        Deque<TreeNode> parents = new ArrayDeque<>(List.of(root));
        while (!parents.isEmpty()) {
            for (TreeNode child : parents.remove().children()) {
                if (used < MOST && !below.containsKey(child)) {
                    below.put(child, child.name().orElseGet(this::next));
                    parents.add(child);
                }
            }
        }
    }

    /** Returns a node's own name, or else its letter. */
    public static String of(TreeNode root, NodePath path) {
        Letters letters = KNOWN.computeIfAbsent(root, Letters::new);
        TreeNode node = root;
        String name = letters.ofRoot;
        for (int move : path.moves()) {
            node = node.children().get(move);
            String own = node.name().orElse(letters.below.get(node));
            name = own != null ? own : name + "." + (move + 1);
        }
        return name;
    }

    /** The same for a node of the tree; one beyond the letters has no name. */
    public static String of(TreeNode root, TreeNode node) {
        Letters letters = KNOWN.computeIfAbsent(root, Letters::new);
        return node.equals(root) ? letters.ofRoot : node.name().orElse(letters.below.getOrDefault(node, ""));
    }

    private void collectNames(TreeNode node, Set<TreeNode> named) {
        if (node.name().isEmpty() || named.add(node)) {
            node.name().ifPresent(name -> taken.add(name.strip().toUpperCase(Locale.ROOT)));
            for (TreeNode child : node.children()) {
                collectNames(child, named);
            }
        }
    }

    private String next() {
        StringBuilder letters = new StringBuilder();
        do {
            letters.setLength(0);
            for (int rest = ++used; rest > 0; rest = (rest - 1) / 26) {
                letters.insert(0, (char) ('A' + (rest - 1) % 26));
            }
        } while (taken.contains(letters.toString()) || List.of("MAX", "MIN").contains(letters.toString()));
        return letters.toString();
    }
}
