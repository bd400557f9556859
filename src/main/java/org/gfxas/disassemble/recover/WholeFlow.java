package org.gfxas.disassemble.recover;

import java.util.BitSet;
import java.util.List;
import org.gfxas.collect.IntList;
import org.gfxas.disassemble.program.Area;
import org.gfxas.disassemble.program.Mark;
import org.gfxas.disassemble.program.Padding;
import org.gfxas.disassemble.program.Program;
import org.gfxas.flow.CodeFlow;
import org.gfxas.flow.FileFlow;
import org.gfxas.kernel.CodeObject;
import org.gfxas.kernel.InstructionTable;
import org.gfxas.kernel.Origins;

/** Follows the code from every instruction that the source will show, as repair does for the instructions of a source. */
final class WholeFlow {
    private WholeFlow() {}

    static List<CodeFlow> of(Program program) {
        Origins origins = new Origins();
        for (Area area : program.areas()) {
            IntList lines = instructionsOf(area);
            origins.setInstructions(area.index(), new InstructionTable(lines.toArray(), lines.size() / 2));
        }
        CodeObject object = program.object();
        CodeObject withLines = new CodeObject(
                object.file(),
                origins,
                object.annotations(),
                object.version(),
                object.target(),
                object.metadata(),
                object.kernels());
        return new FileFlow(withLines).together(FileFlow.Extent.ALL_INSTRUCTIONS);
    }

    /** Padding between functions is left out, or it would count as code that an index may reach. */
    private static IntList instructionsOf(Area area) {
        IntList lines = new IntList();
        BitSet starts = area.instructions();
        int paddingEnd = 0;
        for (int at = starts.nextSetBit(0); at >= 0; at = starts.nextSetBit(at + 1)) {
            if (at >= paddingEnd) {
                paddingEnd = (int) Padding.skip(area, at);
            }
            Mark after = at < paddingEnd ? area.marks().get((long) paddingEnd) : null;
            if (at == paddingEnd || (starts.get(paddingEnd) && (after == null || after.alignment() == 1))) {
                lines.add(InstructionTable.tag(at, area.waveSize(at) == 32));
                lines.add(0);
            }
        }
        return lines;
    }
}
