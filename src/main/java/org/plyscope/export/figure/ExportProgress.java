package org.plyscope.export.figure;

/** Hears how far an export of many steps has come. It is called on the export's thread. */
@FunctionalInterface
public interface ExportProgress {
    ExportProgress NONE = (done, total) -> {};

    void reached(int done, int total);
}
