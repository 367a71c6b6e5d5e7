package org.plyscope.app.model;

import java.util.List;
import org.plyscope.text.NodePath;

/** How Watch shows its search to a room. Nothing of it is remembered from one start to the next. */
public final class Presentation {
    private final Signal changed;
    private boolean isLecture;
    private boolean asksClass;
    private boolean showsCode;
    private boolean isGuided;
    private List<NodePath> lit = List.of();

    Presentation(Signal changed) {
        this.changed = changed;
    }

    /** Whether the tree and its sentence have the whole screen. */
    public boolean isLecture() {
        return isLecture;
    }

    public void setLecture(boolean lecture) {
        isLecture = lecture;
        changed.fire();
    }

    /** Whether all that gives the future away is hidden, and each cutoff test is a question first. */
    public boolean asksClass() {
        return asksClass;
    }

    public void toggleAsking() {
        asksClass = !asksClass;
        changed.fire();
    }

    /** Whether the first lesson is running, which has Watch show only its tree and its words. */
    public boolean isGuided() {
        return isGuided;
    }

    /** The nodes that the lesson points to. */
    public List<NodePath> lit() {
        return lit;
    }

    public void guide(List<NodePath> litNodes, boolean hidesFuture) {
        set(true, litNodes, hidesFuture);
    }

    public void endGuide() {
        set(false, List.of(), false);
    }

    private void set(boolean guided, List<NodePath> litNodes, boolean hidesFuture) {
        isGuided = guided;
        lit = litNodes;
        asksClass = hidesFuture;
        isLecture = false;
        showsCode = false;
        changed.fire();
    }

    /** Whether the pseudocode stands, large, beside the tree. */
    public boolean showsCode() {
        return showsCode;
    }

    public void toggleCode() {
        showsCode = !showsCode;
        changed.fire();
    }
}
