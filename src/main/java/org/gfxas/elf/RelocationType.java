package org.gfxas.elf;

import java.util.Optional;

/** The relocations of AMDGPU. */
public enum RelocationType {
    NONE(0, 0),
    ABS32_LO(1, 4),
    ABS32_HI(2, 4),
    ABS64(3, 8),
    REL32(4, 4),
    REL64(5, 8),
    ABS32(6, 4),
    GOTPCREL(7, 4),
    GOTPCREL32_LO(8, 4),
    GOTPCREL32_HI(9, 4),
    REL32_LO(10, 4),
    REL32_HI(11, 4),
    RELATIVE64(13, 8),
    REL16(14, 2);

    private static final RelocationType[] ALL = values();

    private final int code;
    private final int width;

    RelocationType(int code, int width) {
        this.code = code;
        this.width = width;
    }

    public static Optional<RelocationType> ofCode(int code) {
        for (RelocationType type : ALL) {
            if (type.code == code) {
                return Optional.of(type);
            }
        }
        return Optional.empty();
    }

    public int code() {
        return code;
    }

    /** The number of bytes that the relocation replaces. */
    public int width() {
        return width;
    }

    /** The name in the ABI, such as {@code R_AMDGPU_ABS64}. */
    public String abiName() {
        return "R_AMDGPU_" + name();
    }
}
