package org.plyscope.view.explain.step;

/** A cutoff test in its parts, such as 2, ≤, α and 3. */
public record CutoffTest(String held, String sign, String letter, String bound) {
    /** {@code 2 ≤ α, which is 3}. With an equals sign it would read as a chain. */
    public String inFull() {
        return inBrief() + ", which is " + bound;
    }

    /** {@code 2 ≤ α}, beside a node that shows the bound. */
    public String inBrief() {
        return held + " " + sign + " " + letter;
    }

    /** {@code 2 ≤ 3}, beside the line of code that has the letter. */
    public String inNumbers() {
        return held + " " + sign + " " + bound;
    }
}
