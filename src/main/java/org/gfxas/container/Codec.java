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
        int inflate(Bytes packed, byte[] plain) throws DataFormatException {
            return ZstdFrame.inflate(packed, plain);
        }
    };

    abstract Bytes compress(byte[] plain) throws IOException;

    /** Fills the array exactly, and returns how many of the packed bytes that took. More may follow them. */
    abstract int inflate(Bytes packed, byte[] plain) throws DataFormatException;
}
