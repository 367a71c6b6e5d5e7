package org.plyscope.input.forms;

import java.util.ArrayList;
import java.util.List;

/** The catalogue of further notations. */
public final class Notations {
    private Notations() {}

    /** Returns them in the order in which they are asked, with those that are a game's own. */
    public static List<Notation> with(List<Notation> ofTheGame) {
        List<Notation> all = new ArrayList<>(List.of(
                new Berkeley(),
                new Graphviz(),
                new Mermaid(),
                new Program(),
                new NodeLists(),
                new UnderAKey(),
                new Records()));
        all.addAll(ofTheGame);
        all.add(new Outline());
        all.add(new UnsupportedFormats());
        return all;
    }
}
