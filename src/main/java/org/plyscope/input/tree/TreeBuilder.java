package org.plyscope.input.tree;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.TreeNode;
import org.plyscope.input.Ledger;
import org.plyscope.input.NodeKind;
import org.plyscope.input.Source;
import org.plyscope.input.tree.Term.Call;
import org.plyscope.input.tree.Term.Group;
import org.plyscope.input.tree.Term.Name;
import org.plyscope.input.tree.Term.Pair;
import org.plyscope.input.tree.Term.Plain;
import org.plyscope.platform.Platform;
import org.plyscope.search.Budget;
import org.plyscope.text.InputException;
import org.plyscope.text.Numbers;
import org.plyscope.text.Words;

/** Turns terms into nodes. A name either heads a list, and so names it, or refers to a rule such as {@code b: [d, e]}. */
public final class TreeBuilder {
    public static final String TOO_DEEP = "the tree is deeper than the limit of 1,000 levels; use a shallower one";
    static final String TOO_LARGE = "the tree unfolds into more than the limit of " + Budget.MAX_NODES / 1_000_000
            + " million nodes; use a smaller one" + Platform.CURRENT.limits().afterAClause();

    private static final OptionalDouble NO_ESTIMATE = OptionalDouble.empty();

    private final Source source;
    private final Map<String, Pair> rules;
    private final boolean isAsReleased;
    private final Map<String, TreeNode> built = new HashMap<>();
    private final Set<String> begun = new HashSet<>();
    private final Set<String> referred = new HashSet<>();
    final Ledger ledger = new Ledger();

    /** The bare names at the heads of lists; two are enough to know of. */
    private final List<Name> heads = new ArrayList<>();

    private int objectsAbove;

    TreeBuilder(Source source, Map<String, Pair> rules, boolean isAsReleased) {
        this.isAsReleased = isAsReleased;
        this.source = source;
        this.rules = rules;
    }

    /** Returns whether a rule's node is some node's child. */
    boolean isReferredTo(String name) {
        return referred.contains(name);
    }

    /** Returns the name at the head of a list, if no other list has one. */
    Optional<Name> onlyHead() {
        return heads.size() == 1 && rules.isEmpty() ? Optional.of(heads.get(0)) : Optional.empty();
    }

    TreeNode node(Term term, int depth) {
        if (depth > TreeNode.MAX_HEIGHT) {
            throw source.error(term.at(), TOO_DEEP);
        }
        if (term instanceof Plain plain) {
            return plain.node();
        } else if (term instanceof Name name) {
            return reference(name, depth);
        } else if (term instanceof Pair pair) {
            return pair.value() instanceof Name other
                    ? reference(other, depth).withName(pair.key().ofNode())
                    : labelled(pair.key().ofNode(), pair.value(), depth);
        } else if (term instanceof Call call) {
            return headed(call.name(), call.arguments().items(), call.arguments(), depth);
        }
        Group group = (Group) term;
        if (isObject(group)) {
            return object(null, group, depth);
        }
        List<Term> items = group.items();
        if (!hasHead(group)) {
            return list(null, group, depth);
        }
        Name head = (Name) items.get(0);
        if (heads.size() < 2 && !head.isQuoted() && head.operator() == null) {
            heads.add(head);
        }
        return headed(head, items.subList(1, items.size()), group, depth);
    }

    /** Returns the node of a rule. It is built once, so that two parents share it. */
    TreeNode rule(Name name, int depth) {
        TreeNode node = built.get(name.text());
        if (node == null) {
            if (!begun.add(name.text())) {
                throw source.error(name.at(), name + " is its own descendant");
            }
            node = labelled(
                    name.text(), Objects.requireNonNull(rules.get(name.text())).value(), depth);
            built.put(name.text(), node);
        }
        return node;
    }

    private TreeNode reference(Name name, int depth) {
        if (rules.containsKey(name.text())) {
            referred.add(name.text());
            return rule(name, depth);
        }
        OptionalDouble score = Numbers.parse(name.text());
        if (score.isEmpty() && (name.isUnknown() || (depth > 0 && rules.isEmpty() && mayBeUnknown(name)))) {
            return TreeNode.unknownLeaf(null, name.text().replace("?", ""));
        }
        if (score.isEmpty() && name.text().matches("(?i)[xo ._/-]{9,11}")) {
            throw source.error(name.at(), "this looks like a board within something else; give the board alone");
        } else if (score.isEmpty()) {
            throw source.error(
                    name.at(),
                    name + (rules.isEmpty() ? " is not a number, and" : "") + " has no value and no children");
        }
        return TreeNode.leaf(null, score.getAsDouble());
    }

    /** A bare word such as the x in {@code min(2, x)}, but none that a program writes for a missing value. */
    private static boolean mayBeUnknown(Name name) {
        return !name.isQuoted()
                && name.operator() == null
                && !name.isOneOf("none", "null", "nil", "undefined", "true", "false")
                && name.text().matches("\\p{L}[\\p{L}\\p{N}_]*");
    }

