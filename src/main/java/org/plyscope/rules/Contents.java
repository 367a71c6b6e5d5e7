package org.plyscope.rules;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.Position;

/**
 * Tells whether two positions are the same, by all that they hold. Their own {@code equals} is not enough: a list that
 * has the score as a field equals one with another score.
 */
final class Contents {
    /** Objects may refer to each other in a circle. */
    private static final int DEEPEST = 6;

    private final ClassLoader ofRules;
    private final Map<Class<?>, List<Field>> fields = new HashMap<>();

    Contents(ClassLoader ofRules) {
        this.ofRules = ofRules;
    }

    /** A key that the game has made for the purpose is taken at its word, but never joins two players' turns. */
    @SuppressWarnings("ReferenceEquality") // the default key is the position itself
    Object keyOf(Position position) throws IllegalAccessException {
        Object key = position.key();
        return Arrays.asList(key, position.turn(), key == position ? of(position, 0) : null);
    }

    private @Nullable Object of(@Nullable Object value, int depth) throws IllegalAccessException {
        if (value == null || isPlain(value) || depth > DEEPEST) {
            return value;
        }
        Collection<?> items = itemsOf(value);
        List<Field> own = fields.computeIfAbsent(value.getClass(), this::fieldsOf);
        if (items == null && own.isEmpty()) {
            return value instanceof CharSequence text ? text.toString() : value;
        }
        if (own.isEmpty() && value instanceof List<?> list && list.stream().allMatch(Contents::isPlain)) {
            return list;
        }
        Collection<@Nullable Object> copies =
                value instanceof Set || value instanceof Map ? new HashSet<>() : new ArrayList<>();
        for (Object item : items == null ? List.of() : items) {
            copies.add(of(item, depth + 1));
        }
        List<@Nullable Object> parts = new ArrayList<>(List.of(copies));
        for (Field field : own) {
            parts.add(of(field.get(value), depth + 1));
        }
        parts.add(own.isEmpty() ? null : value.getClass());
        return parts;
    }

    private static boolean isPlain(@Nullable Object value) {
        return value instanceof Number
                || value instanceof Character
                || value instanceof String
                || value instanceof Enum;
    }

    private static @Nullable Collection<?> itemsOf(Object value) {
        if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .map(entry -> Arrays.asList(entry.getKey(), entry.getValue()))
                    .toList();
        }
        if (value.getClass().isArray()) {
            // The cells of a board may be many, and need no look inside.
            return value instanceof Object[] objects
                    ? Arrays.asList(objects)
                    : List.of(Arrays.deepToString(new Object[] {value}));
        }
        return value instanceof Collection<?> collection ? collection : null;
    }

    /** Those that the rules declare. The classes of the JDK and of Plyscope are left to their own equals. */
    private List<Field> fieldsOf(Class<?> type) {
        List<Field> all = new ArrayList<>();
        for (Class<?> each = type; each != null && ofRules.equals(each.getClassLoader()); each = each.getSuperclass()) {
            for (Field field : each.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
                    all.add(field);
                }
            }
        }
        return all;
    }
}
