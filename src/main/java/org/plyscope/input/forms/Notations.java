package org.plyscope.input.forms;

import java.util.List;
import java.util.Optional;
import org.plyscope.input.Key;
import org.plyscope.input.Options;

/** The catalogue of further notations. */
public final class Notations {
    /** In the order in which they are asked. */
    public static final List<Notation> ALL = List.of(
            new Berkeley(),
            new Graphviz(),
            new Mermaid(),
            new Program(),
            new NodeLists(),
            new UnderAKey(),
            new Records(),
            new SolverLine(),
            new PrintedBoard(),
            new Outline(),
            new UnsupportedFormats());

    private Notations() {}

    /** The readers lie below the games, so the two that know how Connect Four is printed go by its name. */
    static boolean isConnectFour(Options options) {
        return options.get(Key.GAME).equals(Optional.of("connect4"));
    }
}
