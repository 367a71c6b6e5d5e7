package org.plyscope.input.tree;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.Features;
import org.plyscope.game.Player;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.input.Key;
import org.plyscope.input.NodeKind;
import org.plyscope.input.Options;
import org.plyscope.input.ParsedPosition;
import org.plyscope.input.Question;
import org.plyscope.input.Question.Answer;
import org.plyscope.input.Source;
import org.plyscope.input.tree.Term.Group;
import org.plyscope.input.tree.Term.Name;
import org.plyscope.input.tree.Term.Pair;
import org.plyscope.search.Trait;
import org.plyscope.text.InputException;
import org.plyscope.text.Numbers;
import org.plyscope.text.Words;

/** Reads a typed tree: one tree in brackets, a flat list of leaves, or rules that name each node's children. */
public final class TreeReader {
    public static final String HAS_A_SHAPE =
            "branching shapes a flat list of leaves, but this tree has a shape of its own";

    private final Source source;
    private final Map<String, Pair> rules = new LinkedHashMap<>();
    private final List<Term> others = new ArrayList<>();
    private final TreeBuilder builder;
    private boolean isDictionary;

    private TreeReader(Source source, Options options) {
        this.source = source;
        this.builder = new TreeBuilder(source, rules, options.has(Key.AS_RELEASED));
    }

    public static ParsedPosition read(Source source, Options options) {
        if (options.get(Key.COUNTS).orElse(false)) {
            TreeReader reader = new TreeReader(source.afterDeclaration(), options);
            return CountedTrees.checked(
                    read(reader.root(TermParser.parseWithCounts(reader.source), options.get(Key.BRANCHING)), options));
        }
        if (!options.has(Key.MONTE_CARLO)
                || options.has(Key.COUNTS)
                || InputException.unlessRefused(() -> read(source, options.set(Key.COUNTS, true)))
                        .isEmpty()) {
            return withScores(source, options);
        }
        String asked = "Is each U/N a node's wins and playouts?";
        Answer counts = new Answer("Wins and playouts", "add --counts", Options.NONE.set(Key.COUNTS, true), null);
        Answer scores = new Answer("Scores", "add --counts=false", Options.NONE.set(Key.COUNTS, false), null);
        return InputException.unlessRefused(() -> withScores(source, options))
                .orElseThrow(() -> new Question(asked + " It is no tree of scores.", List.of(counts)))
                .doubting(new Question(asked, List.of(counts, scores)));
    }

    private static ParsedPosition withScores(Source source, Options options) {
        TreeReader reader = new TreeReader(source.afterDeclaration(), options);
        TreeNode typed = reader.root(TermParser.parse(reader.source, null), options.get(Key.BRANCHING));
        ParsedPosition tree = reader.builder.ledger.settle(read(typed, options));
        return Features.of(tree.position()).hasTuples() || options.has(Key.BRANCHING)
                ? tree
                : tree.warning(TreeQuestions.ofBrackets(typed, source, reader.builder.onlyHead(), options));
    }

    /** Gives a tree, from whatever notation, its layers and its first player. */
    public static ParsedPosition read(TreeNode typed, Options options) {
        TreeNode root = withPlayerNames(options.get(Key.LAYERS)
                .map(layers -> Kinds.byLevel(typed, layers))
                .orElse(typed));
        Key.Turn turn = options.get(Key.TURN).orElse(null);
        if (turn == Key.Turn.X || turn == Key.Turn.O) {
            throw new InputException("this is a tree, where the turn is max or min, not "
                    + Key.TURN.writer().apply(turn));
        }
        Player given = turn == null ? null : Player.valueOf(turn.name());
        if (options.get(Key.ALGORITHM)
                .filter(search -> search.has(Trait.TUPLES))
                .isPresent()) {
            InputException.refuseIf(
                    given == Player.MIN, "under maxn the first player moves at the root, so the turn cannot be min");
            return ofTuples(Tuples.read(root));
        }
        Player stated = root.player().orElse(given == null ? impliedBelow(root) : null);
        if (given != null && stated != null && stated != given) {
            throw new InputException(
                    "the turn is given as " + NodeKind.of(given).word() + ", but the "
                            + (typed.player().isPresent()
                                    ? "tree itself has " + stated + " at its root"
                                    : "layers start with " + stated));
        }
        TreePosition position = Kinds.trimmed(
                new TreePosition(root, given != null ? given : Objects.requireNonNullElse(stated, Player.MAX)));
        String why = stated != null ? ", as the tree says" : given == null ? ", assumed because no turn was given" : "";
        return new ParsedPosition(
                        position,
                        "Read as a tree with " + Words.count(root.leaves(), "leaf. ", "leaves. ")
                                + (position.isChanceNode()
                                        ? "Chance moves first."
                                        : position.turn() + " moves" + why + "."))
                .warning(options.has(Key.LAYERS) ? List.of() : TreeQuestions.ofNames(position));
    }

    /** Only the root need name the players. */
    private static TreeNode withPlayerNames(TreeNode root) {
        List<String> names = root.playerNames();
        return names.isEmpty()
                ? root
                : TreeWalks.upwards(
                        root,
                        (old, made) -> made.playerNames().equals(names)
                                ? made
                                : made.withPlayerNames(names.get(0), names.get(1)));
    }

    private static ParsedPosition ofTuples(TreeNode root) {

        return new ParsedPosition(
                new TreePosition(root, Player.MAX),
                "Read as a tree with " + Words.count(root.leaves(), "tuple", "tuples") + " of utilities. "
                        + Words.capital(
                                Words.spelled(TreeWalks.firstLeaf(root).tuple().size(), "player", "players"))
                        + " move in turn.");
    }

