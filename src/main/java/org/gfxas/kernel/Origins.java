package org.gfxas.kernel;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.gfxas.descriptor.DescriptorField;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.metadata.Metadata;
import org.jspecify.annotations.Nullable;

/**
 * Leads from the parts of an ELF file back to its sources. A part is named by a section's index and an offset, and a
 * position that is not known is {@link Message#NOWHERE}. The assembler fills in an object's origins. The linker copies
 * none of that, and only says where each input's bytes went:
 *
 * <pre>
 * .text+0x000 to 0x120    a.s, section 0, from offset 0
 * .text+0x200 to 0x280    b.s, section 0, from offset 0     so .text+0x208 is what b.s has at 8
 * </pre>
 */
public final class Origins {
    private static final int OFFSET_BITS = 40;

    private final Spoilage spoilage;

    /** By section. */
    private final Map<Integer, InstructionList> instructions = new HashMap<>();

    // These are ordered or looked up by key(section, offset).
    private final Map<Long, Integer> relocations = new HashMap<>();
    private final Map<Long, Set<Check>> allowed = new HashMap<>();
    private final Map<Long, Definition> kernels = new HashMap<>();
    private final Map<Long, Metadata> notes = new HashMap<>();
    private final NavigableMap<Long, Boolean> repairChanges = new TreeMap<>();
    private final NavigableMap<Long, InputRange> ranges = new TreeMap<>();

    private int[] symbols = {};

    /**
     * Where a source defines one kernel.
     *
     * @param descriptor the position of its descriptor's block
     * @param fields the position of each value that the block gives
     * @param entry the position of its label
     */
    public record Definition(int descriptor, Map<DescriptorField, Integer> fields, int entry) {
        private static final Definition NONE = new Definition(Message.NOWHERE, Map.of(), Message.NOWHERE);

        /** Where the field's value stands, or the block if it leaves the field out. */
        public int position(DescriptorField field) {
            return fields.getOrDefault(field, descriptor);
        }
    }

    /** A byte of the object that has these origins. */
    private record Home(Origins origins, int section, long offset) {
        long key() {
            return Origins.key(section, offset);
        }
    }

    private record InputRange(Home start, long size) {}

