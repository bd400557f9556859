package org.gfxas.flow.pass;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.code.HardwareWrite;
import org.gfxas.flow.code.ImplicitAccesses;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.graph.Solver;
import org.gfxas.flow.graph.UnionPass;
import org.gfxas.isa.Operation;
import org.gfxas.isa.Trait;
import org.gfxas.isa.Use;
import org.gfxas.isa.decode.Access;

/**
 * Tells whether the value in a register may still be read. A write to some lanes counts as one to all.
 */
public final class Liveness {
    private static final int VSKIP_BIT = 28;

    private final DecodedCode code;
    private final ImplicitAccesses implicit;
    private final boolean endReadsAll;

    /** Whether vector instructions may be skipped, so that the SGPRs that they write keep their values. */
    private final boolean maySkipVectors;

    private final Solver<BitSet> solution;

    /** Takes whether the end of the program counts as reading every register. Code that is out of sight always does. */
    public Liveness(FlowGraph graph, int waveSize, boolean endReadsAll) {
        this.endReadsAll = endReadsAll;
        code = graph.code();
        implicit = new ImplicitAccesses(code, waveSize);
        maySkipVectors = maySkipVectors(code);
        solution = Solver.backwards(graph, new LiveRegisters(), new BitSet());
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
        return read.get(register)
                || (!written.get(register)
                        && (mayAllBeRead(block) || solution.before(block).get(register)));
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

    private boolean mayAllBeRead(Block block) {
        boolean ends = code.operation(block.last()) == Operation.END;
        return block.hasUnknownEdge() || (block.out().isEmpty() && (endReadsAll || !ends));
    }

    private final class LiveRegisters implements UnionPass {
        /** By a block's first instruction: what it reads before writing it, and what it writes. */
        private final Map<Integer, BitSet[]> effects = new HashMap<>();

        @Override
        public BitSet through(Block block, BitSet atEnd) {
            BitSet[] readAndWritten = effects.computeIfAbsent(block.first(), first -> effectsOf(block));
            BitSet live = (BitSet) atEnd.clone();
            if (mayAllBeRead(block)) {
                live.set(0, Access.REGISTERS);
            }
            live.andNot(readAndWritten[1]);
            live.or(readAndWritten[0]);
            return live;
        }

        private BitSet[] effectsOf(Block block) {
            BitSet[] readAndWritten = {new BitSet(), new BitSet()};
            for (int instruction = block.first(); instruction < block.end(); instruction++) {
                gather(instruction, readAndWritten[0], readAndWritten[1]);
            }
            return readAndWritten;
        }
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
