package org.plyscope.app.model;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.plyscope.text.InputException;

/**
 * All of one window's unsaved work, as it is stored.
 *
 * @param pieces that which was on screen first
 * @param typed the editor's text, if that was no tree yet
 */
record KeptWork(List<Piece> pieces, String typed) {
    private static final int FORMAT = 1;

    /** The text of a position or of answers, just as Save writes it, and the file that it is ahead of. */
    record Piece(String what, String text, @Nullable KnownFile file) {}

    /** Throws an InputException if the text is damaged, or from a later release. */
    static KeptWork read(String text) {
        try {
            JsonObject all = JsonParser.parseString(text).getAsJsonObject();
            InputException.refuseIf(
                    Integer.parseInt(string(all, "format")) > FORMAT, "a later release of Plyscope kept it");
            List<Piece> pieces = new ArrayList<>();
            for (JsonElement element : member(all, "pieces").getAsJsonArray()) {
                JsonObject piece = element.getAsJsonObject();
                KnownFile file = piece.has("path")
                        ? new KnownFile(string(piece, "path"), string(piece, "name"), string(piece, "fingerprint"))
                        : null;
                pieces.add(new Piece(string(piece, "what"), string(piece, "text"), file));
            }
            return new KeptWork(pieces, string(all, "typed"));
        } catch (JsonParseException | IllegalStateException | UnsupportedOperationException | NumberFormatException e) {
            throw new InputException("it is damaged");
        }
    }

    /** Returns an empty text if there is nothing to keep. */
    String write() {
        JsonArray list = new JsonArray();
        for (Piece piece : pieces) {
            JsonObject object = new JsonObject();
            object.addProperty("what", piece.what);
            object.addProperty("text", piece.text);
            if (piece.file != null) {
                object.addProperty("path", piece.file.path());
                object.addProperty("name", piece.file.name());
                object.addProperty("fingerprint", piece.file.fingerprint());
            }
            list.add(object);
        }
        JsonObject all = new JsonObject();
        all.addProperty("format", FORMAT);
        all.add("pieces", list);
        all.addProperty("typed", typed);
        return pieces.isEmpty() && typed.isEmpty() ? "" : all.toString();
    }

    /** Such as "your edits to “Week 3”, and 2 more". */
    String summary() {
        String first = pieces.isEmpty() ? "the text in the editor" : pieces.get(0).what;
        return first + (pieces.size() > 1 ? ", and " + (pieces.size() - 1) + " more" : "");
    }

    private static String string(JsonObject object, String key) {
        return member(object, key).getAsString();
    }

    private static JsonElement member(JsonObject object, String key) {
        if (!object.has(key)) {
            throw new JsonParseException(key);
        }
        return object.get(key);
    }
}
