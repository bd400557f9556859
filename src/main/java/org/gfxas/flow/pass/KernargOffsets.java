package org.gfxas.flow.pass;

import java.util.BitSet;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.graph.Solver;
import org.gfxas.flow.graph.UnionPass;
import org.gfxas.isa.Operation;
import org.gfxas.isa.Trait;
import org.gfxas.isa.decode.Access;

/**
 * Tells an argument's offset that is used as one from an offset that is taken for the argument's value. The first meets
 * the kernarg pointer, however much is computed with either before:
 *
 * <pre>
 * s_add_u32    s7, k.table, s6     // an offset, since s7 meets the pointer
 * s_load_dword s8, s[0:1], s7
 * v_mul_lo_u32 v2, k.n, v0         // a mistake, since nothing that comes of v2 does
 * </pre>
 *
 * One pass goes forwards with the pointer to find where it is read, and one goes backwards from there. A write to a VGPR
 * ends nothing in either, since it may be for some lanes only.
 */
public final class KernargOffsets {
    private final DecodedCode code;

    /** The instructions that read the pointer, or something made of it. */
    private final BitSet meetings = new BitSet();

    /** Those, and the instructions that lead to them. */
    private final BitSet addressing = new BitSet();

    private KernargOffsets(DecodedCode code) {
        this.code = code;
    }

    /** Those of some instructions whose constant never meets the pointer, which starts in this register and the next. */
    public static BitSet findMisused(FlowGraph graph, int waveSize, int pointer, BitSet instructions) {
        DecodedCode code = graph.code();
        KernargOffsets offsets = new KernargOffsets(code);
        BitSet atEntry = new BitSet();
        atEntry.set(pointer, pointer + 2);
        Solver.forwards(graph, offsets.new FromPointer(), atEntry);
        Solver.backwards(graph, offsets.new ToPointer(), new BitSet());

        BitSet misused = (BitSet) instructions.clone();
        misused.andNot(offsets.addressing);
        if (!misused.isEmpty()) {
            Liveness liveness = new Liveness(graph, waveSize, false);
            for (int at = misused.nextSetBit(0); at >= 0; at = misused.nextSetBit(at + 1)) {
                misused.set(at, isUsed(at, graph, liveness));
            }
        }
        return misused;
    }

    /** A copy that nothing reads is no use of either kind. */
    private static boolean isUsed(int instruction, FlowGraph graph, Liveness liveness) {
        DecodedCode code = graph.code();
        boolean isCopy = code.is(instruction, Trait.COPIES) || code.operation(instruction) == Operation.MOVE;
        for (Block block : graph.copiesOf(instruction)) {
            if (!isCopy || liveness.isLive(block, instruction + 1, Access.first(code.operand(instruction, 0)))) {
                return true;
            }
        }
        return false;
    }

    private final class FromPointer implements UnionPass {
        @Override
        public BitSet through(Block block, BitSet before) {
            BitSet registers = (BitSet) before.clone();
            for (int instruction = block.first(); instruction < block.end(); instruction++) {
                boolean meets = touches(instruction, registers, false);
                clearScalarResults(instruction, registers);
                if (meets) {
                    meetings.set(instruction);
                }
                if (meets && !code.unit(instruction).accessesMemory()) {
                    add(instruction, registers, true);
                }
            }
            return registers;
        }
    }

    private final class ToPointer implements UnionPass {
        @Override
        public BitSet through(Block block, BitSet atEnd) {
            BitSet registers = (BitSet) atEnd.clone();
            // Code that is out of sight may do anything with any register.
            if (block.hasUnknownEdge()) {
                registers.set(0, Access.REGISTERS);
            }
            for (int instruction = block.last(); instruction >= block.first(); instruction--) {
                // What an offset is compared with, as at the end of a loop over arguments, is an offset too.
                boolean leads = meetings.get(instruction)
                        || (!code.unit(instruction).accessesMemory()
                                && touches(instruction, registers, !code.is(instruction, Trait.COMPARES)));
                clearScalarResults(instruction, registers);
                if (leads) {
                    addressing.set(instruction);
                    add(instruction, registers, false);
                }
            }
            return registers;
        }
    }

    /** Whether it writes one of some registers, or else reads one. */
    private boolean touches(int instruction, BitSet registers, boolean written) {
        for (int i = 0; i < code.operandCount(instruction); i++) {
            int access = code.operand(instruction, i);
            int next = is(access, written) ? registers.nextSetBit(Access.first(access)) : -1;
            if (next >= 0 && next < end(access)) {
                return true;
            }
        }
        return false;
    }

    /** Adds the registers that it writes, or else those that it reads. */
    private void add(int instruction, BitSet registers, boolean written) {
        for (int i = 0; i < code.operandCount(instruction); i++) {
            int access = code.operand(instruction, i);
            if (is(access, written)) {
                registers.set(Access.first(access), end(access));
            }
        }
    }

    private void clearScalarResults(int instruction, BitSet registers) {
        for (int i = 0; i < code.operandCount(instruction); i++) {
            int access = code.operand(instruction, i);
            if (Access.writesScalars(access)) {
                registers.clear(Access.first(access), end(access));
            }
        }
    }

    private static boolean is(int access, boolean written) {
        return written ? Access.writes(access) : Access.reads(access);
    }

    private static int end(int access) {
        return Access.first(access) + Access.count(access);
    }
}
