package org.plyscope.app.practice;

import java.util.List;
import org.plyscope.app.model.Command;
import org.plyscope.app.model.Pick;
import org.plyscope.app.watch.SearchOptions;
import org.plyscope.catalog.lesson.Searches;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Trait;

/** The list of the searches that can be done by hand, and the menu of their conventions. */
public record SearchPick(Practice practice) implements Pick<Algorithm> {
    @Override
    public String name() {
        return "Search to practise";
    }

    @Override
    public String tip() {
        return "The search to do by hand";
    }

    @Override
    public List<Algorithm> entries() {
        return practice.searches();
    }

    @Override
    public Algorithm chosen() {
        return practice.search().algorithm();
    }

    @Override
    public String label(Algorithm entry) {
        return entry.title();
    }

    @Override
    public String group(Algorithm entry) {
        return Searches.groupOf(entry);
    }

    @Override
    public void pick(Algorithm entry) {
        if (entry != chosen()) {
            practice.setSearch(entry, entry.defaultConventions());
        }
    }

    public Command conventions() {
        return Command.menu(
                        "Conventions",
                        () -> SearchOptions.conventions(
                                practice.search(), plan -> practice.setSearch(plan.algorithm(), plan.conventions())))
                .when(() -> chosen().has(Trait.CHOICE_OF_CONVENTIONS))
                .tip("The conventions that your course follows, for the marking");
    }
}
