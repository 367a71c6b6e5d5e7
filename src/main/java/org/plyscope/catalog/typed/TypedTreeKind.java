package org.plyscope.catalog.typed;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.plyscope.catalog.kind.GameKind;
import org.plyscope.game.Features;
import org.plyscope.game.Position;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.input.ParsedPosition;
import org.plyscope.input.Source;
import org.plyscope.input.tree.Branching;
import org.plyscope.input.tree.TreeReader;
import org.plyscope.input.tree.TreeWriter;
import org.plyscope.platform.Platform;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Trait;
import org.plyscope.text.InputException;
import org.plyscope.text.Printable;
import org.plyscope.view.look.GameLook;

/** A tree that is typed node by node. */
public record TypedTreeKind() implements GameKind {
    /** A larger tree would bury a command's result. */
    private static final int NODES_IN_A_TERMINAL = 200;
    /** A file escapes the first letter of a node that is called max, which is of no use to the eye. */
    private static final String ESCAPED_LETTER = "\"\\\\u00([46][1-9a-f]|[57][0-9])";

    @Override
    public String id() {
        return "tree";
    }

    @Override
    public boolean holds(Position position) {
        return position instanceof TreePosition;
    }

    @Override
    public boolean takes(Key<?> key) {
        return List.of(Key.BRANCHING, Key.LAYERS, Key.LET, Key.COUNTS).contains(key);
    }

    @Override
    public ParsedPosition read(Source source, Options options) {
        InputException.refuseIf(
                source.is("start"), "a tree has no opening position; type one, or make one with plyscope generate");
        return completed(Platform.CURRENT.withDeepStack(() -> TreeReader.read(source, options)), options);
    }

    @Override
    public ParsedPosition read(TreeNode tree, Options options) {
        InputException.refuseIf(options.has(Key.BRANCHING), TreeReader.HAS_A_SHAPE);

        return completed(Platform.CURRENT.withDeepStack(() -> TreeReader.read(tree, options)), options);
    }

    private static ParsedPosition completed(ParsedPosition tree, Options options) {
        InputException.refuseIf(
                options.has(Key.MAX),
                "max says whether X or O is MAX, but this is a tree; use --turn max or --turn min");
        InputException.refuseIf(
                options.get(Key.QUICK_WINS).orElse(false),
                "quick wins do not apply to a tree: its leaves are the scores");
        return options.get(Key.LET)
                .map(values ->
                        Platform.CURRENT.withDeepStack(() -> UnknownValues.assign(node(tree.position()), values)))
                .map(root ->
                        tree.withPosition(new TreePosition(root, tree.position().turn())))
                .orElse(tree);
    }

    @Override
    public Options optionsOf(Position position) {
        Features features = Features.of(position);
        Map<String, Double> values = features.hasUnknowns() ? UnknownValues.of(node(position)) : Map.of();
        return Options.NONE
                .set(Key.GAME, id())
                .with(Key.TURN, position.turn().name())
                .set(Key.LET, values.isEmpty() ? null : values)
                .set(Key.COUNTS, node(position).counts().isPresent() ? true : null)
                .set(
                        Key.ALGORITHM,
                        features.hasTuples() ? Algorithm.with(Trait.TUPLES).get(0) : null);
    }

    @Override
    public String write(Position position) {
        return TreeWriter.write((TreePosition) position);
    }

    @Override
    public String store(Position position) {
        return Platform.CURRENT.withDeepStack(() -> TreeWriter.store((TreePosition) position));
    }

    @Override
    public Options shapeOf(Position position) {
        return Options.NONE.set(
                Key.BRANCHING,
                node(position).isLeaf()
                                || node(position).hasPictures()
                                || node(position).counts().isPresent()
                        ? null
                        : Branching.of(node(position)));
    }

    @Override
    public boolean isSame(Position one, Position other) {
        return (node(one).hasPictures() || node(other).hasPictures())
                ? write(one).equals(write(other))
                : isSame(node(one), node(other));
    }

    private static boolean isSame(TreeNode one, TreeNode other) {
        boolean isSame = one.name().equals(other.name())
                && one.value().equals(other.value())
                && one.counts().equals(other.counts())
                && one.player().equals(other.player())
                && one.probabilities().equals(other.probabilities())
                && one.unknown().equals(other.unknown())
                && one.tuple().equals(other.tuple())
                && one.children().size() == other.children().size();
        for (int i = 0; isSame && i < one.children().size(); i++) {
            isSame = isSame(one.children().get(i), other.children().get(i));
        }
        return isSame;
    }

    @Override
    public List<String> lines(Position position) {
        if (node(position).hasPictures()) {
            return node(position).picture().lines().map(Printable::of).toList();
        }
        return node(position).size() > NODES_IN_A_TERMINAL
                ? List.of()
                : Pattern.compile(ESCAPED_LETTER)
                        .matcher(write(position))
                        .replaceAll(letter -> "\"" + (char) Integer.parseInt(letter.group(1), 16))
                        .lines()
                        .toList();
    }

    @Override
    public GameLook look(Position root) {
        return GameLook.of((TreePosition) root);
    }

    @Override
    public boolean isWrittenOut() {
        return true;
    }

    @Override
    public OptionalInt pliesLeft(Position position) {
        return OptionalInt.of(node(position).height());
    }

    private static TreeNode node(Position position) {
        return ((TreePosition) position).node();
    }
}
