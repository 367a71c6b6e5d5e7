package org.plyscope.ui.practice;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.plyscope.coach.exercise.Difficulty;
import org.plyscope.coach.exercise.Exercise;
import org.plyscope.coach.exercise.ExerciseGenerator;
import org.plyscope.coach.marking.Style;
import org.plyscope.game.Features;
import org.plyscope.game.Interval;
import org.plyscope.game.Position;
import org.plyscope.lesson.Lesson;
import org.plyscope.lesson.Searches;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Conventions;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;
import org.plyscope.ui.model.Document;
import org.plyscope.ui.model.Notice;
import org.plyscope.ui.model.Signal;
import org.plyscope.ui.model.Workbench;
import org.plyscope.ui.model.Worker;

/**
 * What is being practised: the open position or a generated exercise, under which search, in which style. It only reads
 * the workbench. Each change is prepared in the background, and work on one tree is kept while she turns to another.
 */
final class Practice {
    /** What she asked for. The exercise also stands in for an open position that cannot be done by hand. */
    private record Wish(Style style, boolean wantsOpen, Exercise exercise, SearchPlan search) {}

    private record Prepared(Attempt attempt, boolean isOpen, String remark) {}

    private static final int ATTEMPTS_KEPT = 24;

    private final Workbench bench;
    private final LongSupplier seeds;
    private final Worker worker;
    private final Signal changed = new Signal();
    private final Deque<Attempt> attempts = new ArrayDeque<>();
    private final Map<Difficulty, Exercise> lastExercises = new EnumMap<>(Difficulty.class);

    /** Trees are told apart by identity, so each is grown once. The background thread adds to this. */
    private final Map<Exercise, Lesson> grown = new ConcurrentHashMap<>();

    private Wish wish;
    private Wish granted;
    private @Nullable Lesson lastOpen;
    private @Nullable Prepared prepared;
    private @Nullable Notice notice;

    Practice(Workbench bench, LongSupplier seeds) {
        this.bench = bench;
        this.seeds = seeds;
        this.worker = new Worker(bench.threads());
        Exercise first = Exercise.of(seeds.getAsLong()).withDifficulty(Difficulty.EASY);
        this.wish = new Wish(Style.STEPS, true, first, first.search());
        this.granted = wish;
        worker.changed().listen(changed::fire);
    }

    Signal changed() {
        return changed;
    }

    /** There is none until the first is prepared. */
    Optional<Attempt> attempt() {
        return Optional.ofNullable(prepared).map(Prepared::attempt);
    }

    Style style() {
        return wish.style;
    }

    SearchPlan search() {
        return attempt().map(shown -> shown.lesson().search()).orElse(wish.search);
    }

    /** The searches that can be done by hand on the tree on screen. */
    List<Algorithm> searches() {
        List<Algorithm> offered = attempt()
                .map(shown -> Searches.offeredFor(shown.lesson().position()))
                .orElseGet(Searches::onBoards);
        return Algorithm.with(Trait.BY_HAND).stream()
                .filter(search -> offered.contains(search) || search == search().algorithm())
                .toList();
    }

    /** The exercise on screen, unless that is the open position. */
    Optional<Exercise> exercise() {
        return prepared == null || prepared.isOpen ? Optional.empty() : Optional.of(granted.exercise);
    }

    /** Why this is not what she asked for, if it is not. */
    Optional<Notice> notice() {
        return Optional.ofNullable(notice);
    }

    void closeNotice() {
        notice = null;
        changed.fire();
    }

    boolean isBusy() {
        return worker.isBusy();
    }

    /** The search and its conventions in words. */
    String rules() {
        SearchPlan plan = search();
        String order = switch (plan.order().kind()) {
            case REVERSE -> "; right to left";
            case GIVEN -> "";
            case BEST -> "; best moves first";
            case WORST -> "; worst moves first";
            case RANDOM -> "; moves shuffled";
        };
        return plan.algorithm().title()
                + (plan.algorithm().usesWindow() ? ": " + Words.conventions(plan.conventions()) : "")
                + (plan.hasDepth() ? "; " + Words.count(plan.depth(), "ply", "plies") + " deep" : "")
                + order
                + (plan.range().equals(Interval.ALL) ? "" : "; scores from " + Words.range(plan.range()))
                + (plan.window().equals(Interval.ALL) ? "" : "; first window " + Words.range(plan.window()));
    }

    /** Turns to a position that was opened since the last call, and follows Watch's search while on its position. */
    void followWatch() {
        Lesson open = bench.lesson();
        Lesson before = lastOpen;
        lastOpen = open;
        boolean isPractised = attempt()
                .filter(shown -> shown.lesson().position().equals(open.position()))
                .isPresent();
        if (before == null || (!before.position().equals(open.position()) && !isPractised)) {
            requestOpen(open.search());
        } else if (wish.wantsOpen && !before.position().equals(open.position())) {
            // The stand-in was replayed, and so is now the open position too.
            wish = new Wish(wish.style, false, wish.exercise, search());
            granted = wish;
            closeNotice();
        } else if (wish.wantsOpen && !before.search().equals(open.search())) {
            requestOpen(open.search());
        }
    }

    void chooseOpen() {
        requestOpen(withRulesOf(search(), bench.lesson().search()));
    }

