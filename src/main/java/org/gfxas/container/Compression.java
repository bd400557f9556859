package org.gfxas.container;

import java.io.IOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.zip.DataFormatException;
import org.gfxas.container.zstd.ZstdFrame;
import org.gfxas.elf.ByteSink;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.ElfFormatException;

/**
 * How a bundle is compressed. The header is {@code CCOB}, the version and the codec in two bytes each, and then:
 *
 * <pre>
 * version 1                      plain size (4)   the first 8 bytes of the plain bundle's MD5
 * version 2   whole size (4)     plain size (4)   the same
 * version 3   whole size (8)     plain size (8)   the same
 * </pre>
 */
public record Compression(int version, Codec codec) {
    /** Version 2 is read by more runtimes than version 3, and holds as much as gfxas writes. */
    public static final Compression USUAL = new Compression(2, Codec.ZSTD);

    private static final String MAGIC = "CCOB";
    private static final int VERSION_FIELD = 4;
    private static final int CODEC_FIELD = 6;
    private static final int SIZE_FIELDS = 8;
    private static final int NEWEST = 3;

    /** A plain bundle, and how many bytes it took with its header. */
    record Inflated(Compression compression, Bytes plain, long storedSize) {}

    /** A source could start with the same four letters, but not with the zero in the version after them. */
    static boolean starts(Bytes head) {
        return head.startsWith(MAGIC) && head.holds(VERSION_FIELD, Short.BYTES) && head.u8(VERSION_FIELD + 1) == 0;
    }

    public Bytes apply(Bytes plain) throws IOException {
        return apply(plain, 0);
    }

    /** Fills the result up to a size where it can, since clang's bundler takes no zeros after a compressed bundle. */
    Bytes apply(Bytes plain, long size) throws IOException {
        Bytes packed = codec.compress(plain.asArray());
        if (codec == Codec.ZSTD && version > 1) {
            Bytes filler = ZstdFrame.filler((int) size - headerSize() - packed.length());
            packed = new ByteSink().bytes(packed).bytes(filler).toBytes();
        }
        ByteSink out = new ByteSink(headerSize() + packed.length());
        out.bytes(Bytes.of(MAGIC)).u16(version).u16(codec.ordinal());
        if (version > 1) {
            out.number((long) headerSize() + packed.length(), sizeWidth());
        }
        return out.number(plain.length(), sizeWidth())
                .u64(hash(plain))
                .bytes(packed)
                .toBytes();
    }

    /** Inflates the bundle with which the bytes begin. */
    static Inflated inflate(ByteRange stored) throws IOException, ElfFormatException {
        Bytes header = stored.head(FileKind.HEAD);
        int version = header.u16(VERSION_FIELD);
        int codec = header.holds(CODEC_FIELD, Short.BYTES) ? header.u16(CODEC_FIELD) : 0;
        if (version < 1 || version > NEWEST || codec >= Codec.values().length) {
            throw fault(
                    stored,
                    "has version " + version + " and method " + codec
                            + "; gfxas knows the versions 1 to 3, with zlib or zstd");
        }
        return new Compression(version, Codec.values()[codec]).inflate(stored, header);
    }

    private Inflated inflate(ByteRange stored, Bytes header) throws IOException, ElfFormatException {
        if (header.length() < headerSize()) {
            throw fault(stored, "ends inside its header; is it truncated?");
        }
        int hashField = headerSize() - Long.BYTES;
        long plainSize = size(header, hashField - sizeWidth());
        // No codec adds as much as this to what it cannot pack.
        long wholeSize = version > 1
                ? size(header, SIZE_FIELDS)
                : Math.min(stored.length(), FileKind.HEAD + OffloadBundle.PAGE + plainSize + plainSize / 128);
        if (wholeSize < headerSize() || wholeSize > stored.length()) {
            throw fault(
                    stored,
                    "claims " + Long.toUnsignedString(wholeSize) + " bytes, but has " + stored.length()
                            + "; is it truncated?");
        }
        if (plainSize < 0 || plainSize > ByteRange.MOST_AT_ONCE) {
            throw fault(
                    stored,
                    "claims to inflate to " + Long.toUnsignedString(plainSize) + " bytes, past the limit of 1 GiB");
        }
        try {
            Bytes packed = stored.slice(0, wholeSize).from(headerSize()).read();
            byte[] plain = codec.roomFor(packed, plainSize);
            int used = codec.inflate(packed, plain);
            if (hash(Bytes.wrap(plain)) != header.i64(hashField)) {
                throw fault(stored, "is damaged: what it inflates to has another checksum");
            }
            return new Inflated(this, Bytes.wrap(plain), version > 1 ? wholeSize : headerSize() + used);
        } catch (DataFormatException e) {
            throw fault(stored, "is damaged: it does not inflate to the " + plainSize + " bytes that it claims");
        }
    }

    private int sizeWidth() {
        return version == NEWEST ? Long.BYTES : Integer.BYTES;
    }

    private int headerSize() {
        return SIZE_FIELDS + (version > 1 ? 2 : 1) * sizeWidth() + Long.BYTES;
    }

    private long size(Bytes header, int field) {
        return sizeWidth() == Long.BYTES ? header.i64(field) : header.u32(field);
    }

    private static long hash(Bytes plain) {
        try {
            return Bytes.wrap(MessageDigest.getInstance("MD5").digest(plain.asArray()))
                    .i64(0);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JVM has MD5", e);
        }
    }

    private static ElfFormatException fault(ByteRange stored, String problem) {
        return new ElfFormatException(stored.start(), "the compressed bundle " + problem);
    }
}