    /** Two numbers for each instruction, in the order of the offsets: its {@link #tag}, and its position. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and too long to copy.
    private record InstructionList(int[] pairs, int count) {
        /** The index of the pair, or -1. */
        int find(long offset) {
            int low = 0;
            int high = count - 1;
            while (low <= high) {
                int middle = (low + high) >>> 1;
                int at = pairs[2 * middle] >>> 1;
                if (at == offset) {
                    return 2 * middle;
                } else if (at < offset) {
                    low = middle + 1;
                } else {
                    high = middle - 1;
                }
            }
            return -1;
        }
    }

    /** Those of a file that no error has spoilt. */
    public Origins() {
        this(new Spoilage());
    }

    public Origins(Spoilage spoilage) {
        this.spoilage = spoilage;
    }

    /** An instruction's offset, with its wave size in the lowest bit. */
    public static int tag(int offset, boolean wave32) {
        return offset << 1 | (wave32 ? 1 : 0);
    }

    /** Stands in the list of instructions for the position of a line of {@code .long}. It is its own inverse. */
    public static int asWords(int position) {
        return Message.NOWHERE - 1 - position;
    }

    /** Whether any of the file was assembled in this run. */
    public boolean hasSource() {
        return !instructions.isEmpty() || !ranges.isEmpty();
    }

    /** The position of the instruction that starts here. Words written as data have none. */
    public int instruction(int section, long offset) {
        return Math.max(ofInstruction(section, offset, 1), Message.NOWHERE);
    }

    /** The position of the instruction, or of the line of {@code .long}, that starts here. */
    public int statement(int section, long offset) {
        int position = ofInstruction(section, offset, 1);
        return position < Message.NOWHERE ? asWords(position) : position;
    }

    /** The wave size that the instruction here was assembled for, or 0 if none starts here. */
    public int waveSize(int section, long offset) {
        return instruction(section, offset) == Message.NOWHERE
                ? 0
                : (ofInstruction(section, offset, 0) & 1) != 0 ? 32 : 64;
    }

    /** Whether the source silences a check for the instruction that starts here. */
    public boolean allows(int section, long offset, Check check) {
        Home home = home(section, offset);
        return home.origins.allowed.getOrDefault(home.key(), Set.of()).contains(check);
    }

    /** Whether the source has repair on for the byte here. */
    public boolean repairs(int section, long offset) {
        Home home = home(section, offset);
        Map.Entry<Long, Boolean> change = home.origins.repairChanges.floorEntry(home.key());
        return change != null && sectionOf(change.getKey()) == home.section && change.getValue();
    }

    /** The position of the expression behind a relocation. */
    public int relocation(int section, long offset) {
        Home home = home(section, offset);
        return home.origins.relocations.getOrDefault(home.key(), Message.NOWHERE);
    }

    /** The position of the definition of an object's symbol or, if it has none, of its first use. */
    public int symbol(int index) {
        return index >= 0 && index < symbols.length ? symbols[index] : Message.NOWHERE;
    }

    /** The definition of the kernel whose descriptor starts here. Without a source, all its positions are unknown. */
    public Definition kernel(int section, long offset) {
        Home home = home(section, offset);
        return home.origins.kernels.getOrDefault(home.key(), Definition.NONE);
    }

    /** The metadata, with positions, of the note that starts here; null unless a directive wrote it. */
    public @Nullable Metadata note(int section, long offset) {
        Home home = home(section, offset);
        return home.origins.notes.get(home.key());
    }

    public Spoilage spoilage() {
        return spoilage;
    }

    /** Takes the array over. It holds a {@link #tag} and a position for each instruction, in the order of the offsets. */
    public void setInstructions(int section, int[] pairs, int count) {
        instructions.put(section, new InstructionList(pairs, count));
    }

    /** Takes the array over. It holds a position for each symbol. */
    public void setSymbols(int[] positions) {
        symbols = positions;
    }

    public void allow(int section, long offset, Check check) {
        allowed.putIfAbsent(key(section, offset), EnumSet.noneOf(Check.class));
        Objects.requireNonNull(allowed.get(key(section, offset))).add(check);
    }

    /** Turns repair on or off from an offset up to the next change in the section. */
    public void setRepair(int section, long offset, boolean on) {
        repairChanges.put(key(section, offset), on);
    }

    public void addRelocation(int section, long offset, int position) {
        relocations.putIfAbsent(key(section, offset), position);
    }

    public void addKernel(int section, long offset, Definition definition) {
        kernels.put(key(section, offset), definition);
    }

    public void addNote(int section, long offset, Metadata metadata) {
        notes.put(key(section, offset), metadata);
    }

    /** Says that a range of a linked file is a copy of a range of an input. */
    public void addRange(int section, long offset, long size, Origins input, int inputSection, long inputOffset) {
        if (size > 0 && input.hasSource()) {
            ranges.put(key(section, offset), new InputRange(new Home(input, inputSection, inputOffset), size));
        }
    }

    private int ofInstruction(int section, long offset, int column) {
        Home home = home(section, offset);
        InstructionList list = home.origins.instructions.get(home.section);
        int found = list == null ? -1 : list.find(home.offset);
        return list == null || found < 0 ? Message.NOWHERE : list.pairs[found + column];
    }

    private Home home(int section, long offset) {
        long key = key(section, offset);
        Map.Entry<Long, InputRange> range = ranges.floorEntry(key);
        if (range == null || key - range.getKey() >= range.getValue().size) {
            return new Home(this, section, offset);
        }
        Home start = range.getValue().start;
        return new Home(start.origins, start.section, start.offset + key - range.getKey());
    }

    public static int sectionOf(long key) {
        return (int) (key >>> OFFSET_BITS);
    }

    public static long offsetOf(long key) {
        return key & (1L << OFFSET_BITS) - 1;
    }

    /** A section and an offset as one number. Within a section, the difference of two is their distance. */
    public static long key(int section, long offset) {
        return ((long) section << OFFSET_BITS) + offset;
    }
}
