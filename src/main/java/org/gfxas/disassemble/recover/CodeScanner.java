package org.gfxas.disassemble.recover;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.gfxas.descriptor.KernelHeader;
import org.gfxas.disassemble.program.Area;
import org.gfxas.disassemble.program.Decoders;
import org.gfxas.disassemble.program.Label;
import org.gfxas.disassemble.program.Mark;
import org.gfxas.disassemble.program.Program;
import org.gfxas.disassemble.program.Reference;
import org.gfxas.elf.Rounding;
import org.gfxas.elf.Symbol;
import org.gfxas.flow.code.CodeImage;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.isa.decode.InstructionDecoder;

/**
 * Sweeps a section of code from each symbol to the next, to find its instructions and the places that they name.
 *
 * <p>It cannot share the decoding of the flow graph, which holds only what a kernel reaches, with relocations filled in.
 * A disassembly shows the words as they are stored, and also code that nothing reaches, such as a library's functions.
 */
final class CodeScanner {
    private static final int WORD = Integer.BYTES;

    private final Program program;
    private final Area area;
    private final Decoders decoders;
    private final Addresses addresses;
    private final DecodedCode code;
    private final PcReferences references;

    CodeScanner(Program program, Area area, Decoders decoders, Addresses addresses, DecodedCode code) {
        this.program = program;
        this.area = area;
        this.decoders = decoders;
        this.addresses = addresses;
        this.code = code;
        this.references = new PcReferences(area, program.labels(), addresses, code);
    }

    void scan() {
        NavigableMap<Long, Long> starts = starts();
        long dataEnd = 0;
        for (Map.Entry<Long, Long> start : starts.entrySet()) {
            Long next = starts.higherKey(start.getKey());
            dataEnd = Math.max(dataEnd, start.getValue());
            if (next != null && dataEnd < next) {
                sweep((int) Rounding.alignTo(dataEnd, WORD), next.intValue());
            }
        }
        references.finish(DecodedCode.NONE);
    }

    /** For each place where an instruction must start if there is one, the end of the data that lies there instead. */
    private NavigableMap<Long, Long> starts() {
        NavigableMap<Long, Long> starts = new TreeMap<>(Map.of(0L, 0L));
        starts.put(area.size(), area.size());
        for (Map.Entry<Long, Mark> place : area.marks().entrySet()) {
            long offset = place.getKey();
            long dataEnd = place.getValue().alignment() > 1 ? offset : -1;
            for (Label label : place.getValue().starting()) {
                dataEnd = label.isTemporary() ? dataEnd : Math.max(dataEnd, offset + dataSize(label));
            }
            if (dataEnd >= 0) {
                starts.put(offset, dataEnd);
            }
        }
        return starts;
    }

    private static long dataSize(Label label) {
        if (label.symbol().type() == Symbol.Type.HSA_KERNEL) {
            return KernelHeader.SIZE;
        }
        return label.symbol().type() == Symbol.Type.OBJECT && label.hasExtent()
                ? label.symbol().size()
                : 0;
    }

    private void sweep(int from, int to) {
        InstructionDecoder decoder = decoders.of(area.waveSize(from));
        int first = code.image().wordIn(area.index(), 0);
        for (int word = first + from / WORD; first != CodeImage.NOWHERE && word < first + to / WORD; ) {
            int instruction = code.decode(decoder, word, first + to / WORD);
            if (code.form(instruction) != null) {
                area.instructions().set((word - first) * WORD);
                followBranch(instruction, (word - first) * WORD);
                references.step(instruction);
            }
            word = code.end(instruction);
        }
    }

    private void followBranch(int instruction, int at) {
        if (!code.hasLabel(instruction) || addresses.isRelocated(area, at)) {
            return;
        }
        long target = at + WORD + code.branchDistance(instruction);
        if (area.holds(target, 0)) {
            area.refer(
                    at,
                    new Reference.Branch(
                            program.labels().local(area, target),
                            area.contents().i32(at)));
        } else {
            area.remark(at, "leaves the section");
        }
    }
}
