package org.gfxas.disassemble.recover;

import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.gfxas.disassemble.program.Area;
import org.gfxas.disassemble.program.Decoders;
import org.gfxas.disassemble.program.Label;
import org.gfxas.disassemble.program.Program;
import org.gfxas.isa.OperandKind;
import org.gfxas.isa.decode.Decoded;
import org.gfxas.isa.decode.InstructionDecoder;
import org.gfxas.kernel.Kernel;
import org.gfxas.target.Processor;
import org.jspecify.annotations.Nullable;

/**
 * Gives each kernel's code the wave size of its descriptor. A function has none, but shows its size by how much of
 * {@code exec} it names. Failing that, it takes the next kernel's, because compilers put callees first.
 */
final class WaveSizes {
    private static final int LANES_IN_REGISTER = 32;

    private final Program program;
    private final Decoders decoders;
    private final Map<Area, NavigableMap<Long, Integer>> kernels = new HashMap<>();

    private WaveSizes(Program program, Decoders decoders) {
        this.program = program;
        this.decoders = decoders;
    }

    static void assign(Program program, Decoders decoders) {
        Processor processor = program.object().target().processor();
        if (!processor.supportsWaveSize(32) || !processor.supportsWaveSize(64)) {
            return;
        }
        WaveSizes sizes = new WaveSizes(program, decoders);
        for (Kernel kernel : program.object().kernels()) {
            sizes.assign(kernel.location(), kernel.descriptor().waveSize());
            sizes.assign(kernel.entry(), kernel.descriptor().waveSize());
        }
        Map<Area, NavigableMap<Long, Label>> functions = new HashMap<>();
        for (Label label : program.labels().symbols()) {
            Area area = label.area();
            if (area != null && area.isCode() && label.isFunction() && area.holds(label.offset(), 0)) {
                places(functions, area).put(label.offset(), label);
            }
        }
        for (Map.Entry<Area, NavigableMap<Long, Label>> inArea : functions.entrySet()) {
            sizes.assignFunctions(inArea.getKey(), inArea.getValue());
        }
    }

    private void assign(Kernel.@Nullable SectionOffset place, int lanes) {
        Area area = place == null ? null : program.area(place.sectionIndex());
        if (place != null && area != null && area.isCode()) {
            area.setWaveSize(place.offset(), lanes);
            places(kernels, area).put((long) place.offset(), lanes);
        }
    }

    private void assignFunctions(Area area, NavigableMap<Long, Label> functions) {
        byte[] code = area.contents().toArray();
        for (long start : functions.keySet()) {
            Map.Entry<Long, Integer> kernel = places(kernels, area).ceilingEntry(start);
            if (kernel == null || kernel.getKey() != start) {
                Long next = functions.higherKey(start);
                int shown = shownBy(code, (int) start, next == null ? code.length : next.intValue());
                area.setWaveSize(start, shown != 0 ? shown : kernel != null ? kernel.getValue() : area.waveSize(start));
            }
        }
    }

    /** The size that every mention of {@code exec} agrees on, or 0. */
    private int shownBy(byte[] code, int from, int to) {
        InstructionDecoder decoder = decoders.of(program.usualWaveSize());
        int sizes = 0;
        int at = from;
        while (to - at >= Integer.BYTES) {
            Decoded instruction = decoder.decode(code, at, to);
            boolean scalar = instruction != null
                    && !instruction.form().instruction().unit().isVectorAlu();
            for (int value = 0; instruction != null && scalar && value < instruction.valueCount(); value++) {
                sizes |= instruction.kind(value) == OperandKind.EXEC.bit() ? instruction.width(value) : 0;
            }
            at += instruction == null ? Integer.BYTES : instruction.size();
        }
        return sizes <= 2 ? sizes * LANES_IN_REGISTER : 0;
    }

    private static <T> NavigableMap<Long, T> places(Map<Area, NavigableMap<Long, T>> byArea, Area area) {
        NavigableMap<Long, T> places = byArea.getOrDefault(area, new TreeMap<>());
        byArea.put(area, places);
        return places;
    }
}
