package org.gfxas.disassemble.recover;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.gfxas.check.flow.CodeFlow;
import org.gfxas.check.flow.KernelFlow;
import org.gfxas.disassemble.program.Area;
import org.gfxas.disassemble.program.ArgumentNames;
import org.gfxas.disassemble.program.Literals;
import org.gfxas.disassemble.program.Program;
import org.gfxas.kernel.Kernel;
import org.gfxas.kernel.metadata.KernelMetadata;

/** Names the arguments that each load through the kernarg pointer reads. */
final class KernargRemarks {
    private KernargRemarks() {}

    static void add(Program program) {
        // Kernels may share code, and each has its own names.
        Map<List<Integer>, Set<String>> readings = new HashMap<>();
        for (KernelFlow flow : CodeFlow.of(program.object())) {
            for (KernelFlow.KernargLoad load : flow.kernargLoads()) {
                Kernel.Location place = load.location();
                Area area = program.area(place.sectionIndex());
                if (area != null && load.offset().isPresent()) {
                    List<Integer> key = List.of(place.sectionIndex(), place.offset());
                    Set<String> names = readings.getOrDefault(key, new LinkedHashSet<>());
                    readings.put(key, names);
                    names.add(describe(flow.kernel(), load.offset().getAsLong(), load.size()));
                    area.remark(place.offset(), String.join(" or ", names));
                }
            }
        }
    }

    private static String describe(Kernel kernel, long offset, int size) {
        KernelMetadata metadata = kernel.metadata();
        String names = metadata == null ? "" : ArgumentNames.within(metadata.arguments(), offset, size);
        return names.isEmpty() ? "kernarg" + Literals.addend(offset) : names;
    }
}
