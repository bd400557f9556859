package org.gfxas.syntax;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.gfxas.diagnostic.Limit;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.text.Lookalikes;
import org.gfxas.text.Utf8;
import org.jspecify.annotations.Nullable;

/** The tokens of one statement, and a cursor over them. The scanner refills the same object for each statement. */
public final class Tokens {
    private static final int FIRST_CAPACITY = 128;
    /** A message shows this many characters of a token. */
    private static final int LONGEST_QUOTE = 40;

    /** More than 128 bits take in any radix. */
    private static final int MOST_WIDE_DIGITS = 200;

    // The scanner fills these.
    int[] kinds = new int[FIRST_CAPACITY];
    int[] starts = new int[FIRST_CAPACITY];
    int[] ends = new int[FIRST_CAPACITY];
    long[] values = new long[FIRST_CAPACITY];
    int count;

    private byte[] text = new byte[0];
    private int base;
    private int cursor;

    /** In the order of the text; null while there is none. */
    private @Nullable List<Splice> splices;

    /** Tokens in the place of others. Each has the position of all the text that they replace. */
    public final class Splice {
        private final int start;
        private final int end;
        private final String spelling;

        private Splice(int start, int end, String spelling) {
            this.start = start;
            this.end = end;
            this.spelling = spelling;
        }

        /** Puts a token before the cursor. */
        public Splice add(int kind, long value) {
            if (count == kinds.length) {
                grow();
            }
            move(cursor, cursor + 1);
            kinds[cursor] = kind;
            starts[cursor] = start;
            ends[cursor] = end;
            values[cursor++] = value;
            return this;
        }
    }

    void clear(byte[] newText, int newBase) {
        text = newText;
        base = newBase;
        count = 0;
        cursor = 0;
        splices = null;
    }

    /** Takes out the tokens from a mark up to the cursor. From now on, {@link #spell} gives this text for them. */
    public Splice splice(int mark, String spelling) {
        Splice splice = new Splice(starts[mark], ends[cursor - 1], spelling);
        splices = splices != null ? splices : new ArrayList<>();
        splices.add(splice);
        move(cursor, mark);
        cursor = mark;
        return splice;
    }

    /** Moves a token and all after it. */
    private void move(int from, int to) {
        System.arraycopy(kinds, from, kinds, to, count - from);
        System.arraycopy(starts, from, starts, to, count - from);
        System.arraycopy(ends, from, ends, to, count - from);
        System.arraycopy(values, from, values, to, count - from);
        count += to - from;
    }

    void add(int kind, int start, int end, long value) {
        int index = count++;
        if (index == kinds.length) {
            grow();
        }
        kinds[index] = kind;
        starts[index] = start;
        ends[index] = end;
        values[index] = value;
    }

    boolean isEmpty() {
        return count == 0;
    }

    private void grow() {
        // The last place is for the end of the line, which is not counted.
        Limit.TOKENS.enforce(count - 1L, base + starts[0]);
        int capacity = (int) Math.min(count * 2L, Limit.TOKENS.most() + 1);
        kinds = Arrays.copyOf(kinds, capacity);
        starts = Arrays.copyOf(starts, capacity);
        ends = Arrays.copyOf(ends, capacity);
        values = Arrays.copyOf(values, capacity);
    }

    /** The current token's kind: a constant of {@link Token}, or a character. */
    public int kind() {
        return kinds[cursor];
    }

    /** The kind of a later token; {@link Token#END} past the statement. */
    public int peek(int ahead) {
        return cursor + ahead < count ? kinds[cursor + ahead] : Token.END;
    }

    /** The current {@link Token#NAME}'s number in {@link Names}. */
    public int name() {
        return (int) values[cursor];
    }

    /** The number of a later {@link Token#NAME}. */
    public int peekName(int ahead) {
        return (int) values[cursor + ahead];
    }

    /** An integer's value, or the bits of a real as a {@code double}. */
    public long value() {
        return values[cursor];
    }

    /** The current {@link Token#REAL} as a {@code float}, rounded once from its digits. */
    public float singleValue() {
        return Float.parseFloat(Numbers.withExponent(text()));
    }

    /** The current integer, which may be too large for {@link #value}. */
    public BigInteger wideInteger() {
        if (kind() == Token.INTEGER) {
            return new BigInteger(Long.toUnsignedString(value()));
        }
        if (kind() != Token.MALFORMED || value() != LexicalError.TOO_LARGE.ordinal()) {
            throw unexpected("an integer");
        }
        String digits = text().toLowerCase(Locale.ROOT);
        int radix = digits.startsWith("0x") ? 16 : digits.startsWith("0b") ? 2 : digits.startsWith("0") ? 8 : 10;
        int first = radix == 16 || radix == 2 ? 2 : 0;
        while (digits.startsWith("0", first)) {
            first++;
        }
        // Converting takes time with the square of the length.
        if (digits.length() - first > MOST_WIDE_DIGITS) {
            throw new SourceError(position(), "the number does not fit in 128 bits");
        }
        try {
            return new BigInteger(digits.substring(first), radix);
        } catch (NumberFormatException e) {
            throw unexpected("an integer");
        }
    }

    public int position() {
        return base + starts[cursor];
    }

    /** The position of the token at a {@link #mark}. */
    public int positionOf(int mark) {
        return base + starts[mark];
    }

    /** The position just past the current token. */
    public int endPosition() {
        return base + ends[cursor];
    }

    /** The current token as written. It allocates, so it is for directives and messages. */
    public String text() {
        return Utf8.decode(text, starts[cursor], ends[cursor] - starts[cursor]);
    }

    /** The statement as written, from the current token up to any comment that ends the line. */
    public String rest() {
        return spell(starts[cursor], starts[count - 1]).stripTrailing();
    }

