package org.plyscope.app.model;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** A few fields for the user to fill in. A shell shows them until the action runs without an InputException. */
public final class Form {
    /** One line of a form. The shell keeps its text up to date. */
    public static final class Field {
        public final String name;
        public final String tip;

        /** The texts that it may have; none if it takes any. */
        public final List<String> choices;

        private String text;
        private BooleanSupplier applies = () -> true;

        private Field(String name, String tip, List<String> choices, String text) {
            this.name = name;
            this.tip = tip;
            this.choices = choices;
            this.text = text;
        }

        public String text() {
            return text;
        }

        public void setText(String other) {
            text = other;
        }

        /** Has the field greyed out unless something holds of the others. */
        public Field onlyIf(BooleanSupplier holds) {
            applies = holds;
            return this;
        }

        public boolean applies() {
            return applies.getAsBoolean();
        }
    }

    public final String title;

    /** A line above the fields, or nothing. */
    public final String about;

    /** The text of the button that confirms. */
    public final String verb;

    private final List<Field> fields = new ArrayList<>();

    public Form(String title, String about, String verb) {
        this.title = title;
        this.about = about;
        this.verb = verb;
    }

    public Field field(String name, String tip, String text) {
        return add(new Field(name, tip, List.of(), text));
    }

    public Field choice(String name, List<String> choices, String chosen) {
        return add(new Field(name, name, choices, chosen));
    }

    public List<Field> fields() {
        return List.copyOf(fields);
    }

    private Field add(Field field) {
        fields.add(field);
        return field;
    }
}
