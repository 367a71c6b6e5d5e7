package org.plyscope.check.infer;

import java.util.List;
import java.util.function.Supplier;

/** The searches of a trace, and the ways in which each may be read. */
public interface Readings {
    /** One way to read a search, with how well its moves fit. */
    record Reading(Plausibility fit, TracedGame tracedGame) {}

    /** Returns those for the search that starts at an event: the likeliest first. */
    List<Supplier<Reading>> at(int from);

    /** Returns whether the searches after the first can be read too. */
    boolean coverLaterSearches();
}
