package org.gfxas.container;

import io.airlift.compress.zstd.ZstdCompressor;
import io.airlift.compress.zstd.ZstdDecompressor;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.zip.DataFormatException;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.Inflater;
import org.gfxas.elf.Bytes;

/** The ways to compress a bundle, in the order of their numbers in its header. */
enum Codec {
    ZLIB {
        @Override
        Bytes compress(byte[] plain) throws IOException {
            ByteArrayOutputStream packed = new ByteArrayOutputStream();
            try (DeflaterOutputStream out = new DeflaterOutputStream(packed)) {
                out.write(plain);
            }
            return Bytes.wrap(packed.toByteArray());
        }

        @Override
        int inflate(Bytes packed, byte[] plain) throws DataFormatException {
            Inflater inflater = new Inflater();
            try {
                inflater.setInput(packed.toBuffer());
                if (inflater.inflate(plain) != plain.length || inflater.inflate(new byte[1]) > 0 || !inflater.finished()) {
                    throw new DataFormatException();
                }
                return inflater.getTotalIn();
            } finally {
                inflater.end();
            }
        }
    },

    ZSTD {
        @Override
        Bytes compress(byte[] plain) {
            return Zstd.compress(plain);
        }

        @Override
        int inflate(Bytes packed, byte[] plain) throws DataFormatException {
            return Zstd.inflate(packed, plain);
        }
    };

    abstract Bytes compress(byte[] plain) throws IOException;

    /** Fills the array exactly, and returns how many of the packed bytes that took. More may follow them. */
    abstract int inflate(Bytes packed, byte[] plain) throws DataFormatException;

    /** A class of its own, so that the library loads only when it is needed. */
    private static final class Zstd {
        private static final int DESCRIPTOR = 4;
        private static final int SINGLE_SEGMENT = 0x20;
        private static final int HAS_CHECKSUM = 4;
        private static final int BLOCK_HEADER = 3;
        private static final int REPEATED_BYTE = 1;
        private static final byte WINDOW_OF_8_MIB = 13 << 3;

        static Bytes compress(byte[] plain) {
            ZstdCompressor compressor = new ZstdCompressor();
            byte[] packed = new byte[compressor.maxCompressedLength(plain.length)];
            return Bytes.wrap(packed, 0, compressor.compress(plain, 0, plain.length, packed, 0, packed.length));
        }

        static int inflate(Bytes packed, byte[] plain) throws DataFormatException {
            try {
                byte[] frame = packed.slice(0, frameSize(packed)).toArray();
                if ((frame[DESCRIPTOR] & SINGLE_SEGMENT) == 0) {
                    // The library refuses a larger window, though it needs none when it has the whole output.
                    frame[DESCRIPTOR + 1] = WINDOW_OF_8_MIB;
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

        /** A frame does not state its size, but each of its blocks does. */
        private static int frameSize(Bytes frame) {
            int descriptor = frame.u8(DESCRIPTOR);
            boolean single = (descriptor & SINGLE_SEGMENT) != 0;
            int sizeBytes = descriptor >> 6 == 0 ? (single ? 1 : 0) : 1 << (descriptor >> 6);
            int at = DESCRIPTOR + 1 + (single ? 0 : 1) + (1 << (descriptor & 3)) / 2 + sizeBytes;
            for (boolean last = false; !last; ) {
                int block = frame.u16(at) | frame.u8(at + 2) << 16;
                last = (block & 1) != 0;
                at += BLOCK_HEADER + ((block >> 1 & 3) == REPEATED_BYTE ? 1 : block >> 3);
            }
            return at + ((descriptor & HAS_CHECKSUM) != 0 ? Integer.BYTES : 0);
        }
    }
}
