package org.gfxas.diagnostic;

import java.util.Locale;

/** A rule that users can turn off or demote by name, with the severity that it has by default. */
public enum Check {
    ARGS_BOUNDS(Severity.ERROR),
    ARGS_OVERLAP(Severity.ERROR),
    ARGS_MISSING(Severity.WARNING),
    KERNARG_LOAD(Severity.WARNING),
    KERNARG_POINTER(Severity.WARNING),
    KERNARG_ALIGN(Severity.ERROR),
    KERNARG_SIZE(Severity.WARNING),
    KERNEL_SYMBOL(Severity.ERROR),
    HIDDEN_ARG(Severity.ERROR),
    ARG_KIND(Severity.WARNING),
    METADATA_MISSING(Severity.WARNING),
    METADATA_KEY(Severity.WARNING),
    METADATA_MERGE(Severity.ERROR),
    ALIGNMENT(Severity.ERROR),
    SEGMENT_SIZE(Severity.WARNING),
    LDS_SIZE(Severity.ERROR),
    WAVE_SIZE(Severity.WARNING),
    WORKGROUP_SIZE(Severity.ERROR),
    TARGET(Severity.ERROR),
    REGISTER_COUNT(Severity.ERROR),
    ACCUM_OFFSET(Severity.WARNING),
    IGNORED_BITS(Severity.WARNING),
    UNDEFINED_OPERAND(Severity.WARNING),
    OVERRIDDEN_SYMBOL(Severity.WARNING),
    VALUE_RANGE(Severity.ERROR);

    private final Severity severity;

    Check(Severity severity) {
        this.severity = severity;
    }

    public Severity severity() {
        return severity;
    }

    /** The name in messages, flags and the manual, such as {@code args-bounds}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
