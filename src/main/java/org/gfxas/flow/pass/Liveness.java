package org.gfxas.flow.pass;

import java.util.BitSet;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.code.HardwareWrite;
import org.gfxas.flow.code.ImplicitAccesses;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.Edge;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.isa.Operation;
import org.gfxas.isa.Trait;
import org.gfxas.isa.Use;
import org.gfxas.isa.decode.Access;

/**
 * Tells whether the value in a register may still be read. It is the one pass that goes backwards, and it runs only for
 * the rare question that needs it. A write to some lanes counts as one to all.
 */
public final class Liveness {
    private static final int VSKIP_BIT = 28;

    private final FlowGraph graph;
    private final DecodedCode code;
    private final ImplicitAccesses implicit;
    private final boolean endReadsAll;

    /** Whether vector instructions may be skipped, so that the SGPRs that they write keep their values. */
    private final boolean maySkipVectors;

    /** By block, the registers that are live at its start. */
    private final BitSet[] atStart;

    /** Takes whether the end of the program counts as reading every register. Code that is out of sight always does. */
    public Liveness(FlowGraph graph, int waveSize, boolean endReadsAll) {
        this.graph = graph;
        this.endReadsAll = endReadsAll;
        code = graph.code();
        implicit = new ImplicitAccesses(code, waveSize);
        maySkipVectors = maySkipVectors(code);
        atStart = new BitSet[graph.blocks().size()];
        solve();
    }

    /**
     * Whether a register is live just before an instruction of a block.
     *
     * @param instruction may be the block's end
     * @param register as an {@link Access} numbers it
     */
    public boolean isLive(Block block, int instruction, int register) {
        BitSet read = new BitSet();
        BitSet written = new BitSet();
        for (int next = instruction; next < block.end() && !read.get(register) && !written.get(register); next++) {
            gather(next, read, written);
        }
        return read.get(register) || (!written.get(register) && atEnd(block).get(register));
    }

    private static boolean maySkipVectors(DecodedCode code) {
        for (int instruction = 0; instruction < code.count(); instruction++) {
            Operation operation = code.operation(instruction);
            if (operation == Operation.SET_SKIPPING
                    || (operation == Operation.SET_HARDWARE_REGISTER
                            && HardwareWrite.of(code, instruction).covers(HardwareWrite.MODE, VSKIP_BIT))) {
                return true;
            }
        }
        return false;
    }

    private void solve() {
        BitSet[] written = new BitSet[atStart.length];
        for (Block block : graph.blocks()) {
            atStart[block.number()] = new BitSet();
            written[block.number()] = new BitSet();
            for (int instruction = block.first(); instruction < block.end(); instruction++) {
                gather(instruction, atStart[block.number()], written[block.number()]);
            }
        }
        BitSet pending = new BitSet();
        pending.set(0, atStart.length);
        // Whole sweeps from the last block to the first, so that a change crosses all the code in one.
        for (int number = atStart.length - 1; number >= 0; ) {
            pending.clear(number);
            Block block = graph.blocks().get(number);
            BitSet gained = atEnd(block);
            gained.andNot(written[number]);
            gained.andNot(atStart[number]);
            atStart[number].or(gained);
            for (int i = 0; !gained.isEmpty() && i < block.in().size(); i++) {
                pending.set(block.in().get(i).from());
            }
            number = pending.previousSetBit(number);
            number = number >= 0 ? number : pending.length() - 1;
        }
    }

    private BitSet atEnd(Block block) {
        BitSet live = new BitSet();
        boolean ends = !block.isEmpty() && code.operation(block.last()) == Operation.END;
        live.set(0, Access.REGISTERS, block.hasUnknownEdge() || (block.out().isEmpty() && (endReadsAll || !ends)));
        for (Edge edge : block.out()) {
            live.or(atStart[edge.to()]);
        }
        return live;
    }

    /** Adds what an instruction reads that has not been written, and then what it writes whole. */
    private void gather(int instruction, BitSet read, BitSet written) {
        int accesses = implicit.countWithOperands(instruction);
        // A trap handler may read any SGPR.
        if (code.writesAnyScalar(instruction) || code.is(instruction, Trait.TRAPS)) {
            addUnwritten(0, Access.SCALARS, read, written);
        }
        for (int i = 0; i < accesses; i++) {
            int access = implicit.withOperands(instruction, i);
            if (Access.reads(access)) {
                addUnwritten(Access.first(access), Access.first(access) + Access.count(access), read, written);
            }
        }
        for (int i = 0; i < accesses; i++) {
            int access = implicit.withOperands(instruction, i);
            boolean skipped = maySkipVectors && code.unit(instruction).isVectorAlu() && Access.writesScalars(access);
            if ((Access.use(access) & Use.WRITE) == Use.WRITE && !Access.isDisplaced(access) && !skipped) {
                written.set(Access.first(access), Access.first(access) + Access.sureCount(access));
            }
        }
    }

    private static void addUnwritten(int first, int end, BitSet read, BitSet written) {
        for (int register = written.nextClearBit(first);
                register < end;
                register = written.nextClearBit(register + 1)) {
            read.set(register);
        }
    }
}
