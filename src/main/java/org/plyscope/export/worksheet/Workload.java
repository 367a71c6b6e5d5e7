package org.plyscope.export.worksheet;

import org.plyscope.catalog.lesson.Searches;
import org.plyscope.text.Words;
import org.plyscope.tree.SearchTree;

/** What an exercise asks of a student. It is the same for all of an exam. */
record Workload(int nodes, int cutoffs) {
    static Workload of(Problem problem) {
        Searches.checkRuns(problem.position(), problem.search());
        SearchTree search = SearchTree.record(problem.position(), problem.search());
        return new Workload(search.nodes(), search.cutoffs());
    }

    String inWords() {
        return Words.nodes(nodes) + " entered and " + Words.count(cutoffs, "cutoff", "cutoffs");
    }
}
