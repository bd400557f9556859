package org.gfxas.container.zstd;

import io.airlift.compress.zstd.ZstdDecompressor;
import java.util.OptionalLong;
import java.util.zip.DataFormatException;
import org.gfxas.elf.ByteSink;
import org.gfxas.elf.Bytes;

/** Reads and writes one frame: a header, and then blocks that each state their kind and size. */
public final class ZstdFrame {
    /** As clang's, and the most that a reader takes unasked. */
    static final int WINDOW_LOG = 27;

    static final int LARGEST_BLOCK = 128 << 10;

    private static final int MAGIC = 0xfd2fb528;
    private static final int SKIPPABLE = 0x184d2a50;
    private static final int DESCRIPTOR = 4;
    private static final int SIZE_IN_4_BYTES = 0x80;
    private static final int SINGLE_SEGMENT = 0x20;
    private static final int HAS_CHECKSUM = 4;
    private static final int LIBRARY_WINDOW_LOG = 23;

    private static final int BLOCK_HEADER = 3;
    private static final int RAW = 0;
    private static final int REPEATED_BYTE = 1;
    private static final int COMPRESSED = 2;

    private record Sizes(int packed, long blocks, OptionalLong stated) {}

    private ZstdFrame() {}

    public static Bytes compress(byte[] plain) {
        boolean single = plain.length <= 1 << WINDOW_LOG;
        ByteSink out = new ByteSink().u32(MAGIC).u8(SIZE_IN_4_BYTES | (single ? SINGLE_SEGMENT : 0));
        out.number(window(WINDOW_LOG), single ? 0 : 1).u32(plain.length);
        SequenceChooser chooser = new SequenceChooser(plain);
        int start = 0;
        do {
            int end = Math.min(plain.length, start + LARGEST_BLOCK);
            Bytes packed = BlockWriter.write(chooser.choose(start, end));
            boolean raw = packed.length() >= end - start;
            if (raw) {
                chooser.dropLastBlock();
                packed = Bytes.wrap(plain, start, end - start);
            }
            out.number(
                    (long) packed.length() << 3 | (raw ? RAW : COMPRESSED) << 1 | (end == plain.length ? 1 : 0),
                    BLOCK_HEADER);
            out.bytes(packed);
            start = end;
        } while (start < plain.length);
        return out.toBytes();
    }

    /** A frame that readers pass over; empty if the size is too small for one. */
    public static Bytes filler(int size) {
        int rest = size - 2 * Integer.BYTES;
        return rest < 0
                ? Bytes.EMPTY
                : new ByteSink().u32(SKIPPABLE).u32(rest).zeros(rest).toBytes();
    }

    /** Fills the array exactly, and returns the size of the frame with which the bytes begin. */
    public static int inflate(Bytes packed, byte[] plain) throws DataFormatException {
        try {
            byte[] frame = packed.slice(0, measure(packed).packed()).toArray();
            if ((frame[DESCRIPTOR] & SINGLE_SEGMENT) == 0) {
                // The library refuses a larger window, though it needs none when it has the whole output.
                frame[DESCRIPTOR + 1] = (byte) window(LIBRARY_WINDOW_LOG);
            }
            if (new ZstdDecompressor().decompress(frame, 0, frame.length, plain, 0, plain.length) == plain.length) {
                return frame.length;
            }
        } catch (RuntimeException damage) {
            // The library throws several kinds.
            throw new DataFormatException();
        }
        throw new DataFormatException();
    }

    private static int window(int log) {
        return (log - 10) << 3;
    }

    /** Whether the frame's header and its number of blocks allow that size. */
    public static boolean mayInflateTo(Bytes packed, long size) {
        try {
            Sizes sizes = measure(packed);
            return size <= sizes.blocks() * LARGEST_BLOCK && sizes.stated().orElse(size) == size;
        } catch (IndexOutOfBoundsException truncated) {
            return false;
        }
    }

    private static Sizes measure(Bytes frame) {
        int descriptor = frame.u8(DESCRIPTOR);
        boolean single = (descriptor & SINGLE_SEGMENT) != 0;
        int dictionaryBytes = (1 << (descriptor & 3)) / 2;
        int sizeBytes = descriptor >> 6 == 0 ? (single ? 1 : 0) : 1 << (descriptor >> 6);
        int at = DESCRIPTOR + 1 + (single ? 0 : 1) + dictionaryBytes;
        // A size in two bytes counts from the first that one byte cannot hold.
        long stated = sizeBytes == Short.BYTES ? 1 << Byte.SIZE : 0;
        for (int i = 0; i < sizeBytes; i++) {
            stated += (long) frame.u8(at++) << (Byte.SIZE * i);
        }
        long blocks = 0;
        for (boolean last = false; !last; blocks++) {
            int block = frame.u16(at) | frame.u8(at + 2) << 16;
            last = (block & 1) != 0;
            at += BLOCK_HEADER + ((block >> 1 & 3) == REPEATED_BYTE ? 1 : block >> 3);
        }
        return new Sizes(
                at + ((descriptor & HAS_CHECKSUM) != 0 ? Integer.BYTES : 0),
                blocks,
                sizeBytes == 0 ? OptionalLong.empty() : OptionalLong.of(stated));
    }
}
