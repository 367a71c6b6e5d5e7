package org.plyscope.teach.practice;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.lesson.AnswerLines;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.game.Position;
import org.plyscope.input.Options;
import org.plyscope.input.Source;
import org.plyscope.teach.exercise.Exercise;
import org.plyscope.text.InputException;
import org.plyscope.text.NodePath;

/** Reads what {@link SavedPractice#write} wrote. */
final class SavedPracticeReader {
    private static final Pattern LINE =
            Pattern.compile("(?s)([a-z-]++)\\h*+([^:\\h]*+)\\h*+:(.*)", Pattern.CASE_INSENSITIVE);

    private static final Pattern ANSWER =
            Pattern.compile("(?i)(?:(?:value|alpha|beta)\\h++(?:root|[\\d.]++)|pruned)\\h*+:");
    private static final Pattern NAME = Pattern.compile("(?im)^[\\h\\uFEFF]*+name\\h*+:(.*)");

    private final String text;
    private final List<String> steps = new ArrayList<>();
    private final Map<AnswerSheet.Place, String> texts = new HashMap<>();
    private final Set<NodePath> crossed = new HashSet<>();
    private Optional<Exercise> exercise = Optional.empty();
    private @Nullable Style style;

    SavedPracticeReader(String text) {
        this.text = text;
    }

    /** It is found also in a file that cannot be read otherwise, so that its row of the marks says whose it is. */
    static String nameIn(String text) {
        Matcher name = NAME.matcher(text);
        return name.find() ? Source.strip(name.group(1)) : "";
    }

    SavedPractice read() {
        List<String> lines = AnswerLines.of(text).stream().map(Source::strip).toList();
        int first = IntStream.range(0, lines.size())
                .filter(i -> AnswerLines.start(lines.get(i)))
                .findFirst()
                .orElseThrow();
        // A newer format may explain a position that cannot be read, so it is looked at first.
        checkFormat(lines.get(first));
        Lesson lesson = LessonReader.read(text, Options.NONE);
        for (int i = 0; i < lines.size(); i++) {
            try {
                // What she has put above the answers is her own affair, unless it is an answer too.
                if (i >= first || ANSWER.matcher(lines.get(i)).lookingAt()) {
                    take(lines.get(i), lesson.position());
                }
            } catch (InputException e) {
                throw new InputException(e.getMessage() + " (line " + (i + 1) + ")");
            }
        }
        AnswerSheet sheet = new AnswerSheet(texts, crossed);
        if (style == null || (style == Style.EXAM ? !steps.isEmpty() : !sheet.equals(AnswerSheet.BLANK))) {
            throw new InputException("saved answers need one style, exam or steps, and only answers of that style");
        }
        return new SavedPractice(nameIn(String.join("\n", lines)), lesson, exercise, style, sheet, List.copyOf(steps));
    }

    private static void checkFormat(String line) {
        String format = Source.strip(line.substring(line.indexOf(':') + 1));
        InputException.refuseIf(
                !format.matches("[12]"),
                format.matches("[1-9]\\d*")
                        ? "a newer version of Plyscope saved these answers, in format " + InputException.brief(format)
                                + "; this one reads formats 1 and 2"
                        : AnswerLines.FORMAT_KEY + " must be 1 or 2");
    }

    private void take(String line, Position root) {
        if (line.isEmpty() || line.startsWith("#")) {
            return;
        }
        Matcher parts = LINE.matcher(line);
        if (!parts.matches()) {
            throw unknown(line);
        }
        String key = parts.group(1).toLowerCase(Locale.ROOT);
        String value = Source.strip(parts.group(3));
        switch (key) {
            case AnswerLines.FORMAT_KEY -> checkFormat(line);
            case "name" -> {}
            case "exercise" -> exercise = Optional.of(Exercise.parse(value));
            case "style" -> style = style(value);
            case "answer" -> steps.add(value);
            case "pruned" -> crossed.add(path(value, root));
            case "value", "alpha", "beta" ->
                write(path(parts.group(2), root), AnswerSheet.Field.valueOf(key.toUpperCase(Locale.ROOT)), value);
            default -> throw unknown(line);
        }
    }

    private void write(NodePath path, AnswerSheet.Field field, String value) {
        if (!value.isEmpty()) {
            String earlier = texts.put(new AnswerSheet.Place(path, field), value);
            InputException.refuseIf(
                    earlier != null && !earlier.equals(value), "this answer is given twice, with different values");
        }
    }

    private static Style style(String word) {
        return Stream.of(Style.values())
                .filter(known -> known.name().equalsIgnoreCase(word))
                .findFirst()
                .orElseThrow(() -> new InputException("the style must be exam or steps"));
    }

    private static NodePath path(String spelled, Position root) {
        NodePath path = NodePath.ROOT;
        Position position = root;
        for (String part : spelled.equalsIgnoreCase("root") ? new String[0] : spelled.split("\\.", -1)) {
            int move = part.matches("\\d{1,9}") ? Integer.parseInt(part) : -1;
            InputException.refuseIf(
                    position.isOver() || IntStream.of(position.moves()).noneMatch(legal -> legal == move),
                    "the exercise has no node \"" + InputException.brief(spelled) + "\"");
            path = path.child(move);
            position = position.play(move);
        }
        return path;
    }

    private static InputException unknown(String line) {
        return new InputException("\"" + InputException.brief(line) + "\" is no line of saved answers");
    }
}
