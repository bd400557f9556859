package org.gfxas.descriptor;

/** The parts of a descriptor that hold fields, each with its offset and size in bytes. */
enum DescriptorWord {
    GROUP_SIZE(0, 4),
    PRIVATE_SIZE(4, 4),
    KERNARG_BYTES(8, 4),
    RSRC3(44, 4),
    RSRC1(48, 4),
    RSRC2(52, 4),
    PROPERTIES(56, 2),
    PRELOAD(58, 2),
    /** For a directive that only goes into the computing of other fields. */
    NONE(0, 0);

    final int offset;
    final int size;

    DescriptorWord(int offset, int size) {
        this.offset = offset;
        this.size = size;
    }
}
