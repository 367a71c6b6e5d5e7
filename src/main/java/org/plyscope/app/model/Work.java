package org.plyscope.app.model;

import java.util.function.Supplier;

/**
 * Something that Save can write, as it stands at one moment.
 *
 * @param what completes "Save …?", such as "your edits to “Week 3”"
 * @param fileName the name to suggest
 * @param text makes the file's text, which may take a while, on any thread
 * @param remark what to add once it is saved
 */
public record Work(String what, String fileName, SaveFile file, Object version, Supplier<String> text, String remark) {}
