package org.plyscope.teach.practice;

import org.plyscope.text.Words;

/** What an exam asks for. Each part can be given a weight of its own. */
public enum Part {
    VALUES,
    CUTOFFS,
    WINDOWS;

    /** How many of a part's items are right. A part that the search does not have has no items. */
    public record Share(int right, int items) {
        public double fraction() {
            return (double) right / items;
        }
    }

    public String id() {
        return Words.id(this);
    }
}
