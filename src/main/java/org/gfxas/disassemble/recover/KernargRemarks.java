package org.gfxas.disassemble.recover;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.gfxas.disassemble.program.Area;
import org.gfxas.disassemble.program.Literals;
import org.gfxas.disassemble.program.Program;
import org.gfxas.flow.FileFlow;
import org.gfxas.flow.KernelFlow;
import org.gfxas.flow.pass.KernargLoads;
import org.gfxas.kernel.Kernel;
import org.gfxas.metadata.Argument;
import org.gfxas.metadata.ArgumentIndex;
import org.gfxas.metadata.KernelMetadata;

/** Names the arguments that each load through the kernarg pointer reads. */
final class KernargRemarks {
    /** The widest load has 16 words, and no sound kernel has more arguments in it than bytes. */
    private static final int MOST_NAMES = 64;

    private KernargRemarks() {}

    static void add(Program program, FileFlow file) {
        // Kernels may share code, and each has its own names.
        Map<Area, Map<Integer, Set<String>>> readings = new HashMap<>();
        for (Kernel kernel : program.object().kernels()) {
            KernelFlow flow = new KernelFlow(kernel, file.follow(kernel));
            KernelMetadata metadata = flow.kernel().metadata();
            ArgumentIndex arguments = new ArgumentIndex(metadata == null ? List.of() : metadata.arguments());
            for (KernargLoads.Load load : flow.kernargLoads()) {
                Area area = program.area(load.location().sectionIndex());
                if (area != null && load.offset().isPresent()) {
                    Map<Integer, Set<String>> inArea = readings.getOrDefault(area, new HashMap<>());
                    readings.put(area, inArea);
                    Set<String> names = inArea.getOrDefault(load.location().offset(), new LinkedHashSet<>());
                    inArea.put(load.location().offset(), names);
                    names.add(describe(arguments, load.offset().getAsLong(), load.size()));
                }
            }
        }
        for (Map.Entry<Area, Map<Integer, Set<String>>> inArea : readings.entrySet()) {
            for (Map.Entry<Integer, Set<String>> load : inArea.getValue().entrySet()) {
                inArea.getKey().remark(load.getKey(), String.join(" or ", load.getValue()));
            }
        }
    }

    /** Such as {@code bounds+4, count}, for a load that starts inside an argument. */
    private static String describe(ArgumentIndex arguments, long offset, int size) {
        List<String> names = new ArrayList<>();
        for (Argument argument : arguments.within(offset, size, MOST_NAMES + 1)) {
            String into = argument.offset() < offset ? Literals.addend(offset - argument.offset()) : "";
            names.add(names.size() == MOST_NAMES ? "..." : argument.shortLabel() + into);
        }
        return names.isEmpty() ? "kernarg" + Literals.addend(offset) : String.join(", ", names);
    }
}
