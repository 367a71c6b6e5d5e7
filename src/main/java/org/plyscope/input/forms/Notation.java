package org.plyscope.input.forms;

import java.util.ArrayList;
import java.util.List;
import org.plyscope.game.TreeNode;
import org.plyscope.input.Options;
import org.plyscope.input.ParsedPosition;
import org.plyscope.input.Source;

/** A way of writing a position that the reader of brackets, or a game's own reader, does not know. */
public interface Notation {

    /** Where a notation hands in what it found. Each method throws an InputException if that is no position. */
    interface Reader {
        Options options();

        /** Reads a part of the text, or a plainer form of it. */
        ParsedPosition read(Source text);

        ParsedPosition read(TreeNode tree);
    }

    /** Whether a text that the usual readers refuse is of this notation. */
    boolean recognises(Source source, Options options);

    /** Whether the text is of this notation even if the usual readers make something of it. */
    default boolean isSureOf(Source source, Options options) {
        return false;
    }

    ParsedPosition read(Source source, Reader reader);

    /** Returns the notations in the order in which they are asked, with those that are a game's own. */
    static List<Notation> all(List<Notation> ofTheGame) {
        List<Notation> all = new ArrayList<>(List.of(
                new Berkeley(),
                new Graphviz(),
                new Mermaid(),
                new Notebook(),
                new Program(),
                new NodeLists(),
                new NamedPosition(),
                new Records()));
        all.addAll(ofTheGame);
        all.add(new Outline());
        all.add(new UnsupportedFormats());
        return all;
    }
}
