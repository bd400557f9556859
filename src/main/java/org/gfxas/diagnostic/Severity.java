package org.gfxas.diagnostic;

/** How much a message matters. Any error means that no output is written. */
public enum Severity {
    ERROR,
    WARNING
}
