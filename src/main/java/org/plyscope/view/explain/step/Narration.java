package org.plyscope.view.explain.step;

/** What happened at a step, and why. */
public record Narration(String headline, String detail) {}
