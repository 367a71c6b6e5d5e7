package org.plyscope.app.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.catalog.lesson.Searches;
import org.plyscope.game.TreeNode;
import org.plyscope.input.Question;
import org.plyscope.search.Budget;
import org.plyscope.search.Order;
import org.plyscope.search.SearchPlan;
import org.plyscope.teach.whatif.Trial;
import org.plyscope.text.InputException;
import org.plyscope.view.replay.LecturePage;
import org.plyscope.view.replay.Replay;
import org.plyscope.view.replay.Viewpoint;

/**
 * The open lesson and its replay. Every change is a request: it is searched in the background, and takes effect all at
 * once when that succeeds. Until then, and after a refusal, the previous search stays on screen.
 */
public final class Workbench implements Activity {
    private static final Notice OLD_PICTURE = Notice.problem("The search was cancelled. Your edits are kept, but the"
            + " picture is from before them. A smaller depth under Options searches them sooner.");

    private final Threads threads;
    private final Worker worker;
    private final Signal changed = new Signal();
    private final Presentation presentation = new Presentation(changed);
    private final List<Consumer<Playhead>> earlyMoves = new ArrayList<>();
    private History shown;
    /** What the running request will show, so that a second edit builds on the first. Its edits outlast a Cancel. */
    private @Nullable History requested;

    private Playhead playhead;
    private Viewpoint viewpoint;
    private @Nullable Trial trial;
    private @Nullable Notice notice;
    /** A notice has been read once the user steps on. */
    private int noticeMoment;

    private boolean warnsOfOldPicture;

    /** Starts on a replay that is already recorded, so that there is always something to show. */
    public Workbench(Threads threads, LessonReplay opened) {
        Replay first = opened.replay();
        this.threads = threads;
        this.worker = new Worker(threads);
        this.shown = History.of(Document.of(opened.lesson()));
        this.playhead = new Playhead(first, first.firstMoment(), presentation, changed);
        this.viewpoint = Viewpoint.of(playhead.main().drawn().fitsWhole());
        worker.changed().listen(this::followWorker);
        changed.listen(() -> notice = playhead.moment() == noticeMoment ? notice : null);
    }

    /** Fires after any change, to the playhead too. */
    @Override
    public Signal changed() {
        return changed;
    }

    public Threads threads() {
        return threads;
    }

    /** The worker that runs the requests. */
    public Worker worker() {
        return worker;
    }

    /** The playhead of the search on screen. A new search brings a new one. */
    public Playhead playhead() {
        return playhead;
    }

    /** The document as last requested, which may be ahead of the screen while a search runs. */
    public Document document() {
        return history().present();
    }

    /** Whether the picture is of the document: no search is running, and none was cancelled with edits in it. */
    public boolean isUpToDate() {
        return requested == null && !worker.isBusy();
    }

    public Lesson lesson() {
        return document().lesson();
    }

    /** The lesson whose search is on screen, with the value that is being tried in it. */
    public Lesson lessonShown() {
        Lesson lesson = shown.present().lesson();
        return trial == null ? lesson : lesson.withPosition(trial.position(), "");
    }

    /** The lesson at the step on screen, as a save should write it. */
    public Lesson lessonAtStep() {
        return lesson().atStep(
                        history().equals(shown) && !playhead.replay().isOfTrace() && trial == null
                                ? playhead.main().step()
                                : 0);
    }

    public Presentation presentation() {
        return presentation;
    }

    /** Enters the lecture view, or leaves it. */
    public void present(boolean isLecture) {
        viewpoint = Viewpoint.of(viewpoint.isStill() && (!isLecture || mayStandStill(playhead.replay())));
        notice = notice().filter(Notice::isProblem).orElse(null);
        presentation.setLecture(isLecture);
    }

    public Viewpoint viewpoint() {
        return viewpoint;
    }

    public void look(Viewpoint other) {
        viewpoint = other;
        changed.fire();
    }

    @Override
    public Optional<String> progress() {
        return worker.isBusy() ? Optional.of(worker.progress()) : Optional.empty();
    }

    @Override
    public void cancel() {
        worker.cancel();
    }

    @Override
    public Optional<Notice> notice() {
        return notice == null && warnsOfOldPicture ? Optional.of(OLD_PICTURE) : Optional.ofNullable(notice);
    }

    @Override
    public void closeNotice() {
        warnsOfOldPicture &= notice != null;
        tell(null);
    }

    /** Takes back a remark, such as "Saved", that work in another mode has outdated. A problem stays. */
    public void dropRemark() {
        if (notice != null && !notice.isProblem()) {
            tell(null);
        }
    }

    public void tell(@Nullable Notice other) {
        notice = other;
        noticeMoment = playhead.moment();
        changed.fire();
    }

    /** Opens a bundled example or the like, about which nothing needs saying. It drops any edits: ask first. */
    public void open(Lesson lesson) {
        request(History.of(Document.of(lesson)), true, false);
    }

