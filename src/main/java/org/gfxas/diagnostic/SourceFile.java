package org.gfxas.diagnostic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.gfxas.text.LineMarker;
import org.jspecify.annotations.Nullable;

/** A file's name and text. Its lines are found only as far as one is asked for. After a {@link LineMarker}, a place has the file and line that the marker gives. */
final class SourceFile {
    private final String name;
    private final byte[] text;
    private final Map<Integer, SourceLine> decoded = new HashMap<>();
    private int[] lineStarts = new int[1];
    private int lineCount;

    /** Where the lines that have been found end. */
    private int searched;

    /** By their own lines. */
    private final NavigableMap<Integer, LineMarker> markers = new TreeMap<>();

    SourceFile(String name, byte[] text) {
        this.name = name;
        this.text = text;
    }

    String name() {
        return name;
    }

    /** The file in which the text at an offset was written. */
    String name(int offset) {
        Map.Entry<Integer, LineMarker> marker = markerBefore(ownLine(offset));
        return marker == null ? name : marker.getValue().file();
    }

    /** Its line there. */
    int line(int offset) {
        int own = ownLine(offset);
        Map.Entry<Integer, LineMarker> marker = markerBefore(own);
        return marker == null ? own : Math.max(1, marker.getValue().line() + own - marker.getKey() - 1);
    }

    boolean isMarked(int offset) {
        return markerBefore(ownLine(offset)) != null;
    }

    private Map.@Nullable Entry<Integer, LineMarker> markerBefore(int ownLine) {
        return markers.isEmpty() ? null : markers.lowerEntry(ownLine);
    }

    private int ownLine(int offset) {
        findLinesThrough(offset);
        // Even an empty text has a first line.
        int found = Arrays.binarySearch(lineStarts, 0, Math.max(lineCount, 1), offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    Location locate(int offset) {
        SourceLine line = decode(offset);
        int own = ownLine(offset);
        int index = line.indexOf(offset - lineStarts[own - 1]);
        return new Location(name(offset), line(offset), index + 1, line.endOfItem(index) + 1, line.text());
    }

    /** They do not reach back past a line marker. */
    List<Location> linesUpTo(int offset, int most) {
        int last = ownLine(offset);
        Map.Entry<Integer, LineMarker> marker = markerBefore(last);
        List<Location> lines = new ArrayList<>();
        for (int own = Math.max(last - most, marker == null ? 0 : marker.getKey()) + 1; own <= last; own++) {
            lines.add(locate(lineStarts[own - 1]));
        }
        return lines;
    }

    /** The line that holds an offset. */
    SourceLine decode(int offset) {
        int number = ownLine(offset);
        int start = lineStarts[number - 1];
        SourceLine line = decoded.get(number);
        if (line == null) {
            int end = number < lineCount ? lineStarts[number] : searched;
            while (end > start && (text[end - 1] == '\r' || text[end - 1] == '\n')) {
                end--;
            }
            line = new SourceLine(text, start, end);
            decoded.put(number, line);
        }
        return line;
    }

    /** Goes on until the line that holds an offset is complete. */
    private void findLinesThrough(int offset) {
        while (searched <= offset && searched < text.length) {
            if (lineCount == lineStarts.length) {
                lineStarts = Arrays.copyOf(lineStarts, 2 * lineCount);
            }
            lineStarts[lineCount++] = searched;
            int next = startOfNextLine(searched);
            LineMarker marker = next < text.length ? LineMarker.at(text, searched) : null;
            if (marker != null) {
                markers.put(lineCount, marker);
            }
            searched = next;
        }
    }

    /** The length of the text if there is none. */
    private int startOfNextLine(int start) {
        int at = start;
        while (at < text.length - 1 && text[at] != '\n') {
            at++;
        }
        return at + 1;
    }
}
