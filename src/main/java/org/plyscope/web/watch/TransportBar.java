package org.plyscope.web.watch;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.plyscope.app.lesson.FirstLesson;
import org.plyscope.app.model.Notice;
import org.plyscope.app.model.Playhead;
import org.plyscope.app.model.Workbench;
import org.plyscope.app.watch.TimelineMarks;
import org.plyscope.app.watch.Transport;
import org.plyscope.app.watch.WatchCommands;
import org.plyscope.view.explain.step.Narration;
import org.plyscope.view.replay.Replay;
import org.plyscope.web.kit.Canvas;
import org.plyscope.web.kit.Controls;
import org.plyscope.web.kit.Dom;
import org.plyscope.web.kit.Sentences;
import org.plyscope.web.kit.Theme;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;

/** The foot of Watch: the sentence, the buttons, the timeline and the speed. */
final class TransportBar {
    /** Half the width of the slider's thumb, as the style sheet has it. */
    private static final double THUMB = 10;

    private final Workbench bench;
    private final Transport transport;
    private final Sentences sentences = new Sentences("sentence", "headline", "detail");
    private final HTMLElement slider = Dom.byId("slider");

    private final FirstLesson lesson;
    private List<Notice.Offer> offered = List.of();
    private @Nullable Replay told;
    private int ticks;
    private int tickMillis;
    private int hiding;

    TransportBar(Workbench bench, WatchCommands commands, Theme theme) {
        this.bench = bench;
        this.lesson = commands.lesson;
        this.transport = new Transport(bench, commands);
        Controls controls = new Controls(bench.changed());
        controls.button("first", commands.first);
        controls.button("back", commands.back);
        controls.button("forward", commands.forward);
        controls.button("last", commands.last);
        controls.button("nextCutoff", commands.nextCutoff);
        controls.button("ask", commands.ask);
        controls.button("play", commands.play);
        controls.button("pseudocode", commands.code);
        controls.button("present", commands.lecture);
        controls.button("storedEntry", commands.storedEntry);
        controls.button("keep", commands.trial.keep);
        controls.button("trialDone", commands.trial.done);
        controls.list("speed", transport);
        controls.follow(this::refresh);
        TimelineMarks marks = new TimelineMarks(bench);
        new Canvas("marks", theme, bench.changed(), (pen, width, height) -> {
            pen.at(THUMB, height / 2, 1, () -> marks.paint(pen, width - 2 * THUMB));
            // The browser has just laid the page out for this frame, so the height costs nothing now.
            sentences.keepHeight();
        });
        Dom.on(slider, "input", () -> bench.playhead().goTo(Integer.parseInt(Dom.valueOf(slider))));
        List.of("pointermove", "pointerdown").forEach(type -> Dom.on(Dom.body(), type, this::wake));
    }

    private void refresh() {
        Playhead head = bench.playhead();
        if (!head.replay().equals(told)) {
            told = head.replay();
            sentences.shrink();
        }
        Narration said = transport.narration(Dom.isTouched());
        sentences.show(said.headline(), said.detail());
        Dom.setFlag(Dom.body(), "data-guided", bench.presentation().isGuided());
        Dom.show(Dom.byId("stepping"), !lesson.standsStill());
        List<Notice.Offer> offers = transport.offers();
        if (!offers.equals(offered)) {
            offered = offers;
            Controls.offer(Dom.byId("suggestions"), offers);
            if (transport.focus() != Transport.Focus.STAYS && !Dom.isTouched()) {
                Dom.enter(
                        transport.focus() == Transport.Focus.SENTENCE
                                ? Dom.byId("sentence")
                                : Dom.byId("suggestions").querySelector("button"));
            }
        }
        Dom.setText(Dom.byId("standing"), head.replay().standing(head.moment()));
        Dom.setText(Dom.byId("counter"), transport.counter());
        Dom.byId("counter").setAttribute("data-widest", transport.widestCounter());
        slider.withAttr("min", "" + head.first())
                .withAttr("max", "" + head.last())
                .withAttr("aria-valuetext", transport.counter());
        Dom.setValue(slider, "" + head.moment());
        int millis = head.isPlaying() ? transport.tickMillis() : 0;
        if (millis != tickMillis) {
            Window.clearInterval(ticks);
            tickMillis = millis;
            ticks = millis == 0 ? 0 : Window.setInterval(transport::tick, millis);
        }
    }

    /** The lecture view shows its controls for a moment after the pointer has moved. */
    private void wake() {
        if (bench.presentation().isLecture()) {
            Dom.setFlag(Dom.body(), "data-awake", true);
            Window.clearTimeout(hiding);
            hiding = Window.setTimeout(() -> Dom.setFlag(Dom.body(), "data-awake", false), Transport.CONTROLS_MILLIS);
        }
    }
}
