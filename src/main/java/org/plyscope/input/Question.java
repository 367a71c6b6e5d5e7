package org.plyscope.input;

import java.util.List;
import java.util.stream.Collectors;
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
        /** One that an option gives. */
        public static <T> Answer option(String label, Key<T> key, T value) {
            String advice = "add --" + key.id() + " " + key.writer().apply(value);
            return new Answer(label, advice, Options.NONE.set(key, value), null);
        }

        /** One that another spelling of the text gives. */
        public static Answer spelling(String label, String advice, String text) {
            return new Answer(label, advice, Options.NONE, text);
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
