package org.plyscope.input.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.Counts;
import org.plyscope.game.TreeNode;
import org.plyscope.input.Brackets;
import org.plyscope.input.Source;
import org.plyscope.input.tree.Term.Call;
import org.plyscope.input.tree.Term.Group;
import org.plyscope.input.tree.Term.Name;
import org.plyscope.input.tree.Term.Pair;
import org.plyscope.input.tree.Term.Plain;
import org.plyscope.input.tree.Tokens.Kind;
import org.plyscope.input.tree.Tokens.Token;
import org.plyscope.search.Budget;
import org.plyscope.text.InputException;
import org.plyscope.text.Numbers;

/** Reads the one grammar that JSON, Python, Java, Lisp and formulas share: items in brackets. */
public final class TermParser {
    /** JSON needs two brackets a level. */
    private static final int MAX_NESTING = 2 * TreeNode.MAX_HEIGHT + 4;

    private final Source source;
    private final Tokens tokens;
    private final @Nullable Spans spans;
    private final boolean readsCounts;
    private int nesting;
    private int numbers;

    /** Where a list's item first has more levels than the one before it, and fewer. A missing bracket shows there. */
    private int firstRise = -1;

    private int firstFall = -1;
    /** Where the value of the pair that was read last starts. */
    private int valueStart;

    private TermParser(Source source, @Nullable Spans spans, boolean readsCounts) {
        this.readsCounts = readsCounts;
        this.spans = spans;
        this.source = source;
        this.tokens = new Tokens(source, spans);
    }

    /** Returns the terms that stand outside all brackets, and notes where everything stood if that is wanted. */
    public static List<Term> parse(Source source, @Nullable Spans spans) {
        return new TermParser(source, spans, false).top();
    }

    /** The same, where a word such as {@code 3/5} is a node's counts. */
    static List<Term> parseWithCounts(Source source) {
        return new TermParser(source, null, true).top();
    }

    private List<Term> top() {
        List<Term> items = new ArrayList<>();
        Separators separators = new Separators(source, tokens);
        List<Term> children = null;
        List<Spans.Span> row = newRow();
        while (separators.pass(items).kind() != Kind.END) {
            if (tokens.peek().kind() == Kind.CLOSE) {
                throw unbalanced(tokens.peek(), "closes nothing", firstFall, "an opening one");
            }
            boolean sameLine = !separators.lineEnded();
            int from = tokens.peek().at();
            Term item = item(false, true);
            if (children != null && sameLine && !(item instanceof Pair)) {
                // In "a: b c" the children are the rest of the line.
                if (items.get(items.size() - 1) instanceof Pair rule && children.size() == 1) {
                    items.set(
                            items.size() - 1,
                            new Pair(rule.key(), rule.sign(), new Group('[', children, true, rule.at()), rule.at()));
                }
                children.add(item);
            } else {
                items.add(item);
                children =
                        item instanceof Pair rule && rule.sign() != '=' ? new ArrayList<>(List.of(rule.value())) : null;
                row = children == null ? row : newRow();
                from = children == null ? from : valueStart;
            }
            note(row, from);
            if (spans != null && items.get(items.size() - 1) instanceof Pair rule) {
                spans.rules.put(rule.key().text(), tokens.since(rule.at()));
            }
        }
        return items;
    }

    /** The first item of a list may be its name, so in {@code (A (B 1 2))} no bracket makes it a call. */
    private Term item(boolean mayBeHead, boolean mayBeKey) {
        Token token = tokens.peek();
        if (token.kind() == Kind.OPEN) {
            return collapsed(group(false));
        }
        boolean isUnnamed = mayBeHead && token.symbol() == '=';
        if (!isUnnamed && token.kind() != Kind.WORD && token.kind() != Kind.QUOTED) {
            throw source.error(token.at(), "a number, a name or an opening bracket is missing here");
        }
        if (!isUnnamed) {
            tokens.take();
        }
        if (mayBeKey && tokens.peek().kind() == Kind.SIGN) {
            Name key = name(token);
            char sign = tokens.take().symbol();
            int start = tokens.peek().at();
            // A name may follow a probability: 1/2: B: min(3, 4).
            Pair pair = new Pair(
                    key,
                    sign,
                    item(false, sign == ':' && Probabilities.read(key).isPresent()),
                    token.at());
            valueStart = start;
            return pair;
        }
        Term atom = token.kind() == Kind.WORD ? word(token) : name(token);
        boolean isCall = tokens.peek().kind() == Kind.OPEN
                && atom instanceof Name name
                && (tokens.peek().isGlued() || (name.operator() != null && !mayBeHead));
        return isCall ? call((Name) atom, group(true)) : atom;
    }

