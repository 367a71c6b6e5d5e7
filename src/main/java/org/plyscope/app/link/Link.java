package org.plyscope.app.link;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plyscope.app.model.Playhead;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.NamedInput;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.input.Question;
import org.plyscope.teach.exercise.Codes;
import org.plyscope.teach.exercise.Exercise;
import org.plyscope.text.InputException;
import org.plyscope.text.Spelling;

/**
 * The part of the page's address after the #, which is a URL's query. Its keys are {@code input}, {@code mode},
 * {@code plus} and those of a position file. Users keep links, so what one means never changes.
 */
public record Link(Map<String, String> parts) {
    /** What the page opens in. */
    public enum Mode {
        WATCH,
        PRACTICE,
        EXAM
    }

    public static final Link EMPTY = new Link(Map.of());

    static final String INPUT = "input";
    static final String TITLE = "title";
    static final String NOTE = "note";
    static final Key<Mode> MODE = Key.oneOf("mode", Mode.values());

    /** In a comparison, how many steps the other search has taken since the main one's {@code step}. */
    static final Key<Integer> PLUS = new Key<>("plus", Key.STEP.wanted(), Key.STEP.reader(), String::valueOf);

    /** Throws an InputException that names what is damaged. */
    public static Link parse(String query) {
        List<String> keys = Stream.concat(
                        Stream.of(INPUT, MODE.id(), PLUS.id(), TITLE, NOTE),
                        Key.ALL.stream().map(Key::id))
                .toList();
        Link link = EMPTY;
        for (String part : query.split("&", -1)) {
            String[] sides = part.split("=", 2);
            String key = decoded(sides[0]);
            if (!part.isEmpty() && !keys.contains(key)) {
                throw new InputException("a link has no key \"" + InputException.brief(key) + "\""
                        + Spelling.meant(key, keys)
                                .map(meant -> "; did you mean " + meant + "?")
                                .orElse(""));
            }
            InputException.refuseIf(link.parts.containsKey(key), "this link has " + key + " twice");
            link = part.isEmpty() ? link : link.with(key, sides.length == 2 ? decoded(sides[1]) : "");
        }
        return link;
    }

    /** The link to whatever an INPUT or a file's text gives. */
    public static Link to(String input) {
        return EMPTY.with(INPUT, input);
    }

    /** The same for a text that was typed or pasted. One line may be a name, so the spaces around it go. */
    public static Link toPasted(String text) {
        return to(text.strip().contains("\n") ? text : text.strip());
    }

    public Optional<String> input() {
        return Optional.ofNullable(parts.get(INPUT));
    }

    public Mode mode() {
        return get(MODE).orElse(Mode.WATCH);
    }

    /** A link that has nothing but a step counts as the page's counter does: the steps of both searches of a comparison. */
    public Optional<Integer> moment() {
        return parts.size() == 1 ? get(Key.STEP) : Optional.empty();
    }

    public int plus() {
        return get(PLUS).orElse(0);
    }

    /** Returns this link, with what it leaves open taken from another. An input of its own leaves nothing open. */
    public Link over(Link other) {
        Map<String, String> both = new LinkedHashMap<>(input().isPresent() ? Map.of() : other.parts);
        both.putAll(parts);
        return new Link(both);
    }

    /** Reads the input under the other keys, as the answers to its questions have it. */
    public Lesson lesson(Question.Answer answered) {
        Options options = Options.NONE;
        for (Key<?> key : Key.ALL) {
            options = options.with(key, text(key));
        }
        Options overrides = options.and(answered.options());
        String input = answered.textFor(input().orElseThrow());
        Lesson read = Codes.isOne(input)
                ? Codes.read(Exercise.parse(input), overrides)
                : NamedInput.read(input, overrides, "example");
        return read.titled(parts.getOrDefault(TITLE, read.title()), parts.getOrDefault(NOTE, read.note()));
    }

    public Link with(String key, String value) {
        Map<String, String> more = new LinkedHashMap<>(parts);
        more.put(key, value);
        return new Link(more);
    }

    public Link in(Mode mode) {
        return mode == Mode.WATCH ? this : with(MODE.id(), MODE.writer().apply(mode));
    }

    /** Returns this link at the place of a playhead. */
    public Link at(Playhead head) {
        int step = head.main().step();
        int plus = head.moment() - head.replay().timeline().moment(head.replay().mainLane(), step);
        Link link = with(Key.STEP.id(), String.valueOf(step));
        return plus == 0 ? link : link.with(PLUS.id(), String.valueOf(plus));
    }

    /** The signs that mean nothing in a query are left as they are, so that people can read it. */
    @Override
    public String toString() {
        return parts.entrySet().stream()
                .map(part -> part.getKey() + "="
                        + URLEncoder.encode(part.getValue(), StandardCharsets.UTF_8)
                                .replace("%2C", ",")
                                .replace("%2F", "/")
                                .replace("%3A", ":"))
                .collect(Collectors.joining("&"));
    }

    private <T> Optional<T> get(Key<T> key) {
        return Optional.ofNullable(text(key)).map(key::read);
    }

    /** A step may be written as the page writes it: 1,200. */
    private @Nullable String text(Key<?> key) {
        String text = parts.get(key.id());
        return text != null && key.equals(Key.STEP) ? text.replace(",", "") : text;
    }

    private static String decoded(String text) {
        for (int at = text.indexOf('%'); at >= 0; at = text.indexOf('%', at + 1)) {
            if (at + 2 >= text.length()
                    || Character.digit(text.charAt(at + 1), 16) < 0
                    || Character.digit(text.charAt(at + 2), 16) < 0) {
                throw new InputException("this link is damaged or cut short at \""
                        + InputException.brief(text.substring(at)) + "\"; a % needs two hexadecimal digits");
            }
        }
        return URLDecoder.decode(text, StandardCharsets.UTF_8);
    }
}
