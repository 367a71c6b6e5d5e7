package org.plyscope.game;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;

/** Typed trees for tests, written as nested lists. */
public final class Trees {
    /** Russell and Norvig's example. */
    public static final TreePosition TEXTBOOK = of("[[3,12,8],[2,4,6],[14,5,2]]");

    private Trees() {}

    /** The tree with MAX at its root. */
    public static TreePosition of(String lists) {
        return new TreePosition(node(JsonParser.parseString(lists)), Player.MAX);
    }

    private static TreeNode node(JsonElement json) {
        return json.isJsonArray()
                ? TreeNode.inner(
                        null,
                        json.getAsJsonArray().asList().stream().map(Trees::node).toList())
                : TreeNode.leaf(null, json.getAsDouble());
    }
}
