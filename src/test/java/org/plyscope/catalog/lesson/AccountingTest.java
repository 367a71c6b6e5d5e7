package org.plyscope.catalog.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyscope.text.InputException;

/** A reader accounts for all of its text: what is put into a valid one changes the reading, or is named, or is refused. */
class AccountingTest {
    /** What a warning must quote of the text that was put in. */
    private static final String NAMED = "777|odd|depth";

    private static final List<String> TOKENS = List.of(" 777 ", " 777, ", " odd=777, ", " 'odd': 777, ", " [777, 1], ");
    private static final List<String> LINES =
            List.of("777", "odd = 777", "odd: 777", "odd = [[777, 1], [2, 3]]", "n1.add(777)");

    /** Lines that mean something in a notation, and that its reader could take for no part of the tree. */
    private static List<String> linesOf(Spellings spelling) {
        return switch (spelling) {
            case GRAPHVIZ -> List.of("odd777 [label=5];", "n1 [p=777];", "n1 -> n2 [taillabel=777];", "x777 -> x777;");
            case MERMAID -> List.of("odd777[5]", "class odd777 min", "subgraph MIN 777", "x777 --> x777");
            case TABLE -> List.of("{\"id\": \"odd777\", \"value\": 5},", "{\"odd\": 777},");
            case BERKELEY -> List.of("odd: \"777\"", "depth: \"777\"", "odd777 5", "odd777 go n2", "n2 777");
            default -> List.of();
        };
    }

    @ParameterizedTest
    @EnumSource(names = "PROGRAM", mode = EnumSource.Mode.EXCLUDE)
    void inEveryFurtherNotation(Spellings spelling) {
        Random random = new Random(4);
        for (int i = 0; i < 6; i++) {
            String text = spelling.of(NotationPropertiesTest.tree(random, 3, new AtomicInteger()));
            // A graph that has no name would take the token for one.
            assertNothingIsPassedOver(text.replace("digraph", "digraph g"), "", linesOf(spelling), random);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '¦',
            quoteCharacter = '~',
            value = {
                "[[4, 6],¶ [1, [8, 2]]] ¦ game=tree",
                "(A (B 4 6)¶ (C=2 1 8)) ¦ game=tree",
                "max(chance(1/4: 4, 3/4: 6),¶ min(1, 8)) ¦ game=tree",
                "a: b c¶b: [4, 6]¶c = 5 ¦ game=tree",
                "{'name': 'A', 'children': [¶{'name': 'B', 'value': 4},¶{'kind': 'min', 'children': [1, 8]}]} ¦ game=tree",
                "Node('A', children=[¶Node('B', value=4),¶Node('C', [Node(1), Node(8)])]) ¦ game=tree",
                "go = {'a': ['b', 'c'], 'b': ['d', 'e']}¶pay = {'c': 4, 'd': 1, 'e': 8} ¦ game=tree",
                "{values: {b: 4, c: 6},¶ edges: [{from: 'a', to: 'b'},¶ ['a', 'c']]} ¦ game=tree",
                "4 6¶1 8 ¦ branching=2",
                "X . .¶. O .¶. . . ¦ game=tictactoe",
                "np.array([['X', ' ', ' '],¶ [' ', 'O', ' '],¶ [' ', ' ', ' ']]) ¦ game=tictactoe",
                "Quiz,,,¶X,,,¶,O,,¶,,X, ¦ game=tictactoe",
                "0 1 2 3¶| | | | |¶| | | | |¶| | | | |¶|X|O| | | ¦ game=connect4",
                "441177226 2 ¦ game=connect4",
                "3 4¶5 ¦ game=nim"
            })
    void inBracketsAndBoards(String text, String options) {
        Random random = new Random(5);
        for (int i = 0; i < 3; i++) {
            assertNothingIsPassedOver(text.replace('¶', '\n'), options, List.of(), random);
        }
    }

    /** Code is never run, so a statement means something if it writes out a position, or touches the one that is read. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "quiz[0][1] = 777",
                "quiz[i] = 777",
                "quiz.append(777)",
                "quiz += [777]",
                "whole = [quiz, 777]",
                "top777.add_child(quiz)",
                "odd = [[777, 1], [2, 3]]",
                "odd = [[777, 1], [2, []]]",
                "odd777 = [5, 6, 7, 8]",
                "odd = {'a': 777, 'b': 'c'}"
            })
    void inAProgramAndItsNotebook(String statement) {
        Random random = new Random(6);
        for (int i = 0; i < 3; i++) {
            String code = Spellings.PROGRAM.of(NotationPropertiesTest.tree(random, 3, new AtomicInteger()));
            assertIsAccountedFor(written(code, ""), code + statement, "");
            assertIsAccountedFor(written(Texts.notebook(code), ""), Texts.notebook(code, statement), "");
        }
    }

    private static void assertNothingIsPassedOver(String text, String options, List<String> ownLines, Random random) {
        String before = written(text, options);
        // What stands before = is a variable's name and type.
        int[] gaps = places(text, "(?<=[\\s\\[({])(?!=)|(?=[\\s\\])}])(?! =)|$");
        int[] lineStarts = places(text + "\n", "^|(?<=\n)");
        for (String token : TOKENS) {
            for (int i = 0; i < 3; i++) {
                assertIsAccountedFor(
                        before,
                        new StringBuilder(text)
                                .insert(gaps[random.nextInt(gaps.length)], token)
                                .toString(),
                        options);
            }
        }
        for (String line : Stream.concat(LINES.stream(), ownLines.stream()).toList()) {
            int at = lineStarts[random.nextInt(lineStarts.length)];
            assertIsAccountedFor(
                    before,
                    new StringBuilder(text + "\n").insert(at, line + "\n").toString(),
                    options);
        }
    }

    private static String written(String text, String options) {
        return LessonWriter.position(Texts.read(text, options).position());
    }

    private static int[] places(String text, String pattern) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .mapToInt(MatchResult::start)
                .toArray();
    }

    private static void assertIsAccountedFor(String before, String changed, String options) {
        Lesson after;
        try {
            after = Texts.read(changed, options);
        } catch (InputException refused) {
            return;
        }
        if (LessonWriter.position(after.position()).equals(before)) {
            assertThat(after.title() + after.note() + after.warnings())
                    .as(changed)
                    .containsPattern(NAMED);
        }
    }
}