    /** Builds what follows {@code name:}. The node has its name, so a list there holds only children. */
    private TreeNode labelled(@Nullable String name, Term value, int depth) {
        if (value instanceof Group group) {
            return isObject(group) ? object(name, group, depth) : list(name, group, depth);
        }
        if (value instanceof Name child && Numbers.parse(child.text()).isEmpty() && !child.isUnknown()) {
            return parent(name, NO_ESTIMATE, null, List.of(child), depth, child.at());
        }
        if (value instanceof Call call
                && call.name().operator() == null
                && !call.name().text().equals(name)) {
            ledger.leaveOut(call.name().text() + "(…)");
        }
        return node(value, depth).withName(name);
    }

    private boolean hasHead(Group group) {
        List<Term> items = group.items();
        return items.size() > 1
                && items.get(0) instanceof Name head
                && (!rules.containsKey(head.text()) || head.isPlayer())
                // The ? in (? (B 3 4) (C 5 6)) stands where Lisp puts a name.
                && (!head.isUnknown()
                        || (head.text().equals("?") && !group.hasCommas() && items.get(1) instanceof Group))
                // ["3", "12"] holds scores.
                && !(items.get(1) instanceof Name second
                        && Numbers.parse(head.text()).isPresent()
                        && Numbers.parse(second.text()).isPresent());
    }

    private TreeNode headed(Name head, List<Term> rest, Group group, int depth) {
        NodeKind kind = head.operator();
        String name = kind == null ? head.text() : null;
        Term only = rest.size() == 1 ? rest.get(0) : null;
        if (only != null && !head.isPlayer() && isScore(only)) {
            return node(only, depth).withName(head.text());
        }
        // The comma in max([3, 12],) says that the list is the only child.
        boolean endsInAComma = group.hasCommas() && group.items().size() == 1;
        if (only == null
                || Term.bracketOf(only) != '['
                || endsInAComma
                || (only instanceof Group inner && hasHead(inner))) {
            return parent(name, NO_ESTIMATE, kind, rest, depth, head.at());
        }
        if (group.open() == '[' && kind == null) {
            throw source.error(
                    only.at(),
                    "this list could hold " + head + "'s children, or be its only child. For children write (" + head
                            + " 3 4); for an only child write (" + head + " (3 4))");
        }
        // ("B", [3, 12]) and max([3, 12]) hold their children in a list.
        return parent(name, NO_ESTIMATE, kind, only, depth, only.at());
    }

    private static boolean isScore(Term term) {
        return Term.isNumber(term)
                || (term instanceof Name word
                        && (word.isUnknown()
                                || (word.isQuoted()
                                        && Numbers.parse(word.text()).isPresent())));
    }

    /** Builds a list without a head, unless it starts with an estimate: {@code (B=4 3 12 8)}. */
    private TreeNode list(@Nullable String name, Group group, int depth) {
        List<Term> items = group.items();
        if (items.isEmpty() || !isAssignment(items.get(0)) || group.open() == '{') {
            return parent(name, NO_ESTIMATE, null, items, depth, group.at());
        }
        Pair first = (Pair) items.get(0);
        boolean isLisp = group.open() == '(' && !group.hasCommas();
        if (isLisp && items.size() == 1 && name == null) {
            return node(first, depth);
        }
        TreeNode number = ((Plain) first.value()).node();
        // With counts every node has a number, so the first in a list is the list's own.
        if (number.counts().isEmpty()
                && first.key().ofNode() != null
                && items.stream().allMatch(TreeBuilder::isAssignment)) {
            if (isLisp && items.size() > 1 && name == null) {
                throw source.error(
                        first.at(),
                        first.key()
                                + " could be a leaf, or a node with an estimate. For leaves write [a=3, b=5]; for an estimate write (a=3 (b 5))");
            }
            return parent(name, NO_ESTIMATE, null, items, depth, group.at());
        }
        NodeKind kind = first.key().operator();
        if (name != null && first.key().ofNode() != null && kind == null) {
            return parent(name, NO_ESTIMATE, null, items, depth, group.at());
        }
        TreeNode node = parent(
                name != null || kind != null ? name : first.key().ofNode(),
                number.value(),
                kind,
                items.subList(1, items.size()),
                depth,
                group.at());
        return number.counts().map(node::withCounts).orElse(node);
    }

    private static boolean isAssignment(Term term) {
        return term instanceof Pair pair && pair.sign() == '=' && Term.isNumber(pair.value());
    }

    private boolean isObject(Group group) {
        return NodeFields.isObject(group, objectsAbove > 0);
    }