    private Group group(boolean isArguments) {
        Token open = tokens.take();
        if (++nesting > MAX_NESTING) {
            throw source.error(open.at(), TreeBuilder.TOO_DEEP);
        }
        List<Term> items = new ArrayList<>();
        Separators separators = new Separators(source, tokens);
        List<Spans.Span> row = newRow();
        while (separators.pass(items).kind() != Kind.CLOSE) {
            if (tokens.peek().kind() == Kind.END) {
                throw unbalanced(open, "is never closed", firstRise, "a closing one");
            }
            int from = tokens.peek().at();
            items.add(item(items.isEmpty() && !isArguments, true));
            noteLevels(items);
            note(row, from);
        }
        Token close = tokens.take();
        if (!Brackets.areAPair(open.symbol(), close.symbol())) {
            InputException opened = source.error(open.at(), "");
            throw source.error(
                    close.at(),
                    "this " + close.symbol() + " does not match the " + open.symbol() + " in line " + opened.line()
                            + ", column " + opened.column());
        }
        nesting--;
        if (!isArguments
                && !separators.hasCommas()
                && !items.isEmpty()
                && items.get(0) instanceof Call tight
                && open.symbol() == '(') {
            // Lisp without spaces: (A(B 1 2)(C 3 4)).
            items.set(0, tight.name());
            items.add(1, collapsed(tight.arguments()));
        }
        return new Group(open.symbol(), items, separators.hasCommas(), open.at());
    }

    private void noteLevels(List<Term> items) {
        if (items.size() > 1 && items.get(items.size() - 2) instanceof Plain before) {
            Term last = items.get(items.size() - 1);
            int height = before.node().height();
            int rise = last instanceof Plain plain
                    ? plain.node().height() - height
                    : height == 0 && !(last instanceof Name) ? 1 : 0;
            firstRise = firstRise < 0 && rise > 0 ? last.at() : firstRise;
            firstFall = firstFall < 0 && rise < 0 ? last.at() : firstFall;
        }
    }

    private InputException unbalanced(Token bracket, String fault, int likelyPlace, String missing) {
        return likelyPlace < 0
                ? source.error(bracket.at(), "this bracket " + fault)
                : source.error(
                        likelyPlace, "a bracket " + fault + "; " + missing + " may be missing before this place");
    }

    /** Sees through the calls that only make a list or an infinity: {@code List.of(1, 2)}, {@code float("inf")}. */
    private Term call(Name name, Group arguments) {
        List<Term> items = arguments.items();
        if (items.size() == 1
                && items.get(0) instanceof Name text
                && name.text().matches("[-+]?float")) {
            OptionalDouble value = Numbers.parse(text.text());
            return value.isEmpty()
                    ? text
                    : number((name.text().startsWith("-") ? -1 : 1) * value.getAsDouble(), name.at());
        }
        boolean hasType = items.size() == 2
                && items.get(1) instanceof Pair type
                && type.key().isOneOf("dtype");
        if (name.isOneOf("np.array", "numpy.array", "array") && (items.size() == 1 || hasType)) {
            return items.get(0);
        }
        return name.isOneOf("List.of", "Arrays.asList", "listOf", "list")
                ? collapsed(arguments)
                : new Call(name, arguments, name.at());
    }

    private Term word(Token token) {
        Optional<Counts> counts = readsCounts ? CountedTrees.parse(token.text()) : Optional.empty();
        if (counts.isPresent()) {
            return new Plain(TreeNode.leaf(null, 0).withCounts(counts.get()), ' ', token.at());
        }
        OptionalDouble value = Numbers.parse(token.text());
        if (value.isPresent()) {
            return number(value.getAsDouble(), token.at());
        }
        if (Numbers.isAttempt(token.text())) {
            throw source.error(
                    token.at(),
                    InputException.brief(token.text())
                            + (Numbers.isNaN(token.text()) ? " is no score" : " is not a number"));
        }
        return name(token);
    }

    private Term number(double value, int at) {
        if (++numbers > Budget.MAX_NODES) {
            throw source.error(at, TreeBuilder.TOO_LARGE);
        }
        if (spans != null) {
            spans.numbers.put(tokens.since(at), value);
        }
        return new Plain(TreeNode.leaf(null, value), ' ', at);
    }

    private Name name(Token token) {
        boolean isQuoted = token.kind() == Kind.QUOTED;
        if (spans != null && token.kind() != Kind.SIGN) {
            spans.names.put(tokens.since(token.at()), token.text());
        }
        return new Name(
                token.text(),
                isQuoted,
                isQuoted && !source.text().startsWith(token.text(), token.at() + 1),
                token.at());
    }

    private Term collapsed(Group group) {
        List<TreeNode> children = new ArrayList<>();
        for (Term item : group.items()) {
            if (!(item instanceof Plain plain)) {
                return group;
            }
            children.add(plain.node());
        }
        return children.isEmpty()
                ? group
                : new Plain(
                        TreeBuilder.inner(null, OptionalDouble.empty(), children, source, group.at()),
                        group.open(),
                        group.at());
    }

    private List<Spans.Span> newRow() {
        List<Spans.Span> row = new ArrayList<>();
        if (spans != null) {
            spans.rows.add(row);
        }
        return row;
    }

    private void note(List<Spans.Span> row, int from) {
        if (spans != null) {
            row.add(tokens.since(from));
        }
    }
}
