package org.gfxas.link;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.gfxas.elf.ByteSink;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.Relocation;
import org.gfxas.elf.Section;

/**
 * Rebuilds {@code .eh_frame} record by record. Equal common entries (CIEs) become one, each is followed by the
 * descriptions (FDEs) that use it, and the descriptions of functions that were dropped go too.
 */
final class FrameMerger {
    private static final String NAME = ".eh_frame";
    private static final int WORD = 4;

    private final LinkErrors errors;

    /** Each list is a common entry and then its descriptions; the key is the entry's bytes and personality routine. */
    private final Map<List<Object>, List<InputSection>> families = new LinkedHashMap<>();

    private FrameMerger(LinkErrors errors) {
        this.errors = errors;
    }

    static boolean isFrames(InputSection section) {
        return section.shape().name().equals(NAME);
    }

    /** Adds the merged section to the outputs, and returns its records. */
    static List<InputSection> merge(List<InputSection> sections, OutputSections outputs, LinkErrors errors) {
        FrameMerger merger = new FrameMerger(errors);
        for (InputSection section : sections) {
            merger.split(section);
            // The section itself adds only its alignment; symbols in it count from the start of the merged one.
            section.place(outputs.add(new Chunk(shape(section.alignment(), Bytes.EMPTY))), 0);
        }
        List<InputSection> records = merger.records();
        outputs.addAll(records);
        outputs.add(new Chunk(shape(1, Bytes.wrap(new byte[WORD]))));
        return records;
    }

    private void split(InputSection section) {
        TreeMap<Long, Relocation> relocations = new TreeMap<>();
        for (Relocation relocation : section.relocations()) {
            relocations.put(relocation.offset(), relocation);
        }
        Map<Long, List<InputSection>> familyAt = new HashMap<>();
        Bytes bytes = section.contents();
        int at = 0;
        while (at < bytes.length() && !(bytes.holds(at, WORD) && bytes.i32(at) == 0)) {
            long size = bytes.holds(at, WORD) ? WORD + bytes.u32(at) : 0;
            if (size < 2 * WORD || !bytes.holds(at, size) || !add(cut(section, at, size, relocations), at, familyAt)) {
                errors.inObject(section.object().input(), NAME + " is damaged at offset 0x" + Integer.toHexString(at));
                return;
            }
            at += (int) size;
        }
    }

    private static InputSection cut(InputSection section, int at, long size, SortedMap<Long, Relocation> relocations) {
        List<Relocation> own = new ArrayList<>();
        for (Relocation whole : relocations.subMap((long) at, at + size).values()) {
            own.add(new Relocation(whole.offset() - at, whole.type(), whole.symbol(), whole.addend()));
        }
        return section.part(
                at, shape(1, section.contents().slice(at, (int) size)).withRelocations(own));
    }

    /** Files a record, and says whether it is sound. */
    private boolean add(InputSection record, long at, Map<Long, List<InputSection>> familyAt) {
        List<Relocation> relocations = record.relocations();
        for (Relocation relocation : relocations) {
            if (!record.contents().holds(relocation.offset(), relocation.type().width())) {
                return false;
            }
        }
        long distance = record.contents().u32(WORD);
        if (distance == 0) {
            List<Object> key = relocations.isEmpty()
                    ? List.of(record.contents())
                    : List.of(record.contents(), record.target(relocations.get(0)));
            families.putIfAbsent(key, new ArrayList<>(List.of(record)));
            familyAt.put(at, families.getOrDefault(key, List.of()));
            return true;
        }
        List<InputSection> family = familyAt.get(at + WORD - distance);
        if (family != null
                && !relocations.isEmpty()
                && !record.target(relocations.get(0)).isAbsolute()) {
            family.add(record);
        }
        return family != null;
    }

    private List<InputSection> records() {
        List<InputSection> records = new ArrayList<>();
        for (List<InputSection> family : families.values()) {
            long distance = 0;
            for (InputSection record : family) {
                if (distance > 0) {
                    ByteSink moved = new ByteSink().bytes(record.contents());
                    moved.patch(WORD, distance + WORD, WORD);
                    record.fill(moved.toBytes());
                }
                distance += record.size();
                records.add(record);
            }
        }
        return records;
    }

    private static Section shape(long alignment, Bytes contents) {
        return Section.of(NAME, Section.PROGBITS, Section.ALLOC, alignment, contents);
    }
}
