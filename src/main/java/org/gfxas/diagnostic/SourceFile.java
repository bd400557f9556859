package org.gfxas.diagnostic;

import java.util.Arrays;
import org.gfxas.text.Utf8;
import org.jspecify.annotations.Nullable;

/** A file's name and text. Its lines are found when the first one is asked for. */
final class SourceFile {
    private final String name;
    private final byte[] text;
    private int @Nullable [] lineStarts;

    SourceFile(String name, byte[] text) {
        this.name = name;
        this.text = text;
    }

    String name() {
        return name;
    }

    int line(int offset) {
        int found = Arrays.binarySearch(lineStarts(), offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    Location locate(int offset) {
        int line = line(offset);
        int start = lineStarts()[line - 1];
        int end = line < lineStarts().length ? lineStarts()[line] - 1 : text.length;
        while (end > start && (text[end - 1] == '\r' || text[end - 1] == '\n')) {
            end--;
        }
        String before = Utf8.decode(text, start, Math.min(offset, end) - start);
        return new Location(name, line, before.codePointCount(0, before.length()) + 1, lineText(start, end));
    }

    /** A byte that is not UTF-8 is taken for Latin-1, whose characters have the numbers of their bytes. */
    private String lineText(int start, int end) {
        String decoded = Utf8.decode(text, start, end - start);
        StringBuilder line = new StringBuilder(decoded.length());
        for (int i = 0; i < decoded.length(); ) {
            int c = decoded.codePointAt(i);
            i += Character.charCount(c);
            line.appendCodePoint(Utf8.isKeptByte(c) ? Utf8.keptByte(c) : c);
        }
        return line.toString();
    }

    private int[] lineStarts() {
        if (lineStarts == null) {
            int[] starts = new int[64];
            int count = 1;
            for (int at = 0; at < text.length - 1; at++) {
                if (text[at] == '\n') {
                    starts = count < starts.length ? starts : Arrays.copyOf(starts, count * 2);
                    starts[count++] = at + 1;
                }
            }
            lineStarts = Arrays.copyOf(starts, count);
        }
        return lineStarts;
    }
}
