package org.plyscope.catalog.lesson;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.Games;
import org.plyscope.catalog.kind.GameKind;
import org.plyscope.game.Interval;
import org.plyscope.game.Position;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.input.Warning;
import org.plyscope.search.SearchPlan;
import org.plyscope.text.InputException;
import org.plyscope.view.look.GameLook;

/**
 * What a position file holds: a position, how to search it, and where to look.
 *
 * @param text the position as it was typed, without the key lines
 * @param with the search to compare with, if any
 * @param step the step of the main search to open on
 * @param understood one sentence on how the input was read, and whose turn was assumed
 * @param given the options that the file or the command line named when the lesson was read
 * @param warnings what the user should know of how it was read
 */
public record Lesson(
        Position position,
        String text,
        MainSearch main,
        @Nullable SearchPlan with,
        int step,
        String title,
        String note,
        String understood,
        Options given,
        List<Warning> warnings) {

    /** Returns a lesson without title or note, for a position that was not typed. */
    public static Lesson of(Position position, SearchPlan search) {
        return new Lesson(
                position, "", new MainSearch.DepthFirst(search), null, 0, "", "", "", Options.NONE, List.of());
    }

    /** Returns this lesson on another position. The text may be empty. */
    public Lesson withPosition(Position other, String otherText) {
        return new Lesson(other, otherText, main, with, 0, title, note, "", given, List.of());
    }

    /** Returns this lesson with the text that was typed for its position, and the options that this needs. */
    Lesson typedAs(String typed, Options needed) {
        return new Lesson(position, typed, main, with, step, title, note, understood, given.and(needed), warnings);
    }

    /** Returns this lesson as if an option had not been given. Its position stays as it is. */
    public Lesson without(Key<?> option) {
        return new Lesson(position, text, main, with, step, title, note, understood, given.without(option), warnings);
    }

    public Lesson withMain(MainSearch other) {
        return new Lesson(position, text, other, with, step, title, note, understood, given, warnings);
    }

    public Lesson withSearch(SearchPlan other) {
        return withMain(new MainSearch.DepthFirst(other));
    }

    /** The main search if that is depth-first, and else the one that stands in for it. */
    public SearchPlan search() {
        return main.asDepthFirst();
    }

    public boolean isDepthFirst() {
        return main.depthFirst().isPresent();
    }

    /** The main search's name for people. */
    public String searchTitle() {
        return main.title();
    }

    /** Returns this lesson, or throws an InputException if its search is one that some feature does not cover. */
    public Lesson refusingMonteCarlo(String feature) {
        InputException.refuseIf(!isDepthFirst(), Options.lacksMonteCarlo(feature));
        return this;
    }

    public Lesson comparedWith(@Nullable SearchPlan other) {
        return new Lesson(position, text, main, other, step, title, note, understood, given, warnings);
    }

    public Lesson atStep(int other) {
        return new Lesson(position, text, main, with, other, title, note, understood, given, warnings);
    }

    public Lesson warned(Warning more) {
        List<Warning> all = Stream.concat(warnings.stream(), Stream.of(more)).toList();
        return new Lesson(position, text, main, with, step, title, note, understood, given, all);
    }

    public Lesson titled(String otherTitle, String otherNote) {
        return new Lesson(position, text, main, with, step, otherTitle, otherNote, understood, given, warnings);
    }

    /** Returns this lesson with searches that can follow its position. A second search that cannot is dropped. */
    public Lesson fitted() {
        return withMain(main.fitted(position))
                .comparedWith(with != null && Searches.fitted(position, with).equals(with) ? with : null);
    }

    /** Returns this lesson under another's searches, less what holds only for the other's position. */
    public Lesson searchedLike(Lesson other) {
        SearchPlan second = other.with;
        return withMain(other.main.carriedTo(position))
                .comparedWith(
                        second != null && Searches.offeredFor(position).contains(second.algorithm())
                                ? second.withRange(Interval.ALL).withWindow(Interval.ALL)
                                : null);
    }

    /** The catalogue's entry for the position's game. */
    public GameKind game() {
        return Games.of(position);
    }

    public GameLook look() {
        return Games.lookOf(position);
    }

    /** Whether another lesson starts from the same position, however that was written. */
    public boolean hasPositionOf(Lesson other) {
        GameKind game = game();
        return game.holds(other.position)
                && game.optionsOf(position).equals(game.optionsOf(other.position))
                && game.write(position).equals(game.write(other.position));
    }

    /** The depth-first searches that are run: the main one, and the one to compare with. */
    public List<SearchPlan> plans() {
        return Stream.concat(main.depthFirst().stream(), Stream.ofNullable(with))
                .toList();
    }

    /** Throws an InputException if a search cannot follow the position, or must read an unknown that has no value. */
    public void checkFits() {
        plans().forEach(plan -> Searches.checkRuns(position, plan));
    }
}
