package org.gfxas.diagnostic;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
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
        Charset charset = charsetOf(start, end);
        String before = new String(text, start, Math.min(offset, end) - start, charset);
        return new Location(
                name,
                line,
                before.codePointCount(0, before.length()) + 1,
                new String(text, start, end - start, charset));
    }

    private Charset charsetOf(int start, int end) {
        try {
            StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(text, start, end - start));
            return StandardCharsets.UTF_8;
        } catch (CharacterCodingException e) {
            return StandardCharsets.ISO_8859_1;
        }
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
