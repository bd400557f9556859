package org.gfxas.disassemble.recover;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.gfxas.disassemble.program.Area;
import org.gfxas.disassemble.program.Label;
import org.gfxas.disassemble.program.Mark;
import org.gfxas.disassemble.program.Padding;
import org.gfxas.disassemble.program.Program;
import org.gfxas.disassemble.program.Reference;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.isa.Operation;

/**
 * Keeps data in a section of code from changing with an edit because it reads as a branch, as {@code 0xbf820001} does. It
 * looks at words that no kernel or function reaches. One that a load reads is data, and gets no label. One that may be
 * either gets an assertion, so that both readings stay right.
 */
final class DataInCode {
    private static final int WORD = Integer.BYTES;
    private static final String DOUBT =
            "a branch that spans this code may be data instead, so the code must keep its size";

    private final Program program;
    private final Map<Area, Reachability> reached;
    private final DecodedCode code;
    private final Assertions assertions;

    /** The offsets whose address something takes. */
    private final Map<Area, BitSet> addressed = new HashMap<>();

    DataInCode(Program program, Map<Area, Reachability> reached, DecodedCode code, Assertions assertions) {
        this.program = program;
        this.reached = reached;
        this.code = code;
        this.assertions = assertions;
    }

    /** Takes an address that is formed, and the bytes that a load is known to read there. */
    void noteUse(AreaOffset place, int bytesRead) {
        Reachability reachability = reached.get(place.area());
        if (reachability == null || !place.area().holds(place.offset(), 1)) {
            return;
        }
        long first = place.offset() & -WORD;
        if (bytesRead == 0) {
            addressed.computeIfAbsent(place.area(), area -> new BitSet()).set((int) first);
        }
        for (long at = first; bytesRead > 0 && at < place.offset() + bytesRead; at += WORD) {
            if (!reachability.isCertain(at) && place.area().references().get(at) instanceof Reference.Branch) {
                place.area().references().remove(at);
            }
        }
    }

    /** Keeps the value of each branch between two offsets. */
    void keepBranches(Area area, long start, long end, String reason) {
        area.references().subMap(start, end).forEach((at, reference) -> {
            if (reference instanceof Reference.Branch branch) {
                assertions.keepDistance(
                        new AreaOffset(area, at),
                        new AreaOffset(area, branch.target().offset()),
                        reason);
            }
        });
    }

    /** Once all references are known. */
    void keepDoubtfulBranches() {
        for (Area area : program.areas()) {
            area.references().forEach((at, reference) -> {
                if (area.isLoaded()
                        && reference instanceof Reference.Relocated pointer
                        && !pointer.type().countsFromField()) {
                    noteUse(pointer.target(), pointer.addend());
                }
            });
        }
        if (!jumpsThroughRegisters()) {
            // No code can follow those addresses.
            keepAddressedBranches(false);
        }
        for (Label label : program.labels().symbols()) {
            if (!label.symbol().isLocal()) {
                noteUse(label, 0);
            }
        }
        keepAddressedBranches(true);
    }

    private void keepAddressedBranches(boolean mayBeCode) {
        addressed.forEach((area, offsets) -> {
            for (int start = offsets.nextSetBit(0); start >= 0; ) {
                long end = endOfUnreached(area, start);
                if (!mayBeCode || !readsAsCode(area, start, end)) {
                    keepBranches(area, start, end, DOUBT);
                }
                start = offsets.nextSetBit((int) Math.max(end, start + 1L));
            }
        });
    }

    private void noteUse(Label label, long addend) {
        Area home = label.area();
        if (home != null) {
            noteUse(new AreaOffset(home, label.offset() + addend), 0);
        }
    }

    private boolean jumpsThroughRegisters() {
        for (int instruction = 0; instruction < code.count(); instruction++) {
            Operation operation = code.operation(instruction);
            if (code.form(instruction) != null
                    && operation.endsBlock()
                    && operation != Operation.END
                    && !code.hasLabel(instruction)) {
                return true;
            }
        }
        return false;
    }

    /** Up to certain code or a variable. */
    private long endOfUnreached(Area area, long start) {
        Reachability reachability = Objects.requireNonNull(reached.get(area));
        long end = start;
        for (; area.holds(end, WORD) && !reachability.isCertain(end); end += WORD) {
            Mark mark = area.marks().get(end);
            if (mark != null && mark.dataSize() > 0) {
                break;
            }
        }
        return end;
    }

    /** Code has nothing but instructions, and does not run off its end. */
    private boolean readsAsCode(Area area, long start, long end) {
        boolean runsOn = false;
        for (long at = start; at < end; ) {
            int instruction = assertions.instructionAt(area, at);
            boolean isPadding = Padding.at(area, at) != null;
            if (instruction == DecodedCode.NONE && !isPadding) {
                return false;
            }
            runsOn = isPadding ? runsOn : code.operation(instruction).runsOn();
            at += isPadding ? WORD : assertions.sizeOf(instruction);
        }
        return !runsOn || Objects.requireNonNull(reached.get(area)).isCertain(end);
    }
}
