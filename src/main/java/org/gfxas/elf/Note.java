package org.gfxas.elf;

/**
 * An entry of a note section.
 *
 * @param owner without its closing zero
 */
public record Note(String owner, int type, Bytes description) {
    public static final String AMDGPU = "AMDGPU";
    public static final int AMDGPU_METADATA = 32;
    public static final String GNU = "GNU";
    public static final int GNU_BUILD_ID = 3;

    public static final int ALIGNMENT = 4;

    static final int HEADER_SIZE = 12;

    /** The note as it stands in a section, padding included. */
    public Bytes toBytes() {
        return new ByteSink(HEADER_SIZE + owner.length() + description.length() + 2 * ALIGNMENT)
                .u32(Bytes.of(owner).length() + 1L)
                .u32(description.length())
                .u32(type)
                .string(owner)
                .align(ALIGNMENT)
                .bytes(description)
                .align(ALIGNMENT)
                .toBytes();
    }
}
