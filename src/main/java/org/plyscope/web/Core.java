package org.plyscope.web;

import org.teavm.jso.JSExport;

/** What a page's script can call. */
public final class Core {
    private Core() {}

    @JSExport
    public static String transcript(String text) {
        return Transcript.of(text);
    }

    @JSExport
    public static String transcriptOfWork(String text) {
        return Transcript.ofWorkOn(text);
    }
}
