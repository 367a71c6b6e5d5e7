package org.plyscope.web;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plyscope.app.edit.DerivedLessons;
import org.plyscope.app.model.Command;
import org.plyscope.app.model.Document;
import org.plyscope.app.model.Form;
import org.plyscope.app.model.Notice;
import org.plyscope.app.model.SaveFile;
import org.plyscope.app.model.Settings;
import org.plyscope.app.model.Shell;
import org.plyscope.app.model.Storage;
import org.plyscope.app.model.Threads;
import org.plyscope.app.model.Work;
import org.plyscope.app.model.Workbench;
import org.plyscope.app.practice.Attempt;
import org.plyscope.app.practice.Practice;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.SearchPlan;
import org.plyscope.teach.practice.SavedPractice;
import org.plyscope.teach.practice.Style;
import org.plyscope.web.kit.BrowserStorage;
import org.plyscope.web.kit.Controls;
import org.plyscope.web.kit.Dialog;
import org.plyscope.web.kit.Dom;
import org.plyscope.web.kit.Exchange;
import org.plyscope.web.kit.Jobs;
import org.plyscope.web.kit.Keys;
import org.plyscope.web.kit.NoticeBar;
import org.plyscope.web.kit.Theme;
import org.plyscope.web.parity.Transcript;
import org.plyscope.web.practice.PracticePanel;
import org.plyscope.web.watch.WatchPanel;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;
import org.teavm.jso.browser.TimerHandler;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.ErrorEvent;
import org.teavm.jso.dom.html.HTMLDocument;

/** The page: Watch and Practice, and what they share. Like the window, it holds widgets and wiring only. */
public final class Page implements Shell {
    private final Jobs jobs = new Jobs();
    private final Storage storage = new BrowserStorage();
    private final Settings settings = new Settings(storage);
    private final Theme theme = new Theme(settings);

    /** It needs some search to start with, which nobody sees. */
    private final Workbench bench = new Workbench(
            new Threads(jobs, Runnable::run),
            LessonReplay.record(
                    Lesson.of(DerivedLessons.firstTree(), SearchPlan.of(Algorithm.ALPHABETA)), null, new Budget()));

    private final Practice practice = new Practice(bench, () -> 1 + (int) (Math.random() * (Practice.SEEDS - 1)));
    private final boolean isHomework = Dom.body().hasAttribute("data-homework");

    /** Whether it keeps to some steps of one search. */
    private final boolean isReplay = Dom.body().hasAttribute("data-moments");

    private final Navigation navigation = new Navigation(this, practice);
    private final WatchPanel watch = new WatchPanel(this, theme);
    private @Nullable PracticePanel practising;
    private boolean isWatching = true;

    private Page() {}

    /** Text is measured once, so the fonts must be there first. */
    public static void main(String[] arguments) {
        whenFontsAreLoaded(() -> new Page().start());
    }

    @JSExport
    public static String transcript(String text) {
        return Transcript.of(text);
    }

    @JSExport
    public static String transcriptOfWork(String text) {
        return Transcript.ofWorkOn(text);
    }

    private void start() {
        new NoticeBar(List.of(bench, practice));
        Keys.listen(() -> !isWatching
                ? practising().commands()
                : isReplay
                        ? Stream.concat(watch.steppingCommands().stream(), Stream.of(watch.unlisted()))
                                .toList()
                        : watch.commands());
        Controls controls = new Controls(bench.changed());
        controls.button("menu", Command.menu("Menu", this::menu));
        controls.button("mode", switchMode());
        controls.button("copyLink", copyLink());
        controls.follow(this::retitle);
        practice.changed().listen(this::retitle);
        // Else a click on a button would leave the keys with the page around a frame.
        Dom.on(Dom.body(), "pointerdown", Window.current()::focus);
        Window.current()
                .addEventListener(
                        "error",
                        event -> bench.tell(Notice.problem(
                                "Plyscope has met a fault of its own: " + ((ErrorEvent) event).getMessage())));
        Window.current().addEventListener("beforeunload", event -> {
            if (practising != null && practising.isAtRisk()) {
                event.preventDefault();
            }
        });
        if (isHomework) {
            practise(
                    navigation.homework(),
                    SaveFile.ofRead(null),
                    () -> Window.setTimeout(
                            () -> {
                                jobs.runAll();
                                reveal();
                                practising().begin();
                            },
                            0));
        } else {
            if (!isReplay) {
                Exchange.listen(navigation::open, why -> bench.tell(Notice.problem(why)));
            }
            navigation.start();
        }
        // The HTML has its own sign of work, so the first search need not wait for one.
        jobs.runAll();
    }

