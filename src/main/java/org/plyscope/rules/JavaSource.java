package org.plyscope.rules;

import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.plyscope.io.Inputs;

/** A file of rules in Java, which finds the line of a fault. */
record JavaSource(Path file) {
    /** What is wrong with the rules, in the words that follow their file's name. */
    static final class Fault extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Fault(long line, String cause) {
            super((line > 0 ? ", line " + line : "") + ": " + cause);
        }
    }

    /** Returns the words that follow the file's name, for a fault or for anything that the rules have thrown. */
    String wordsFor(Throwable thrown) {
        return String.valueOf((thrown instanceof Fault ? thrown : placed(thrown)).getMessage());
    }

    private Fault placed(Throwable thrown) {
        Throwable cause = thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError
                ? Objects.requireNonNullElse(thrown.getCause(), thrown)
                : thrown;
        int line = Stream.of(cause.getStackTrace())
                .filter(frame -> String.valueOf(file.getFileName()).equals(frame.getFileName()))
                .mapToInt(StackTraceElement::getLineNumber)
                .findFirst()
                .orElse(0);
        return new Fault(line, "it threw " + cause);
    }

    /** The first line that matches, or 0. */
    long lineOf(String pattern) {
        String source = text();
        Matcher found = Pattern.compile(pattern + "\\b").matcher(source);
        return found.find() ? source.substring(0, found.end()).lines().count() : 0;
    }

    String text() {
        return Inputs.open(file, text -> text);
    }
}
