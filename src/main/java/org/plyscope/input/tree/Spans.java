package org.plyscope.input.tree;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.plyscope.input.Source;
import org.plyscope.platform.Platform;

/** Where the parser found what in a tree's text, for an editor that changes one place and leaves the rest as typed. */
public final class Spans {
    /** From the first character to the one after the last. */
    public record Span(int from, int to) {}

    /** The items that stand side by side, for each pair of brackets and for the whole text. */
    public final List<List<Span>> rows = new ArrayList<>();

    public final Map<Span, Double> numbers = new LinkedHashMap<>();
    public final Map<Span, String> names = new LinkedHashMap<>();
    /** What stands outside all brackets and defines a name, such as {@code b: d e}. */
    public final Map<String, Span> rules = new HashMap<>();
    /** Without the signs that open and close them. */
    public final List<String> comments = new ArrayList<>();

    private Spans() {}

    /** Throws an InputException if the text is not in the grammar of trees. */
    public static Spans of(Source source) {
        Spans spans = new Spans();
        Platform.CURRENT.withDeepStack(() -> TermParser.parse(source.afterDeclaration(), spans));
        return spans;
    }
}
