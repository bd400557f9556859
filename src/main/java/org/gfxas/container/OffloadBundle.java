package org.gfxas.container;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.gfxas.elf.ByteSink;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.ElfFormatException;
import org.gfxas.elf.Rounding;

/**
 * clang's container of one code object for each target: a magic string, a count, a row for each entry, and the entries.
 *
 * @param entries in their order, that for the host included
 * @param size up to the end of the last entry
 */
public record OffloadBundle(List<Entry> entries, long size) {
    /** HIP maps a code object that starts on a page, and copies any other. */
    public static final int PAGE = 4096;

    static final String MAGIC = "__CLANG_OFFLOAD_BUNDLE__";

    private static final String HOST = "host-x86_64-unknown-linux-gnu-";

    /** An offset, a size, and the length of the id that follows. */
    private static final int ROW = 3 * Long.BYTES;

    private static final int MOST_ENTRIES = 10_000;
    private static final int LONGEST_ID = 1000;

    /**
     * One file of a bundle.
     *
     * @param id the kind, the triple and the target, as in {@code hipv4-amdgcn-amd-amdhsa--gfx90a:xnack-}
     * @param offset in the bundle
     */
    public record Entry(String id, long offset, ByteRange contents) {
        boolean isForAmdgpu() {
            return id.contains("-amdgcn-") || id.contains("-amdgpu");
        }

        /** The id from its processor on, or all of it if it names none. */
        String target() {
            return isForAmdgpu() ? id.substring(id.indexOf("-gfx") + 1) : id;
        }
    }

    /** Reads the rows of the bundle with which the bytes begin. Messages give offsets from {@code origin}. */
    static OffloadBundle read(ByteRange bytes, long origin) throws IOException, ElfFormatException {
        long at = MAGIC.length();
        long count = part(bytes, at, Long.BYTES, origin, "its header").read().i64(0);
        at += Long.BYTES;
        List<Entry> entries = new ArrayList<>();
        long total = 0;
        long end = 0;
        while (entries.size() != count) {
            Bytes row = part(bytes, at, ROW, origin + at, "its list of entries").read();
            ByteRange id = part(bytes, at + ROW, row.i64(2 * Long.BYTES), origin + at, "its list of entries");
            if (id.length() > LONGEST_ID || entries.size() == MOST_ENTRIES) {
                throw new ElfFormatException(origin + at, "the offload bundle's list of entries is damaged");
            }
            long size = row.i64(Long.BYTES);
            long offset = size == 0 ? 0 : row.i64(0);
            ByteRange contents = part(bytes, offset, size, origin + at, "entry " + (entries.size() + 1));
            // Otherwise a small file could list one large code object many times over.
            total += size;
            end = Math.max(end, offset + size);
            if (total > end) {
                throw new ElfFormatException(origin + at, "the entries of the offload bundle overlap");
            }
            entries.add(new Entry(id.read().text(), row.i64(0), contents));
            at += ROW + id.length();
        }
        return new OffloadBundle(entries, Math.max(at, end));
    }

    /** The bundle that {@code hipcc --genco} would make of these entries, whose offsets do not matter. */
    public static Bytes write(List<Entry> forGpus) throws IOException {
        List<Entry> all = new ArrayList<>(forGpus);
        all.add(0, new Entry(HOST, 0, ByteRange.of(Bytes.EMPTY)));
        return laidOut(all, PAGE, false).toBytes();
    }

    /** Gives each entry the next offset with the alignment, or, if they are to stay, its own where that is further on. */
    static OffloadBundle laidOut(List<Entry> entries, int alignment, boolean stay) {
        long end = (long) MAGIC.length() + Long.BYTES;
        for (Entry entry : entries) {
            end += ROW + Bytes.of(entry.id).length();
        }
        List<Entry> placed = new ArrayList<>();
        for (Entry entry : entries) {
            boolean stays = stay && entry.offset >= end && entry.contents.length() > 0;
            long offset = stays ? entry.offset : Rounding.alignTo(end, alignment);
            placed.add(new Entry(entry.id, offset, entry.contents));
            end = offset + entry.contents.length();
        }
        return new OffloadBundle(placed, end);
    }

    /** For one that has been {@linkplain #laidOut laid out}. */
    Bytes toBytes() throws IOException {
        if (size > ByteRange.MOST_AT_ONCE) {
            throw new IOException("the bundle would be larger than the limit of 1 GiB");
        }
        ByteSink out = new ByteSink((int) size).bytes(Bytes.of(MAGIC)).u64(entries.size());
        for (Entry entry : entries) {
            Bytes id = Bytes.of(entry.id);
            out.u64(entry.offset).u64(entry.contents.length()).u64(id.length()).bytes(id);
        }
        for (Entry entry : entries) {
            out.zeros((int) entry.offset - out.size()).bytes(entry.contents.read());
        }
        return out.toBytes();
    }

    private static ByteRange part(ByteRange bytes, long offset, long count, long field, String what)
            throws ElfFormatException {
        if (!bytes.holds(offset, count)) {
            throw new ElfFormatException(field, "the offload bundle ends inside " + what + "; is it truncated?");
        }
        return bytes.slice(offset, count);
    }
}
