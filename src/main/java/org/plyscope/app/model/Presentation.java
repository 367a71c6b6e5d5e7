package org.plyscope.app.model;

/** How Watch shows its search to a room. Nothing of it is remembered from one start to the next. */
public final class Presentation {
    private final Signal changed;
    private boolean isLecture;
    private boolean asksClass;
    private boolean showsCode;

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

    /** Whether the pseudocode stands, large, beside the tree. */
    public boolean showsCode() {
        return showsCode;
    }

    public void toggleCode() {
        showsCode = !showsCode;
        changed.fire();
    }
}
