package org.gfxas.assemble.amend;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.gfxas.assemble.object.Distances;
import org.gfxas.assemble.object.FragmentOffset;
import org.gfxas.assemble.object.Output;
import org.gfxas.assemble.object.SourceSymbol;
import org.gfxas.assemble.object.SymbolTable;
import org.gfxas.collect.IntList;
import org.gfxas.diagnostic.Message;
import org.gfxas.kernel.OffsetKey;
import org.gfxas.syntax.Names;
import org.jspecify.annotations.Nullable;

/**
 * What an assembly with a {@link Plan} wrote, and where. It leads from the object back to the plan. An <em>entry</em> is
 * the number of an instruction among all that were written, inserted ones too, in the order of sections and offsets.
 * A line of {@code .long} in code counts as one instruction. A <em>place</em> is an {@link OffsetKey}.
 */
public final class Transcript {
    private static final int FIRST_CAPACITY = 256;

    private final Names names;
    private final SymbolTable symbols;
    private final Output output;
    private final Distances distances = new Distances();
    private final List<Run> runs = new ArrayList<>();
    private final List<Directive> directivesInOrder = new ArrayList<>();
    private final NavigableMap<Long, List<Directive>> directives = new TreeMap<>();

    /** By ordinal. */
    private final IntList positions = new IntList();

    // By entry. Until the source ends, they are in the order of writing, and a place counts from its run.
    private long[] places = new long[FIRST_CAPACITY];
    private int[] sizes = new int[FIRST_CAPACITY];
    private int[] ordinals = new int[FIRST_CAPACITY];
    private @Nullable PlannedLine[] lines = new PlannedLine[FIRST_CAPACITY];
    private int count;

    /**
     * A directive in a section of code, which may have written data or padding, or nothing.
     *
     * @param ordinal that of the next instruction to be read
     * @param index how many directives come before it with that ordinal
     */
    public record Directive(int ordinal, int index, FragmentOffset location) {}

    /** Instructions that were written in turn, at known distances from a location. */
    private static final class Run {
        final FragmentOffset start;
        final int first;
        int end;

        Run(FragmentOffset start, int first) {
            this.start = start;
            this.first = first;
        }
    }

    public Transcript(Names names, SymbolTable symbols, Output output) {
        this.names = names;
        this.symbols = symbols;
        this.output = output;
    }

    /** Makes room for so many entries at once, which spares copying them as they grow. */
    public void reserve(int entries) {
        if (entries > places.length) {
            resize(entries);
        }
    }

    /** Notes the next instruction of the source, and returns its ordinal. */
    public int startGroup(int position) {
        positions.add(position);
        return positions.size() - 1;
    }

    /** Notes an instruction of that group, which is about to be written. */
    public void add(@Nullable PlannedLine line, int size) {
        if (count == places.length) {
            resize(2 * count);
        }
        if (runs.isEmpty() || output.distanceFrom(runs.get(runs.size() - 1).start) < 0) {
            runs.add(new Run(output.location(Message.NOWHERE), count));
        }
        Run run = runs.get(runs.size() - 1);
        places[count] = output.distanceFrom(run.start);
        sizes[count] = size;
        ordinals[count] = positions.size() - 1;
        lines[count] = line;
        run.end = ++count;
    }

    /** Corrects the size of the last entry, which has now been written. */
    public void measure() {
        sizes[count - 1] = (int) (output.distanceFrom(runs.get(runs.size() - 1).start) - places[count - 1]);
    }

    /** Notes a directive that is about to be carried out in a section of code. */
    void addDirective(int position) {
        Directive last = directivesInOrder.isEmpty() ? null : directivesInOrder.get(directivesInOrder.size() - 1);
        int index = last != null && last.ordinal == positions.size() ? last.index + 1 : 0;
        directivesInOrder.add(new Directive(positions.size(), index, output.location(position)));
    }

    /** Puts the entries in their order, once the object is built. */
    public void finish() {
        boolean inOrder = true;
        long previous = Long.MIN_VALUE;
        for (Run run : runs) {
            long start = run.start.place();
            inOrder &= start >= previous;
            previous = start;
            for (int entry = run.first; entry < run.end; entry++) {
                places[entry] += start;
            }
        }
        if (!inOrder) {
            sortRuns();
        } else if (count < places.length) {
            resize(count);
        }
        for (Directive directive : directivesInOrder) {
            directives.putIfAbsent(directive.location.place(), new ArrayList<>(2));
            Objects.requireNonNull(directives.get(directive.location.place())).add(directive);
        }
    }

    public Distances distances() {
        return distances;
    }

    /** By the place at which they start, each list in the order of the source. */
    public NavigableMap<Long, List<Directive>> directives() {
        return directives;
    }

    /** How many entries there are. */
    public int count() {
        return count;
    }

    /** The entry that starts at a place, or a negative number. */
    public int at(long place) {
        return Arrays.binarySearch(places, place);
    }

    /** The first entry at or after a place, which may lie in a later section; {@link #count} if there is none. */
    public int from(long place) {
        int found = at(place);
        return found >= 0 ? found : -found - 1;
    }

    public long place(int entry) {
        return places[entry];
    }

    /** The place just past an entry. */
    public long end(int entry) {
        return places[entry] + sizes[entry];
    }

    public int ordinal(int entry) {
        return ordinals[entry];
    }

    /** Null for an instruction that had no group. */
    public @Nullable PlannedLine line(int entry) {
        return lines[entry];
    }

    public boolean isInserted(int entry) {
        PlannedLine line = lines[entry];
        return line != null && line.kind() != PlannedLine.Kind.OWN;
    }

    public boolean startsGroup(int entry) {
        return entry == 0 || entry == count || ordinals[entry - 1] != ordinals[entry];
    }

    /** The position of the instruction at a place or, for a word of data, of the line that wrote it. */
    public int position(long place) {
        int entry = at(place);
        if (entry >= 0) {
            return positions.get(ordinals[entry]);
        }
        Map.Entry<Long, List<Directive>> data = directives.floorEntry(place);
        return data == null || OffsetKey.section(data.getKey()) != OffsetKey.section(place)
                ? Message.NOWHERE
                : data.getValue().get(data.getValue().size() - 1).location.position();
    }

    /** The position of each of the source's instructions, by ordinal. */
    public int[] positions() {
        return positions.toArray();
    }

    /** Whether the source, or the plan that it was assembled with, has a symbol of this name. */
    public boolean hasSymbol(String name) {
        SourceSymbol symbol = symbols.find(names.intern(name));
        return symbol != null;
    }

    private void sortRuns() {
        long[] oldPlaces = places;
        int[] oldSizes = sizes;
        int[] oldOrdinals = ordinals;
        @Nullable PlannedLine[] oldLines = lines;
        resize(count);
        runs.sort(Comparator.comparingLong(run -> run.start.place()));
        int entry = 0;
        for (Run run : runs) {
            for (int i = run.first; i < run.end; i++, entry++) {
                places[entry] = oldPlaces[i];
                sizes[entry] = oldSizes[i];
                ordinals[entry] = oldOrdinals[i];
                lines[entry] = oldLines[i];
            }
        }
    }

    private void resize(int capacity) {
        places = Arrays.copyOf(places, capacity);
        sizes = Arrays.copyOf(sizes, capacity);
        ordinals = Arrays.copyOf(ordinals, capacity);
        lines = Arrays.copyOf(lines, capacity);
    }
}
