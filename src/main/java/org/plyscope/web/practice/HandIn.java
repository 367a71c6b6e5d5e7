package org.plyscope.web.practice;

import java.util.List;
import org.plyscope.app.model.Form;
import org.plyscope.app.model.Shell;
import org.plyscope.app.model.Work;
import org.plyscope.app.practice.ExamAttempt;
import org.plyscope.app.practice.Practice;
import org.plyscope.text.InputException;
import org.plyscope.web.kit.Dialog;
import org.plyscope.web.kit.Exchange;

/** Asks for a student's name, tells her what is still blank, and gives her the file that {@code mark} reads. */
final class HandIn {
    private HandIn() {}

    static void askForName(Shell shell, Practice practice, Runnable then) {
        Form form = new Form("Your name", "It is saved with your answers, for whoever marks them.", "Go on");
        Form.Field name = form.field("Name", "Name", practice.name());
        shell.fillIn(form, () -> {
            InputException.refuseIf(name.text().isBlank(), "type your name first");
            practice.setName(name.text().strip());
            then.run();
        });
    }

    static void open(Shell shell, Practice practice) {
        if (practice.name().isBlank()) {
            askForName(shell, practice, () -> open(shell, practice));
            return;
        }
        Dialog dialog = new Dialog("The answers of " + practice.name());
        if (practice.attempt().orElseThrow() instanceof ExamAttempt exam) {
            List<String> gaps = exam.gaps();
            (gaps.isEmpty() ? List.of("Nothing is blank.") : gaps).forEach(dialog::saying);
        }
        dialog.saying("Nothing is sent from here. Save the file, and upload it to your course.");
        Work work = practice.work().orElseThrow();
        Exchange.offer(
                dialog, work.fileName(), work.text().get(), () -> work.file().abandon(work.version()));
    }
}
