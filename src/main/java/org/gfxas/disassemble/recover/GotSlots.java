package org.gfxas.disassemble.recover;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.gfxas.disassemble.program.Area;
import org.gfxas.disassemble.program.Label;
import org.gfxas.disassemble.program.Program;
import org.gfxas.disassemble.program.Reference;
import org.gfxas.elf.DynamicTables;
import org.gfxas.elf.Relocation;
import org.gfxas.elf.RelocationType;
import org.gfxas.elf.Section;
import org.jspecify.annotations.Nullable;

/**
 * The symbol behind each slot of {@code .got}. The source holds no such section: references make the linker add it, one
 * slot for each symbol. So a slot that the loader fills with the address of {@code table} comes back only if some word of
 * the source says {@code table@gotpcrel32@lo}, and a slot that names no symbol needs one made up.
 */
final class GotSlots {
    /** How far before a literal the address that it counts from may lie. */
    private static final int LARGEST_BIAS = 64;

    private final Program program;
    private final NavigableMap<Long, Label> slots = new TreeMap<>();
    private final NavigableMap<Long, Label> unclaimed = new TreeMap<>();
    private final Set<Label> taken = new HashSet<>();

    /** For an address that several slots hold, how many of its labels are taken or unfit. */
    private final Map<Long, Integer> labelsTried = new HashMap<>();

    GotSlots(Program program) {
        this.program = program;
        Optional<Section> found = program.object().file().section(".got");
        if (found.isEmpty()) {
            return;
        }
        Section got = found.get();
        Map<Long, Relocation> patches = new HashMap<>();
        for (Relocation relocation : program.object().file().dynamic().relocations()) {
            patches.put(relocation.offset(), relocation);
        }
        for (int at = 0; got.contents().holds(at, Long.BYTES); at += Long.BYTES) {
            Label label =
                    ownerOf(patches.get(got.address() + at), got.contents().i64(at));
            if (label != null && taken.add(label)) {
                slots.put(got.address() + at, label);
            }
        }
        unclaimed.putAll(slots);
    }

    /** In the order of their slots. */
    List<Label> labels() {
        return new ArrayList<>(slots.values());
    }

    /** The symbol whose slot lies at an address, for a reference that the caller adds. */
    @Nullable
    Label claim(long address) {
        unclaimed.remove(address);
        return slots.get(address);
    }

    /** A slot exists only while something refers to it, so for any that no known idiom reaches, find the word that does. */
    void claimTheRest() {
        for (Area area : program.areas()) {
            for (int at = 0;
                    area.isLoaded() && !unclaimed.isEmpty() && area.contents().holds(at, Integer.BYTES);
                    at += Integer.BYTES) {
                long aim = area.section().address() + at + area.contents().i32(at);
                Map.Entry<Long, Label> slot = unclaimed.floorEntry(aim);
                long bias = slot == null ? Long.MAX_VALUE : aim - slot.getKey();
                if (slot != null
                        && bias <= LARGEST_BIAS
                        && area.refer(
                                at,
                                new Reference.Relocated(RelocationType.GOTPCREL32_LO, slot.getValue(), bias, null))) {
                    unclaimed.remove(slot.getKey());
                }
            }
        }
    }

    /** Only a global symbol is sure of a slot of its own, so one is made up where the file names none. */
    private @Nullable Label ownerOf(@Nullable Relocation patch, long contents) {
        if (patch == null) {
            return program.labels().addHidden("constant_" + Long.toHexString(contents), null, contents);
        }
        DynamicTables dynamic = program.object().file().dynamic();
        if (patch.symbol() != Relocation.NO_SYMBOL) {
            return program.labels().named(dynamic.symbols().get(patch.symbol()).name());
        }
        Area area = program.areaNear(patch.addend());
        if (area == null) {
            return null;
        }
        long offset = patch.addend() - area.section().address();
        List<Label> here = area.labelsAt(offset);
        for (int i = labelsTried.getOrDefault(patch.addend(), 0); i < here.size(); i++) {
            labelsTried.put(patch.addend(), i + 1);
            Label label = here.get(i);
            if (!label.symbol().isLocal() && label.isFixed() && label.offset() == offset && !taken.contains(label)) {
                return label;
            }
        }
        return program.labels().addHidden("address_" + program.labels().tag(area, offset), area, offset);
    }
}
