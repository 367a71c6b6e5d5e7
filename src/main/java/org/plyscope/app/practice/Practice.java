package org.plyscope.app.practice;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.plyscope.app.model.Activity;
import org.plyscope.app.model.Document;
import org.plyscope.app.model.KnownFile;
import org.plyscope.app.model.Notice;
import org.plyscope.app.model.SaveFile;
import org.plyscope.app.model.Signal;
import org.plyscope.app.model.Work;
import org.plyscope.app.model.Workbench;
import org.plyscope.app.model.Worker;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.Searches;
import org.plyscope.game.Features;
import org.plyscope.game.Position;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Conventions;
import org.plyscope.search.MonteCarloPlan;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;
import org.plyscope.teach.exercise.Codes;
import org.plyscope.teach.exercise.Difficulty;
import org.plyscope.teach.exercise.Exercise;
import org.plyscope.teach.exercise.ExerciseGenerator;
import org.plyscope.teach.practice.SavedPractice;
import org.plyscope.teach.practice.Style;
import org.plyscope.text.InputException;
import org.plyscope.text.PlanWords;

/**
 * What is being practised: the open position, a generated exercise or a saved one, under which search, in which style. It only reads
 * the workbench. Each change is prepared in the background.
 */
public final class Practice implements Activity {
    /** Where a tree comes from: Watch, the generator, or a file of answers. */
    public enum Origin {
        OPEN,
        GENERATED,
        SAVED
    }

    /** What she asked for. The exercise also stands in for an open position that cannot be done by hand. */
    private record Wish(Style style, Origin origin, Exercise exercise, SearchPlan search) {}

    private record Prepared(Attempt attempt, Origin origin, String remark) {}

    /** Short seeds make codes that are easy to pass on. */
    public static final int SEEDS = 10_000;

    private final Workbench bench;
    private final LongSupplier seeds;
    private final Worker worker;
    private final Signal changed = new Signal();
    private final Signal restarted = new Signal();
    private final Attempts attempts = new Attempts();
    private final Map<Difficulty, Exercise> lastExercises = new EnumMap<>(Difficulty.class);

    /** Trees are told apart by identity, so each is grown once. The background thread adds to this. */
    private final Map<Exercise, Lesson> grown = new ConcurrentHashMap<>();

    private Wish wish;
    private Wish granted;
    private @Nullable Lesson lastOpen;
    private @Nullable Document lastSaved;
    private @Nullable Prepared prepared;
    private @Nullable Notice notice;

    public Practice(Workbench bench, LongSupplier seeds) {
        this.bench = bench;
        this.seeds = seeds;
        this.worker = new Worker(bench.threads());
        Exercise first = Exercise.of(seeds.getAsLong()).withDifficulty(Difficulty.EASY);
        this.wish = new Wish(Style.STEPS, Origin.OPEN, first, first.search());
        this.granted = wish;
        worker.changed().listen(changed::fire);
    }

    @Override
    public Signal changed() {
        return changed;
    }

    /** There is none until the first is prepared. */
    public Optional<Attempt> attempt() {
        return Optional.ofNullable(prepared).map(Prepared::attempt);
    }

    public Style style() {
        return wish.style;
    }

    public SearchPlan search() {
        return attempt().map(shown -> shown.lesson().search()).orElse(wish.search);
    }

    /** The searches that can be done by hand on the tree on screen. */
    public List<Algorithm> searches() {
        List<Algorithm> offered = attempt()
                .map(shown -> Searches.offeredFor(shown.lesson().position()))
                .orElseGet(Searches::onBoards);
        return Algorithm.with(Trait.BY_HAND).stream()
                .filter(search -> offered.contains(search) || search == search().algorithm())
                .toList();
    }

    /** The exercise on screen, if that was generated. */
    public Optional<Exercise> exercise() {
        return origin() == Origin.GENERATED ? Optional.of(granted.exercise) : Optional.empty();
    }

    public Origin origin() {
        return prepared == null ? Origin.OPEN : prepared.origin;
    }

    /** The name of the last tree that came with a file of answers, and from no generator. */
    public Optional<String> savedName() {
        return Optional.ofNullable(lastSaved).map(Document::name);
    }

    /** Her name, which is saved with the answers on screen. */
    public String name() {
        return attempt().map(attempts::name).orElse("");
    }

    public void setName(String name) {
        attempt().ifPresent(shown -> attempts.rename(shown, name));
        changed.fire();
    }

    public Optional<Work> work() {
        return attempt().flatMap(attempts::work);
    }

    public List<Work> unsaved() {
        return attempts.unsaved();
    }

    /** What starting again would drop. */
    List<Work> unsavedOnScreen() {
        return attempt().map(attempts::unsaved).orElse(List.of());
    }

    /** Why this is not what she asked for, if it is not. */
    @Override
    public Optional<Notice> notice() {
        return Optional.ofNullable(notice);
    }

    @Override
    public void closeNotice() {
        notice = null;
        changed.fire();
    }

