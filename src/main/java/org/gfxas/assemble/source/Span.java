package org.gfxas.assemble.source;

import java.util.Arrays;

/** Whole lines of a text. Those of a macro's expansion last only while it is being read: keep a {@link #copy}. */
public final class Span {
    final byte[] text;
    final int start;
    final int end;

    /** The position of {@code text[0]}. */
    final int base;

    Span(byte[] text, int start, int end, int base) {
        this.text = text;
        this.start = start;
        this.end = end;
        this.base = base;
    }

    /** The position of the first byte; those of the others follow on from it. */
    public int position() {
        return base + start;
    }

    public int length() {
        return end - start;
    }

    public byte[] copy() {
        return Arrays.copyOfRange(text, start, end);
    }

    /** Whether a loop would change the lines though it has no parameter: they hold {@code \+} or {@code \()}. */
    public boolean hasCounterOrSeparator() {
        for (int at = start; at < end; at++) {
            if (text[at] == '\\' && (text[at + 1] == '+' || text[at + 1] == '(')) {
                return true;
            }
        }
        return false;
    }
}
