package org.gfxas.diagnostic;

import java.util.Arrays;
import org.gfxas.text.Utf8;

/** One line, decoded once for all the messages about it. A generated line can be megabytes long and have thousands. */
final class SourceLine {
    private final String text;
    private final int size;

    /** The offsets of the bytes that do not start a character, in rising order. */
    private int[] continuations = new int[0];

    private int continuationCount;

    /** A byte that is not UTF-8 is taken for Latin-1, whose characters have the numbers of their bytes. */
    SourceLine(byte[] file, int start, int end) {
        size = end - start;
        String decoded = Utf8.decode(file, start, size);
        StringBuilder line = new StringBuilder(decoded.length());
        for (int i = 0, offset = 0; i < decoded.length(); ) {
            int c = decoded.codePointAt(i);
            i += Character.charCount(c);
            line.appendCodePoint(Utf8.isKeptByte(c) ? Utf8.keptByte(c) : c);
            int next = offset + (c <= Byte.MAX_VALUE ? 1 : Utf8.encode(Character.toString(c)).length);
            while (++offset < next) {
                addContinuation(offset);
            }
        }
        text = line.toString();
    }

    String text() {
        return text;
    }

    /** The column, from 1, of the byte at this offset from the line's start. */
    int column(int offset) {
        int inside = Math.min(offset, size);
        int found = Arrays.binarySearch(continuations, 0, continuationCount, inside);
        return inside - (found >= 0 ? found + 1 : -found - 1) + 1;
    }

    private void addContinuation(int offset) {
        if (continuationCount == continuations.length) {
            continuations = Arrays.copyOf(continuations, 2 * continuationCount + 1);
        }
        continuations[continuationCount++] = offset;
    }
}