    /**
     * Opens a bundled example. The three samples keep the chosen searches, so that one can be tried on all three; any other
     * example is about its own.
     */
    public void openExample(String name) {
        Lesson example = Examples.load(name);
        boolean staysOnSamples = name.startsWith("sample-")
                && lesson().position().getClass() == example.position().getClass();
        open(staysOnSamples ? example.searchedLike(lesson()) : example);
    }

    /** Reads a document in the background, opens it, and says how it was understood. It drops any edits: ask first. */
    public void read(Supplier<Document> reader) {
        readAsking(answered -> reader.get());
    }

    /** The same for a text that may raise questions. It is read again with each answer. */
    public void readAsking(Function<Question.Answer, Document> reader) {
        read(reader, Question.Answer.NONE, FinishedRequest::justRead, List.of());
    }

    /** Opens what a link leads to, and then moves the playhead. Only warnings are told, since nobody has typed it. */
    public void follow(Function<Question.Answer, Lesson> reader, Consumer<Playhead> arrived) {
        read(reader.andThen(Document::of), Question.Answer.NONE, FinishedRequest::justLinked, List.of(arrived));
    }

    private void read(
            Function<Question.Answer, Document> reader,
            Question.Answer answered,
            UnaryOperator<FinishedRequest> remarked,
            List<Consumer<Playhead>> moves) {
        Replay earlier = playhead.replay();
        start(
                null,
                false,
                budget -> remarked.apply(
                        FinishedRequest.of(History.of(reader.apply(answered)), true, earlier, null, budget)),
                question ->
                        tell(Notice.asking(question, answer -> read(reader, answered.and(answer), remarked, moves))));
        moves.forEach(this::then);
    }

    /** Does something with the playhead of the search that is on its way, once that has come. */
    public void then(Consumer<Playhead> arrived) {
        if (worker.isBusy()) {
            earlyMoves.add(arrived);
        }
    }

    /** The value that is being tried in a leaf, while "What if?" is open. The lesson itself stays as it is. */
    public Optional<Trial> trial() {
        return Optional.ofNullable(trial);
    }

    /** Opens "What if?" on a leaf of the open tree. */
    public void tryLeaf(TreeNode leaf) {
        History history = history();
        start(history, true, budget -> FinishedRequest.ofTrial(history, leaf, budget));
    }

    /** Shows the finished search with another value in the leaf. The tree is small, so this needs no background. */
    public void tryValue(double value) {
        if (trial == null || !isUpToDate() || (value == trial.value() && playhead.moment() == playhead.length())) {
            return;
        }
        try {
            Trial next = trial.at(value);
            playhead = Playhead.of(next, next.replay(lesson(), new Budget()).replay(), presentation, changed);
            trial = next;
            tell(null);
        } catch (InputException secondSearchNeedsMore) {
            tell(Notice.problem(secondSearchNeedsMore.getMessage()));
        }
    }

    /** Closes "What if?". It opens again if the search cannot do without a value. */
    public void endTrial() {
        History history = history().replaced(document().with(lesson().atStep(0)));
        Replay earlier = playhead.replay();
        start(history, true, budget -> FinishedRequest.of(history, false, earlier, null, budget));
    }

    /** Shows a replay that is made in the background, such as that of a trace. The lesson's edits stay. */
    public void showReplay(Function<Budget, LessonReplay> maker) {
        History history = history();
        start(history, false, budget -> FinishedRequest.ofReplay(history, maker.apply(budget)));
    }

    /** Changes the searches or their options, which is no edit. */
    public void change(Lesson lesson) {
        // Beside Monte Carlo tree search, or after it, a search of a large game has not been given a depth yet.
        request(
                history().replaced(document().with(lesson)),
                !lesson().isDepthFirst()
                        && lesson.plans().size() > lesson().plans().size(),
                true);
    }

    /** Changes the position, the title or the note. It can be undone, and is unsaved until saved. */
    public void edit(Lesson lesson) {
        // A bundled note speaks of its own position, and would be untrue of another.
        boolean isOutdated = !lesson.position().equals(lesson().position())
                && Examples.noted(lesson).isPresent();
        Lesson edited = isOutdated ? lesson.titled(lesson.title(), "") : lesson;
        request(history().advanced(document().edited(edited)), true, true);
    }

    /** Goes to a position further down. It can be undone, and is a document of its own, which leaves the other whole. */
    public void explore(Lesson lesson) {
        request(history().advanced(Document.of(lesson)), true, false);
    }

    /** Opens a lesson of another mode. Unsaved edits are not dropped for it: they stay one Undo away. */
    public void visit(Lesson lesson) {
        List<Document> unsaved = history().unsaved();
        if (unsaved.isEmpty()) {
            open(lesson);
            return;
        }
        Document visited = Document.of(lesson);
        request(document().isEdited() ? history().advanced(visited) : history().replaced(visited), true, false);
        tell(Notice.info("Your edits to “" + unsaved.get(0).name() + "” are kept. Undo goes back to them."));
    }

