package org.gfxas.cli;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.gfxas.Diagnostic;
import org.gfxas.Place;
import org.gfxas.text.Printable;

/** Renders diagnostics as compilers do: the place and the message, then the source line and marks under the range. */
final class TextMessages {
    private static final int WIDEST_LINE = 160;
    private static final int LONGEST_MESSAGE = 2000;
    private static final String CUT = "...";
    private static final String BOLD = "\033[1m";
    private static final String RED = "\033[1;31m";
    private static final String GREEN = "\033[1;32m";
    private static final String BLUE = "\033[1;34m";
    private static final String MAGENTA = "\033[1;35m";
    private static final String CYAN = "\033[1;36m";
    private static final String PLAIN = "\033[0m";

    private final StringBuilder out;
    private final boolean colour;

    /** One line may have thousands of messages. */
    private final Map<String, int[]> longLines = new HashMap<>();

    TextMessages(StringBuilder out, boolean colour) {
        this.out = out;
        this.colour = colour;
    }

    void append(Diagnostic diagnostic) {
        String check =
                diagnostic.check().isPresent() ? " [" + diagnostic.check().get() + "]" : "";
        String style =
                switch (diagnostic.severity()) {
                    case ERROR -> RED;
                    case WARNING -> MAGENTA;
                    case REMARK -> BLUE;
                };
        entry(diagnostic.place(), style, diagnostic.severity().label() + ": ", shortened(diagnostic.message()) + check);
        excerpt(
                diagnostic.place(),
                diagnostic.range().isPresent() ? diagnostic.range().get().endColumn() : 0);
        for (Diagnostic.Note note : diagnostic.notes()) {
            entry(note.place(), CYAN, "note: ", shortened(note.message()));
            excerpt(note.place(), 0);
        }
    }

    private void entry(Optional<Place> place, String style, String label, String text) {
        styled(BOLD, (place.isPresent() ? place.get().toString() : "gfxas") + ": ");
        styled(style, label);
        styled(BOLD, text);
        out.append('\n');
    }

    /** Shows the part of a line around a place, marked up to a column. The marks repeat its tabs, so the two align at any tab width. */
    private void excerpt(Optional<Place> place, int endColumn) {
        if (place.isEmpty() || !(place.get() instanceof Place.InSource source)) {
            return;
        }
        int[] line = codePoints(source.lineText());
        int caret = Math.min(source.column() - 1, line.length);
        int first = Math.max(0, Math.min(caret - WIDEST_LINE / 2, line.length - WIDEST_LINE));
        int last = Math.min(line.length, first + WIDEST_LINE);
        out.append(first > 0 ? CUT : "");
        for (int i = first; i < last; i++) {
            // An escape would be wider than its character, and move the rest away from the caret.
            out.appendCodePoint(line[i] != '\t' && Printable.needsEscape(line[i]) ? '?' : line[i]);
        }
        out.append(last < line.length ? CUT : "").append('\n').append(" ".repeat(first > 0 ? CUT.length() : 0));
        for (int i = first; i < caret; i++) {
            out.append(line[i] == '\t' ? '\t' : ' ');
        }
        styled(GREEN, "^" + "~".repeat(Math.max(0, Math.min(endColumn - 1, last) - caret - 1)));
        out.append('\n');
    }

    private int[] codePoints(String text) {
        int[] line = longLines.get(text);
        if (line == null) {
            line = text.codePoints().toArray();
            if (line.length > WIDEST_LINE) {
                longLines.put(text, line);
            }
        }
        return line;
    }

    private static String shortened(String text) {
        int half = LONGEST_MESSAGE / 2;
        return text.length() <= LONGEST_MESSAGE
                ? text
                : text.substring(0, half) + CUT + text.substring(text.length() - half);
    }

    private void styled(String style, String text) {
        out.append(colour ? style : "").append(Printable.whole(text)).append(colour ? PLAIN : "");
    }
}
