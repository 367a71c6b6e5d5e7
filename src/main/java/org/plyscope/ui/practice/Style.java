package org.plyscope.ui.practice;

/** The two ways to practise. */
enum Style {
    STEPS,
    EXAM
}
