package org.gfxas.diagnostic;

import java.util.Locale;

/** A rule that users can turn off or demote by name, with the severity that it has by default. */
public enum Check {
    ARGS_BOUNDS(MessageSeverity.ERROR),
    ARGS_OVERLAP(MessageSeverity.ERROR),
    ARGS_MISSING(MessageSeverity.WARNING),
    KERNARG_LOAD(MessageSeverity.WARNING),
    KERNARG_POINTER(MessageSeverity.WARNING),
    KERNARG_ALIGN(MessageSeverity.WARNING),
    KERNARG_SIZE(MessageSeverity.WARNING),
    KERNEL_SYMBOL(MessageSeverity.ERROR),
    HIDDEN_ARG(MessageSeverity.ERROR),
    ARG_KIND(MessageSeverity.WARNING),
    METADATA_MISSING(MessageSeverity.WARNING),
    METADATA_KEY(MessageSeverity.WARNING),
    METADATA_MERGE(MessageSeverity.ERROR),
    ALIGNMENT(MessageSeverity.ERROR),
    SEGMENT_SIZE(MessageSeverity.WARNING),
    LDS_SIZE(MessageSeverity.ERROR),
    WAVE_SIZE(MessageSeverity.WARNING),
    WORKGROUP_SIZE(MessageSeverity.ERROR),
    TARGET(MessageSeverity.ERROR),
    REGISTER_COUNT(MessageSeverity.ERROR),
    ACCUM_OFFSET(MessageSeverity.WARNING),
    UNSET_REGISTER(MessageSeverity.WARNING),
    KERNEL_END(MessageSeverity.WARNING),
    SCRATCH(MessageSeverity.WARNING),
    LOADABLE(MessageSeverity.WARNING),
    ARGS_CHANGED(MessageSeverity.ERROR),
    LAUNCH_CHANGED(MessageSeverity.ERROR),
    SYMBOLS_CHANGED(MessageSeverity.ERROR),
    MISSING_WAIT(MessageSeverity.WARNING),
    HAZARD(MessageSeverity.WARNING),
    HAZARD_STRICT(MessageSeverity.WARNING),
    IGNORED_BITS(MessageSeverity.WARNING),
    UNDEFINED_OPERAND(MessageSeverity.WARNING),
    OVERRIDDEN_SYMBOL(MessageSeverity.WARNING),
    VALUE_RANGE(MessageSeverity.ERROR);

    private final MessageSeverity severity;

    Check(MessageSeverity severity) {
        this.severity = severity;
    }

    public MessageSeverity severity() {
        return severity;
    }

    /** Whether it runs only for those who name it. */
    public boolean isOptional() {
        return this == HAZARD_STRICT;
    }

    /** Whether its findings can point at an instruction, so that {@code .gfxas_allow} can silence them. */
    public boolean concernsInstructions() {
        return switch (this) {
            case KERNARG_LOAD,
                    KERNARG_POINTER,
                    REGISTER_COUNT,
                    ACCUM_OFFSET,
                    UNSET_REGISTER,
                    KERNEL_END,
                    SCRATCH,
                    IGNORED_BITS,
                    UNDEFINED_OPERAND,
                    VALUE_RANGE -> true;
            default -> concernsTiming();
        };
    }

    /** Whether it finds instructions that come too soon, which repair can cure. */
    public boolean concernsTiming() {
        return this == MISSING_WAIT || this == HAZARD || this == HAZARD_STRICT;
    }

    /** The name in messages, flags and the manual, such as {@code args-bounds}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