    /** Returns to the last exercise of a difficulty, or makes the first. */
    void choose(Difficulty difficulty) {
        Exercise last = lastExercises.get(difficulty);
        if (last == null) {
            generate(Exercise.of(0).withDifficulty(difficulty));
        } else {
            request(new Wish(wish.style, false, last, withRulesOf(search(), last.search())));
        }
    }

    void another() {
        generate(wish.exercise);
    }

    /** Opens the exercise that a worksheet names, under the worksheet's search. */
    void openCode(String code) {
        try {
            Exercise exercise = Exercise.parse(code.replaceFirst("(?i)^[\\h\\v]*(exercise|code)\\h*:?", ""));
            request(new Wish(wish.style, false, exercise, exercise.search()));
        } catch (InputException e) {
            refuse(String.valueOf(e.getMessage()));
            changed.fire();
        }
    }

    void setStyle(Style style) {
        request(new Wish(style, wish.wantsOpen, wish.exercise, wish.search));
    }

    /** Changes the search or its conventions, and keeps the tree. */
    void setSearch(Algorithm algorithm, Conventions conventions) {
        SearchPlan search = wish.search.withAlgorithm(algorithm).withConventions(conventions);
        request(new Wish(wish.style, wish.wantsOpen, wish.exercise, search));
    }

    void startAgain() {
        if (attempt().orElse(null) instanceof ExamAttempt exam) {
            exam.clear();
        } else {
            attempt().ifPresent(attempts::remove);
            request(wish);
        }
    }

    /** A tree is grown to give the chosen search two cutoffs; or alpha-beta, if that search has no window. */
    private void generate(Exercise like) {
        long drawn = seeds.getAsLong();
        SearchPlan search = withRulesOf(search(), SearchPlan.of(Algorithm.ALPHABETA));
        SearchPlan grownFor = search.algorithm().usesWindow() ? search : SearchPlan.of(Algorithm.ALPHABETA);
        Exercise exercise = like.withSeed(drawn == like.seed() ? drawn + 1 : drawn)
                .withDeepCutoff(like.deepCutoff() && !search.algorithm().has(Trait.ONE_BOUND))
                .withSearch(grownFor);
        request(new Wish(wish.style, false, exercise, search));
    }

    private void requestOpen(SearchPlan search) {
        request(new Wish(wish.style, true, wish.exercise, search));
    }

    private void request(Wish next) {
        wish = next;
        Document open = bench.document();
        worker.start("Preparing", budget -> prepare(next, open), this::show, this::refuse);
    }

    private Prepared prepare(Wish next, Document open) {
        SearchPlan search = next.search;
        String remark = "";
        Position position = open.lesson().position();
        if (!search.algorithm().has(Trait.BY_HAND)) {
            boolean needsChance = next.wantsOpen && Features.of(position).hasChance();
            Algorithm instead = needsChance ? Searches.usualFor(position) : Algorithm.ALPHABETA;
            remark = "“" + search.algorithm().title() + "” cannot be done by hand, so this is "
                    + instead.title().toLowerCase(Locale.ROOT) + ". ";
            search = search.withAlgorithm(instead);
        }
        if (next.wantsOpen) {
            try {
                return new Prepared(
                        begin(next.style, open.lesson().withSearch(Searches.fitted(position, search))), true, remark);
            } catch (InputException e) {
                remark += "Here is a generated exercise in place of “" + open.name() + "”, because " + e.getMessage()
                        + ".";
            }
        }
        Lesson exercise = grown.computeIfAbsent(next.exercise, ExerciseGenerator::generate);
        Lesson lesson = Searches.offeredFor(exercise.position()).contains(search.algorithm())
                ? exercise.withSearch(withRulesOf(search, next.exercise.search()))
                : exercise;
        return new Prepared(begin(next.style, lesson), false, remark);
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
        prepared = new Prepared(resumed(fresh.attempt), fresh.isOpen, fresh.remark);
        notice = fresh.remark.isEmpty() ? null : Notice.info(fresh.remark.strip());
        exercise().ifPresent(shown -> lastExercises.put(shown.difficulty(), shown));
    }

    private void refuse(String why) {
        worker.cancel();
        wish = granted;
        notice = Notice.problem(why + ".");
    }

    /** Returns her earlier work on the same task. An exam's answers also outlive a change of conventions. */
    private Attempt resumed(Attempt fresh) {
        Attempt earlier = attempts.stream()
                .filter(other -> isSameTask(other, fresh))
                .findFirst()
                .orElse(fresh);
        Attempt kept = earlier.lesson().search().equals(fresh.lesson().search()) ? earlier : fresh;
        if (earlier instanceof ExamAttempt written && kept instanceof ExamAttempt exam) {
            exam.copy(written);
        }
        attempts.remove(earlier);
        attempts.push(kept);
        if (attempts.size() > ATTEMPTS_KEPT) {
            attempts.removeLast();
        }
        return kept;
    }

    private static boolean isSameTask(Attempt one, Attempt other) {
        SearchPlan search = one.lesson().search();
        SearchPlan otherSearch = other.lesson().search();
        return one.getClass() == other.getClass()
                && one.lesson().position().equals(other.lesson().position())
                && search.algorithm() == otherSearch.algorithm()
                && search.withConventions(otherSearch.conventions()).equals(otherSearch);
    }
}
