package org.gfxas.elf;

import java.util.ArrayList;
import java.util.List;

/** Reads clang's container of one code object for each target, which is what {@code hipcc --genco} writes. */
public final class OffloadBundle {
    private static final String MAGIC = "__CLANG_OFFLOAD_BUNDLE__";
    private static final String COMPRESSED_MAGIC = "CCOB";
    private static final int COMPRESSED_VERSION_AT = 4;

    /** An offset, a size, and the length of the id that follows. */
    private static final int ENTRY_HEADER = 3 * Long.BYTES;

    /**
     * One file of a bundle.
     *
     * @param id the kind, the triple and the target, as in {@code hipv4-amdgcn-amd-amdhsa--gfx90a:xnack-}
     */
    public record BundledFile(String id, Bytes contents) {
        public boolean isForAmdgpu() {
            return id.contains("-amdgcn-") || id.contains("-amdgpu");
        }

        /** The id from its processor on. */
        public String target() {
            return id.substring(id.indexOf("-gfx") + 1);
        }
    }

    private OffloadBundle() {}

    /** Whether the bytes begin as a bundle does, compressed or not. */
    public static boolean isBundle(Bytes image) {
        return startsWith(image, MAGIC) || isCompressed(image);
    }

    /** The entries in their order, that for the host included. They are views of the bytes. */
    public static List<BundledFile> read(Bytes image) throws ElfFormatException {
        if (isCompressed(image)) {
            throw new ElfFormatException(
                    0,
                    "the offload bundle is compressed; build it without --offload-compress, or take its code objects"
                            + " out with clang-offload-bundler --unbundle");
        }
        int at = MAGIC.length();
        require(image, at, Long.BYTES, at, "its header");
        long count = image.i64(at);
        at += Long.BYTES;
        List<BundledFile> entries = new ArrayList<>();
        long total = 0;
        while (entries.size() != count) {
            require(image, at, ENTRY_HEADER, at, "its list of entries");
            long idLength = image.i64(at + 2 * Long.BYTES);
            require(image, (long) at + ENTRY_HEADER, idLength, at, "its list of entries");
            long offset = image.i64(at);
            long size = image.i64(at + Long.BYTES);
            if (size != 0) {
                require(image, offset, size, at, "entry " + (entries.size() + 1));
            }
            // Otherwise a small file could list one large code object many times over.
            total += size;
            if (total > image.length()) {
                throw new ElfFormatException(at, "the entries of the offload bundle overlap");
            }
            entries.add(new BundledFile(
                    image.slice(at + ENTRY_HEADER, (int) idLength).text(),
                    size == 0 ? Bytes.EMPTY : image.slice((int) offset, (int) size)));
            at += ENTRY_HEADER + (int) idLength;
        }
        return entries;
    }

    /** A source could start with the same four letters, but not with the zero in the version after them. */
    private static boolean isCompressed(Bytes image) {
        return startsWith(image, COMPRESSED_MAGIC)
                && image.holds(COMPRESSED_VERSION_AT, Short.BYTES)
                && image.u8(COMPRESSED_VERSION_AT + 1) == 0;
    }

    private static boolean startsWith(Bytes image, String magic) {
        return image.holds(0, magic.length())
                && image.slice(0, magic.length()).text().equals(magic);
    }

    private static void require(Bytes image, long offset, long count, int field, String part)
            throws ElfFormatException {
        if (!image.holds(offset, count)) {
            throw new ElfFormatException(field, "the offload bundle ends inside " + part + "; is it truncated?");
        }
    }
}
