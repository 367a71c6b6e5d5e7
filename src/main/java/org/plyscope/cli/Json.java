package org.plyscope.cli;

import com.google.gson.FormattingStyle;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.Scores;

/** An object of the JSON that a command prints. Its keys keep the order in which they were put. */
final class Json {
    private static final Gson GSON = new GsonBuilder()
            .serializeNulls()
            .disableHtmlEscaping()
            .setFormattingStyle(FormattingStyle.COMPACT.withSpaceAfterSeparators(true))
            .create();

    final JsonObject object = new JsonObject();

    Json put(String key, @Nullable Object value) {
        object.add(key, GSON.toJsonTree(value));
        return this;
    }

    /** A number without a needless ".0". JSON has no infinity, so that is a string. */
    static JsonElement number(double number) {
        return Double.isInfinite(number)
                ? new JsonPrimitive(Scores.plain(number))
                : JsonParser.parseString(Scores.plain(number));
    }

    static List<JsonObject> list(Stream<Json> objects) {
        return objects.map(each -> each.object).toList();
    }

    /** An object or a list on one line, with a space after each colon and comma. */
    static String spaced(Object json) {
        return GSON.toJson(json);
    }
}
