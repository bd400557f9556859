package org.gfxas;

/** What becomes of a check's findings. No level changes the bytes that are written. */
public enum CheckLevel {
    /** The severity that the check gives them. */
    DEFAULT,
    /** They are dropped. */
    OFF,
    /** They are warnings, even where other warnings are made errors. */
    WARNING,
    /** They are errors. */
    ERROR
}
