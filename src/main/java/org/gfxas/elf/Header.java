package org.gfxas.elf;

/**
 * The facts of an ELF header that vary among AMDGPU files.
 *
 * @param abiVersion for HSA, the code object version less two
 * @param flags {@code e_flags}: the processor and its features
 */
public record Header(Kind kind, int osAbi, int abiVersion, int flags, long entry) {
    public static final int OS_ABI_HSA = 64;
    public static final int OS_ABI_PAL = 65;
    public static final int OS_ABI_MESA3D = 66;

    /** The size in bytes of the encoded header. */
    public static final int SIZE = 64;

    // Where the encoded header tells of the section headers.
    public static final int SECTION_TABLE_FIELD = 40;
    public static final int SECTION_COUNT_FIELD = 60;
    public static final int SECTION_NAMES_FIELD = 62;

    static final int MAGIC = 0x464c457f;
    static final int CLASS_64 = 2;
    static final int LITTLE_ENDIAN = 1;
    static final int VERSION = 1;
    static final int MACHINE_AMDGPU = 224;

    /** {@code e_type}. */
    public enum Kind {
        RELOCATABLE(1),
        EXECUTABLE(2),
        SHARED(3);

        private final int code;

        Kind(int code) {
            this.code = code;
        }

        int code() {
            return code;
        }
    }

    /** The header of a relocatable object. */
    public static Header object(int osAbi, int abiVersion, int flags) {
        return new Header(Kind.RELOCATABLE, osAbi, abiVersion, flags, 0);
    }
}
