package org.gfxas.link;

import static org.gfxas.link.OutputSection.alignUp;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.elf.Header;
import org.gfxas.elf.Section;
import org.gfxas.elf.Segment;

/**
 * Gives sections their addresses, and describes them in segments. Each loaded segment begins on a new page, at the
 * offset within the page where the last one ended, so that the file needs no padding between them.
 */
final class AddressLayout {
    /** The section that extends the RELRO region to the end of its page. */
    static final String PADDING = ".relro_padding";

    static final long PAGE = 4096;
    private static final int WORD = 8;

    /** PHDR, DYNAMIC, GNU_RELRO and GNU_STACK. */
    private static final int FIXED_SEGMENTS = 4;

    private final List<OutputSection> loaded = new ArrayList<>();
    private final List<List<OutputSection>> loads = new ArrayList<>();
    private final List<List<OutputSection>> notes = new ArrayList<>();
    private final List<OutputSection> relro = new ArrayList<>();
    private final ImageStyle style;
    private final long[] offsets;
    private final long segmentTableSize;
    private long memoryEnd;
    private long fileEnd;

    /** Lays out sections that are in the order of their regions. */
    AddressLayout(List<OutputSection> inOrder, ImageStyle style) {
        this.style = style;
        offsets = new long[inOrder.size()];
        for (OutputSection section : inOrder) {
            if (section.isLoaded()) {
                group(section);
                loaded.add(section);
            }
        }
        segmentTableSize = (long) Segment.SIZE * (FIXED_SEGMENTS + loads.size() + notes.size());
        memoryEnd = Header.SIZE + segmentTableSize;
        fileEnd = memoryEnd;
        for (int i = 0; i < loads.size(); i++) {
            assignAddresses(loads.get(i), i == 0);
            assignOffsets(loads.get(i), i == 0);
        }
    }

    static Chunk padding() {
        return new Chunk(Section.zeroFilled(PADDING, Section.ALLOC | Section.WRITE, 1, 0));
    }

    long memorySize() {
        return memoryEnd;
    }

    /** The size of the loaded part of the file. */
    long fileSize() {
        return fileEnd;
    }

    private void group(OutputSection section) {
        boolean first = loaded.isEmpty();
        append(loads, section, first || !sharesLoad(last(loaded), section));
        if (section.type() == Section.NOTE) {
            boolean continues = !first
                    && last(loaded).type() == Section.NOTE
                    && last(loaded).alignment() == section.alignment();
            append(notes, section, !continues);
        }
        if (Region.of(section) == Region.RELRO) {
            relro.add(section);
        }
    }

    private boolean sharesLoad(OutputSection previous, OutputSection next) {
        return Region.of(previous).access() == Region.of(next).access()
                && ((Region.of(previous) == Region.RELRO) == (Region.of(next) == Region.RELRO)
                        || style.has(ImageStyle.Quirk.ONE_DATA_SEGMENT))
                && (previous.type() != Section.NOBITS || next.type() == Section.NOBITS);
    }

    private static void append(List<List<OutputSection>> runs, OutputSection section, boolean startsRun) {
        if (startsRun) {
            runs.add(new ArrayList<>());
        }
        last(runs).add(section);
    }

    private void assignAddresses(List<OutputSection> load, boolean holdsHeaders) {
        long intoPage = style.has(ImageStyle.Quirk.WHOLE_PAGES) ? 0 : memoryEnd % PAGE;
        long next = holdsHeaders ? memoryEnd : alignUp(memoryEnd, PAGE) + intoPage;
        boolean inRelro = false;
        for (OutputSection section : load) {
            // Within one segment, RELRO still has its pages to itself.
            if (inRelro != (Region.of(section) == Region.RELRO) && !section.equals(load.get(0))) {
                next = alignUp(next, PAGE);
            }
            inRelro = Region.of(section) == Region.RELRO;
            section.setAddress(alignUp(next, section.alignment()));
            next = section.address() + section.size();
            if (section.name().equals(PADDING)) {
                // What follows goes on from the unpadded end.
                section.stretchTo(alignUp(next, PAGE));
            }
        }
        memoryEnd = next;
    }

    private void assignOffsets(List<OutputSection> load, boolean holdsHeaders) {
        long start = holdsHeaders ? 0 : load.get(0).address();
        long base = holdsHeaders ? 0 : fileEnd + Math.floorMod(start - fileEnd, alignment(load, PAGE));
        fileEnd = Math.min(OutputSection.TOO_LARGE, Math.max(fileEnd, base));
        for (OutputSection section : load) {
            boolean inFile = section.type() != Section.NOBITS;
            offsets[section.index()] = inFile ? base + section.address() - start : fileEnd;
            fileEnd = Math.min(OutputSection.TOO_LARGE, offsets[section.index()] + section.fileSize());
        }
    }

    /** The program headers. A load of nothing but empty sections is left out, though room was made for its header. */
    List<Segment> segments(OutputSection dynamic) {
        List<Segment> segments = new ArrayList<>();
        long size = segmentTableSize;
        segments.add(new Segment(Segment.PHDR, Segment.READ, Header.SIZE, Header.SIZE, size, size, WORD));
        for (int i = 0; i < loads.size(); i++) {
            List<OutputSection> load = loads.get(i);
            Segment segment = cover(Segment.LOAD, Region.of(load.get(0)).access(), load, alignment(load, PAGE));
            if (i == 0 || segment.memorySize() > 0) {
                segments.add(i == 0 ? withHeaders(segment) : segment);
            }
        }
        segments.add(cover(Segment.DYNAMIC, Region.RELRO.access(), List.of(dynamic), WORD));
        segments.add(relroSegment());
        segments.add(new Segment(Segment.GNU_STACK, Segment.READ | Segment.WRITE, 0, 0, 0, 0, 0));
        for (List<OutputSection> run : notes) {
            segments.add(cover(Segment.NOTE, Segment.READ, run, alignment(run, 1)));
        }
        return segments;
    }

    /** It ends with its page, with or without a section to pad it. */
    private Segment relroSegment() {
        Segment own = cover(Segment.GNU_RELRO, Segment.READ, relro, 1);
        long end = own.address() + own.memorySize();
        long size = alignUp(end, style.has(ImageStyle.Quirk.RELRO_UNPADDED) ? 1 : PAGE) - own.address();
        long fileSize = style.has(ImageStyle.Quirk.RELRO_FILLS_PAGE) ? size : own.fileSize();
        return new Segment(own.type(), own.flags(), own.offset(), own.address(), fileSize, size, own.alignment());
    }

    private Segment cover(int type, int access, List<OutputSection> run, long alignment) {
        OutputSection first = run.get(0);
        OutputSection last = last(run);
        long offset = offsets[first.index()];
        long fileSize = offsets[last.index()] + last.fileSize() - offset;
        long memorySize = last.address() + last.size() - first.address();
        return new Segment(type, access, offset, first.address(), fileSize, memorySize, alignment);
    }

    private static Segment withHeaders(Segment load) {
        long fileSize = load.offset() + load.fileSize();
        long memorySize = load.address() + load.memorySize();
        return new Segment(load.type(), load.flags(), 0, 0, fileSize, memorySize, load.alignment());
    }

    private static long alignment(List<OutputSection> run, long least) {
        long alignment = least;
        for (OutputSection section : run) {
            alignment = Math.max(alignment, section.alignment());
        }
        return alignment;
    }

    private static <T> T last(List<T> list) {
        return list.get(list.size() - 1);
    }
}
