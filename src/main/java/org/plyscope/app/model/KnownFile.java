package org.plyscope.app.model;

/**
 * A file as it was last read or written. Only a shell can use it; the app shows its name, and tells it from others.
 *
 * @param path the same for each way to name the file
 * @param fingerprint changes with what the file holds
 */
public record KnownFile(String path, String name, String fingerprint) {}
