package org.plyscope.view.pen;

/** The bundled typefaces. They have α, β, ∞, ≤ and ≥. */
public enum Typeface {
    PLAIN,
    BOLD,
    CODE
}
