package org.gfxas.cli;

import java.util.Optional;
import org.gfxas.Diagnostic;
import org.gfxas.Place;

/** Renders diagnostics as compilers do: the place and the message, then the source line and a caret. */
final class TextMessages {
    private static final int WIDEST_LINE = 160;
    private static final int LONGEST_MESSAGE = 2000;
    private static final String CUT = "...";
    private static final String BOLD = "\033[1m";
    private static final String RED = "\033[1;31m";
    private static final String GREEN = "\033[1;32m";
    private static final String MAGENTA = "\033[1;35m";
    private static final String CYAN = "\033[1;36m";
    private static final String PLAIN = "\033[0m";

    private final StringBuilder out;
    private final boolean colour;

    TextMessages(StringBuilder out, boolean colour) {
        this.out = out;
        this.colour = colour;
    }

    void append(Diagnostic diagnostic) {
        String check =
                diagnostic.check().isPresent() ? " [" + diagnostic.check().get() + "]" : "";
        String label = diagnostic.isError() ? "error: " : "warning: ";
        entry(diagnostic.place(), diagnostic.isError() ? RED : MAGENTA, label, shortened(diagnostic.message()) + check);
        for (Diagnostic.Note note : diagnostic.notes()) {
            entry(note.place(), CYAN, "note: ", shortened(note.message()));
        }
    }

    private void entry(Optional<Place> place, String style, String label, String text) {
        styled(BOLD, (place.isPresent() ? place.get().toString() : "gfxas") + ": ");
        styled(style, label);
        styled(BOLD, text);
        out.append('\n');
        if (place.isPresent() && place.get() instanceof Place.InSource source) {
            excerpt(source.lineText(), source.column() - 1);
        }
    }

    /** Shows the part of a line around a column. The caret's line repeats its tabs, so the two align at any tab width. */
    private void excerpt(String line, int column) {
        int length = line.codePointCount(0, line.length());
        int caret = Math.min(column, length);
        int first = Math.max(0, Math.min(caret - WIDEST_LINE / 2, length - WIDEST_LINE));
        int last = Math.min(length, first + WIDEST_LINE);
        int start = line.offsetByCodePoints(0, first);
        String before = (first > 0 ? CUT : "") + line.substring(start, line.offsetByCodePoints(start, caret - first));
        visible((first > 0 ? CUT : "") + line.substring(start, line.offsetByCodePoints(start, last - first)));
        out.append(last < length ? CUT : "").append('\n');
        for (int i = 0; i < before.length(); i = before.offsetByCodePoints(i, 1)) {
            out.append(before.charAt(i) == '\t' ? '\t' : ' ');
        }
        styled(GREEN, "^");
        out.append('\n');
    }

    private static String shortened(String text) {
        int half = LONGEST_MESSAGE / 2;
        return text.length() <= LONGEST_MESSAGE
                ? text
                : text.substring(0, half) + CUT + text.substring(text.length() - half);
    }

    private void styled(String style, String text) {
        out.append(colour ? style : "");
        visible(text);
        out.append(colour ? PLAIN : "");
    }

    /** Control characters from the input must not reach the terminal, or split a message in two. */
    private void visible(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            out.append(Character.isISOControl(c) && c != '\t' ? '?' : c);
        }
    }
}
