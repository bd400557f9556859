package org.gfxas.cli;

import java.io.File;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.gfxas.Diagnostic;
import org.gfxas.Gfxas;
import org.gfxas.Place;
import org.gfxas.TextRange;
import org.gfxas.text.Json;
import org.jspecify.annotations.Nullable;

/** Collects diagnostics into one log of SARIF 2.1.0, the format that code review tools read. */
final class SarifLog {
    private static final String SCHEMA =
            "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

    /** The rule of a message about an input that no check has found, such as a misspelt instruction. */
    private static final String NO_CHECK = "input";

    /** That of a remark, which tells of an insertion. */
    private static final String REPAIR = "repair";

    private final Set<String> rules = new TreeSet<>();
    private final List<Object> results = new ArrayList<>();

    /** Trouble with the command itself, which is no result. */
    private final List<Object> notifications = new ArrayList<>();

    /** The container is as for {@link MessageLog#add}. */
    void add(Diagnostic diagnostic, @Nullable String container) {
        boolean isRemark = diagnostic.severity() == Diagnostic.Severity.REMARK;
        String level = isRemark ? "note" : diagnostic.severity().label();
        if (diagnostic.place().isEmpty() && diagnostic.check().isEmpty()) {
            notifications.add(object("level", level, "message", message(diagnostic.message())));
            return;
        }
        String rule = diagnostic.check().orElse(isRemark ? REPAIR : NO_CHECK)
                + diagnostic.rule().map(name -> "/" + name).orElse("");
        rules.add(rule);
        Map<String, Object> result = object("ruleId", rule, "level", level, "message", message(diagnostic.message()));
        result.put("locations", List.of(location(diagnostic, container)));
        List<Object> notes = new ArrayList<>();
        for (Diagnostic.Note note : diagnostic.notes()) {
            Map<String, Object> related = object("id", notes.size(), "message", message(note.message()));
            note.place()
                    .ifPresent(place -> related.put("physicalLocation", physical(place, Optional.empty(), container)));
            notes.add(related);
        }
        if (!notes.isEmpty()) {
            result.put("relatedLocations", notes);
        }
        if (!diagnostic.fixes().isEmpty()) {
            result.put("fixes", List.of(fix(diagnostic.fixes())));
        }
        Map<String, Object> properties = object();
        diagnostic.offset().ifPresent(offset -> properties.put("offset", offset));
        diagnostic
                .place()
                .filter(place -> container != null)
                .ifPresent(place -> properties.put("codeObject", place.file()));
        if (!properties.isEmpty()) {
            result.put("properties", properties);
        }
        results.add(result);
    }

    /** The whole log, for a command that ran in this folder and ends with this status. */
    String text(Path folder, int status) {
        List<Object> described = new ArrayList<>();
        rules.forEach(rule -> described.add(object("id", rule)));
        Map<String, Object> invocation = object("executionSuccessful", status != Report.FAILED, "exitCode", status);
        invocation.put("workingDirectory", object("uri", folder.toUri().toString()));
        invocation.put("toolExecutionNotifications", notifications);
        Map<String, Object> run = object(
                "tool", object("driver", object("name", "gfxas", "version", Gfxas.version(), "rules", described)));
        run.put("invocations", List.of(invocation));
        run.put("columnKind", "unicodeCodePoints");
        run.put("results", results);
        return Json.compact(object("$schema", SCHEMA, "version", "2.1.0", "runs", List.of(run)));
    }

    private static Map<String, Object> location(Diagnostic diagnostic, @Nullable String container) {
        Map<String, Object> location = object();
        diagnostic
                .place()
                .ifPresent(place -> location.put("physicalLocation", physical(place, diagnostic.range(), container)));
        diagnostic
                .kernel()
                .or(diagnostic::function)
                .ifPresent(name -> location.put("logicalLocations", List.of(object("name", name, "kind", "function"))));
        return location;
    }

    private static Map<String, Object> physical(Place place, Optional<TextRange> range, @Nullable String container) {
        Map<String, Object> physical =
                object("artifactLocation", artifact(container != null ? container : place.file()));
        if (place instanceof Place.InSource at) {
            physical.put(
                    "region",
                    range.map(SarifLog::region).orElse(object("startLine", at.line(), "startColumn", at.column())));
        }
        return physical;
    }

    /** To SARIF, several fixes are alternatives, so changes that belong together are one. */
    private static Map<String, Object> fix(List<Diagnostic.Fix> fixes) {
        Map<String, List<Object>> byFile = new LinkedHashMap<>();
        for (Diagnostic.Fix fix : fixes) {
            byFile.computeIfAbsent(fix.range().file(), file -> new ArrayList<>())
                    .add(object(
                            "deletedRegion",
                            region(fix.range()),
                            "insertedContent",
                            object("text", fix.replacement())));
        }
        List<Object> changes = new ArrayList<>();
        byFile.forEach((file, replacements) ->
                changes.add(object("artifactLocation", artifact(file), "replacements", replacements)));
        return object("artifactChanges", changes);
    }

    private static Map<String, Object> region(TextRange range) {
        return object("startLine", range.line(), "startColumn", range.column(), "endColumn", range.endColumn());
    }

    private static Map<String, Object> artifact(String file) {
        String path = URLEncoder.encode(file.replace(File.separatorChar, '/'), StandardCharsets.UTF_8)
                .replace("+", "%20")
                .replace("%2F", "/");
        return object("uri", new File(file).isAbsolute() ? "file:///" + path.replaceFirst("^/+", "") : path);
    }

    /** SARIF would take {@code {0}} for a placeholder, and {@code [a](b)} in a name from a file for a link. */
    private static Map<String, Object> message(String text) {
        String plain = text.contains("](")
                ? text.replace("\\", "\\\\").replace("[", "\\[").replace("]", "\\]")
                : text;
        return object("text", plain.replace("{", "{{").replace("}", "}}"));
    }

    /** Takes names and values in turn, and keeps their order. */
    private static Map<String, Object> object(Object... members) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < members.length; i += 2) {
            object.put((String) members[i], members[i + 1]);
        }
        return object;
    }
}
