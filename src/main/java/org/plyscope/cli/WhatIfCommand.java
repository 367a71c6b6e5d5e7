package org.plyscope.cli;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.lesson.Leaves;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.game.Position;
import org.plyscope.game.TreeNode;
import org.plyscope.search.Bound;
import org.plyscope.teach.whatif.Case;
import org.plyscope.teach.whatif.CaseWords;
import org.plyscope.teach.whatif.WhatIf;
import org.plyscope.text.InputException;
import org.plyscope.text.NodePath;
import org.plyscope.text.PlanWords;
import org.plyscope.text.Printable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Prints what a search finds for every value of one leaf. */
@Command(
        name = "whatif",
        description = "Print the cases for one leaf's value: the root's value, its move, and what is pruned.")
final class WhatIfCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "INPUT", description = INPUT)
    private @Nullable String input;

    @Option(
            names = "--leaf",
            paramLabel = "NAME",
            description = "The leaf, by its name or letter (default: the unknown that the search reads).")
    private @Nullable String leaf;

    @Option(names = "--json", description = "Print a JSON list, with one object for each case.")
    private boolean json;

    @Mixin
    private PositionOptions position = new PositionOptions();

    @Mixin
    private SearchOptions search = new SearchOptions();

    @Override
    public Integer call() throws IOException {
        Lesson lesson = position.load(input, position.options().and(search.options()), terminal())
                .refusingMonteCarlo("whatif");
        Position root = lesson.position();
        WhatIf.obstacle(root, lesson.search()).ifPresent(why -> {
            throw new InputException(why);
        });
        TreeNode free = leaf != null
                ? Leaves.of(root).named(leaf.strip())
                : WhatIf.openLeaf(root, lesson.search())
                        .orElseThrow(() -> new InputException(
                                "the tree has no unknown leaf; write one as ?x, or choose a leaf with --leaf NAME"));
        WhatIf whatIf = terminal().withProgress("whatif", budget -> WhatIf.of(root, lesson.search(), free, budget));
        if (json) {
            printJson(whatIf, terminal().out());
        } else {
            printTable(lesson, whatIf, terminal().out());
        }
        return 0;
    }

    private static void printTable(Lesson lesson, WhatIf whatIf, PrintWriter out) {
        CaseWords words = new CaseWords(whatIf);
        PositionText.print(lesson, out);
        out.println();
        out.println("Search: " + PlanWords.asTyped(lesson.search()));
        out.println(Printable.of(whatIf.unknown() + " is the value of leaf "
                + Leaves.of(whatIf.root()).label(whatIf.leaf()) + "."));
        out.println();
        Table table = new Table("lrll");
        table.add("Case", "Value", "Best move", "Pruned");
        for (Case each : whatIf.cases()) {
            table.add(
                    words.condition(each),
                    words.value(each),
                    words.move(each).orElse("none"),
                    each.pruned().isEmpty() ? "nothing" : String.join(", ", words.prunedNames(each)));
        }
        table.print(out);
        if (whatIf.cases().size() == 1) {
            out.println();
            out.println(Printable.of(words.nothingChanges()));
        }
    }

    private static void printJson(WhatIf whatIf, PrintWriter out) throws IOException {
        JsonWriter list = ResultJson.writer(out).beginArray();
        for (Case each : whatIf.cases()) {
            ResultJson.writeNumber(each.from(), list.beginObject().name("from"));
            ResultJson.writeNumber(each.to(), list.name("to"));
            list.name("fromClosed").value(each.fromClosed()).name("toClosed").value(each.toClosed());
            if (each.value().isPresent()) {
                ResultJson.writeNumber(each.value().getAsDouble(), list.name("value"));
            } else {
                list.name("value").value(whatIf.unknown());
            }
            if (each.bound() != Bound.EXACT) {
                list.name("bound").value(each.bound().name().toLowerCase(Locale.ROOT));
            }
            list.name("best")
                    .value(
                            each.best().isEmpty()
                                    ? null
                                    : whatIf.root().moveName(each.best().getAsInt()));
            list.name("pruned").beginArray();
            for (NodePath path : each.pruned()) {
                writePath(whatIf.root(), path, list);
            }
            list.endArray().endObject();
        }
        list.endArray();
        out.println();
    }

    private static void writePath(Position root, NodePath path, JsonWriter json) throws IOException {
        json.beginArray();
        Position node = root;
        for (int move : path.moves()) {
            json.value(node.moveName(move));
            node = node.play(move);
        }
        json.endArray();
    }
}
