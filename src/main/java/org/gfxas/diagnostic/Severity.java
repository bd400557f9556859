package org.gfxas.diagnostic;

/** How much a message matters. Any error means that no output is written. */
public enum Severity {
    ERROR,
    WARNING,
    /** Tells what was done, to one who has asked. */
    REMARK
}
