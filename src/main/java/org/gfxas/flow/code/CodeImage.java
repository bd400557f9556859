package org.gfxas.flow.code;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import org.gfxas.elf.Relocation;
import org.gfxas.elf.RelocationType;
import org.gfxas.elf.Section;
import org.gfxas.elf.Symbol;
import org.gfxas.isa.Encoding;
import org.gfxas.kernel.CodeObject;
import org.gfxas.kernel.Kernel;
import org.gfxas.kernel.OffsetKey;
import org.jspecify.annotations.Nullable;

/**
 * The executable sections of a file in one array, where a place is the index of a word. It also knows where functions
 * start and end, since a path that runs off the end of one does not go on into the next.
 */
public final class CodeImage {
    public static final int NOWHERE = -1;

    private static final int WORD = Integer.BYTES;
    private static final int MOST_WORDS = 1 << 26;

    private final int[] code;
    private final @Nullable LaidSection[] bySection;
    /** Null unless there is just one, as in most files. */
    private final @Nullable LaidSection onlySection;

    private final TreeMap<Integer, LaidSection> byWord = new TreeMap<>();
    private final TreeMap<Long, LaidSection> byAddress = new TreeMap<>();
    /** The words that only a link or the loader can give. */
    private final BitSet unknown = new BitSet();
    /** Where a function or section ends. Compilers let paths that never run fall off there. */
    private final BitSet ends = new BitSet();

    /** The ends, and the starts of functions that have a size. */
    private final BitSet barriers = new BitSet();

    private final BitSet entries = new BitSet();
    private final BitSet descriptors = new BitSet();
    private final Set<String> unsized = new HashSet<>();
    private final BitSet sizedStarts = new BitSet();
    private final BitSet functionStarts = new BitSet();
    private final BitSet exportedStarts = new BitSet();
    private final BitSet routineBounds = new BitSet();

    /** By word, as {@link #linkedDistance} gives it. */
    private final Map<Integer, Long> linkedDistances = new HashMap<>();

    /** By word, where a branch goes whose field cannot say so. */
    private final Map<Integer, Integer> farTargets = new HashMap<>();

    private CodeImage(CodeObject object) {
        List<Section> sections = object.file().sections();
        bySection = new LaidSection[sections.size()];
        List<LaidSection> parts = new ArrayList<>();
        int words = 0;
        for (int i = 0; i < sections.size(); i++) {
            Section section = sections.get(i);
            int length = section.contents().length() / WORD;
            if (section.has(Section.EXECUTE) && length > 0 && length < MOST_WORDS - words) {
                long address = object.isLinked() ? section.address() : (long) words * WORD;
                parts.add(new LaidSection(i, section, words, words + length, address));
                words += length + 1;
            }
        }
        code = new int[words + Encoding.MOST_WORDS];
        onlySection = parts.size() == 1 ? parts.get(0) : null;
        for (LaidSection part : parts) {
            add(part);
        }
    }

    /** The words just as the file has them. */
    public static CodeImage asStored(CodeObject object) {
        return new CodeImage(object);
    }

    /** With an object's references from code to code filled in as a link would, so that it is followed as a code object is. */
    public static CodeImage asLinked(CodeObject object) {
        return asLinked(object, Map.of());
    }

    /** The same with the targets of branches that repair has yet to relax. Both are {@link OffsetKey}s. */
    public static CodeImage asLinked(CodeObject object, Map<Long, Long> farBranches) {
        CodeImage image = new CodeImage(object);
        for (Map.Entry<Long, Long> branch : farBranches.entrySet()) {
            image.farTargets.put(image.wordAtPlace(branch.getKey()), image.wordAtPlace(branch.getValue()));
        }
        for (LaidSection part : image.byWord.values()) {
            for (Relocation relocation : part.section.relocations()) {
                image.relocate(part, relocation, object.file().symbols());
            }
        }
        image.markBounds(object);
        return image;
    }

    public int[] words() {
        return code;
    }

    /** The word past the last section. Between two sections lies one word of neither. */
    public int size() {
        return Math.max(code.length - Encoding.MOST_WORDS - 1, 0);
    }

