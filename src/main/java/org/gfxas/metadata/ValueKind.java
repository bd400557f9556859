package org.gfxas.metadata;

import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import org.gfxas.target.CodeObjectVersion;

/** What an argument is, which tells the runtime how to fill it in. */
public enum ValueKind {
    // Size in bytes, or 0 for any; for a hidden argument, its usual offset in the hidden block up to v4 and from v5.
    BY_VALUE(0),
    GLOBAL_BUFFER(8),
    DYNAMIC_SHARED_POINTER(4),
    SAMPLER(8),
    IMAGE(8),
    PIPE(8),
    QUEUE(8),
    HIDDEN_NONE(0),
    HIDDEN_BLOCK_COUNT_X(4, -1, 0),
    HIDDEN_BLOCK_COUNT_Y(4, -1, 4),
    HIDDEN_BLOCK_COUNT_Z(4, -1, 8),
    HIDDEN_GROUP_SIZE_X(2, -1, 12),
    HIDDEN_GROUP_SIZE_Y(2, -1, 14),
    HIDDEN_GROUP_SIZE_Z(2, -1, 16),
    HIDDEN_REMAINDER_X(2, -1, 18),
    HIDDEN_REMAINDER_Y(2, -1, 20),
    HIDDEN_REMAINDER_Z(2, -1, 22),
    HIDDEN_GLOBAL_OFFSET_X(8, 0, 40),
    HIDDEN_GLOBAL_OFFSET_Y(8, 8, 48),
    HIDDEN_GLOBAL_OFFSET_Z(8, 16, 56),
    HIDDEN_GRID_DIMS(2, -1, 64),
    HIDDEN_PRINTF_BUFFER(8, 24, 72),
    HIDDEN_HOSTCALL_BUFFER(8, 24, 80),
    HIDDEN_MULTIGRID_SYNC_ARG(8, 48, 88),
    HIDDEN_HEAP_V1(8, -1, 96),
    HIDDEN_DEFAULT_QUEUE(8, 32, 104),
    HIDDEN_COMPLETION_ACTION(8, 40, 112),
    HIDDEN_DYNAMIC_LDS_SIZE(4, -1, 120),
    HIDDEN_PRIVATE_BASE(4, -1, 192),
    HIDDEN_SHARED_BASE(4, -1, 196),
    HIDDEN_QUEUE_PTR(8, -1, 200);

    private final int size;
    private final int offsetUpToV4;
    private final int offsetFromV5;
    private final String id = name().toLowerCase(Locale.ROOT);

    ValueKind(int size) {
        this(size, -1, -1);
    }

    ValueKind(int size, int offsetUpToV4, int offsetFromV5) {
        this.size = size;
        this.offsetUpToV4 = offsetUpToV4;
        this.offsetFromV5 = offsetFromV5;
    }

    public static Optional<ValueKind> find(String id) {
        for (ValueKind kind : values()) {
            if (kind.id.equals(id)) {
                return Optional.of(kind);
            }
        }
        return Optional.empty();
    }

    /** The value of {@code .value_kind}. */
    public String id() {
        return id;
    }

    public boolean isHidden() {
        return compareTo(HIDDEN_NONE) >= 0;
    }

    /** The bytes that the runtime writes for this kind; empty if the argument decides. */
    public OptionalInt size() {
        return size == 0 ? OptionalInt.empty() : OptionalInt.of(size);
    }

    /** Where compilers put it, counted from the end of the explicit arguments rounded up to 8. */
    public OptionalInt hiddenOffset(CodeObjectVersion version) {
        int offset = version.isAtLeast(CodeObjectVersion.V5) ? offsetFromV5 : offsetUpToV4;
        return offset < 0 ? OptionalInt.empty() : OptionalInt.of(offset);
    }
}
