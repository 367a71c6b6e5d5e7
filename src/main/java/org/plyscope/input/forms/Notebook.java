package org.plyscope.input.forms;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.plyscope.input.Options;
import org.plyscope.input.ParsedPosition;
import org.plyscope.input.Source;
import org.plyscope.input.tree.NodeFields;
import org.plyscope.input.tree.Term;
import org.plyscope.text.InputException;

/** A Jupyter notebook, whose code cells are one program. Its prose and its outputs only speak of that. */
final class Notebook implements Notation {
    private static final Pattern START = Pattern.compile("\\s*+\\{\\s*+\"");
    private static final Pattern CELL = Pattern.compile("\"cell_type\"\\s*+:");

    @Override
    public boolean recognises(Source source, Options options) {
        return source.startsWith(START) && source.has(CELL);
    }

    @Override
    public ParsedPosition read(Source source, Reader reader) {
        try {
            ParsedPosition read = new Program().read(new Source(code(source), 0), reader);
            if (read.fault().isPresent()) {
                throw read.fault().get();
            }
            return read.found("The lines are those of the notebook's code cells.");
        } catch (InputException refused) {
            throw refused.in("in the code cells of this notebook");
        }
    }

    private static String code(Source source) {
        StringBuilder code = new StringBuilder();
        for (Term cell : Data.lone(Data.parse(source))
                .flatMap(notebook -> Data.field(notebook, "cells"))
                .map(Data::items)
                .orElse(List.of())) {
            if (Data.field(cell, "cell_type")
                    .flatMap(NodeFields::word)
                    .orElse("")
                    .equals("code")) {
                // A cell's source is one string, or a list of lines.
                Data.field(cell, "source").stream()
                        .flatMap(lines -> Stream.concat(Stream.of(lines), Data.items(lines).stream()))
                        .flatMap(line -> NodeFields.word(line).stream())
                        .forEach(code::append);
                code.append('\n');
            }
        }
        InputException.refuseIf(
                code.toString().isBlank(), "no code can be read; paste the cell that holds the position");
        return code.toString().replace("\\r\n", "\n");
    }
}