    /** The one player at the root from whom max and min take turns all the way down, if only one fits. */
    private static @Nullable Player impliedBelow(TreeNode root) {
        List<Player> fitting = Stream.of(Player.values())
                .filter(player -> Features.of(new TreePosition(root, player)).takesTurns())
                .toList();
        return fitting.size() == 1 ? fitting.get(0) : null;
    }

    private TreeNode root(List<Term> top, Optional<List<Integer>> branching) {
        unwrapped(top).forEach(this::sort);
        if (others.isEmpty() && rules.isEmpty()) {
            throw new InputException("the input holds no position, only keys or comments");
        }
        List<TreeNode> trees = others.isEmpty()
                ? rootsOfRules()
                : others.stream().map(term -> builder.node(term, 0)).toList();
        for (Pair rule : rules.values()) {
            if (!others.isEmpty() && !builder.isReferredTo(rule.key().text())) {
                throw source.error(rule.at(), rule.key() + " is not part of the tree");
            }
        }
        boolean isFlat = trees.stream().allMatch(TreeNode::isLeaf);
        boolean isList = trees.size() == 1
                && trees.get(0).height() == 1
                && NodeKind.statedBy(trees.get(0)).isEmpty();
        if (branching.isPresent() && (isFlat || isList)) {
            return Branching.shape(isFlat ? trees : trees.get(0).children(), branching.get(), source);
        }
        if (trees.size() > 1) {
            throw several(trees, isFlat);
        }
        if (branching.isPresent()) {
            throw new InputException(HAS_A_SHAPE);
        }
        return trees.get(0);
    }

    /** Drops the variable from {@code tree = […]} and {@code (define tree '(…))}. */
    private static List<Term> unwrapped(List<Term> top) {
        Term only = top.size() == 1 ? top.get(0) : null;
        if (only instanceof Pair pair
                && !Term.isNumber(pair.value())
                && (pair.sign() == '=' || (!pair.key().isQuoted() && pair.key().isOneOf("tree")))) {
            return List.of(pair.value());
        }
        if (only instanceof Group group
                && group.items().size() == 3
                && group.items().get(1) instanceof Name
                && group.items().get(0) instanceof Name head
                && !head.isQuoted()
                && head.isOneOf("define", "setq", "setf", "defvar", "defparameter", "def")) {
            return List.of(group.items().get(2));
        }
        return top;
    }

    private void sort(Term term) {
        Term content = term instanceof Pair variable && variable.sign() == '=' ? variable.value() : term;
        if (content instanceof Group group
                && group.open() == '{'
                && !group.items().isEmpty()
                && group.items().stream().allMatch(Pair.class::isInstance)
                && !NodeFields.isObject(group, false)) {
            isDictionary = true;
            group.items().forEach(item -> addRule((Pair) item));
        } else if (term instanceof Pair pair) {
            if (!pair.key().isQuoted()
                    && pair.sign() == ':'
                    && Term.bracketOf(pair.value()) == ' '
                    && Key.named(pair.key().text()).isPresent()
                    && !Key.cameLater(pair.key().text())) {
                throw source.error(pair.at(), pair.key() + " is a key, and keys go above the position");
            }
            addRule(pair);
        } else {
            others.add(term);
        }
    }

    private void addRule(Pair rule) {
        Name key = rule.key();
        if (key.isOneOf("root", "start") && rule.value() instanceof Name) {
            others.add(rule.value());
        } else if (!key.isQuoted() && Numbers.parse(key.text()).isPresent()) {
            throw source.error(
                    key.at(),
                    key + " could be a name or a score. Write a name as n" + key + " or \"" + key
                            + "\" everywhere, and scores as plain numbers");
        } else if (rules.putIfAbsent(key.text(), rule) != null) {
            throw source.error(key.at(), key + " is defined twice");
        }
    }

    /** The root is the node that is nobody's child. A dictionary of several such nodes is itself their parent. */
    private List<TreeNode> rootsOfRules() {
        rules.values().forEach(rule -> builder.rule(rule.key(), 0));
        List<TreeNode> roots = rules.values().stream()
                .filter(rule -> !builder.isReferredTo(rule.key().text()))
                .map(rule -> builder.rule(rule.key(), 0))
                .toList();
        boolean isParent =
                isDictionary && roots.size() > 1 && roots.size() == rules.size() && !rules.containsKey("tree");
        return isParent
                ? List.of(TreeBuilder.inner(null, OptionalDouble.empty(), roots, source, source.start()))
                : roots;
    }

    private InputException several(List<TreeNode> trees, boolean isFlat) {
        if (others.isEmpty()) {
            List<Name> roots = rules.values().stream()
                    .map(Pair::key)
                    .filter(key -> !builder.isReferredTo(key.text()))
                    .limit(2)
                    .toList();
            return source.error(
                    roots.get(1).at(),
                    "neither " + roots.get(0) + " nor " + roots.get(1)
                            + " is a child of any node, but a tree has one root");
        }
        if (!isFlat) {
            return source.error(
                    others.get(1).at(),
                    "a second tree starts here; if both belong to one root, put brackets around them");
        }
        List<Integer> rows = source.withoutComments()
                .lines()
                .filter(line -> !line.isBlank())
                .limit(2)
                .map(line -> line.strip().split("[\\s,;]++").length)
                .toList();
        if (rows.size() == 2 && rows.get(0) < rows.get(1)) {
            return source.error(
                    others.get(0).at(),
                    "this first line may give the shape of the tree, which is not read; give the leaves alone, or write the tree in brackets");
        }
        return Branching.question(trees.size());
    }
}
