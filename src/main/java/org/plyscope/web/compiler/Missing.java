package org.plyscope.web.compiler;

import java.io.IOException;
import java.io.Writer;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plyscope.platform.Platform;
import org.plyscope.text.Printable;
import org.plyscope.web.BrowserPlatform;

/** The methods of the JDK that TeaVM lacks, or has only in part. {@link Plugin} sends their calls here. */
public final class Missing {
    /** Names the class whose method of the same name this replaces. Unless that is static, its object comes first. */
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.METHOD)
    @interface Of {
        Class<?> value();

        boolean isStatic() default false;
    }

    private static final int MOST_PATTERNS = 1_000;
    /** No pattern of Plyscope looks further behind. */
    private static final int LONGEST_LOOK_BEHIND = 8;

    private static final Map<String, Pattern> PATTERNS = new HashMap<>();

    private Missing() {}

    @Of(value = Platform.class, isStatic = true)
    public static Platform find() {
        return BrowserPlatform.find();
    }

    @Of(value = Character.class, isStatic = true)
    public static String toString(int codePoint) {
        return new String(Character.toChars(codePoint));
    }

    @Of(value = Stream.class, isStatic = true)
    public static Stream<Object> ofNullable(@Nullable Object item) {
        return item == null ? Stream.empty() : Stream.of(item);
    }

    /** TeaVM's own does a dozen operations on longs, each of which is slow. */
    @Of(value = Long.class, isStatic = true)
    public static int bitCount(long bits) {
        return Integer.bitCount((int) bits) + Integer.bitCount((int) (bits >> 32));
    }

    @Of(String.class)
    public static Stream<String> lines(String text) {
        List<String> lines = new ArrayList<>();
        int start = 0;
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c == '\n' || c == '\r') {
                lines.add(text.substring(start, at));
                at += text.startsWith("\r\n", at) ? 1 : 0;
                start = at + 1;
            }
        }
        if (start < text.length()) {
            lines.add(text.substring(start));
        }
        return lines.stream();
    }

    /** TeaVM's own knows only the space, and no tab or line break. */
    @Of(String.class)
    public static boolean isBlank(String text) {
        return stripLeading(text).isEmpty();
    }

    /** TeaVM's own is JavaScript's, which has another idea of white space. */
    @Of(String.class)
    public static String strip(String text) {
        return stripTrailing(stripLeading(text));
    }

    @Of(String.class)
    public static String stripLeading(String text) {
        int start = 0;
        while (start < text.length() && Character.isWhitespace(text.charAt(start))) {
            start++;
        }
        return text.substring(start);
    }

    @Of(String.class)
    public static String stripTrailing(String text) {
        int end = text.length();
        while (end > 0 && Character.isWhitespace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(0, end);
    }

    /** {@code String.matches} and its like compile their pattern at every call, which is slow here. */
    @Of(value = Pattern.class, isStatic = true)
    public static Pattern compile(String regex, int flags) {
        if (PATTERNS.size() > MOST_PATTERNS) {
            PATTERNS.clear();
        }
        return PATTERNS.computeIfAbsent(flags + " " + regex, key -> Pattern.compile(Regexes.speltOut(regex), flags));
    }

    /** Returns the earliest offset at which a look-behind from another needs to be tried. */
    public static int startOfLookBehind(int earliest, int from) {
        return Math.max(earliest, from - LONGEST_LOOK_BEHIND);
    }

    @Of(Pattern.class)
    public static Stream<String> splitAsStream(Pattern pattern, CharSequence text) {
        return Stream.of(pattern.split(text));
    }

    @Of(Pattern.class)
    public static Predicate<String> asMatchPredicate(Pattern pattern) {
        return text -> pattern.matcher(text).matches();
    }

    @Of(Matcher.class)
    public static Stream<MatchResult> results(Matcher matcher) {
        return Stream.iterate(next(matcher), Objects::nonNull, last -> next(matcher));
    }

    @Of(Matcher.class)
    public static String replaceAll(Matcher matcher, Function<MatchResult, String> replacement) {
        StringBuffer text = new StringBuffer();
        for (matcher.reset(); matcher.find(); ) {
            matcher.appendReplacement(text, replacement.apply(matcher));
        }
        return matcher.appendTail(text).toString();
    }

    @Of(Properties.class)
    public static void store(Properties properties, Writer out, String comment) throws IOException {
        out.write("#" + comment + "\n");
        for (String key : properties.stringPropertyNames()) {
            out.write(escaped(key) + "=" + escaped(properties.getProperty(key)) + "\n");
        }
    }

    private static String escaped(String text) {
        return text.chars()
                .mapToObj(c -> Character.isLetterOrDigit(c) ? toString(c) : Printable.escape(c))
                .collect(Collectors.joining());
    }

    private static @Nullable MatchResult next(Matcher matcher) {
        return matcher.find() ? matcher.toMatchResult() : null;
    }
}
