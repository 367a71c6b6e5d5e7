package org.plyscope.app.practice;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.plyscope.app.model.Pick;
import org.plyscope.app.model.Workbench;
import org.plyscope.teach.exercise.Difficulty;
import org.plyscope.teach.exercise.Exercise;

/** The list of the trees to practise on. */
public record TreePick(Practice practice, Workbench bench) implements Pick<TreePick.Entry> {
    /** Only a generated exercise has a difficulty. */
    public record Entry(Practice.Origin origin, @Nullable Difficulty difficulty, String title) {}

    @Override
    public String name() {
        return "Tree to practise on";
    }

    @Override
    public String tip() {
        return "The position that is open in Watch, or a generated exercise";
    }

    @Override
    public List<Entry> entries() {
        List<Entry> all = new ArrayList<>(
                List.of(new Entry(Practice.Origin.OPEN, null, bench.document().name())));
        practice.savedName().ifPresent(name -> all.add(new Entry(Practice.Origin.SAVED, null, name)));
        all.addAll(List.of(
                new Entry(Practice.Origin.GENERATED, Difficulty.EASY, "Easy exercise"),
                new Entry(Practice.Origin.GENERATED, Difficulty.MEDIUM, "Medium exercise"),
                new Entry(Practice.Origin.GENERATED, Difficulty.HARD, "Hard exercise")));
        return all;
    }

    @Override
    public Entry chosen() {
        Difficulty difficulty = practice.exercise().map(Exercise::difficulty).orElse(null);
        return entries().stream()
                .filter(entry -> entry.origin == practice.origin() && entry.difficulty == difficulty)
                .findFirst()
                .orElseThrow();
    }

    @Override
    public String label(Entry entry) {
        return entry.title;
    }

    @Override
    public void pick(Entry entry) {
        switch (entry.origin) {
            case OPEN -> practice.chooseOpen();
            case SAVED -> practice.chooseSaved();
            case GENERATED -> practice.choose(Objects.requireNonNull(entry.difficulty));
        }
    }
}
