package org.plyscope.desktop.files;

import org.plyscope.app.model.KnownFile;
import org.plyscope.input.Options;
import org.plyscope.rules.Rules;

/** A run of a game's rules, with what their file held when it began. */
public record RulesRun(Rules rules, Options options, KnownFile content) {}