    /** Shows the page, once it has what it opens on. */
    void reveal() {
        Dom.setFlag(Dom.body(), "data-loading", false);
        practice.changed().fire();
    }

    @Override
    public Workbench bench() {
        return bench;
    }

    @Override
    public Settings settings() {
        return settings;
    }

    /** Nothing is lost: Back returns to her edits, and so does "Your own tree". */
    @Override
    public void dropEditsFor(Runnable action) {
        navigation.address().write();
        action.run();
    }

    @Override
    public void dropWorkFor(Supplier<List<Work>> atStake, Runnable action) {
        if (atStake.get().isEmpty()) {
            action.run();
        } else {
            fillIn(new Form("Start again?", "This drops " + atStake.get().get(0).what() + ".", "Drop them"), action);
        }
    }

    /** The box keeps a text that is no tree yet, whatever is opened beside it. */
    @Override
    public boolean mayDropDraft() {
        return true;
    }

    @Override
    public void fillIn(Form form, Runnable action) {
        Dialog.fillIn(form, action);
    }

    @Override
    public void practise(SavedPractice answers, SaveFile file, Runnable ready) {
        practising();
        practice.resume(answers, file, () -> {
            show(false);
            ready.run();
        });
    }

    /** Turns to Practice on the lesson of Watch. */
    void practiseOpen(Style style) {
        show(false);
        practice.practiseOpen(style);
    }

    boolean isWatching() {
        return isWatching;
    }

    @Override
    public void showWatch() {
        show(true);
    }

    private void show(boolean watches) {
        if (watches != isWatching) {
            isWatching = watches;
            Dom.setFlag(Dom.body(), "data-practising", !watches);
            bench.playhead().setPlaying(false);
            bench.presentation().setLecture(false);
            // A notice is about the mode that it came up in, and a lesson's note may tell the answers.
            bench.tell(null);
            if (watches) {
                practice.closeNotice();
            } else {
                practising();
            }
        }
    }

    private PracticePanel practising() {
        if (practising == null) {
            practising = new PracticePanel(this, practice, theme, storage, isHomework);
        }
        return practising;
    }

    private Command switchMode() {
        return new Command(isWatching ? "Practice" : "Watch", () -> {
                    navigation.address().write();
                    show(!isWatching);
                    if (!isWatching) {
                        practice.followWatch();
                        practice.changed().fire();
                    }
                })
                .labelled(() -> isWatching ? "Practice" : "Watch")
                .tip("Switch between watching a search and doing one yourself");
    }

    private List<List<Command>> menu() {
        List<List<Command>> groups =
                new ArrayList<>(!isWatching ? practising().menu() : isReplay ? watch.steppingCommands() : watch.menu());
        if (!isHomework && !isReplay) {
            groups.add(0, List.of(switchMode()));
            groups.add(
                    isWatching
                            ? List.of(copyLink(), Exchange.opening(), new Command("Save the position", this::save))
                            : List.of(copyLink(), Exchange.opening()));
        }
        groups.add(List.of(theme.toggle()));
        return groups;
    }

    private Command copyLink() {
        return new Command(
                        "Copy link",
                        () -> navigation
                                .address()
                                .url()
                                .ifPresentOrElse(
                                        url -> Exchange.copy(
                                                url,
                                                () -> bench.tell(Notice.info("The link is on the clipboard.")),
                                                () -> new Dialog("The link")
                                                        .saying(
                                                                "This page may not use the clipboard, so copy it from here.")
                                                        .showing("The link", url)
                                                        .open("Close")),
                                        () -> bench.tell(
                                                Notice.problem(
                                                        "No link can hold this: the position is too large, or the page has no address of its own. Save the position as a file."))))
                .tip("Copy a link to what is shown");
    }

    private void save() {
        Work work = bench.work();
        if (Dom.isFramed()) {
            Exchange.offer(
                    new Dialog("Save the position"),
                    work.fileName(),
                    work.text().get(),
                    () -> {});
        } else {
            Exchange.download(work.fileName(), work.text().get());
        }
    }

    private void retitle() {
        Lesson lesson = isWatching
                ? bench.lesson()
                : practice.attempt().map(Attempt::lesson).orElse(bench.lesson());
        HTMLDocument.current().setTitle(Document.of(lesson).name() + " – Plyscope");
    }

    @JSBody(
            params = "action",
            script =
                    "Promise.all([document.fonts.load('16px Inter'), document.fonts.load('600 16px Inter')]).then(action, action);")
    private static native void whenFontsAreLoaded(TimerHandler action);
}
