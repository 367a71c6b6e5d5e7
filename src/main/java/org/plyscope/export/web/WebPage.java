package org.plyscope.export.web;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.plyscope.app.link.Link;
import org.plyscope.app.link.Links;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.catalog.lesson.MainSearch;
import org.plyscope.export.figure.Export;
import org.plyscope.export.figure.StepRange;
import org.plyscope.io.AtomicFile;
import org.plyscope.io.FileNames;
import org.plyscope.platform.Bundled;
import org.plyscope.platform.Limits;
import org.plyscope.teach.practice.Exam;
import org.plyscope.teach.practice.SavedPractice;
import org.plyscope.teach.practice.Style;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;
import org.plyscope.tree.SearchTree;
import org.plyscope.view.replay.Replay;

/** Writes the live page, opening on one lesson. The build has packed that page into the jar. */
public final class WebPage {
    public static final String ENDING = ".html";

    private static final String RESOURCE = "plyscope.html";

    private WebPage() {}

    public static boolean fits(Path file) {
        return FileNames.endsIn(file, ENDING);
    }

    /** Throws an InputException if the page could not run a lesson's searches, of which this is the replay. */
    public static void checkFits(Lesson lesson, Replay replay) {
        InputException.refuseIf(
                replay.isOfTrace(),
                "a page runs its own search, so it cannot show another program's; export slides of that");
        for (SearchTree search : replay.searches()) {
            InputException.refuseIf(
                    search.nodes() > Limits.PAGE.nodes(),
                    "this search enters " + Words.nodes(search.nodes()) + ", and a page allows "
                            + Words.count(Limits.PAGE.nodes())
                            + "; choose a smaller depth, or a search that prunes more");
        }
        InputException.refuseIf(
                lesson.main() instanceof MainSearch.MonteCarlo monteCarlo
                        && monteCarlo.plan().iterations() > Limits.PAGE.iterations(),
                "a page allows " + Words.count(Limits.PAGE.iterations()) + " iterations; ask for fewer");
    }

    /** Writes a page on which a student fills in a search as in an exam, gets no verdict, and hands in a file. */
    public static void writeHomework(Lesson lesson, Path file, List<Path> inputs) {
        try {
            new Exam(lesson.refusingMonteCarlo("a homework page"));
        } catch (InputException e) {
            throw new InputException("this makes no homework: " + e.getMessage());
        }
        write(Link.to(SavedPractice.blank(lesson, Style.EXAM).write()), " data-homework", file, inputs);
    }

    /** Writes a page that opens on a lesson. With a range, it keeps to those moments. */
    public static void write(Lesson lesson, Optional<StepRange> range, Path file, List<Path> inputs) {
        Link link = Links.withItsDepth(Link.to(LessonWriter.write(lesson)), lesson);
        write(
                link,
                range.map(steps -> " data-moments=\"" + steps.first() + "-" + steps.last() + "\"")
                        .orElse(""),
                file,
                inputs);
    }

    private static void write(Link link, String attributes, Path file, List<Path> inputs) {
        InputException.refuseIf(
                !fits(file), "a page is written as HTML, so the name must end in .html, unlike " + file);
        InputException.refuseIf(
                link.input().orElseThrow().length() > Limits.PAGE.characters(),
                "the text of this position passes a page's limit of " + Limits.PAGE.megabytes()
                        + " MB; use a smaller tree or depth");
        InputException.refuseIf(
                WebPage.class.getResource(RESOURCE) == null,
                "this build of Plyscope has no page; build it without -DskipWeb");
        Export.checkNotAnInput(file, inputs);
        String page = Bundled.text(WebPage.class, RESOURCE);
        int place = page.indexOf("<body") + "<body".length();
        // In a link, all that means something in HTML is encoded, but for the &.
        String opening = " data-opening=\"" + link.toString().replace("&", "&amp;") + "\"" + attributes;
        AtomicFile.write(
                file,
                out -> out.write(
                        (page.substring(0, place) + opening + page.substring(place)).getBytes(StandardCharsets.UTF_8)));
    }
}
