package org.gfxas.cli;

import org.gfxas.cli.files.Failure;

/** What {@code --diagnostics-format} can say. */
enum MessageFormat {
    TEXT,
    JSON,
    SARIF;

    static MessageFormat named(String option, String name) throws Failure {
        return switch (name) {
            case "text" -> TEXT;
            case "json" -> JSON;
            case "sarif" -> SARIF;
            default -> throw new Failure(option + " takes text, json or sarif, not '" + name + "'");
        };
    }
}
