package org.plyscope.export.page;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.stream.JsonWriter;
import java.io.BufferedWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.zip.GZIPOutputStream;
import org.plyscope.export.figure.ExportProgress;
import org.plyscope.export.figure.StepRange;
import org.plyscope.export.format.MarkTable;
import org.plyscope.export.format.RecordingCanvas;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;
import org.plyscope.view.draw.layout.Pane;
import org.plyscope.view.explain.step.Narration;
import org.plyscope.view.replay.CodeColumn;
import org.plyscope.view.replay.Jumps;
import org.plyscope.view.replay.Lane;
import org.plyscope.view.replay.LecturePage;
import org.plyscope.view.replay.Replay;
import org.plyscope.view.replay.Viewpoint;

/** All that the player shows, drawn and worded ahead. The types at the top of {@code player.js} describe it. */
final class PageData {
    /** More would take a phone too long to unpack. Only a whole tree of very many nodes comes near it. */
    private static final int MOST_LETTERS = 50_000_000;

    private static final long LETTERS_OF_A_NUMBER = 5;

    private static final Gson GSON = new GsonBuilder().disableHtmlEscaping().create();

    private final StepRange range;
    private final Replay replay;
    private final List<PictureSeries> frames;
    private final MarkTable table = new MarkTable();
    private double codeHeight;
    private long lettersOfSteps;

    private PageData(StepRange range) {
        this.range = range;
        this.replay = range.figure().replay();
        Viewpoint viewpoint = range.viewpoint();
        // A picture cannot shrink much before its text is too small. So there is one for a large screen, one for a
        // frame or a
        // phone on its side, and one for a phone that is upright.
        this.frames = List.of(
                new PictureSeries(LecturePage.SLIDE.trees(replay.at(0), viewpoint, 0), viewpoint),
                smaller(new Pane(690, 410, 14), viewpoint),
                smaller(new Pane(384, 370, 11.5), viewpoint));
    }

    private PictureSeries smaller(Pane area, Viewpoint usual) {
        boolean hasNoRoom = LecturePage.SLIDE.showsWhole(replay) && !LecturePage.showsWhole(replay, area);
        return new PictureSeries(area, hasNoRoom ? Viewpoint.of(false) : usual);
    }

    /** Returns the recording as JSON, gzipped and in base64. */
    static String of(StepRange range, ExportProgress progress) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (JsonWriter json = new JsonWriter(
                new BufferedWriter(new OutputStreamWriter(new GZIPOutputStream(packed), StandardCharsets.UTF_8)))) {
            new PageData(range).write(json, progress);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }

    private void write(JsonWriter json, ExportProgress progress) throws IOException {
        json.beginObject().name("steps").beginArray();
        for (Iterator<String> steps = range.draw(this::step, progress).iterator(); steps.hasNext(); ) {
            json.jsonValue(steps.next());
        }
        json.endArray().name("marks").jsonValue(GSON.toJson(table.marks()));
        json.name("groups").jsonValue(GSON.toJson(table.groups()));
        json.name("first")
                .value(range.first())
                .name("opening")
                .value(range.figure().moment());
        json.name("frames").beginArray();
        for (PictureSeries frame : frames) {
            frame.write(json);
        }
        json.endArray();
        json.name("codeWidth")
                .value(CodeColumn.width(replay))
                .name("codeHeight")
                .value(codeHeight);
        json.endObject();
    }

    private String step(int moment) {
        if (lettersOfSteps + table.letters() > MOST_LETTERS) {
            throw new InputException("these pictures are too detailed for one page; draw fewer plies, or "
                    + ReplayPage.wayOut(range, moment - 1));
        }
        List<Lane> lanes = replay.at(moment);

        for (PictureSeries frame : frames) {
            lettersOfSteps += LETTERS_OF_A_NUMBER * frame.add(replay, lanes, table);
        }
        Narration said = replay.narrate(moment);
        String note = moment == 0 && !replay.isOfTrace() ? replay.introduction().note() : "";
        Map<String, Object> step = new LinkedHashMap<>();

        step.put(
                "code",
                table.picture(pen -> codeHeight =
                        Math.max(codeHeight, CodeColumn.paint(pen, replay, lanes, 0, Double.POSITIVE_INFINITY))));
        step.put("litAt", Math.round(CodeColumn.litAt(replay, lanes)));
        step.put("headline", RecordingCanvas.printable(said.headline()));
        step.put("detail", RecordingCanvas.printable(note.isEmpty() ? said.detail() : note));
        step.put(
                "counter",
                "Step " + Words.count(moment) + " of "
                        + Words.count(replay.timeline().length()));
        step.put("jumps", jumps(moment));
        String json = GSON.toJson(step);
        lettersOfSteps += json.length();
        return json;
    }

    private Map<String, Integer> jumps(int moment) {
        Jumps jumps = new Jumps(replay, moment);
        Map<String, Integer> distances = new LinkedHashMap<>();
        distances.put("over", jumps.over() - moment);
        distances.put("overBack", jumps.overBack() - moment);
        distances.put("out", jumps.out() - moment);
        distances.put("nextCutoff", distance(moment, jumps.nextStop()));
        distances.put("previousCutoff", distance(moment, jumps.previousStop()));
        return distances;
    }

    /** A cutoff outside the page's steps counts as none. */
    private int distance(int moment, OptionalInt cutoff) {
        int target = cutoff.orElse(moment);
        return target < range.first() || target > range.last() ? 0 : target - moment;
    }
}
