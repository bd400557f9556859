package org.gfxas.link;

import java.util.List;

/** Refuses an image that a few odd numbers in a small input would blow up, before any of it is allocated. */
final class SizeLimits {
    /** Few enough that their numbers, and the count of their segments, fit the 16-bit fields of ELF. */
    private static final int MOST_SECTIONS = 32_000;

    private static final int MEBIBYTE = 1 << 20;
    private static final int MOST_PADDING_MEBIBYTES = 128;
    private static final int MOST_FILE_MEBIBYTES = 1024;

    /** What the file may spend on aligning a section that is not loaded. */
    private static final long PAGE = 4096;

    private SizeLimits() {}

    static void check(List<OutputSection> sections, AddressLayout layout, LinkErrors errors) {
        long fileSize = layout.fileSize();
        long contents = 0;
        for (OutputSection section : sections) {
            long own = section.isLoaded() ? 0 : section.fileSize() + Math.min(section.alignment(), PAGE);
            fileSize = Math.min(OutputSection.TOO_LARGE, fileSize + own);
            for (Chunk chunk : section.chunks()) {
                contents += chunk.contents().length();
            }
        }
        if (sections.size() > MOST_SECTIONS) {
            errors.inWhole("the code object would have " + sections.size() + " sections, and the limit is "
                    + MOST_SECTIONS + "; sections named .text.NAME or .data.NAME are merged into one");
        } else if (layout.memorySize() >= OutputSection.TOO_LARGE) {
            errors.inWhole("the code object does not fit in 48 bits of addresses; check sizes and alignments");
        } else if (fileSize - contents > (long) MOST_PADDING_MEBIBYTES * MEBIBYTE) {
            errors.inWhole("the code object would hold more than " + MOST_PADDING_MEBIBYTES
                    + " MiB of padding; check the alignments of its sections");
        } else if (fileSize > (long) MOST_FILE_MEBIBYTES * MEBIBYTE) {
            errors.inWhole("the code object would be larger than " + MOST_FILE_MEBIBYTES + " MiB; link fewer inputs");
        }
    }
}
