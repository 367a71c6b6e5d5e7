package org.plyscope.input.forms;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.ObjIntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.plyscope.game.TreeNode;
import org.plyscope.input.Key;
import org.plyscope.input.NodeKind;
import org.plyscope.input.Options;
import org.plyscope.input.ParsedPosition;
import org.plyscope.input.Source;
import org.plyscope.input.Source.Line;
import org.plyscope.input.tree.Kinds;
import org.plyscope.platform.Platform;
import org.plyscope.text.InputException;
import org.plyscope.text.Numbers;

/** A game-tree test of UC Berkeley's Pac-Man projects. It also says which search to run, and how deep. */
final class Berkeley implements Notation {
    private static final Pattern FIELD =
            Pattern.compile("(?m)^\\h*+(\\w++)\\h*+:\\h*+(?:\"\"\"((?s:.*?))(?:\"\"\"|\\z)|\"(.*)\")");
    private static final Pattern SUCCESSORS = Pattern.compile("(?m)^\\h*+successors\\h*+:\\h*+\"|GraphGameTreeTest");
    /** Those that are read, and those that only name and draw the test. */
    private static final String KEYS =
            "alg|depth|num_agents|(start|win|lose)_states?|successors|evaluation|class|diagram";

    private static final Map<String, Options> AGENTS = Map.of(
            "MinimaxAgent", Options.NONE.with(Key.ALGORITHM, "minimax"),
            "AlphaBetaAgent", Options.NONE.with(Key.ALGORITHM, "alphabeta").with(Key.CUT, "gt"),
            "ExpectimaxAgent", Options.NONE.with(Key.ALGORITHM, "expectimax"));

    /** The values of a test's keys. */
    private record Fields(Source source, Map<String, Line> values) {
        Line get(String key) {
            Line value = values.get(key);
            if (value == null) {
                throw source.error(source.start(), "this test has no " + key);
            }
            return value;
        }

        int count(String key) {
            Line value = get(key);
            if (!value.text().strip().matches("[1-9]\\d{0,3}")) {
                throw source.error(value.at(), key + " must be a whole number from 1 up");
            }
            return Integer.parseInt(value.text().strip());
        }

        /** Hands on each line of a block as words, with its offset. */
        void rows(String key, String form, ObjIntConsumer<String[]> action) {
            Line block = get(key);
            new Source(block.text(), 0)
                    .lines()
                    .filter(line ->
                            !line.text().isBlank() && !line.text().strip().startsWith("#"))
                    .forEach(line -> {
                        String[] words = line.text().strip().split("\\h++", -1);
                        if (words.length != form.split(" ", -1).length) {
                            throw source.error(
                                    block.at() + line.at(), "each line of " + key + " has the form: " + form);
                        }
                        action.accept(words, block.at() + line.at());
                    });
        }
    }

    @Override
    public boolean recognises(Source source, Options options) {
        return source.startsWith(FIELD) && source.has(SUCCESSORS);
    }

    @Override
    public ParsedPosition read(Source source, Reader reader) {
        Fields fields = new Fields(source, new HashMap<>());
        NodeTable table = new NodeTable(source, reader.options());
        Matcher field = FIELD.matcher(source.text())
                .region(source.start(), source.text().length());
        int end = source.start();
        for (; field.find(); end = field.end()) {
            table.ledger.leaveOut(new Source(source.text().substring(end, field.start()), 0).withoutComments());
            int group = field.start(2) >= 0 ? 2 : 3;
            Line earlier = fields.values.put(field.group(1), new Line(field.group(group), field.start(group)));
            if (earlier != null || !field.group(1).matches(KEYS)) {
                table.ledger.leaveOut(field.group(1) + ": " + (earlier != null ? earlier.text() : field.group(group)));
            }
        }
        table.ledger.leaveOut(new Source(source.text(), end).withoutComments());
        List<NodeKind> layers = new ArrayList<>(Collections.nCopies(fields.count("num_agents"), NodeKind.MIN));
        layers.set(0, NodeKind.MAX);
        TreeNode states = states(fields, table);
        int plies = fields.count("depth") * layers.size();
        Options search = AGENTS.get(fields.get("alg").text().strip());
        if (search == null) {
            throw source.error(fields.get("alg").at(), "alg must be MinimaxAgent, AlphaBetaAgent or ExpectimaxAgent");
        }
        // The agents decide the kinds, whatever the states are called.
        return table.ledger
                .settle(reader.read(Platform.CURRENT.withDeepStack(() -> Kinds.byLevel(states, layers)))
                        .withWarnings(List.of()))
                .implying(search.set(Key.DEPTH, plies < states.height() ? plies : null));
    }

    private static TreeNode states(Fields fields, NodeTable table) {
        Set<String> ends = Stream.of("win_states", "lose_states")
                .map(fields.values::get)
                .filter(Objects::nonNull)
                .flatMap(list -> Stream.of(list.text().split("\\s++")))
                .collect(Collectors.toSet());
        fields.rows("successors", "state action next", (words, at) -> {
            if (!ends.contains(words[0])) {
                table.named(words[0], at).add(table.named(words[2], at), words[1], OptionalDouble.empty());
            } else {
                table.ledger.leaveOut(String.join(" ", words));
            }
        });
        fields.rows(
                "evaluation",
                "state number",
                (words, at) -> table.setValue(
                        table.named(words[0], at),
                        OptionalDouble.of(Numbers.parse(words[1])
                                .orElseThrow(() -> fields.source.error(
                                        at, InputException.brief(words[1]) + " is not a number")))));
        // A test may leave out the score of a leaf that a right search never reads.
        table.byId().values().forEach(state -> state.unknown = state.name);
        Line start = fields.get("start_state");
        return table.tree(table.named(start.text().strip(), start.at()));
    }
}
