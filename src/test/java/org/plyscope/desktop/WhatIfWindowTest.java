package org.plyscope.desktop;

import java.awt.Component;
import java.awt.Point;
import org.junit.jupiter.api.Test;
import org.plyscope.view.replay.DepthFirst;

class WhatIfWindowTest extends WindowFixture {
    @Test
    void theSearchFollowsTheHandleAndEscapeBringsTheTreeBack() {
        onScreen(() -> {
            bench.openExample("textbook");
            return true;
        });
        await(
                "the tree is open",
                () -> DepthFirst.lane(bench.playhead().main()).drawn().look().isTextbook());
        press("N");
        press("W");
        awaitText("Narration", "whatever stands here, nothing changes");
        press("ESCAPE");
        await("it is closed", () -> bench.trial().isEmpty() && !bench.worker().isBusy());

        onScreen(() -> {
            bench.openExample("what-if");
            return true;
        });
        awaitText("Narration", "x itself");
        Component canvas = part("Search tree");
        int y = onScreen(canvas::getHeight) - 60;
        robot.pressMouse(canvas, new Point(onScreen(canvas::getWidth) / 2, y));
        robot.moveMouse(canvas, new Point(120, y));
        awaitText("Narration", "value is 3, and MAX plays B");
        robot.releaseMouseButtons();
        press("K");
        await(
                "the value is kept",
                () -> bench.trial().isEmpty() && bench.document().isEdited());
    }
}
