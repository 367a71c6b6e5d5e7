package org.plyscope.web.kit;

import java.util.function.Consumer;
import org.plyscope.app.model.Command;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.text.InputException;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.TimerHandler;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import org.teavm.jso.file.File;
import org.teavm.jso.file.FileList;

/** How texts leave the page and come into it: as files, and by the clipboard. A frame may forbid either in silence. */
public final class Exchange {
    /** Takes a text from the browser. */
    @JSFunctor
    private interface Taker extends JSObject {
        void take(String text);
    }

    private Exchange() {}

    public static void copy(String text, Runnable done, Runnable forbidden) {
        writeToClipboard(text, done::run, forbidden::run);
    }

    @JSBody(
            params = {"name", "text"},
            script =
                    "var link = document.createElement('a'); link.download = name;"
                            + "link.href = URL.createObjectURL(new Blob([text], {type: 'text/plain;charset=utf-8'})); link.click();")
    public static native void download(String name, String text);

    /** Offers a text as a file and for the clipboard, and shows it for where both are forbidden. */
    public static void offer(Dialog dialog, String fileName, String text, Runnable taken) {
        String advice = Dom.isFramed() ? " If no file comes, this page's frame forbids that. Then copy the text." : "";
        HTMLElement status = Dom.add(dialog.showing("The file's text", text).body(), "p", advice.strip())
                .withAttr("role", "status");
        dialog.offering("Save the file", () -> {
                    download(fileName, text);
                    Dom.setText(status, "Look for " + fileName + " among your downloads." + advice);
                    taken.run();
                })
                .offering(
                        "Copy the text",
                        () -> copy(text, () -> Dom.setText(status, "The text is on the clipboard."), () -> {
                            Dom.enter(dialog.body().querySelector("textarea"));
                            Dom.setText(
                                    status,
                                    "This page may not use the clipboard. The text is selected, for you to copy.");
                        }))
                .open("Close");
    }

    /** Passes on each file that is chosen or dropped, and what is pasted outside a field. */
    public static void listen(Consumer<String> opened, Consumer<String> refused) {
        HTMLInputElement chooser = (HTMLInputElement) Dom.byId("file");
        Dom.on(chooser, "change", () -> {
            read(chooser.getFiles(), opened, refused);
            chooser.setValue("");
        });
        Dom.body().addEventListener("dragover", Event::preventDefault);
        Dom.body().addEventListener("drop", event -> {
            if (droppedFiles(event).getLength() > 0) {
                event.preventDefault();
                read(droppedFiles(event), opened, refused);
            }
        });
        HTMLDocument.current().addEventListener("paste", event -> {
            if (!Dom.isIn(event.getTarget(), "textarea, input:not([type=range]), dialog")) {
                opened.accept(pastedText(event));
            }
        });
    }

    public static Command opening() {
        return new Command("Open a file…", Dom.byId("file")::click);
    }

    private static void read(FileList files, Consumer<String> opened, Consumer<String> refused) {
        if (files.getLength() == 0) {
            return;
        }
        File file = files.item(0);
        Taker text = read -> (read.indexOf(0) >= 0 ? refused : opened)
                .accept(
                        read.indexOf(0) >= 0
                                ? file.getName() + ": "
                                        + InputException.binary().getMessage()
                                : read);
        TimerHandler failed = () -> refused.accept("the browser cannot read " + file.getName());
        if (file.getSize() > LessonReader.MAX_SIZE) {
            refused.accept(file.getName() + ": " + LessonReader.TOO_LARGE);
        } else {
            // As on the desktop, what is no UTF-8 and has no byte order mark is taken for Windows' own encoding.
            decode(
                    file,
                    "utf-8",
                    read -> {
                        if (read.indexOf('\ufffd') < 0) {
                            text.take(read);
                        } else {
                            decode(file, "windows-1252", text, failed);
                        }
                    },
                    failed);
        }
    }

    @JSBody(
            params = {"file", "encoding", "done", "failed"},
            script = "var reader = new FileReader(); reader.onload = function() { done(reader.result); };"
                    + "reader.onerror = failed; reader.readAsText(file, encoding);")
    private static native void decode(File file, String encoding, Taker done, TimerHandler failed);

    @JSBody(
            params = {"text", "done", "failed"},
            script = "if (navigator.clipboard) navigator.clipboard.writeText(text).then(done, failed); else failed();")
    private static native void writeToClipboard(String text, TimerHandler done, TimerHandler failed);

    @JSBody(params = "event", script = "return event.dataTransfer.files;")
    private static native FileList droppedFiles(Event event);

    @JSBody(params = "event", script = "return event.clipboardData.getData('text/plain');")
    private static native String pastedText(Event event);
}
