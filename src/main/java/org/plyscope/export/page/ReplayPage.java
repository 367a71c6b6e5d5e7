package org.plyscope.export.page;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.plyscope.export.figure.Export;
import org.plyscope.export.figure.ExportProgress;
import org.plyscope.export.figure.Figure;
import org.plyscope.export.figure.StepRange;
import org.plyscope.export.format.RecordingCanvas;
import org.plyscope.export.format.Svg;
import org.plyscope.io.AtomicFile;
import org.plyscope.io.FileNames;
import org.plyscope.platform.Bundled;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;
import org.plyscope.view.replay.Replay;

/** Writes a replay as one HTML file, which needs neither Java nor a network. */
public final class ReplayPage {
    public static final String ENDING = ".html";
    public static final int MOST_STEPS = 10_000;

    private static final Pattern BLANK = Pattern.compile("\\{\\{(\\w+)}}");

    private ReplayPage() {}

    public static boolean fits(Path file) {
        return FileNames.endsIn(file, ENDING);
    }

    /**
     * Writes a {@link StepRange}. The page opens at the figure's moment, or as near to it as the range allows.
     *
     * @param inputs the files that must not be overwritten
     * @return the number of steps on the page
     */
    public static int write(Figure figure, int from, int to, Path file, List<Path> inputs, ExportProgress progress) {
        InputException.refuseIf(
                !fits(file), "a page is written as HTML, so the name must end in .html, unlike " + file);
        Export.checkNotAnInput(file, inputs);
        StepRange range = StepRange.of(figure, from, to);
        if (range.size() > MOST_STEPS) {
            throw new InputException("this replay has " + Words.count(range.size()) + " steps, and a page holds "
                    + Words.count(MOST_STEPS) + "; " + wayOut(range, range.first() + MOST_STEPS - 1));
        }
        // A file that cannot be written is refused before the steps are drawn.
        AtomicFile.write(file, out -> out.write(html(range, progress).getBytes(StandardCharsets.UTF_8)));
        return range.size();
    }

    /** Names the main search's steps that end by a moment. */
    static String wayOut(StepRange range, int lastMoment) {
        Replay replay = range.figure().replay();
        int from = replay.timeline().step(replay.mainLane(), range.first());
        // The last step takes with it all that the other search still has to do.
        int to = Math.min(replay.timeline().step(replay.mainLane(), lastMoment), replay.steps() - 1);
        return "choose a range of steps (--slides " + from + "-" + Math.max(from, to) + ")";
    }

    private static String html(StepRange range, ExportProgress progress) {
        Replay replay = range.figure().replay();
        String title = range.figure().title().isEmpty()
                ? replay.name(replay.mainLane())
                : range.figure().title();
        Map<String, String> parts = Map.of(
                "title",
                Svg.escaped(RecordingCanvas.printable(title)),
                "stop",
                replay.stopName(),
                "Stop",
                Words.capital(replay.stopName()),
                "style",
                resource("page.css"),
                "player",
                resource("player.js"),
                "recording",
                PageData.of(range, progress));
        // In one pass, so that a title which looks like a blank stays a title.
        return BLANK.matcher(resource("page.html"))
                .replaceAll(blank -> Matcher.quoteReplacement(parts.get(blank.group(1))));
    }

    private static String resource(String name) {
        return Bundled.text(ReplayPage.class, name);
    }
}
