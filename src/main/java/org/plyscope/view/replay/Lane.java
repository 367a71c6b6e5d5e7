package org.plyscope.view.replay;

import java.util.List;
import org.plyscope.tree.View;
import org.plyscope.view.draw.model.DrawnGraph;
import org.plyscope.view.draw.model.StepLooks;
import org.plyscope.view.explain.guide.Pseudocode;

/**
 * One search at one moment, ready to draw.
 *
 * @param inDrawn the search's place among those of its drawn graph
 * @param hasMoved whether it took a step to reach this moment, rather than waiting
 * @param isAsking whether a class is being asked about its next step
 */
public record Lane(View view, DrawnGraph drawn, int inDrawn, StepLooks looks, boolean hasMoved, boolean isAsking) {
    public List<Pseudocode.Line> code() {
        return Pseudocode.at(view, isAsking);
    }

    public boolean hasFinished() {
        return view.step().number() == view.tree().steps();
    }
}
