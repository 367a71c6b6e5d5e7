package org.plyscope.web.practice;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.plyscope.app.model.Command;
import org.plyscope.app.practice.AnswerCommands;
import org.plyscope.app.practice.Attempt;
import org.plyscope.app.practice.ExamAttempt;
import org.plyscope.app.practice.Practice;
import org.plyscope.teach.practice.AnswerSheet.Field;
import org.plyscope.text.Words;
import org.plyscope.web.kit.Controls;
import org.plyscope.web.kit.Dom;
import org.plyscope.web.kit.Keys;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.xml.NodeList;

/** The fields and buttons of an answer, and for fingers a keypad, which has the signs that a phone's own lacks. */
final class AnswerRow {
    private final Practice practice;
    private final AnswerCommands commands;
    private final Map<Field, HTMLElement> fields = new EnumMap<>(Field.class);

    /** Where the focus was last put. */
    private List<Object> place = List.of();

    /** Whether the keypad's next sign starts the field afresh, as typing does over a selected text. */
    private boolean replaces;

    AnswerRow(Practice practice, AnswerCommands commands, Supplier<List<List<Command>>> keyed) {
        this.practice = practice;
        this.commands = commands;
        for (Field field : Field.values()) {
            HTMLElement input = Dom.byId(Words.id(field));
            fields.put(field, input);
            input.setAttribute("inputmode", Dom.isTouched() ? "none" : "text");
            Dom.on(input, "input", () -> with(attempt -> attempt.write(field, Dom.valueOf(input))));
            Dom.on(
                    input,
                    "focus",
                    () -> practice.attempt()
                            .filter(attempt -> attempt.field() != field)
                            .ifPresent(attempt -> attempt.select(field)));
            Dom.onKey(input, key -> Keys.run(inAField(keyed.get()), key));
        }
        NodeList<? extends HTMLElement> signs = Dom.byId("keypad").querySelectorAll("button:not([id])");
        for (int i = 0; i < signs.getLength(); i++) {
            String sign = signs.get(i).getTextContent();
            Controls.onPress(
                    signs.get(i),
                    () -> with(attempt -> type(attempt, (replaces ? "" : attempt.text(attempt.field())) + sign)));
        }
        Controls controls = new Controls(practice.changed());
        controls.button(
                "erase",
                new Command(
                        "Erase",
                        () -> with(attempt -> {
                            String text = attempt.text(attempt.field());
                            type(attempt, text.substring(0, Math.max(0, text.length() - 1)));
                        })));
        controls.button("enter", new Command("Go on to the next field", () -> with(Attempt::enter)));
        controls.button("check", commands.check);
        controls.button("same", commands.sameAsParent);
        controls.button("cut", commands.cut);
        controls.button("goOn", commands.goOn);
        controls.button("next", commands.next);
        controls.button("cross", commands.cross);
        controls.button("previousNode", walk("The node before", -1));
        controls.button("nextNode", walk("The next node", 1));
        controls.follow(() -> with(this::show));
    }

    private Command walk(String name, int direction) {
        return new Command(name, () -> commands.exam().ifPresent(exam -> exam.tab(direction)))
                .shownWhen(() -> commands.exam().isPresent());
    }

    /** Past either end of an exam's tree, Tab leaves the fields as it would anywhere. */
    private List<Command> inAField(List<List<Command>> keyed) {
        List<Command> all = new ArrayList<>(List.of(new Command("Go on", () -> with(Attempt::enter)).keys("ENTER")));
        commands.exam().ifPresent(exam -> {
            all.addAll(exam.canTab(1) ? List.of(walk("On", 1).keys("TAB")) : List.of());
            all.addAll(exam.canTab(-1) ? List.of(walk("Back", -1).keys("shift TAB")) : List.of());
        });
        keyed.forEach(group -> group.stream().filter(Command::isPossible).forEach(all::add));
        return all;
    }

    private void type(Attempt attempt, String text) {
        replaces = false;
        attempt.write(attempt.field(), text);
    }

    private void show(Attempt attempt) {
        fields.forEach((field, input) -> {
            Dom.show((HTMLElement) input.getParentNode(), attempt.fields().contains(field));
            Dom.setFlag(input, "readonly", !attempt.takesText());
            Dom.setFlag(input, "data-active", attempt.takesText() && attempt.field() == field);
            Dom.setValue(input, attempt.text(field));
        });
        Dom.setFlag(Dom.byId("keypad"), "data-idle", !attempt.takesText());
        Dom.setText(Dom.byId("node"), commands.exam().map(ExamAttempt::nodeName).orElse(""));
        List<Object> now = List.of(
                attempt,
                attempt.picture().focus().path(),
                attempt.field(),
                attempt.steps().size(),
                attempt.takesText());
        // A list may still be in use, and a frame must not take the keys from the page around it.
        HTMLElement focus = HTMLDocument.current().getActiveElement();
        if ((!now.equals(place) || focus.getTagName().equals("BODY"))
                && !Dom.isIn(focus, "select, dialog")
                && (!Dom.isFramed() || hasFocus())) {
            // A cut question takes the focus off the buttons, so that Enter answers nothing.
            Dom.enter(
                    commands.next.isPossible()
                            ? Dom.byId("next")
                            : attempt.fields().isEmpty()
                                    ? Dom.byId("answering")
                                    : Objects.requireNonNull(fields.get(attempt.field())));
        }
        replaces |= !now.equals(place);
        place = now;
    }

    private void with(Consumer<Attempt> action) {
        practice.attempt().ifPresent(action);
    }

    @JSBody(script = "return document.hasFocus();")
    private static native boolean hasFocus();
}
