package org.plyscope.app.model;

import java.util.concurrent.Executor;

/** Where long work runs, and where its result is handed back. Tests pass queues that they run by hand. */
public record Threads(Executor background, Executor foreground) {}