    /** The text between two offsets of the {@link #source}, with what has been spliced in. */
    public String spell(int start, int end) {
        StringBuilder spelled = new StringBuilder();
        int copied = start;
        for (Splice splice : splices == null ? List.<Splice>of() : splices) {
            if (splice.start >= start && splice.end <= end) {
                spelled.append(Utf8.decode(text, copied, splice.start - copied)).append(splice.spelling);
                copied = splice.end;
            }
        }
        return spelled.append(Utf8.decode(text, copied, end - copied)).toString();
    }

    /** The position at which the statement ends. */
    public int endOfStatement() {
        return base + starts[count - 1];
    }

    /** The text that the statement was scanned from, for those who copy tokens. Do not change it. */
    public byte[] source() {
        return text;
    }

    /** The current token's offset in {@link #source}. */
    public int start() {
        return starts[cursor];
    }

    /** The offset in {@link #source} just past the current token. */
    public int end() {
        return ends[cursor];
    }

    /** Whether blanks or a comment part the current token from the one before. */
    public boolean followsSpace() {
        return cursor > 0 && ends[cursor - 1] != starts[cursor];
    }

    /** Reads a name, bare or in quotes, and returns its number. */
    public int expectName(String wanted) {
        if (kind() != Token.NAME && kind() != Token.STRING) {
            throw unexpected(wanted);
        }
        return (int) values[cursor++];
    }

    /** Reads a string and returns its bytes, with the escapes replaced. */
    public byte[] expectString(String wanted) {
        if (kind() != Token.STRING) {
            throw unexpected(wanted);
        }
        byte[] bytes = Escapes.decode(text, start() + 1, end() - 1, base);
        cursor++;
        return bytes;
    }

    public void expectEnd() {
        expect(Token.END, "the end of the line");
    }

    /** How many tokens there are from the cursor to the end of the statement. */
    public int length() {
        return count - 1 - cursor;
    }

    /** Drops the tokens from a mark on. */
    public void endAt(int mark) {
        kinds[mark] = Token.END;
        count = mark + 1;
    }

    public void skipToEnd() {
        cursor = count - 1;
    }

    public boolean atEnd() {
        return kinds[cursor] == Token.END;
    }

    /** Moves to the next token, unless the statement has ended. */
    public void advance() {
        if (kinds[cursor] != Token.END) {
            cursor++;
        }
    }

    /** Moves past a token that is known not to be the end, and returns its {@link #value}. */
    public long take() {
        return values[cursor++];
    }

    /** Moves past the current token if it is of this kind. */
    public boolean accept(int kind) {
        if (kinds[cursor] != kind) {
            return false;
        }
        advance();
        return true;
    }

    /** Moves past a token of this kind, which a message would call {@code wanted}. */
    public void expect(int kind, String wanted) {
        if (!accept(kind)) {
            throw unexpected(wanted);
        }
    }

    /** The cursor, for {@link #reset}. */
    public int mark() {
        return cursor;
    }

    public void reset(int mark) {
        cursor = mark;
    }

    /** An error at the current token, saying what should have been there. */
    public SourceError unexpected(String wanted) {
        if (atEnd()) {
            return new SourceError(position(), "expected " + wanted + " before the end of the line");
        }
        String found = text();
        String quoted =
                "'" + (found.length() > LONGEST_QUOTE ? found.substring(0, LONGEST_QUOTE) + "..." : found) + "'";
        if (kind() == Token.MALFORMED) {
            LexicalError why = LexicalError.values()[(int) value()];
            int first = found.codePointAt(0);
            String subject = first > ' ' && first <= '~' ? quoted : Lookalikes.describe(first);
            return new SourceError(position(), subject + " " + why.explanation());
        }
        return new SourceError(position(), "expected " + wanted + ", found " + quoted);
    }

    /** Throws if the current token is a character that can start no token. */
    public void refuseStray() {
        if (kind() == Token.MALFORMED && value() == LexicalError.CHARACTER.ordinal()) {
            throw unexpected("a token");
        }
    }

    /** For those who take a statement as text, where one of the {@link Lookalikes} would pass unseen. */
    public void refuseLookalikes() {
        Message error = firstLookalike(cursor);
        if (error != null) {
            throw new SourceError(error);
        }
    }

    /** The same for the current token alone. */
    public void refuseLookalike() {
        Message error = kinds[cursor] == Token.MALFORMED ? lookalikeIn(cursor) : null;
        if (error != null) {
            throw new SourceError(error);
        }
    }

    /** If an error lies in this statement, and so does one of the {@link Lookalikes}, the error for that; else null. */
    public @Nullable Message pastedCauseOf(Message error) {
        boolean inside = count > 0 && error.position() >= positionOf(0) && error.position() <= endOfStatement();
        return inside ? firstLookalike(0) : null;
    }

    private @Nullable Message firstLookalike(int from) {
        Message error = null;
        for (int token = from; token < count && error == null; token++) {
            error = kinds[token] == Token.MALFORMED ? lookalikeIn(token) : null;
        }
        return error;
    }

    private @Nullable Message lookalikeIn(int token) {
        String found = Utf8.decode(text, starts[token], ends[token] - starts[token]);
        int at = Lookalikes.indexIn(found);
        if (at < 0) {
            return null;
        }
        String character = Lookalikes.describe(found.codePointAt(at));
        return Message.error(
                base + starts[token] + Utf8.encode(found.substring(0, at)).length,
                values[token] == LexicalError.OPEN_STRING.ordinal()
                        ? "this string has no closing quote; it holds " + character
                        : character + " " + LexicalError.CHARACTER.explanation());
    }
}
