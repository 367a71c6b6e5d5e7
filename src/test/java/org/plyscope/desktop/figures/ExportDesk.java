package org.plyscope.desktop.figures;

import java.nio.file.Path;
import org.plyscope.desktop.kit.DesktopShell;
import org.plyscope.search.SearchPlan;

/** Lets other packages' tests export without the form, which needs a display. */
public final class ExportDesk {
    private ExportDesk() {}

    public static void picture(DesktopShell shell, Path file) {
        new Exports(shell.bench(), shell.writes()).picture(file, false, SearchPlan.NO_DEPTH, 1);
    }
}