    private NodeFields fields(Group object, boolean isRoot) {
        NodeFields fields =
                NodeFields.of(object.items().stream().map(Pair.class::cast).toList());
        for (Pair field : fields.unread()) {
            Term term = field.value();
            boolean isBracketed = Term.bracketOf(term) != ' ';
            if (NodeFields.isSurelyAValue(field.key()) || (!isBracketed && NodeFields.isProbabilityKey(field.key()))) {
                throw source.error(term.at(), (term instanceof Name ? term : "this") + " is not a number");
            } else if (isBracketed && (isAsReleased || !fields.standsWithout(field, isRoot))) {
                throw source.error(
                        field.key().at(), field.key() + " is not understood; a node has a name, a value and children");
            }
            NodeFields.passOver(field, ledger);
        }
        fields.overruled().forEach(field -> NodeFields.passOver(field, ledger));
        return fields;
    }

    private TreeNode object(@Nullable String key, Group group, int depth) {
        NodeFields fields = fields(group, depth == 0);
        return fields.pictureFields().applyTo(object(key, fields, group, depth), source, group.at());
    }

    private TreeNode object(@Nullable String key, NodeFields fields, Group group, int depth) {
        String name = fields.nameOr(key, isAsReleased, ledger);
        List<Term> lists = fields.childLists();
        if (!lists.isEmpty()) {
            fields.checkKind(source);
            if (lists.size() > 1) {
                ledger.doubt(source, lists.get(0).at(), "this node has a second list of children; give it one");
            }
            objectsAbove++;
            TreeNode node = parent(name, fields.value(), fields.kind(), lists.get(lists.size() - 1), depth, group.at());
            objectsAbove--;
            return node;
        }
        if (fields.value().isPresent()) {
            return TreeNode.leaf(name, fields.value().getAsDouble());
        }
        return fields.unknown() != null
                ? reference(fields.unknown(), depth).withName(name)
                : parent(name, fields.value(), fields.kind(), List.of(), depth, group.at());
    }

    /** Makes an inner node whose children stand in a list of their own. */
    private TreeNode parent(
            @Nullable String name, OptionalDouble estimate, @Nullable NodeKind kind, Term list, int depth, int at) {
        List<Term> terms = list instanceof Plain plain
                ? plain.items()
                : list instanceof Group group && !isObject(group) ? group.items() : List.of(list);
        return parent(name, estimate, kind, terms, depth, at);
    }

    /** Makes an inner node. One without a kind whose children have probabilities is a chance node. */
    private TreeNode parent(
            @Nullable String name,
            OptionalDouble estimate,
            @Nullable NodeKind kind,
            List<Term> terms,
            int depth,
            int at) {
        // Elsewhere a whole number in front of a colon is a name.
        boolean hasOdds = terms.stream()
                .anyMatch(
                        term -> probability(term).stream().anyMatch(p -> kind == NodeKind.CHANCE || (p > 0 && p < 1)));
        if (hasOdds && kind != null && kind != NodeKind.CHANCE) {
            throw source.error(
                    at, "only the children of a chance node have probabilities, but this is a " + kind + " node");
        }
        List<TreeNode> children = new ArrayList<>();
        List<Double> odds = new ArrayList<>();
        List<String> keys = new ArrayList<>();
        for (Term term : terms) {
            if (!hasOdds && term instanceof Pair pair && !pair.key().isQuoted()) {
                keys.add(pair.key().text());
            } else if (!hasOdds && term instanceof Group) {
                probability(term).ifPresent(p -> ledger.leaveOut("the probability " + Words.plain(p)));
            }
            if (hasOdds) {
                odds.add(probability(term)
                        .orElseThrow(() ->
                                source.error(term.at(), "this child needs a probability, as its siblings have one")));
            }
            children.add(node(hasOdds && term instanceof Pair pair ? pair.value() : term, depth + 1));
        }
        Probabilities.checkNames(keys, kind == NodeKind.CHANCE, source, at, ledger);
        TreeNode node = inner(name, estimate, children, source, at);
        if (hasOdds) {
            return node.withProbabilities(Probabilities.checked(odds, source, at, ledger));
        }
        return kind == null ? node : kind.applyTo(node);
    }

    private OptionalDouble probability(Term child) {
        if (child instanceof Group group && isObject(group)) {
            return fields(group, false).probability();
        }
        return child instanceof Pair pair && !pair.key().isQuoted()
                ? Probabilities.read(pair.key())
                : OptionalDouble.empty();
    }

    /** Makes an inner node within the limits, or throws an InputException that points to it. */
    public static TreeNode inner(
            @Nullable String name, OptionalDouble estimate, List<TreeNode> children, Source source, int at) {
        if (children.isEmpty()) {
            throw source.error(
                    at,
                    (name == null ? "this node is empty: it" : InputException.brief(name))
                            + " has no value and no children");
        }
        long size = 1;
        for (TreeNode child : children) {
            size += child.size();
            if (size > Budget.MAX_NODES || child.height() == TreeNode.MAX_HEIGHT) {
                throw source.error(at, size > Budget.MAX_NODES ? TOO_LARGE : TOO_DEEP);
            }
        }
        try {
            return TreeNode.inner(name, estimate, children);
        } catch (IllegalArgumentException e) {
            throw source.error(at, String.valueOf(e.getMessage()));
        }
    }
}
