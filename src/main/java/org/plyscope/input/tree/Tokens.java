package org.plyscope.input.tree;

import org.jspecify.annotations.Nullable;
import org.plyscope.input.Brackets;
import org.plyscope.input.Source;
import org.plyscope.text.InputException;
import org.plyscope.text.Numbers;

/** Cuts the text of a tree into brackets, signs and words, one token at a time. */
final class Tokens {
    enum Kind {
        OPEN,
        CLOSE,
        /** A comma or a semicolon. */
        SEPARATOR,
        /** {@code :}, {@code =}, or an arrow, whose symbol is {@code >}. */
        SIGN,
        WORD,
        QUOTED,
        END
    }

    /** A token at an offset. It is glued if no space comes before it. */
    record Token(Kind kind, char symbol, String text, int at, boolean isGlued, boolean startsLine) {}

    private final Source source;
    private final String text;
    private final int end;
    private int offset;
    private Token next;
    private int takenEnd;
    private final @Nullable Spans spans;

    Tokens(Source source, @Nullable Spans spans) {
        this.spans = spans;
        this.source = source;
        text = source.text();
        offset = source.start();
        // A shell on Windows hands over the quotes around an argument.
        int last = text.stripTrailing().length() - 1;
        boolean isWrapped = last > offset
                && "\"'".indexOf(text.charAt(offset)) >= 0
                && text.charAt(last) == text.charAt(offset)
                && Brackets.nesting(text.charAt(offset + 1)) > 0;
        offset += isWrapped ? 1 : 0;
        end = isWrapped ? last : text.length();
        next = scan();
    }

    Token peek() {
        return next;
    }

    Token take() {
        Token taken = next;
        takenEnd = offset;
        next = scan();
        return taken;
    }

    /** The text from an offset to the end of the token that was taken last. */
    Spans.Span since(int from) {
        return new Spans.Span(from, takenEnd);
    }

    private void noteComment(int from, int to) {
        if (spans != null) {
            spans.comments.add(text.substring(from, to));
        }
    }

    private Token scan() {
        int before = offset;
        boolean startsLine = skipSpace();
        int at = offset;
        if (at >= end) {
            return new Token(Kind.END, ' ', "", end, false, true);
        }
        char symbol = Numbers.plain(text.charAt(at));
        Kind kind = kindAt(at);
        String content = "";
        if (kind == Kind.WORD) {
            content = word();
        } else if (kind == Kind.QUOTED) {
            content = quoted();
        } else {
            offset += symbol == '-' ? 2 : 1;
            symbol = symbol == '-' || symbol == '→' ? '>' : symbol;
        }
        return new Token(kind, symbol, content, at, at == before, startsLine);
    }

    private Kind kindAt(int at) {
        char c = Numbers.plain(text.charAt(at));
        return switch (c) {
            case '[', '(', '{' -> Kind.OPEN;
            case ']', ')', '}' -> Kind.CLOSE;
            case ',', ';' -> Kind.SEPARATOR;
            case ':', '=', '→' -> Kind.SIGN;
            case '-' -> text.startsWith(">", at + 1) ? Kind.SIGN : Kind.WORD;
            default -> Source.isQuote(c) ? Kind.QUOTED : Kind.WORD;
        };
    }

    /** Passes spaces, comments and Lisp's quote, and returns whether a line ended among them. */
    private boolean skipSpace() {
        boolean lineEnded = false;
        while (offset < end) {
            char c = text.charAt(offset);
            if (Source.isSpace(c) || ("'‘’`".indexOf(c) >= 0 && text.startsWith("(", offset + 1))) {
                lineEnded |= c == '\n';
                offset++;
            } else if (Source.startsComment(text, offset) || text.startsWith(";;", offset)) {
                int lineEnd = text.indexOf('\n', offset);
                int from = offset + (c == '#' ? 1 : 2);
                offset = lineEnd < 0 ? end : lineEnd;
                noteComment(Math.min(from, offset), offset);
            } else if (text.startsWith("/*", offset)) {
                int close = text.indexOf("*/", offset + 2);
                if (close < 0) {
                    throw source.error(offset, "this comment is never closed");
                }
                noteComment(offset + 2, close);
                offset = close + 2;
            } else {
                break;
            }
        }
        return lineEnded;
    }

    private String word() {
        int from = offset;
        while (offset < end
                && !Source.isSpace(text.charAt(offset))
                && !Source.startsComment(text, offset)
                && (kindAt(offset) == Kind.WORD || kindAt(offset) == Kind.QUOTED)) {
            if (Character.isISOControl(text.charAt(offset))) {
                throw InputException.binary();
            }
            offset++;
        }
        return text.substring(from, offset);
    }

    private String quoted() {
        int from = offset++;
        char open = text.charAt(from);
        StringBuilder content = new StringBuilder();
        while (offset < end && text.charAt(offset) != '\n') {
            char c = text.charAt(offset++);
            // Word processors pair their quotes in any way.
            if (open <= '~' ? c == open : Source.isQuote(c) && "'‘’‚".indexOf(c) < 0 == "‘’‚".indexOf(open) < 0) {
                return content.toString();
            }
            content.append(c == '\\' && offset < end ? escaped() : c);
        }
        throw source.error(from, "this quote is never closed");
    }

    /** Reads what follows a backslash, as JSON does. Any other backslash stands for itself. */
    private char escaped() {
        if (offset + 5 <= end && text.substring(offset, offset + 5).matches("u\\p{XDigit}{4}")) {
            offset += 5;
            return (char) Integer.parseInt(text, offset - 4, offset, 16);
        }
        int known = "\"'\\/nt".indexOf(text.charAt(offset));
        offset += known < 0 ? 0 : 1;
        return known < 0 ? '\\' : "\"'\\/\n\t".charAt(known);
    }
}