    public boolean isBusy() {
        return worker.isBusy();
    }

    /** The search and its conventions in words. */
    public String rules() {
        return PlanWords.caption(search());
    }

    /** Turns to a position that was opened since the last call, and follows Watch's search while on its position. */
    public void followWatch() {
        Lesson open = bench.lesson();
        Lesson before = lastOpen;
        lastOpen = open;
        boolean isPractised = attempt()
                .filter(shown -> shown.lesson().position().equals(open.position()))
                .isPresent();
        if (before == null && isTooLongForAStart(open)) {
            request(new Wish(wish.style, Origin.GENERATED, wish.exercise, wish.search));
        } else if (before == null || (!before.position().equals(open.position()) && !isPractised)) {
            requestOpen(open.search());
        } else if (wish.origin == Origin.OPEN && !before.position().equals(open.position())) {
            // The stand-in was replayed, and so is now the open position too.
            wish = new Wish(wish.style, Origin.GENERATED, wish.exercise, search());
            granted = wish;
            closeNotice();
        } else if (wish.origin == Origin.OPEN
                && !(before.search().equals(open.search())
                        && before.searchTitle().equals(open.searchTitle()))) {
            requestOpen(open.search());
        }
    }

    /** Whoever comes from the first screen has not chosen its position, which is long work by hand. */
    private boolean isTooLongForAStart(Lesson open) {
        return !bench.document().isEdited() && open.title().equals(Examples.title(Examples.FIRST));
    }

    /** Turns to the position and the search that Watch has, in a style. If those have a code, it is that exercise. */
    public void practiseOpen(Style style) {
        lastOpen = bench.lesson();
        Optional<Exercise> coded = Codes.of(lastOpen)
                .map(Exercise::parse)
                .filter(exercise -> exercise.search().equals(bench.lesson().search()));
        request(new Wish(
                style,
                coded.isPresent() ? Origin.GENERATED : Origin.OPEN,
                coded.orElse(wish.exercise),
                bench.lesson().search()));
    }

    public void chooseOpen() {
        requestOpen(withRulesOf(search(), bench.lesson().search()));
    }

    public void chooseSaved() {
        request(new Wish(
                wish.style,
                Origin.SAVED,
                wish.exercise,
                Objects.requireNonNull(lastSaved).lesson().search()));
    }

    /** Goes on where a file of answers left off. If they do not fit their exercise, the workbench tells why. */
    public void resume(SavedPractice saved, SaveFile file, Runnable ready) {
        wish = granted;
        worker.start(
                "Preparing",
                budget -> restore(saved),
                restored -> {
                    Optional<Exercise> exercise = saved.exercise().filter(code -> restored.origin == Origin.GENERATED);
                    attempts.add(restored.attempt, exercise, saved.name(), file);
                    lastSaved = exercise.isPresent()
                            ? lastSaved
                            : Document.of(saved.lesson(), SaveFile.ofRead(file.file()));
                    lastOpen = bench.lesson();
                    wish = new Wish(
                            saved.style(),
                            restored.origin,
                            exercise.orElse(wish.exercise),
                            saved.lesson().search());
                    show(restored);
                    if (restored.attempt instanceof ExamAttempt exam) {
                        exam.toFirstBlank();
                    }
                    ready.run();
                },
                why -> bench.tell(Notice.problem("Cannot open "
                        + Optional.ofNullable(file.file()).map(KnownFile::path).orElse("your answers") + ": " + why)));
    }

    /** Returns to the last exercise of a difficulty, or makes the first. */
    public void choose(Difficulty difficulty) {
        Exercise last = lastExercises.get(difficulty);
        if (last == null) {
            generate(Exercise.of(0).withDifficulty(difficulty));
        } else {
            request(new Wish(wish.style, Origin.GENERATED, last, withRulesOf(search(), last.search())));
        }
    }

    void another() {
        generate(wish.exercise);
    }

    /** Opens the exercise that a worksheet names, under the worksheet's search. */
    public void openCode(String code) {
        try {
            Exercise exercise = Exercise.parse(code.replaceFirst("(?i)^[\\h\\v]*(exercise|code)\\h*:?", ""));
            request(new Wish(wish.style, Origin.GENERATED, exercise, exercise.search()));
        } catch (InputException e) {
            refuse(String.valueOf(e.getMessage()));
            changed.fire();
        }
    }

    void setStyle(Style style) {
        request(new Wish(style, wish.origin, wish.exercise, wish.search));
    }

    /** Changes the search or its conventions, and keeps the tree. */
    public void setSearch(Algorithm algorithm, Conventions conventions) {
        SearchPlan search = wish.search.withAlgorithm(algorithm).withConventions(conventions);
        request(new Wish(wish.style, wish.origin, wish.exercise, search));
    }

    /** Fires just before the answers on screen are given up. */
    Signal restarted() {
        return restarted;
    }

