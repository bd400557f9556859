package org.gfxas.disassemble.recover;

import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.gfxas.disassemble.program.Area;
import org.gfxas.disassemble.program.Label;
import org.gfxas.disassemble.program.Program;
import org.gfxas.kernel.Kernel;

/**
 * Gives each kernel's code the wave size of its descriptor. A function has no descriptor; it takes the size of the next
 * kernel, because compilers put callees first.
 */
final class WaveSizes {
    private WaveSizes() {}

    static void assign(Program program) {
        Map<Area, NavigableMap<Long, Integer>> kernels = new HashMap<>();
        for (Area area : program.areas()) {
            kernels.put(area, new TreeMap<>());
        }
        for (Kernel kernel : program.object().kernels()) {
            int lanes = program.targetOf(kernel).waveSize();
            for (Kernel.Location place : new Kernel.Location[] {kernel.entry(), kernel.location()}) {
                Area area = place == null ? null : program.area(place.sectionIndex());
                if (place != null && area != null && area.isCode()) {
                    area.setWaveSize(place.offset(), lanes);
                    kernels.getOrDefault(area, new TreeMap<>()).put((long) place.offset(), lanes);
                }
            }
        }
        for (Label label : program.labels().symbols()) {
            Area area = label.area();
            NavigableMap<Long, Integer> inArea = label.isFunction() ? kernels.get(area) : null;
            Map.Entry<Long, Integer> next = inArea == null ? null : inArea.ceilingEntry(label.offset());
            if (area != null && next != null) {
                area.setWaveSize(label.offset(), next.getValue());
            }
        }
    }
}
