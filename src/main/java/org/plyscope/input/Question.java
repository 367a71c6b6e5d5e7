package org.plyscope.input;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plyscope.text.InputException;
import org.plyscope.text.Printable;

/**
 * Input with several readings, of which only its author knows the right one. It gives no result until it is answered.
 * The window shows {@link #asked} with a button for each answer. The message is for a command, and names the options.
 */
public final class Question extends InputException {
    private static final long serialVersionUID = 1L;

    private final String asked;
    private final transient List<Answer> answers;

    /**
     * One reading, and what settles the input that way.
     *
     * @param label what it means, in a few words that fit a button, such as "4×4"
     * @param advice what the user of a command does to get it, such as "add --branching 4"
     * @param options the options to add
     * @param text the whole text to read instead, if the answer is a matter of spelling
     */
    public record Answer(
            String label,
            String advice,
            Options options,
            @Nullable String text) {
        /** What has been answered before any question. */
        public static final Answer NONE = new Answer("", "", Options.NONE, null);

        /** One that an option gives. */
        public static <T> Answer option(String label, Key<T> key, T value) {
            String advice = "add --" + key.id() + " " + key.writer().apply(value);
            return new Answer(label, advice, Options.NONE.set(key, value), null);
        }

        /** One that another spelling of the text gives. */
        public static Answer spelling(String label, String advice, String text) {
            return new Answer(label, advice, Options.NONE, text);
        }

        /** Returns this answer, and then that to a further question. */
        public Answer and(Answer next) {
            return new Answer(next.label, next.advice, options.and(next.options), next.text != null ? next.text : text);
        }

        /** Returns the text to read, for one that was typed. */
        public String textFor(String typed) {
            return text != null ? text : typed;
        }
    }

    /** @param asked one or more whole sentences, which name no option of a command */
    public Question(String asked, List<Answer> answers) {
        super(asked
                + answers.stream()
                        .map(answer -> answer.label() + ": " + answer.advice())
                        .collect(Collectors.joining(". ", " ", "")));
        this.asked = Printable.of(asked);
        this.answers = List.copyOf(answers);
    }

    /** Returns this question with a further answer, which takes the text as it has been read. */
    public Question orAsRead(String label, String advice) {
        Answer asRead = new Answer(label, advice, Options.NONE.set(Key.ACCEPTED, Set.of(asked)), null);
        return new Question(
                asked, Stream.concat(answers.stream(), Stream.of(asRead)).toList());
    }

    /** Whether {@link #orAsRead that answer} has been given. */
    public boolean isAcceptedIn(Options options) {
        return options.get(Key.ACCEPTED).orElse(Set.of()).contains(asked);
    }

    public String asked() {
        return asked;
    }

    public List<Answer> answers() {
        return answers;
    }

    @Override
    public Question in(String file) {
        return new Question(file + ": " + asked, answers);
    }
}
