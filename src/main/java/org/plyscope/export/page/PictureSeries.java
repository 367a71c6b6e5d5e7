package org.plyscope.export.page;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.plyscope.export.format.MarkTable;
import org.plyscope.view.draw.layout.Pane;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.replay.Lane;
import org.plyscope.view.replay.LecturePage;
import org.plyscope.view.replay.Replay;
import org.plyscope.view.replay.Stage;
import org.plyscope.view.replay.Viewpoint;

/**
 * The trees of every step, drawn for one area. A step leaves most of a picture as it was, so each is kept as its changes to
 * the one before.
 */
final class PictureSeries {
    private final Pane area;
    private final Viewpoint viewpoint;
    private final List<int[]> steps = new ArrayList<>();
    private int[] before = new int[0];

    PictureSeries(Pane area, Viewpoint viewpoint) {
        this.area = area;
        this.viewpoint = viewpoint;
    }

    /** Draws the next step, and returns how many numbers that takes. */
    int add(Replay replay, List<Lane> lanes, MarkTable table) {
        Stage stage = Stage.of(replay, lanes, viewpoint, area);
        int[] picture = table.picture(plain -> {
            Pen pen = plain.withLeastText(area.leastText());
            stage.paint(pen, 1);
            LecturePage.paintCorner(pen, stage);
        });
        int[] changes = changes(picture);
        steps.add(changes);
        before = picture;
        return changes.length;
    }

    void write(JsonWriter json) throws IOException {
        json.beginObject().name("width").value(area.width()).name("height").value(area.height());
        json.name("leastText").value(area.leastText()).name("pictures").beginArray();
        for (int[] step : steps) {
            json.jsonValue(Arrays.toString(step).replace(" ", ""));
        }
        json.endArray().endObject();
    }

    /**
     * A picture has three numbers for each group of marks. In the result, a run of groups that the picture before also had
     * is two numbers: minus its length, and where it started there.
     */
    private int[] changes(int[] picture) {
        Map<Long, Integer> earlier = new HashMap<>();
        for (int i = 0; i < before.length; i += 3) {
            earlier.putIfAbsent(key(before, i), i);
        }
        IntStream.Builder changes = IntStream.builder();
        for (int i = 0; i < picture.length; ) {
            int start = earlier.getOrDefault(key(picture, i), before.length);
            int same = Arrays.mismatch(picture, i, picture.length, before, start, before.length);
            int length = (same < 0 ? picture.length - i : same) / 3 * 3;
            if (length == 0) {
                changes.add(picture[i]).add(picture[i + 1]).add(picture[i + 2]);
            } else {
                changes.add(-length).add(start);
            }
            i += Math.max(3, length);
        }
        return changes.build().toArray();
    }

    private static long key(int[] picture, int index) {
        return (picture[index] * 100_003L + picture[index + 1]) * 100_003L + picture[index + 2];
    }
}
