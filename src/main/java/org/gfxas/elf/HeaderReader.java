package org.gfxas.elf;

import java.util.ArrayList;
import java.util.List;

/** Decodes the ELF header and the program headers. */
final class HeaderReader {
    private static final int CLASS_FIELD = 4;
    private static final int ENCODING_FIELD = 5;
    private static final int KIND_FIELD = 16;
    private static final int MACHINE_FIELD = 18;
    private static final int SEGMENTS_FIELD = 32;
    private static final int SEGMENT_SIZE_FIELD = 54;
    private static final int SEGMENT_COUNT_FIELD = 56;

    private HeaderReader() {}

    static boolean isForHost(Bytes image) {
        return image.length() >= Header.SIZE && image.u16(MACHINE_FIELD) != Header.MACHINE_AMDGPU;
    }

    static boolean is64BitLittleEndian(Bytes image) {
        return image.u8(CLASS_FIELD) == Header.CLASS_64 && image.u8(ENCODING_FIELD) == Header.LITTLE_ENDIAN;
    }

    static Header header(Bytes image) throws ElfFormatException {
        if (!ElfReader.isElf(image)) {
            throw new ElfFormatException(0, "this is not an ELF file");
        }
        if (image.length() < Header.SIZE) {
            throw new ElfFormatException(image.length(), "the file ends inside its ELF header; is it truncated?");
        }
        int machine = image.u16(MACHINE_FIELD);
        if (image.u8(ENCODING_FIELD) != Header.LITTLE_ENDIAN) {
            throw new ElfFormatException(ENCODING_FIELD, "the file is not little-endian, so it is not for AMDGPU");
        }
        if (machine != Header.MACHINE_AMDGPU) {
            throw new ElfFormatException(
                    MACHINE_FIELD, "the file is for ELF machine " + machine + ", not for AMDGPU, which is 224");
        }
        if (image.u8(CLASS_FIELD) != Header.CLASS_64) {
            throw new ElfFormatException(CLASS_FIELD, "the file is not 64-bit; R600 objects are not supported");
        }
        return new Header(kind(image.u16(KIND_FIELD)), image.u8(7), image.u8(8), image.i32(48), image.i64(24));
    }

    private static Header.Kind kind(int code) throws ElfFormatException {
        for (Header.Kind kind : Header.Kind.values()) {
            if (kind.code() == code) {
                return kind;
            }
        }
        throw new ElfFormatException(KIND_FIELD, "ELF type " + code + " is neither an object nor a code object");
    }

    static List<Segment> segments(Bytes image) throws ElfFormatException {
        long start = image.i64(SEGMENTS_FIELD);
        int count = image.u16(SEGMENT_COUNT_FIELD);
        if (count > 0 && image.u16(SEGMENT_SIZE_FIELD) != Segment.SIZE) {
            throw new ElfFormatException(SEGMENT_SIZE_FIELD, "a program header is not " + Segment.SIZE + " bytes");
        }
        if (count > 0 && !image.holds(start, (long) count * Segment.SIZE)) {
            throw new ElfFormatException(SEGMENTS_FIELD, "the program headers run past the end of the file");
        }
        List<Segment> segments = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            int at = (int) start + i * Segment.SIZE;
            Bytes row = image.slice(at, Segment.SIZE);
            Segment segment =
                    new Segment(row.i32(0), row.i32(4), row.i64(8), row.i64(16), row.i64(32), row.i64(40), row.i64(48));
            // Old versions of ld.lld round this one up to a page, which the file need not have.
            boolean mayPass = segment.type() == Segment.GNU_RELRO;
            if (segment.fileSize() != 0 && !mayPass && !image.holds(segment.offset(), segment.fileSize())) {
                throw new ElfFormatException(at, "segment " + i + " runs past the end of the file");
            }
            segments.add(segment);
        }
        return segments;
    }
}
