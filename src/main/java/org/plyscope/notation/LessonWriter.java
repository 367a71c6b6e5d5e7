package org.plyscope.notation;

import org.plyscope.game.Position;
import org.plyscope.game.Scores;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;

/** Writes position files of format 1. */
public final class LessonWriter {
    private LessonWriter() {}

    /** Returns the text of a file that reads back as this lesson. */
    public static String write(Lesson lesson) {
        return "format: 1\n" + Options.NONE.missingFor(lesson.search()) + "\n" + position(lesson.position()) + "\n";
    }

    /** Returns a position's own text, without key lines. */
    public static String position(Position position) {
        return position instanceof TreePosition tree ? tree(tree.node()) : position.toString();
    }

    private static String tree(TreeNode node) {
        return node.isLeaf()
                ? Scores.plain(node.value().orElseThrow())
                : node.children().stream().map(LessonWriter::tree).toList().toString();
    }
}
