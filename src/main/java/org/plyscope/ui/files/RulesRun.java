package org.plyscope.ui.files;

import org.plyscope.app.model.KnownFile;
import org.plyscope.catalog.rules.Rules;
import org.plyscope.input.Options;

/** A run of a game's rules, with what their file held when it began. */
public record RulesRun(Rules rules, Options options, KnownFile content) {}
