package org.plyscope.web;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.plyscope.app.link.Link;
import org.plyscope.app.link.Links;
import org.plyscope.app.model.Document;
import org.plyscope.app.model.Notice;
import org.plyscope.app.model.SaveFile;
import org.plyscope.app.model.Workbench;
import org.plyscope.app.practice.Practice;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.input.Key;
import org.plyscope.teach.practice.SavedPractice;
import org.plyscope.teach.practice.Style;
import org.plyscope.text.InputException;
import org.plyscope.web.kit.Dom;
import org.teavm.jso.browser.Window;

/** Opens what a link or a text leads to, and tells which link leads to what is shown. */
final class Navigation {
    private final Page page;
    private final Workbench bench;
    private final Practice practice;
    private final Address address = new Address(this::shown);

    /** What the page opens on if its address names nothing else. An exported one has its own. */
    private final Link opening;

    private final boolean isExported;

    /** The only moments that the page shows, such as {@code 5-20}, if it keeps to some. */
    private final Optional<String> moments = Optional.ofNullable(Dom.body().getAttribute("data-moments"));

    /** The lesson of the exported position, while no link has changed it. A link to that needs only its step. */
    private @Nullable Lesson exported;

    /** What the link was last made for. It takes long to make, and every step asks for it. */
    private Object linked = "";

    private String link = "";
    private boolean isOpening;
    private boolean hasOpened;

    Navigation(Page page, Practice practice) {
        this.page = page;
        this.bench = page.bench();
        this.practice = practice;
        String own = Dom.body().getAttribute("data-opening");
        isExported = own != null;
        opening = own == null ? Link.to(Examples.FIRST) : Link.parse(own);
    }

    void start() {
        Dom.on(Window.current(), "hashchange", this::followAddress);
        bench.changed().listen(this::catchUp);
        practice.changed().listen(this::catchUp);
        followAddress();
    }

    /** The answers that a homework page starts with. */
    SavedPractice homework() {
        return SavedPractice.read(opening.input().orElseThrow());
    }

    Address address() {
        return address;
    }

    /** Opens a file's text, or what was pasted. */
    void open(String text) {
        address.write();
        try {
            if (SavedPractice.isOne(text)) {
                page.practise(SavedPractice.read(text), SaveFile.ofRead(null), () -> {});
            } else {
                page.showWatch();
                bench.readAsking(answered -> Document.of(Link.toPasted(text).lesson(answered)));
            }
        } catch (InputException e) {
            bench.tell(Notice.problem(e.withSpot()));
        }
    }

    private void followAddress() {
        isOpening = true;
        try {
            Link given = Link.parse(Address.query());
            open(moments.isPresent() && given.moment().isEmpty() ? Link.EMPTY : given);
        } catch (InputException damaged) {
            bench.tell(Notice.problem(damaged.withSpot()));
        }
    }

    private void open(Link given) {
        Link whole = given.over(opening);
        Link.Mode mode = whole.mode();
        int plus = whole.plus();
        Optional<Integer> moment = given.moment();
        page.showWatch();
        bench.follow((moment.isPresent() ? opening : whole)::lesson, head -> {
            hasOpened = true;
            exported = isExported && (moment.isPresent() || given.equals(Link.EMPTY)) ? bench.lesson() : null;
            moments.map(range -> range.split("-", 2))
                    .ifPresent(ends -> head.keepTo(Integer.parseInt(ends[0]), Integer.parseInt(ends[1])));
            head.goTo(moment.orElse(head.moment() + plus));
            if (mode != Link.Mode.WATCH) {
                page.practiseOpen(mode == Link.Mode.EXAM ? Style.EXAM : Style.STEPS);
            }
        });
    }

    private void catchUp() {
        if (isOpening) {
            // What a link opens comes in several changes, and only after the last is nothing busy for a whole turn.
            Window.setTimeout(this::arrive, 0);
        } else {
            address.follow();
        }
    }

    /** After a first link that has failed, the page opens as it would without one, and keeps the message. */
    private void arrive() {
        if (!isOpening || bench.worker().isBusy() || practice.isBusy()) {
            return;
        }
        if (hasOpened) {
            isOpening = false;
            address.settle();
            page.reveal();
        } else {
            Notice refusal = bench.notice().orElseThrow();
            hasOpened = true;
            open(Link.EMPTY);
            bench.tell(refusal);
        }
    }

    private Optional<Address.Shown> shown() {
        if (isOpening || bench.worker().isBusy() || practice.isBusy()) {
            return Optional.empty();
        }
        if (!page.isWatching()) {
            return practice.attempt()
                    .map(attempt -> new Address.Shown(
                            linkTo(attempt.lesson(), attempt::lesson) + "&"
                                    + Link.EMPTY.in(
                                            attempt.style() == Style.EXAM ? Link.Mode.EXAM : Link.Mode.PRACTICE),
                            List.of(attempt.lesson().position(), attempt.style())));
        }
        Lesson lesson = bench.lesson();
        String now = lesson.equals(exported) && bench.trial().isEmpty()
                ? Link.EMPTY
                        .with(Key.STEP.id(), String.valueOf(bench.playhead().moment()))
                        .toString()
                : linkTo(List.of(lesson, bench.trial()), bench::lessonShown) + "&" + Link.EMPTY.at(bench.playhead());
        return Optional.of(new Address.Shown(
                now, List.of(bench.document().saveFile(), lesson.main(), Optional.ofNullable(lesson.with()))));
    }

    private String linkTo(Object version, Supplier<Lesson> lesson) {
        if (!version.equals(linked)) {
            linked = version;
            link = Links.to(lesson.get()).toString();
        }
        return link;
    }
}