    void startAgain() {
        restarted.fire();
        if (attempt().orElse(null) instanceof ExamAttempt exam) {
            attempts.leaveFile(exam);
            exam.clear();
        } else {
            attempt().ifPresent(attempts::forget);
            request(wish);
        }
    }

    /** A tree is grown to give the chosen search two cutoffs; or alpha-beta, if that search has no window. */
    private void generate(Exercise like) {
        long drawn = seeds.getAsLong();
        SearchPlan search = withRulesOf(search(), SearchPlan.of(Algorithm.ALPHABETA));
        SearchPlan grownFor = search.algorithm().has(Trait.WINDOW) ? search : SearchPlan.of(Algorithm.ALPHABETA);
        Exercise exercise = like.withSeed(drawn == like.seed() ? drawn + 1 : drawn)
                .withDeepCutoff(like.deepCutoff() && !search.algorithm().has(Trait.ONE_BOUND))
                .withSearch(grownFor);
        request(new Wish(wish.style, Origin.GENERATED, exercise, search));
    }

    private void requestOpen(SearchPlan search) {
        request(new Wish(wish.style, Origin.OPEN, wish.exercise, search));
    }

    private void request(Wish next) {
        wish = next;
        Document open = next.origin == Origin.SAVED ? Objects.requireNonNull(lastSaved) : bench.document();
        worker.start("Preparing", budget -> prepare(next, open), this::show, this::refuse);
    }

    private Prepared prepare(Wish next, Document open) {
        SearchPlan search = next.search;
        String remark = "";
        Position position = open.lesson().position();
        if (!search.algorithm().has(Trait.BY_HAND)) {
            boolean needsChance =
                    next.origin != Origin.GENERATED && Features.of(position).hasChance();
            Algorithm instead = needsChance ? Searches.usualFor(position) : Algorithm.ALPHABETA;
            remark = "“" + search.algorithm().title() + "” cannot be done by hand, so this is "
                    + instead.title().toLowerCase(Locale.ROOT) + ". ";
            search = search.withAlgorithm(instead);
        }
        if (next.origin == Origin.OPEN && !open.lesson().isDepthFirst()) {
            remark = "Practice does not cover " + MonteCarloPlan.TITLE + ", so this is "
                    + search.algorithm().title().toLowerCase(Locale.ROOT) + ". ";
        }
        if (next.origin != Origin.GENERATED) {
            try {
                if (!open.lesson().isDepthFirst()) {
                    Searches.checkFollows(position, Searches.fitted(position, search));
                }
                return new Prepared(
                        begin(next.style, open.lesson().withSearch(Searches.fitted(position, search))),
                        next.origin,
                        remark);
            } catch (InputException e) {
                remark += "Here is a generated exercise in place of “" + open.name() + "”, because " + e.getMessage()
                        + ".";
            }
        }
        Lesson exercise = grown.computeIfAbsent(next.exercise, ExerciseGenerator::generate);
        Lesson lesson = Searches.offeredFor(exercise.position()).contains(search.algorithm())
                ? exercise.withSearch(withRulesOf(search, next.exercise.search()))
                : exercise;
        return new Prepared(begin(next.style, lesson), Origin.GENERATED, remark);
    }

    /** The file's own tree counts. Its code is shown only if it gives that tree. */
    private Prepared restore(SavedPractice saved) {

        Optional<Lesson> generated = saved.exercise()
                .map(exercise -> grown.computeIfAbsent(exercise, ExerciseGenerator::generate))
                .filter(saved.lesson()::hasPositionOf);
        Attempt attempt = begin(
                saved.style(),
                generated.orElse(saved.lesson()).withSearch(saved.lesson().search()));
        if (attempt instanceof ExamAttempt exam) {
            exam.copy(saved.sheet());
        } else if (attempt instanceof QuizAttempt quiz) {
            quiz.repeat(saved.steps());
        }
        return new Prepared(attempt, generated.isPresent() ? Origin.GENERATED : Origin.SAVED, "");
    }

    /** The search and its conventions go with her from tree to tree. A depth and an order of moves stay with theirs. */
    private static SearchPlan withRulesOf(SearchPlan chosen, SearchPlan own) {
        return own.withAlgorithm(chosen.algorithm()).withConventions(chosen.conventions());
    }

    private Attempt begin(Style style, Lesson lesson) {
        return style == Style.EXAM
                ? new ExamAttempt(lesson, bench.threads(), changed)
                : new QuizAttempt(lesson, bench.threads(), changed);
    }

    private void show(Prepared fresh) {
        granted = wish;
        Optional<Exercise> generated = Optional.of(wish.exercise).filter(exercise -> fresh.origin == Origin.GENERATED);
        prepared = new Prepared(attempts.resume(fresh.attempt, generated), fresh.origin, fresh.remark);
        notice = fresh.remark.isEmpty() ? null : Notice.info(fresh.remark.strip());
        generated.ifPresent(shown -> lastExercises.put(shown.difficulty(), shown));
    }

    private void refuse(String why) {
        worker.cancel();
        wish = granted;
        notice = Notice.problem(why + ".");
    }
}
