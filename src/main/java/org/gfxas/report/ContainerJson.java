package org.gfxas.report;

import org.gfxas.text.Json;

/** The JSON around the reports on a container's code objects. It comes in pieces, since the whole may not fit in memory. */
public final class ContainerJson {
    public static final String CLOSING = "\n  ]\n}\n";

    private static final int INDENT = 4;

    private ContainerJson() {}

    public static String opening(String file) {
        return "{\n  \"file\": " + Json.compact(file).strip() + ",\n  \"code_objects\": [";
    }

    public static String item(String json, boolean first) {
        return (first ? "\n" : ",\n") + json.indent(INDENT).stripTrailing();
    }
}
