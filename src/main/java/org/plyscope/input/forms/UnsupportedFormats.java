package org.plyscope.input.forms;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.plyscope.input.Options;
import org.plyscope.input.ParsedPosition;
import org.plyscope.input.Source;
import org.plyscope.input.board.Grid;
import org.plyscope.text.InputException;

/** Knows the notations that are not read, so as to say so. */
final class UnsupportedFormats implements Notation {
    static final String EXAMPLE =
            "write the tree as [[5, 8], [1, 9]], or name each node's children on a line of its own: \"S: L 7\" and then \"L: 5 8\"";

    private record Form(String name, Pattern sign) {
        Form(String name, String sign) {
            this(name, Pattern.compile("(?m)" + sign));
        }
    }

    private static final List<Form> FORMS = List.of(
            new Form("Prolog", "^\\h*+[a-z]\\w*+\\(.*\\)\\h*+(\\.\\h*+(%.*)?$|:-)"),
            new Form("LaTeX", "\\\\(begin\\{|node\\b|Tree\\b)|\\bchild\\h*+\\{"),
            new Form("XML", "^\\h*+<[?\\p{Alpha}][^<>]*+>"),
            new Form("YAML with a list of children", "^[\\h-]*+(children|kids)\\h*+:\\h*+$"),
            new Form("a list of edges without arrows", "\\A(\\h*+\\p{L}\\d*+[\\h,]++-?\\w++\\h*+\n){3}"),
            new Form("a drawing of a tree", "^[\\h|_.-]*+[/╱][\\h|_/╱.-]*+[\\\\╲][\\h|_/\\\\╱╲.-]*+$|[┴┬]─*+[┐┬]"));

    @Override
    public boolean recognises(Source source, Options options) {
        return form(source).isPresent();
    }

    @Override
    public ParsedPosition read(Source source, Reader reader) {
        throw new InputException(
                "this looks like " + form(source).orElseThrow().name + ", which is not read; " + EXAMPLE);
    }

    private static Optional<Form> form(Source source) {
        return Grid.isDrawing(source)
                ? Optional.empty()
                : FORMS.stream().filter(form -> source.has(form.sign)).findFirst();
    }
}
