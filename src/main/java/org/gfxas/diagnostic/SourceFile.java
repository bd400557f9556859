package org.gfxas.diagnostic;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A file's name and text. Its lines are found when the first one is asked for. */
final class SourceFile {
    private final String name;
    private final byte[] text;
    private final Map<Integer, SourceLine> decoded = new HashMap<>();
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
        int number = line(offset);
        SourceLine line = decode(number);
        int index = line.indexOf(offset - lineStarts()[number - 1]);
        return new Location(name, number, index + 1, line.endOfItem(index) + 1, line.text());
    }

    SourceLine decode(int number) {
        int start = lineStarts()[number - 1];
        SourceLine line = decoded.get(number);
        if (line == null) {
            int end = number < lineStarts().length ? lineStarts()[number] - 1 : text.length;
            while (end > start && (text[end - 1] == '\r' || text[end - 1] == '\n')) {
                end--;
            }
            line = new SourceLine(text, start, end);
            decoded.put(number, line);
        }
        return line;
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
