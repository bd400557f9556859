package org.gfxas.isa.encode;

import org.gfxas.diagnostic.SourceError;
import org.gfxas.isa.NameGroup;
import org.gfxas.syntax.Token;
import org.gfxas.syntax.Tokens;

/**
 * Reads the format of a typed buffer access. Up to gfx9 the field is a data format and a number format side by side;
 * later it is one number for each pair that makes sense, and the pair's names still work.
 */
final class BufferFormats {
    private static final int DATA_BITS = 4;
    private static final int DEFAULT_DATA = 1;
    private static final int MOST_DATA = 15;
    private static final int MOST_NUMBER = 7;
    private static final int MOST_FORMAT = 127;
    private static final int UNSET = NameGroup.ABSENT;

    private final Line line;
    private final Tokens tokens;
    private boolean early;

    BufferFormats(Line line) {
        this.line = line;
        this.tokens = line.tokens;
    }

    /** Whether the statement's first modifier is a format in the place before the last operand. */
    boolean isEarly(Statement statement) {
        String keyword = statement.settings[0].keyword;
        return early && (keyword.equals("format") || keyword.endsWith("fmt"));
    }

    /** Reads from the keyword on. */
    long read(Statement statement) {
        int position = tokens.position();
        boolean split = !line.word().text.equals("format");
        int due = statement.mnemonic.mostOperands - statement.argumentCount;
        early = due == 1;
        if (split && !early) {
            throw new SourceError(
                    position, "dfmt and nfmt stand before the last operand; after it, write format:[...]");
        }
        if (split) {
            return numberedPair();
        }
        tokens.advance();
        tokens.advance();
        if (due > 0 && (!early || !isUnified() || tokens.kind() == '[')) {
            throw new SourceError(position, "this format stands after the last operand");
        }
        return tokens.accept('[') ? named() : line.number("format", 0, MOST_FORMAT);
    }

    private boolean isUnified() {
        return !line.set.names("format").names().isEmpty();
    }

    private long numberedPair() {
        long data = UNSET;
        long number = UNSET;
        for (int i = 0; i < 2; i++) {
            if (data == UNSET && accept("dfmt")) {
                data = line.number("dfmt", 0, MOST_DATA);
            } else if (number == UNSET && accept("nfmt")) {
                number = line.number("nfmt", 0, MOST_NUMBER);
            }
        }
        return pair(data, number);
    }

    /** Moves past {@code keyword:}, and a comma before it. */
    private boolean accept(String keyword) {
        int mark = tokens.mark();
        tokens.accept(',');
        if (tokens.kind() == Token.NAME && line.word().text.equals(keyword) && tokens.peek(1) == ':') {
            tokens.advance();
            tokens.advance();
            return true;
        }
        tokens.reset(mark);
        return false;
    }

    private long named() {
        int position = tokens.position();
        if (tokens.kind() == Token.NAME && line.word().text.startsWith("BUF_FMT_")) {
            if (!isUnified()) {
                throw new SourceError(
                        position, line.set.processor() + " takes BUF_DATA_FORMAT_ and BUF_NUM_FORMAT_ names");
            }
            int format = line.name("format", line.set.names("format"));
            tokens.expect(']', "']'");
            return format;
        }
        int data = UNSET;
        int number = UNSET;
        do {
            boolean isNumber = tokens.kind() == Token.NAME && line.word().text.startsWith("BUF_NUM_");
            if ((isNumber ? number : data) != UNSET) {
                throw new SourceError(tokens.position(), "a format has one data format and one number format");
            }
            int value = line.name("format", line.set.names(isNumber ? "number_format" : "data_format"));
            data = isNumber ? data : value;
            number = isNumber ? value : number;
        } while (tokens.accept(','));
        tokens.expect(']', "']'");
        return isUnified() ? unify(pair(data, number), position) : pair(data, number);
    }

    private static long pair(long data, long number) {
        return (data == UNSET ? DEFAULT_DATA : data) | Math.max(0, number) << DATA_BITS;
    }

    private int unify(long pair, int position) {
        String data = line.set.names("data_format").name(pair & MOST_DATA) + "";
        String number = line.set.names("number_format").name(pair >> DATA_BITS) + "";
        String name = "BUF_FMT_" + data.replace("BUF_DATA_FORMAT_", "")
                + (pair == 0 ? "" : number.replace("BUF_NUM_FORMAT", ""));
        int format = line.set.names("format").value(name);
        if (format == NameGroup.ABSENT) {
            throw new SourceError(position, line.set.processor() + " has no format of " + data + " with " + number);
        }
        return format;
    }
}
