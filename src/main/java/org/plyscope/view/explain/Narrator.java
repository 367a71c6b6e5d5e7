package org.plyscope.view.explain;

import org.plyscope.tree.SearchTree;
import org.plyscope.tree.View;
import org.plyscope.view.explain.guide.Guide;
import org.plyscope.view.explain.step.GameSizes;
import org.plyscope.view.explain.step.Narration;
import org.plyscope.view.explain.step.SearchWords;

/** Says in two plain sentences what a search did at a step, and why. */
public record Narrator(SearchTree tree, GameSizes games) implements Commentary {
    @Override
    public String name(int lane) {
        return tree.plan().algorithm().title();
    }

    @Override
    public Narration narrate(int moment) {
        return narrate(tree.at(moment));
    }

    public Narration narrate(View view) {
        return Guide.of(tree.plan().algorithm()).narrate(view, new SearchWords(tree), games);
    }
}
