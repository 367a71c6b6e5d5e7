package org.plyscope.app.lesson;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plyscope.app.link.Link;
import org.plyscope.app.model.Command;
import org.plyscope.app.model.SaveFile;
import org.plyscope.app.model.Shell;
import org.plyscope.app.model.Workbench;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.game.Position;
import org.plyscope.game.Scores;
import org.plyscope.input.Question;
import org.plyscope.teach.practice.SavedPractice;
import org.plyscope.teach.practice.Style;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.explain.step.Narration;

/** Leads through the {@link Script} in Watch. It ends as soon as anything else is opened. */
public final class FirstLesson {
    private static final String EASY_EXERCISE = "7/easy";

    public final Command start;

    private final Shell shell;
    private final Workbench bench;
    private Script.@Nullable Page page;

    /** The lesson that the page has opened; none while it is on its way. */
    private @Nullable Lesson shown;

    private String reply = "";

    public FirstLesson(Shell shell) {
        this.shell = shell;
        this.bench = shell.bench();
        start = new Command(
                        "New to alpha-beta? Start here",
                        () -> shell.dropEditsFor(() -> {
                            shell.showWatch();
                            open(Script.PAGES.get(0));
                        }))
                .tip("A lesson of five minutes, which you can leave at any point");
        bench.changed().listen(() -> {
            if (shown != null && !shown.equals(bench.lesson())) {
                end();
            }
        });
    }

    /** Whether the lesson shows one picture, and so has no use for the buttons that step. */
    public boolean standsStill() {
        return page != null && page.manner() != Script.Manner.STEPPED;
    }

    /** What the lesson says in place of the search's own sentences. */
    public Optional<Narration> narration() {
        return Optional.ofNullable(page)
                .filter(now -> standsStill() || bench.playhead().moment() == 0)
                .map(now -> new Narration(reply.isEmpty() ? now.headline() : reply, now.detail()));
    }

    /** The page's answers, and the way out. */
    public List<Command> answers() {
        if (page == null) {
            return List.of();
        }
        Script.Page now = page;
        boolean isDue =
                standsStill() || bench.playhead().moment() == bench.playhead().length();
        boolean isLast = now.equals(Script.PAGES.get(Script.PAGES.size() - 1));
        return Stream.concat(
                        now.answers().stream()
                                .filter(answer -> isDue)
                                .map(answer ->
                                        new Command(answer.label(), () -> take(now, answer)).keys(keysOf(now, answer))),
                        isLast ? Stream.empty() : Stream.of(new Command("Leave the lesson", this::leave)))
                .toList();
    }

    /** Takes a click on a leaf whose score is one of the answers, and returns whether it was one. */
    public boolean answerWith(Node node) {
        Position leaf = node.position();
        Optional<Command> meant = answers().stream()
                .filter(answer -> leaf != null && leaf.isOver() && answer.name().equals(Scores.plain(leaf.score())))
                .findFirst();
        meant.ifPresent(Command::run);
        return meant.isPresent();
    }

    /** A digit would else open a sample, and → do nothing. */
    private static String[] keysOf(Script.Page now, Script.Answer answer) {
        String label = answer.label();
        return label.matches("\\d")
                ? new String[] {label, "typed " + label}
                : now.answers().size() == 1 && now.manner() != Script.Manner.STEPPED
                        ? new String[] {"RIGHT", "PAGE_DOWN"}
                        : new String[0];
    }

    private void take(Script.Page now, Script.Answer answer) {
        switch (answer.next()) {
            case AGAIN -> {
                reply = answer.reply();
                bench.changed().fire();
            }
            case PAGE -> open(Script.PAGES.get(Script.PAGES.indexOf(now) + 1));
            case SAMPLES -> leave();
            case EXERCISE -> {
                leave();
                bench.then(head -> shell.practise(
                        SavedPractice.blank(Link.to(EASY_EXERCISE).lesson(Question.Answer.NONE), Style.STEPS),
                        SaveFile.ofRead(null),
                        () -> {}));
            }
        }
    }

    private void open(Script.Page next) {
        shown = null;
        bench.follow(Link.parse(next.link())::lesson, head -> {
            page = next;
            reply = "";
            shown = bench.lesson();
            head.goTo(next.link().endsWith(Script.END) ? head.length() : head.moment());
            if (standsStill()) {
                head.keepTo(head.moment(), head.moment());
            }
            bench.presentation().guide(next.lit(), next.manner() == Script.Manner.COVERED);
            bench.tell(null);
        });
    }

    private void leave() {
        end();
        bench.open(Examples.load(Examples.FIRST));
    }

    private void end() {
        page = null;
        shown = null;
        bench.presentation().endGuide();
    }
}
