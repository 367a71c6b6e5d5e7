package org.plyscope.teach.practice;

/** The two ways to practise: a {@link Quiz} or an {@link Exam}. */
public enum Style {
    STEPS,
    EXAM
}
