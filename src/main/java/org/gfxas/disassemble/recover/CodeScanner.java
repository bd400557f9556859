package org.gfxas.disassemble.recover;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.gfxas.disassemble.program.Area;
import org.gfxas.disassemble.program.Decoders;
import org.gfxas.disassemble.program.Label;
import org.gfxas.disassemble.program.Mark;
import org.gfxas.disassemble.program.Program;
import org.gfxas.disassemble.program.Reference;
import org.gfxas.elf.Symbol;
import org.gfxas.isa.Syntax;
import org.gfxas.isa.decode.Decoded;
import org.gfxas.isa.decode.InstructionDecoder;
import org.gfxas.kernel.descriptor.KernelHeader;

/** Sweeps a section of code from each symbol to the next, to find its instructions and the places that they name. */
final class CodeScanner {
    private static final int WORD = Integer.BYTES;

    private final Program program;
    private final Area area;
    private final Decoders decoders;
    private final Addresses addresses;
    private final PcArithmetic arithmetic;
    private final byte[] code;

    CodeScanner(Program program, Area area, Decoders decoders, Addresses addresses) {
        this.program = program;
        this.area = area;
        this.decoders = decoders;
        this.addresses = addresses;
        this.arithmetic = new PcArithmetic(area, program.labels(), addresses);
        this.code = area.contents().toArray();
    }

    void scan() {
        NavigableMap<Long, Long> starts = starts();
        long dataEnd = 0;
        for (Map.Entry<Long, Long> start : starts.entrySet()) {
            Long next = starts.higherKey(start.getKey());
            dataEnd = Math.max(dataEnd, start.getValue());
            if (next != null && dataEnd < next) {
                sweep((int) ((dataEnd + WORD - 1) & -WORD), next.intValue());
            }
        }
        arithmetic.finish();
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
        int at = from;
        while (to - at >= WORD) {
            Decoded instruction = decoder.decode(code, at, to);
            if (instruction == null) {
                at += WORD;
                continue;
            }
            area.instructions().set(at);
            followBranch(instruction, at);
            arithmetic.step(instruction, at);
            at += instruction.size();
        }
    }

    private void followBranch(Decoded instruction, int at) {
        for (int value = 0; value < instruction.valueCount(); value++) {
            if (instruction.operand(value).syntax() == Syntax.BRANCH && !addresses.isRelocated(area, at)) {
                long target = at + WORD + WORD * instruction.number(value);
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
    }
}
