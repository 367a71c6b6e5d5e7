package org.plyscope.coach.marking;

/** The two ways to practise: a {@link Quiz} or an {@link Exam}. */
public enum Style {
    STEPS,
    EXAM
}
