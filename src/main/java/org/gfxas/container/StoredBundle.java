package org.gfxas.container;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.gfxas.container.OffloadBundle.Entry;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.ElfFormatException;
import org.jspecify.annotations.Nullable;

/**
 * A bundle where it lies in a file.
 *
 * @param stored its bytes there
 * @param compression null if they are the plain bundle
 */
record StoredBundle(ByteRange stored, @Nullable Compression compression, List<Entry> entries) {
    static boolean starts(Bytes head) {
        return head.startsWith(OffloadBundle.MAGIC) || Compression.starts(head);
    }

    /** Reads the bundle with which the bytes begin. The entries of a compressed one read through the memory. */
    static StoredBundle read(ByteRange bytes, InflationCache memory) throws IOException, ElfFormatException {
        if (!Compression.starts(bytes.head(FileKind.HEAD))) {
            OffloadBundle plain = OffloadBundle.read(bytes, bytes.start());
            return new StoredBundle(bytes.slice(0, plain.size()), null, plain.entries());
        }
        Compression.Inflated inflated = Compression.inflate(bytes);
        if (!inflated.plain().startsWith(OffloadBundle.MAGIC)) {
            throw new ElfFormatException(bytes.start(), "the compressed bundle inflates to no offload bundle");
        }
        ByteRange stored = bytes.slice(0, inflated.storedSize());
        OffloadBundle plain = OffloadBundle.read(memory.remember(stored, inflated.plain()), bytes.start());
        return new StoredBundle(stored, inflated.compression(), plain.entries());
    }

    /** The bundle with other contents for one entry. If it passes the room, it is the smallest that could be made. */
    Bytes with(Entry replaced, Bytes contents, long room) throws IOException {
        List<Entry> changed = new ArrayList<>(entries);
        changed.set(entries.indexOf(replaced), new Entry(replaced.id(), replaced.offset(), ByteRange.of(contents)));
        Bytes inPlace = stored(OffloadBundle.laidOut(changed, alignment(), true));
        if (inPlace.length() <= room) {
            return inPlace;
        }
        // The padding up to each page is the only slack that a bundle has.
        Bytes packed = stored(OffloadBundle.laidOut(changed, Long.BYTES, false));
        return packed.length() < inPlace.length() ? packed : inPlace;
    }

    private Bytes stored(OffloadBundle bundle) throws IOException {
        return compression == null ? bundle.toBytes() : compression.apply(bundle.toBytes(), stored.length());
    }

    private int alignment() {
        long offsets = OffloadBundle.PAGE;
        for (Entry entry : entries) {
            offsets |= entry.offset();
        }
        return (int) Long.lowestOneBit(offsets);
    }
}
