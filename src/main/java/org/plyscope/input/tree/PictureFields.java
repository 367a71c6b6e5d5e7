package org.plyscope.input.tree;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.TreeNode;
import org.plyscope.input.Source;
import org.plyscope.input.tree.Term.Group;
import org.plyscope.input.tree.Term.Name;
import org.plyscope.input.tree.Term.Pair;
import org.plyscope.text.Printable;
import org.plyscope.text.Words;

/** The fields by which a node in JSON shows the game that it comes from. */
public record PictureFields(@Nullable String picture, List<String> players, TreeNode.End end) {
    public static final PictureFields NONE = new PictureFields(null, List.of(), TreeNode.End.OVER);

    /** Returns this with one more field, if the field is one of its own. */
    Optional<PictureFields> with(Pair field) {
        Optional<List<String>> lines = lines(field.value());
        if (field.key().isOneOf("picture")) {
            return lines.map(text -> new PictureFields(String.join("\n", text), players, end));
        } else if (field.key().isOneOf("players")) {
            return lines.filter(names -> names.size() == 2 && !names.get(0).equals(names.get(1)))
                    .map(names -> new PictureFields(picture, names, end));
        }
        return Stream.of(TreeNode.End.REPEATED, TreeNode.End.UNFINISHED)
                .filter(other -> field.key().isOneOf("end")
                        && field.value() instanceof Name word
                        && word.isOneOf(Words.id(other)))
                .findFirst()
                .map(other -> new PictureFields(picture, players, other));
    }

    /** Throws an InputException, which points to the node, if the end does not go with it. */
    public TreeNode applyTo(TreeNode node, Source source, int at) {
        if (picture == null) {
            return node;
        }
        try {
            TreeNode shown = node.withPicture(picture).withEnd(end);
            return players.isEmpty()
                    ? shown
                    : shown.withPlayerNames(Printable.of(players.get(0)), Printable.of(players.get(1)));
        } catch (IllegalArgumentException e) {
            throw source.error(at, String.valueOf(e.getMessage()));
        }
    }

    /** One string, or a list of them. */
    private static Optional<List<String>> lines(Term term) {
        List<Term> items = term instanceof Group group && group.open() == '[' ? group.items() : List.of(term);
        List<String> lines =
                items.stream().flatMap(item -> NodeFields.word(item).stream()).toList();
        return lines.size() == items.size() ? Optional.of(lines) : Optional.empty();
    }
}
