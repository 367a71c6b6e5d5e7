package org.plyscope.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.lesson.Leaves;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.game.Position;
import org.plyscope.game.TreeNode;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Bound;
import org.plyscope.search.Trait;
import org.plyscope.teach.whatif.Case;
import org.plyscope.teach.whatif.CaseWords;
import org.plyscope.teach.whatif.WhatIf;
import org.plyscope.text.InputException;
import org.plyscope.text.PlanWords;
import org.plyscope.text.Printable;
import org.plyscope.text.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Prints what a search finds for every value of one leaf. */
@Command(
        name = "whatif",
        description = "Print the cases for one leaf's value: the root's value, its move, and what is pruned.")
final class WhatIfCommand extends PositionCommand {
    @Parameters(arity = "0..1", paramLabel = "INPUT", description = INPUT)
    private @Nullable String input;

    @Option(
            names = "--leaf",
            paramLabel = "NAME",
            description = "The leaf, by its name or letter (default: the unknown that the search reads).")
    private @Nullable String leaf;

    @Option(names = "--json", description = "Print a JSON list, with one object for each case.")
    private boolean json;

    WhatIfCommand(Terminal terminal) {
        super(
                terminal,
                List.of(
                        Flag.search(
                                Stream.of(Algorithm.values())
                                        .filter(search -> !search.has(Trait.CHANCE))
                                        .toList(),
                                " (default alphabeta)."),
                        Flag.TUNING));
    }

    @Override
    public Integer call() {
        Lesson lesson = load(input, options()).refusingMonteCarlo("whatif");
        Position root = lesson.position();
        InputException.refuseFor(WhatIf.obstacle(root, lesson.search()));
        TreeNode free = leaf != null
                ? Leaves.of(root).named(leaf.strip())
                : WhatIf.openLeaf(root, lesson.search())
                        .orElseThrow(() -> new InputException(
                                "the tree has no unknown leaf; write one as ?x, or choose a leaf with --leaf NAME"));
        WhatIf whatIf = terminal.withProgress("whatif", budget -> WhatIf.of(root, lesson.search(), free, budget));
        if (json) {
            terminal.out().println(Json.spaced(Json.list(whatIf.cases().stream().map(each -> json(whatIf, each)))));
        } else {
            printTable(lesson, whatIf, terminal.out());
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

    private static Json json(WhatIf whatIf, Case each) {
        Position root = whatIf.root();
        Json json = new Json()
                .put("from", Json.number(each.from()))
                .put("to", Json.number(each.to()))
                .put("fromClosed", each.fromClosed())
                .put("toClosed", each.toClosed())
                .put(
                        "value",
                        each.value().isPresent() ? Json.number(each.value().getAsDouble()) : whatIf.unknown());
        return (each.bound() == Bound.EXACT ? json : json.put("bound", Words.id(each.bound())))
                .put(
                        "best",
                        each.best().isEmpty() ? null : root.moveName(each.best().getAsInt()))
                .put(
                        "pruned",
                        each.pruned().stream().map(path -> path.moveNames(root)).toList());
    }
}