    /** Opens the first of some documents, with the others behind it as if it had been explored from them. */
    void restore(List<Document> documents) {
        request(new History(documents.subList(1, documents.size()), documents.get(0), List.of()), false, false);
    }

    /** Moves the playhead. If a search is on its way, the user means that one, so it makes the move too when it comes. */
    public void move(Consumer<Playhead> move) {
        then(move);
        move.accept(playhead);
    }

    public boolean canUndo() {
        return !history().past().isEmpty();
    }

    public void undo() {
        request(history().undone(), false, true);
    }

    public boolean canRedo() {
        return !history().future().isEmpty();
    }

    public void redo() {
        request(history().redone(), false, true);
    }

    /** What Save writes. */
    public Work work() {
        return document().with(lessonAtStep()).work();
    }

    /** All edits that are in no file. */
    public List<Work> unsaved() {
        return history().unsaved().stream()
                .map(edited -> edited.equals(document()) ? work() : edited.work())
                .toList();
    }

    /** Compares with minimax, or with alpha-beta if this search prunes nothing; or stops comparing. */
    public void toggleComparison() {
        SearchPlan main = lesson().search();
        // A search that has no counterpart is set beside itself, going the other way.
        SearchPlan other = Searches.counterpart(main.algorithm(), lesson().position())
                .map(main::withAlgorithm)
                .orElseGet(() -> main.withOrder(main.order().equals(Order.REVERSE) ? Order.GIVEN : Order.REVERSE));
        change(lessonAtStep().comparedWith(isComparing() ? null : lesson().isDepthFirst() ? other : main));
    }

    public boolean isComparing() {
        return lesson().with() != null || (playhead.replay().isOfTrace() && isUpToDate());
    }

    private History history() {
        return requested != null ? requested : shown;
    }

    /** A request that is still there when the worker rests has been cancelled. */
    private void followWorker() {
        if (requested != null && !worker.isBusy()) {
            warnsOfOldPicture = requested.hasEditsBeyond(shown);
            requested = warnsOfOldPicture ? requested : null;
        }
        changed.fire();
    }

    private void request(History history, boolean mayLimitDepth, boolean keepsView) {
        Replay earlier = playhead.replay();
        Trial open = trial;
        start(history, keepsView, budget -> FinishedRequest.of(history, mayLimitDepth, earlier, open, budget));
    }

    private void start(@Nullable History history, boolean keepsView, Function<Budget, FinishedRequest> job) {
        start(history, keepsView, job, question -> tell(Notice.problem(question.asked())));
    }

    private void start(
            @Nullable History history,
            boolean keepsView,
            Function<Budget, FinishedRequest> job,
            Consumer<Question> asked) {
        playhead.setPlaying(false);
        earlyMoves.clear();
        requested = history;
        notice = null;
        warnsOfOldPicture = false;
        worker.start(
                "Searching",
                job,
                loaded -> show(loaded, keepsView),
                refusal -> {
                    requested = null;
                    tell(Notice.problem(refusal));
                    Optional.ofNullable(history)
                            .flatMap(refused -> refused.rescued(shown))
                            .ifPresent(rest -> {
                                request(rest, true, true);
                                tell(Notice.problem(refusal));
                            });
                },
                question -> {
                    requested = null;
                    asked.accept(question);
                });
    }

    private void show(FinishedRequest loaded, boolean keepsView) {
        boolean fitted = playhead.main().drawn().fitsWhole();
        shown = loaded.history();
        requested = null;
        Notice meanwhile = notice;
        trial = loaded.trial();
        playhead = trial != null
                ? Playhead.of(trial, loaded.replay(), presentation, changed)
                : new Playhead(loaded.replay(), loaded.replay().firstMoment(), presentation, changed);
        boolean fits = playhead.main().drawn().fitsWhole();
        boolean isStill = (keepsView && fits == fitted) ? viewpoint.isStill() : fits;
        viewpoint = Viewpoint.of(isStill && (!presentation.isLecture() || mayStandStill(loaded.replay())));
        // At step 0 of one search the narration carries the note. Anywhere else it would go unseen.
        boolean tellsNote = !keepsView
                && earlyMoves.isEmpty()
                && (playhead.moment() > 0 || loaded.replay().lanes() > 1)
                && !presentation.asksClass()
                && !presentation.isLecture();
        Notice own = loaded.notice(tellsNote, offer -> read(() -> Document.of(LessonReader.read("", offer))));
        // The progress has hidden whatever was told during the search.
        tell(meanwhile != null && (meanwhile.isProblem() || own == null) ? meanwhile : own);
        List.copyOf(earlyMoves).forEach(move -> move.accept(playhead));
    }

    /** A textbook's picture that cannot be read from the back row gives way to the columns. */
    private static boolean mayStandStill(Replay replay) {
        return !replay.hasTextbookPicture() || LecturePage.SLIDE.showsWhole(replay);
    }
}