    /** Whether a descriptor or a header starts here, which a symbol of code object v2 calls a function. */
    public boolean holdsData(int word) {
        return descriptors.get(word);
    }

    /** The word past the last of the section that holds this one. */
    public int limit(int word) {
        return partOf(word).end;
    }

    /** Where the kernel or function ends that starts at a word, or else where the next one starts. */
    public int endOfRoutine(int entry) {
        int next = routineBounds.nextSetBit(entry + 1);
        return next < 0 ? limit(entry) : next;
    }

    /** The first word of the section that holds this one. */
    public int sectionStart(int word) {
        return partOf(word).start;
    }

    /** Where the branch at a word goes, given the bytes that it counts from there; or {@link #NOWHERE}. */
    public int branchTarget(int word, long distance) {
        Integer far = farTargets.isEmpty() ? null : farTargets.get(word);
        return far != null ? far : isKnown(word) ? wordAt(word, distance) : NOWHERE;
    }

    /**
     * For a word into which a link will put the distance to a symbol outside the code: that distance, if the symbol lay
     * at the first word of the image.
     */
    public OptionalLong linkedDistance(int word) {
        Long distance = linkedDistances.get(word);
        return distance == null ? OptionalLong.empty() : OptionalLong.of(distance);
    }

    public boolean isKnown(int word) {
        return !unknown.get(word);
    }

    public boolean isEnd(int word) {
        return ends.get(word);
    }

    public boolean startsKernel(int word) {
        return entries.get(word);
    }

    /** Whether a function starts here that another file may call. */
    public boolean startsExportedFunction(int word) {
        return exportedStarts.get(word);
    }

    public boolean startsFunction(int word) {
        return functionStarts.get(word);
    }

    /** Whether the symbol of a function lies anywhere else than at this word. */
    public boolean hasFunctionBeside(int word) {
        return functionStarts.cardinality() > (startsFunction(word) ? 1 : 0);
    }

    /** Whether no path runs into this word from the one before. */
    public boolean isBarrier(int word) {
        return barriers.get(word);
    }

    /** Compilers write no instruction for a kernel that never runs, so its entry can be that of the next function. */
    public int entryOf(Kernel kernel) {
        int entry = wordAt(kernel.entry());
        return entry != NOWHERE && sizedStarts.get(entry) && unsized.contains(kernel.name()) ? NOWHERE : entry;
    }

    /** Where a function starts, or {@link #NOWHERE}. */
    public int entryOf(Symbol function) {
        LaidSection part = partOf(function);
        return part == null ? NOWHERE : wordAt(part, function.value() - part.section.address());
    }

    /** Whether nothing ends, and no other kernel starts, after the first word and up to the last. */
    public boolean inOneFunction(int first, int last) {
        return ends.get(first + 1, last + 1).isEmpty()
                && entries.get(first + 1, last + 1).isEmpty();
    }

    private int wordAt(Kernel.@Nullable SectionOffset location) {
        return location == null ? NOWHERE : wordIn(location.sectionIndex(), location.offset());
    }

    /** The word at an {@link OffsetKey}, or {@link #NOWHERE}. */
    public int wordAtPlace(long place) {
        return wordIn(OffsetKey.section(place), OffsetKey.offset(place));
    }

    /** The word at an offset of a section, or {@link #NOWHERE}. */
    public int wordIn(int section, long offset) {
        return wordAt(bySection[section], offset);
    }

    /** The word that lies a number of bytes from another. */
    public int wordAt(int from, long distance) {
        long address = address(from) + distance;
        if (onlySection != null) {
            return wordAt(onlySection, address - onlySection.address);
        }
        Map.Entry<Long, LaidSection> below = byAddress.floorEntry(address);
        return below == null ? NOWHERE : wordAt(below.getValue(), address - below.getKey());
    }

    /** The bytes from the first word to this one, once the file is loaded. */
    public long distanceTo(int word) {
        return address(word) - address(0);
    }

