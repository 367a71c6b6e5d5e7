package org.plyscope.catalog.kind;

import org.plyscope.game.BoardGame;

/** A position that games start from, with its name in a list. */
public record Opening(String title, BoardGame position) {}
