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
import org.gfxas.elf.Rounding;
import org.gfxas.flow.code.CodeDecoder;
import org.gfxas.flow.code.CodeImage;
import org.gfxas.flow.code.DecodedCode;

/**
 * Sweeps a section of code, between its variables, to find its instructions and the places that they name. An instruction that
 * is {@linkplain Reachability certain} stays whole, whatever label lies in it. Other words never swallow a symbol or the start of
 * code that is reached.
 *
 * <p>It cannot share the decoding of the flow graph, which holds only what a kernel reaches, with relocations filled in.
 * A disassembly shows the words as they are stored, and also code that nothing reaches, such as a library's functions.
 */
final class CodeScanner {
    private static final int WORD = Integer.BYTES;
    private static final String OVERLAP_SPLIT =
            "code may also start inside the instruction before this line, so its words must stay together";
    private static final String BRANCH_LEAVES =
            "a branch leaves its section by a plain number, so the code that it counts across must keep its size";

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

    void scan(Reachability reached) {
        NavigableMap<Long, Long> starts = starts(reached);
        long dataEnd = 0;
        for (Map.Entry<Long, Long> start : starts.entrySet()) {
            Long next = starts.higherKey(start.getKey());
            dataEnd = Math.max(dataEnd, start.getValue());
            if (next != null && dataEnd < next) {
                sweep((int) Rounding.alignTo(dataEnd, WORD), next.intValue(), reached);
            }
        }
        references.finish(DecodedCode.NONE);
    }

    /** For each place that no instruction may run across, the end of the data that lies there. */
    private NavigableMap<Long, Long> starts(Reachability reached) {
        NavigableMap<Long, Long> starts = new TreeMap<>(Map.of(0L, 0L));
        starts.put(area.size(), area.size());
        for (Map.Entry<Long, Mark> place : area.marks().entrySet()) {
            long offset = place.getKey();
            long data = place.getValue().dataSize();
            boolean isEntry = place.getValue().alignment() > 1;
            boolean isNamed = false;
            for (Label label : place.getValue().starting()) {
                isEntry |= label.isFunction();
                isNamed |= !label.isTemporary();
            }
            if (isEntry || (isNamed && !reached.isWithinInstruction(offset, Math.max(data, 1)))) {
                starts.put(offset, offset + data);
            }
        }
        return starts;
    }

    private void sweep(int from, int to, Reachability reached) {
        CodeDecoder decoder = decoders.caching(area.waveSize(from));
        int first = code.image().wordIn(area.index(), 0);
        for (int at = from; first != CodeImage.NOWHERE && to - at >= WORD; ) {
            fixOverlap(at, to, reached);
            int limit = reached.isCertain(at) ? to : reached.nextStart(at, to);
            int instruction = decoder.decode(code, first + at / WORD, first + limit / WORD);
            if (code.form(instruction) != null) {
                area.instructions().set(at);
                followBranch(instruction, at, reached);
                references.step(instruction);
            }
            at = (code.end(instruction) - first) * WORD;
        }
    }

    /** Where other code that is as likely starts inside an instruction, lines can show only one of the two readings. */
    private void fixOverlap(int at, int nextSymbol, Reachability reached) {
        int end = at + reached.size(at);
        boolean overlaps = nextSymbol < end
                && !reached.isCertain(nextSymbol)
                && nextSymbol + area.mark(nextSymbol).dataSize() <= end;
        int bothEnd = end;
        for (int inner = at + WORD; inner < end; inner += WORD) {
            if (reached.size(inner) > 0 && reached.isCertain(inner) == reached.isCertain(at)) {
                overlaps = true;
                bothEnd = Math.max(bothEnd, inner + reached.size(inner));
            }
        }
        if (overlaps) {
            program.fixSpan(area, at, bothEnd, OVERLAP_SPLIT);
        }
    }

    private void followBranch(int instruction, int at, Reachability reached) {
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
            if (reached.size(at) > 0) {
                AreaOffset branch = new AreaOffset(area, at);
                new Assertions(program, code).keepDistance(branch, branch.plus(target - at, program), BRANCH_LEAVES);
            }
        }
    }
}
