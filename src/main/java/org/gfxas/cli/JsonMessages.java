package org.gfxas.cli;

import java.util.HexFormat;
import java.util.Optional;
import org.gfxas.Diagnostic;
import org.gfxas.Place;
import org.gfxas.text.Printable;

/** Renders each diagnostic as one JSON object on a line of its own. */
final class JsonMessages {
    private JsonMessages() {}

    static void append(StringBuilder out, Diagnostic diagnostic) {
        out.append("{\"severity\":\"")
                .append(diagnostic.isError() ? "error" : "warning")
                .append("\",");
        placeAndMessage(out, diagnostic.place(), diagnostic.message());
        if (diagnostic.check().isPresent()) {
            quote(out.append(",\"check\":"), diagnostic.check().get());
        }
        out.append(",\"notes\":[");
        String separator = "";
        for (Diagnostic.Note note : diagnostic.notes()) {
            placeAndMessage(out.append(separator).append('{'), note.place(), note.message());
            out.append('}');
            separator = ",";
        }
        out.append("]}\n");
    }

    private static void placeAndMessage(StringBuilder out, Optional<Place> place, String message) {
        if (place.isPresent()) {
            quote(out.append("\"file\":"), place.get().file());
            if (place.get() instanceof Place.InSource source) {
                out.append(",\"line\":")
                        .append(source.line())
                        .append(",\"column\":")
                        .append(source.column());
            }
            out.append(',');
        }
        quote(out.append("\"message\":"), message);
    }

    private static void quote(StringBuilder out, String text) {
        out.append('"');
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (!Character.isSurrogate(c) && Printable.needsEscape(c)) {
                out.append("\\u").append(HexFormat.of().toHexDigits(c));
            } else {
                out.append(c == '"' || c == '\\' ? "\\" : "").append(c);
            }
        }
        out.append('"');
    }
}
