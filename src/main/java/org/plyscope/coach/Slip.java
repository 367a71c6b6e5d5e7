package org.plyscope.coach;

import java.util.List;

/**
 * The first thing wrong in a trace.
 *
 * @param what what happened, what was due, and why
 * @param evident the mistakes that it shows without a {@link Diagnosis}
 * @param isDecision whether it is a {@link Decision}, which a diagnosis can name
 */
record Slip(int event, String what, List<Mistake> evident, boolean isDecision) {}
