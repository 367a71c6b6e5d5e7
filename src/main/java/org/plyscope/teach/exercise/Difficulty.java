package org.plyscope.teach.exercise;

import org.plyscope.text.Words;

/** How large a generated exercise is. */
public enum Difficulty {
    EASY(6, 9, 2, 0, 9),
    MEDIUM(10, 16, 3, 0, 15),
    HARD(16, 24, 4, -9, 15);

    final int fewestLeaves;
    final int mostLeaves;
    final int height;
    final int lowestScore;
    final int highestScore;

    Difficulty(int fewestLeaves, int mostLeaves, int height, int lowestScore, int highestScore) {
        this.fewestLeaves = fewestLeaves;
        this.mostLeaves = mostLeaves;
        this.height = height;
        this.lowestScore = lowestScore;
        this.highestScore = highestScore;
    }

    /** Returns the name in options and codes, such as {@code easy}. */
    public String id() {
        return Words.id(this);
    }
}
