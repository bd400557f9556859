package org.gfxas.container;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.zip.DataFormatException;
import org.gfxas.container.PackIndex.Entry;
import org.gfxas.elf.ByteSink;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.ElfFormatException;
import org.gfxas.text.Printable;

/**
 * ROCm's {@code .kpack}: the code objects of several host files, mostly for one GPU.
 *
 * <pre>
 * KPAK, the version (4), the offset of the index (8), zeros up to 64
 * the blobs: plain code objects; or their count (4), and for each its size (4) and a zstd frame
 * the {@linkplain PackIndex index}
 * </pre>
 */
final class KernelPack {
    private static final String MAGIC = "KPAK";
    private static final int VERSION = 1;
    private static final int VERSION_FIELD = 4;
    private static final int INDEX_FIELD = 8;
    private static final int HEADER = 16;

    private final ByteRange file;
    private final long indexOffset;
    private final PackIndex index;
    private final List<ByteRange> blobs;

    /** A source could start with the same four letters, but not with the zero in the version after them. */
    static boolean starts(Bytes head) {
        int top = VERSION_FIELD + Integer.BYTES - 1;
        return head.startsWith(MAGIC) && head.holds(top, 1) && head.u8(top) == 0;
    }

    KernelPack(ByteRange file) throws IOException, ElfFormatException {
        this.file = file;
        Bytes header = part(file, 0, HEADER, "its header").read();
        if (!starts(header)) {
            throw new ElfFormatException(0, "the file does not begin as a kpack does");
        } else if (header.u32(VERSION_FIELD) != VERSION) {
            throw new ElfFormatException(
                    VERSION_FIELD, "the kpack has version " + header.u32(VERSION_FIELD) + "; gfxas knows version 1");
        }
        indexOffset = header.i64(INDEX_FIELD);
        if (indexOffset < HEADER || indexOffset >= file.length()) {
            throw new ElfFormatException(INDEX_FIELD, "the kpack's index lies outside the file; is it truncated?");
        }
        index = new PackIndex(file.from(indexOffset));
        blobs = index.isCompressed() ? frames() : plainBlobs();
    }

    List<Embedded> all() throws IOException, ElfFormatException {
        return entries(host -> true);
    }

    /** The code objects of some host files, of which each is a member. */
    List<Embedded> entries(Predicate<String> hosts) throws IOException, ElfFormatException {
        List<Entry> listed = new ArrayList<>(index.files(blobs.size()));
        listed.removeIf(packed -> !hosts.test(packed.host()));
        listed.sort(Comparator.comparing(Entry::ordinal));
        InflationCache memory = new InflationCache(file.length());
        List<Embedded> entries = new ArrayList<>();
        for (Entry packed : listed) {
            ByteRange blob = blobs.get(packed.ordinal());
            ByteRange contents = index.isCompressed() ? inflating(packed, blob) : blob;
            // Entries may share a blob, so the plain ones count too.
            memory.spend(blob, contents.length());
            entries.add(new Embedded(
                    packed.target().startsWith("gfx") ? Embedded.Kind.CODE : Embedded.Kind.OTHER_ENTRY,
                    packed.host(),
                    packed.bundle(),
                    packed.key() + (index.offers(packed.target()) ? "" : ", for a target that gfx_arches lacks"),
                    packed.target(),
                    contents,
                    fresh -> with(packed, fresh)));
        }
        return entries;
    }

    private List<ByteRange> plainBlobs() throws ElfFormatException {
        List<ByteRange> found = new ArrayList<>();
        for (PackIndex.BlobRange blob : index.ranges()) {
            found.add(data(blob, "code object " + (found.size() + 1)));
        }
        return found;
    }

    private List<ByteRange> frames() throws IOException, ElfFormatException {
        String what = "its compressed code";
        ByteRange all = data(index.ranges().get(0), what);
        long count = part(all, 0, Integer.BYTES, what).read().u32(0);
        if (count > PackIndex.MOST_VALUES) {
            throw new ElfFormatException(all.start(), "the kpack is damaged: it claims " + count + " code objects");
        }
        List<ByteRange> found = new ArrayList<>();
        for (long at = Integer.BYTES; found.size() < count; ) {
            long size = part(all, at, Integer.BYTES, what).read().u32(0);
            found.add(part(all, at + Integer.BYTES, size, what));
            at += Integer.BYTES + size;
        }
        return found;
    }

    /** Inflates it once, so that a damaged pack is one error, and again whenever it is read. */
    private static ByteRange inflating(Entry packed, ByteRange frame) throws IOException, ElfFormatException {
        inflate(packed, frame);
        ByteRange.Storage again = (offset, count) -> {
            try {
                return inflate(packed, frame).slice((int) offset, count);
            } catch (ElfFormatException e) {
                throw new IOException(e.getMessage(), e);
            }
        };
        return new ByteRange(again, 0, packed.size());
    }

    private static Bytes inflate(Entry packed, ByteRange frame) throws IOException, ElfFormatException {
        try {
            Bytes stored = frame.read();
            byte[] plain = Codec.ZSTD.roomFor(stored, packed.size());
            Codec.ZSTD.inflate(stored, plain);
            return Bytes.wrap(plain);
        } catch (DataFormatException e) {
            throw new ElfFormatException(
                    frame.start(),
                    "the kpack is damaged: the code of " + Printable.quote(packed.key()) + " for "
                            + Printable.brief(packed.target()) + " does not inflate to the "
                            + Long.toUnsignedString(packed.size()) + " bytes that the index claims");
        }
    }

    /** Nothing outside a pack points into it, so the later blobs and the index just move. */
    private ByteRange with(Entry packed, Bytes contents) throws IOException, EntrySlot.Refusal {
        ByteRange old = blobs.get(packed.ordinal());
        if (isShared(packed, old)) {
            throw new EntrySlot.Refusal("another entry of the kpack shares its bytes");
        }
        Bytes blob = index.isCompressed() ? Codec.ZSTD.compress(contents.asArray()) : contents;
        int sizeField = index.isCompressed() ? Integer.BYTES : 0;
        Bytes stored =
                new ByteSink().number(blob.length(), sizeField).bytes(blob).toBytes();
        long growth = blob.length() - old.length();
        return file.overwritten(indexOffset, file.length() - indexOffset, index.with(packed, contents.length(), growth))
                .overwritten(old.start() - sizeField, sizeField + old.length(), stored)
                .overwritten(
                        INDEX_FIELD,
                        Long.BYTES,
                        new ByteSink().u64(indexOffset + growth).toBytes());
    }

    private boolean isShared(Entry packed, ByteRange blob) {
        for (Entry other : index.files(blobs.size())) {
            ByteRange its = blobs.get(other.ordinal());
            if (!other.equals(packed)
                    && its.start() < blob.start() + blob.length()
                    && blob.start() < its.start() + its.length()) {
                return true;
            }
        }
        return false;
    }

    private ByteRange data(PackIndex.BlobRange range, String what) throws ElfFormatException {
        if (range.offset() < HEADER || !file.slice(0, indexOffset).holds(range.offset(), range.size())) {
            throw new ElfFormatException(
                    indexOffset, "the kpack is damaged: " + what + " does not lie between its header and its index");
        }
        return file.slice(range.offset(), range.size());
    }

    private static ByteRange part(ByteRange bytes, long offset, long count, String what) throws ElfFormatException {
        if (!bytes.holds(offset, count)) {
            throw new ElfFormatException(
                    bytes.start() + offset, "the kpack ends inside " + what + "; is it truncated?");
        }
        return bytes.slice(offset, count);
    }
}
