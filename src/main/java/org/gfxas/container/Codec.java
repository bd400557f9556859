package org.gfxas.container;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.zip.DataFormatException;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.Inflater;
import org.gfxas.container.zstd.ZstdFrame;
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
        boolean mayInflateTo(Bytes packed, long size) {
            return size <= MOST_ZLIB_RATIO * packed.length();
        }

        @Override
        int inflate(Bytes packed, byte[] plain) throws DataFormatException {
            Inflater inflater = new Inflater();
            try {
                inflater.setInput(packed.toBuffer());
                if (inflater.inflate(plain) != plain.length
                        || inflater.inflate(new byte[1]) > 0
                        || !inflater.finished()) {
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
            return ZstdFrame.compress(plain);
        }

        @Override
        boolean mayInflateTo(Bytes packed, long size) {
            return ZstdFrame.mayInflateTo(packed, size);
        }

        @Override
        int inflate(Bytes packed, byte[] plain) throws DataFormatException {
            return ZstdFrame.inflate(packed, plain);
        }
    };

    /** A match of 258 bytes takes at least two bits. */
    private static final long MOST_ZLIB_RATIO = 1032;

    abstract Bytes compress(byte[] plain) throws IOException;

    /** Returns an array to inflate into, unless the packed bytes show that a damaged field claims that size. */
    byte[] roomFor(Bytes packed, long size) throws DataFormatException {
        if (size < 0 || size > ByteRange.MOST_AT_ONCE || !mayInflateTo(packed, size)) {
            throw new DataFormatException();
        }
        return new byte[(int) size];
    }

    abstract boolean mayInflateTo(Bytes packed, long size);

    /** Fills the array exactly, and returns how many of the packed bytes that took. More may follow them. */
    abstract int inflate(Bytes packed, byte[] plain) throws DataFormatException;
}
