package org.plyscope.app.lesson;

import java.util.List;
import org.plyscope.text.NodePath;

/** The pages of the first lesson. Each shows what a link leads to, says something of it, and offers a few answers. */
final class Script {
    /** What a page does besides showing its link. */
    enum Manner {
        /** It stays at its step. */
        STILL,
        /** The same, with a ? for each leaf that is not read yet. */
        COVERED,
        /** She steps through the search, which has its own sentences between the first step and the last. */
        STEPPED
    }

    /** What an answer leads to. */
    enum Next {
        /** The same page, with the answer's reply. */
        AGAIN,
        PAGE,
        EXERCISE,
        SAMPLES
    }

    record Answer(String label, Next next, String reply) {
        static Answer right(String label) {
            return new Answer(label, Next.PAGE, "");
        }

        static Answer wrong(String label, String reply) {
            return new Answer(label, Next.AGAIN, reply);
        }
    }

    /** The nodes that are lit are given by the moves to them. */
    record Page(String link, Manner manner, List<NodePath> lit, String headline, String detail, List<Answer> answers) {}

    static final String END = "&step=999999";
    private static final String TREE = "title=First lesson&input=(A (B D=3 E=5) (C F=2 G=9))";
    private static final String UNKNOWN = "title=First lesson&input=(A (B D=3 E=5) (C F=2 G=?))";
    private static final String SWAPPED = "title=First lesson&input=(A (C F=2 G=9) (B D=3 E=5))";
    private static final NodePath B = NodePath.of(0);

    static final List<Page> PAGES = List.of(
            new Page(
                    TREE + "&algorithm=minimax&step=2",
                    Manner.STILL,
                    List.of(),
                    "Two players take turns. MAX (▲) wants a high number, and MIN (▼) a low one.",
                    "MAX moves first, from A to B or C. Then MIN picks one of the numbers below. At B, which does MIN pick?",
                    List.of(
                            Answer.right("3"),
                            Answer.wrong("5", "MIN wants a low number, and 5 is the higher of the two. Try again."))),
            new Page(
                    TREE + "&algorithm=minimax&step=14",
                    Manner.COVERED,
                    List.of(B),
                    "Right: so by going to B, MAX gets 3. At C, the first number is 2, and the other is now hidden.",
                    "Could any number under the ? make MAX choose C instead of B?",
                    List.of(
                            Answer.wrong(
                                    "Yes, a high one",
                                    "MIN picks at C, and would take the 2, however high the other is. Try again."),
                            Answer.wrong(
                                    "Yes, a low one",
                                    "Then MIN would take that, and C would be worse still for MAX. Try again."),
                            Answer.right("No, none"))),
            new Page(
                    UNKNOWN + "&algorithm=minimax&range=-100,100",
                    Manner.STILL,
                    List.of(NodePath.ROOT),
                    "Right. See for yourself: drag the yellow dot from −100 to 100, and watch A.",
                    "C is never worth more than 2. So MAX always goes to B, and A stays at 3.",
                    List.of(Answer.right("Go on"))),
            new Page(
                    UNKNOWN + "&step=15",
                    Manner.STILL,
                    List.of(),
                    "So there is no need to look at G at all. To skip it is to prune it, and that is alpha-beta.",
                    "The 3 that MAX is sure of is called α (alpha), and A hands it to C. As 2 ≤ α, C stops: a cutoff. "
                            + "β (beta) does the same for MIN, and ∞ means sure of nothing.",
                    List.of(Answer.right("Step through it"))),
            new Page(
                    UNKNOWN,
                    Manner.STEPPED,
                    List.of(),
                    "Now take the same search one step at a time.",
                    "It starts at the top node, the root. Press Step until it ends, and see when α becomes 3.",
                    List.of(Answer.right("Go on"))),
            new Page(
                    SWAPPED + END,
                    Manner.STILL,
                    List.of(),
                    "Here is the same tree with its moves swapped, and nothing is pruned.",
                    "C now comes first, when MAX is sure of nothing yet. So all four numbers must be read.",
                    List.of(Answer.right("Swap them back"))),
            new Page(
                    TREE + END,
                    Manner.STILL,
                    List.of(),
                    "With the better move first, G is pruned again. A is worth 3 either way.",
                    "Pruning never changes the answer, only the work. The sooner a good move is tried, the more it saves.",
                    List.of(Answer.right("Now in a real game"))),
            new Page(
                    "input=sample-2&with=minimax" + END,
                    Manner.STILL,
                    List.of(),
                    "A search that never prunes is called minimax. In this game it looks at 1,053 positions, and alpha-beta at 318.",
                    "All that is pink is pruned. Both find the same best move. That is the end of the lesson.",
                    List.of(
                            new Answer("Try an easy exercise", Next.EXERCISE, ""),
                            new Answer("Explore the samples", Next.SAMPLES, ""))));

    private Script() {}
}