    private long address(int word) {
        LaidSection part = partOf(word);
        return part.address + (long) (word - part.start) * WORD;
    }

    public Kernel.SectionOffset locate(int word) {
        LaidSection part = partOf(word);
        return new Kernel.SectionOffset(part.index, part.section, (word - part.start) * WORD);
    }

    private static int wordAt(@Nullable LaidSection part, long offset) {
        if (part == null || offset < 0 || offset % WORD != 0 || offset / WORD >= part.end - part.start) {
            return NOWHERE;
        }
        return part.start + (int) (offset / WORD);
    }

    private LaidSection partOf(int word) {
        return onlySection != null ? onlySection : byWord.floorEntry(word).getValue();
    }

    private @Nullable LaidSection partOf(Symbol symbol) {
        return symbol.isInSection() && symbol.section() < bySection.length ? bySection[symbol.section()] : null;
    }

    private void add(LaidSection part) {
        bySection[part.index] = part;
        byWord.put(part.start, part);
        byAddress.put(part.address, part);
        part.section.contents().toBuffer().asIntBuffer().get(code, part.start, part.end - part.start);
        ends.set(part.end);
    }

    private void markBounds(CodeObject object) {
        for (Symbol symbol : object.file().knownSymbols()) {
            LaidSection part = partOf(symbol);
            long offset = part == null ? 0 : symbol.value() - part.section.address();
            if (symbol.type() == Symbol.Type.FUNC && symbol.size() == 0) {
                unsized.add(symbol.name());
            } else if (symbol.type() == Symbol.Type.FUNC) {
                mark(sizedStarts, wordAt(part, offset));
            }
            if (symbol.type() == Symbol.Type.FUNC) {
                mark(functionStarts, wordAt(part, offset));
                mark(exportedStarts, symbol.isLocal() ? NOWHERE : wordAt(part, offset));
            }
            if (symbol.size() > 0) {
                mark(ends, wordAt(part, symbol.type() == Symbol.Type.OBJECT ? offset : offset + symbol.size()));
            }
        }
        for (Kernel kernel : object.kernels()) {
            mark(descriptors, wordAt(kernel.location()));
            mark(entries, wordAt(kernel.entry()));
        }
        ends.or(descriptors);
        barriers.or(ends);
        barriers.or(sizedStarts);
        routineBounds.or(barriers);
        routineBounds.or(entries);
        routineBounds.or(functionStarts);
    }

    private static void mark(BitSet marks, int word) {
        if (word != NOWHERE) {
            marks.set(word);
        }
    }

    private void relocate(LaidSection part, Relocation relocation, List<Symbol> symbols) {
        int width = relocation.type().width();
        if (width == 0 || !part.section.contents().holds(relocation.offset(), width)) {
            return;
        }
        int at = part.start * WORD + (int) relocation.offset();
        Symbol symbol = relocation.symbol() == Relocation.NO_SYMBOL ? null : symbols.get(relocation.symbol());
        LaidSection home = symbol == null || symbol.binding() == Symbol.Binding.WEAK ? null : partOf(symbol);
        if (symbol == null
                || home == null
                || at % WORD != 0
                || !fill(at, relocation.type(), home.address + symbol.value() + relocation.addend())) {
            unknown.set(at / WORD, (at + width - 1) / WORD + 1);
            if (relocation.type().countsFromField()) {
                linkedDistances.put(at / WORD, relocation.addend() - distanceTo(at / WORD));
            }
        }
    }

    private boolean fill(int at, RelocationType type, long target) {
        long value = type.field(target, at);
        if (type.formula() != RelocationType.Formula.RELATIVE || !type.fits(value)) {
            return false;
        }
        int kept = type.width() < WORD ? -1 << Short.SIZE : 0;
        code[at / WORD] = code[at / WORD] & kept | (int) value & ~kept;
        if (type.width() > WORD) {
            code[at / WORD + 1] = (int) (value >> Integer.SIZE);
        }
        return true;
    }

    /** A section, from one word of the image up to another. */
    private record LaidSection(int index, Section section, int start, int end, long address) {}
}
