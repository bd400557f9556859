package org.gfxas.disassemble.program;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.Section;
import org.jspecify.annotations.Nullable;

/** A section that the source writes, with all that is known about places in it. Places are offsets from its start. */
public final class Area {
    private final int index;
    private final Section section;
    private final NavigableMap<Long, Mark> marks = new TreeMap<>();
    private final NavigableMap<Long, Reference> references = new TreeMap<>();
    private final NavigableMap<Long, Integer> waveSizes = new TreeMap<>();
    private final Map<Long, String> remarks = new HashMap<>();
    private final Map<Long, InlineDistance> inlineDistances = new HashMap<>();
    private final Map<Long, Label> firstLocals = new HashMap<>();
    private final Map<Long, Label> programCounters = new HashMap<>();
    private final BitSet programCounterReads = new BitSet();
    private final BitSet instructions = new BitSet();
    private long size;

    Area(int index, Section section, int waveSize) {
        this.index = index;
        this.section = section;
        this.size = section.size();
        waveSizes.put(Long.MIN_VALUE, waveSize);
        marks.put(0L, new Mark());
    }

    /** The section's index in the file. */
    public int index() {
        return index;
    }

    public Section section() {
        return section;
    }

    public Bytes contents() {
        return section.contents();
    }

    public long size() {
        return size;
    }

    /** Leaves out bytes at the end that the linker adds by itself. */
    public void truncate(long newSize) {
        size = newSize;
    }

    public boolean holds(long offset, long count) {
        return offset >= 0 && count >= 0 && count <= size - offset;
    }

    public boolean isCode() {
        return section.has(Section.EXECUTE) && section.type() != Section.NOBITS;
    }

    public boolean isLoaded() {
        return section.has(Section.ALLOC);
    }

    /** Those of labels outside the area lie at its nearer end. */
    public NavigableMap<Long, Mark> marks() {
        return marks;
    }

    public Mark mark(long offset) {
        long inside = Math.max(0, Math.min(size, offset));
        Mark mark = marks.get(inside);
        if (mark == null) {
            mark = new Mark();
            marks.put(inside, mark);
        }
        return mark;
    }

    void start(Label label) {
        mark(label.offset()).starting().add(label);
        if (label.symbol().isLocal()) {
            firstLocals.putIfAbsent(label.offset(), label);
        }
    }

    @Nullable
    Label localAt(long offset) {
        return firstLocals.get(offset);
    }

    public List<Label> labelsAt(long offset) {
        Mark mark = marks.get(offset);
        return mark == null ? List.of() : mark.starting();
    }

    /** Keeps a place on a boundary, as far as it lies on one and the section's own alignment goes. */
    public void align(long offset, long boundary) {
        long possible = Math.min(boundary, Math.min(section.alignment(), Long.lowestOneBit(offset | boundary)));
        if (possible > 1) {
            mark(offset).requireAlignment(possible);
        }
    }

    /** No two of them overlap. */
    public NavigableMap<Long, Reference> references() {
        return references;
    }

    /** Whether the bytes exist, and no reference covers any of them. */
    public boolean isFree(long offset, int width) {
        Map.Entry<Long, Reference> before = references.lowerEntry(offset + width);
        return holds(offset, width)
                && contents().holds(offset, width)
                && (before == null || before.getKey() + before.getValue().width() <= offset);
    }

    /** Adds a reference if its bytes are free, and tells whether they were. */
    public boolean refer(long offset, Reference reference) {
        boolean free = isFree(offset, reference.width());
        if (free) {
            references.put(offset, reference);
        }
        return free;
    }

    /** By the offset of the instruction. */
    public Map<Long, InlineDistance> inlineDistances() {
        return inlineDistances;
    }

    /** The offsets at which an {@code s_getpc_b64} or {@code s_add_pc_i64} ends. */
    public BitSet programCounterReads() {
        return programCounterReads;
    }

    /** By offset, the {@linkplain Labels#origin labels} that some of those have. */
    public Map<Long, Label> programCounters() {
        return programCounters;
    }

    /** The offsets at which instructions start. */
    public BitSet instructions() {
        return instructions;
    }

    /** A section of zeros may be larger than any index. */
    public boolean startsInstruction(long offset) {
        return offset >= 0 && offset < instructions.length() && instructions.get((int) offset);
    }

    public void setWaveSize(long from, int lanes) {
        waveSizes.put(from, lanes);
    }

    public int waveSize(long offset) {
        return waveSizes.floorEntry(offset).getValue();
    }

    /** Sets the comment on the instruction at an offset. */
    public void remark(long offset, String text) {
        remarks.put(offset, text);
    }

    public @Nullable String remarkAt(long offset) {
        return remarks.get(offset);
    }
}
