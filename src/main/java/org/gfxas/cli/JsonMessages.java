package org.gfxas.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gfxas.Diagnostic;
import org.gfxas.Place;
import org.gfxas.TextRange;
import org.gfxas.text.Json;

/** Renders each diagnostic as one JSON object on a line of its own. Users rely on every key. */
final class JsonMessages {
    private JsonMessages() {}

    static String line(Diagnostic diagnostic) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("severity", diagnostic.severity().label());
        json.putAll(placed(diagnostic.place(), diagnostic.message()));
        diagnostic.check().ifPresent(check -> json.put("check", check));
        diagnostic.rule().ifPresent(rule -> json.put("rule", rule));
        diagnostic.kernel().ifPresent(kernel -> json.put("kernel", kernel));
        diagnostic.function().ifPresent(function -> json.put("function", function));
        diagnostic.offset().ifPresent(offset -> json.put("offset", offset));
        List<Object> notes = new ArrayList<>();
        for (Diagnostic.Note note : diagnostic.notes()) {
            notes.add(placed(note.place(), note.message()));
        }
        json.put("notes", notes);
        diagnostic.range().ifPresent(range -> json.put("end_column", range.endColumn()));
        // At an instruction the list is there even if empty, since an earlier message may have brought the fix.
        if (!diagnostic.fixes().isEmpty()
                || (diagnostic.range().isPresent() && diagnostic.offset().isPresent())) {
            json.put("fixes", diagnostic.fixes().stream().map(JsonMessages::fix).toList());
        }
        return Json.compact(json);
    }

    private static Map<String, Object> placed(Optional<Place> place, String message) {
        Map<String, Object> json = new LinkedHashMap<>();
        place.ifPresent(known -> json.put("file", known.file()));
        if (place.isPresent() && place.get() instanceof Place.InSource source) {
            json.put("line", source.line());
            json.put("column", source.column());
        }
        json.put("message", message);
        return json;
    }

    private static Map<String, Object> fix(Diagnostic.Fix fix) {
        TextRange range = fix.range();
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("file", range.file());
        json.put("line", range.line());
        json.put("column", range.column());
        json.put("end_column", range.endColumn());
        json.put("replacement", fix.replacement());
        return json;
    }
}
