package org.gfxas.flow.pass;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.code.ImplicitAccesses;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.Edge;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.isa.Implicit;
import org.gfxas.isa.Traffic;
import org.gfxas.isa.Trait;
import org.gfxas.isa.Use;
import org.gfxas.isa.decode.Access;

/**
 * Tells whether an instruction only saves a register. Code that borrows one does so whether or not it holds a value:
 *
 * <pre>
 * s_mov_b32 ttmp2, m0     // nothing need have set m0
 * s_mov_b32 m0, s0
 * s_sendmsg sendmsg(MSG_INTERRUPT)
 * s_mov_b32 m0, ttmp2     // the only read of the copy
 * </pre>
 *
 * Compilers also spill whole tuples, of which a part may be unset, and reload them into other registers.
 */
final class SavedValues {
    /** Each search may cross the whole kernel. Past this many instructions in all, a copy is taken for a save. */
    private static final int MOST_WORK = 1 << 24;

    private final FlowGraph graph;
    private final DecodedCode code;
    private final ImplicitAccesses implicit;
    private final int scc;
    private long work;

    /** Serves for one kernel. */
    SavedValues(FlowGraph graph, ImplicitAccesses implicit) {
        this.graph = graph;
        this.implicit = implicit;
        code = graph.code();
        scc = Access.first(implicit.of(Implicit.SCC, Use.READ));
    }

    boolean hasGivenUp() {
        return work > MOST_WORK;
    }

    /** Takes a register that the instruction reads. */
    boolean onlySaves(Block block, int instruction, int register) {
        if (spillsToMemory(instruction, register)) {
            return true;
        }
        boolean copies = code.is(instruction, register == scc ? Trait.SELECTS : Trait.COPIES);
        return copies && (hasGivenUp() || isOnlyRestored(block, instruction, register));
    }

    /** Whether some instruction reads the result of a copy, and each that does is part of the save. */
    private boolean isOnlyRestored(Block start, int copy, int source) {
        int saved = code.operand(copy, 0);
        boolean restored = false;
        BitSet seen = new BitSet();
        Deque<Block> pending = new ArrayDeque<>();
        int next = copy + 1;
        for (Block block = start; block != null; block = pending.poll()) {
            boolean replaced = false;
            work += block.end() - block.first();
            for (int at = next != DecodedCode.NONE ? next : block.first(); at < block.end() && !replaced; at++) {
                int use = useOf(at, saved);
                if (use == Use.WRITE) {
                    replaced = true;
                } else if (use != 0 && !addsLane(at, saved)) {
                    if (!restores(block, at, copy, source)) {
                        return false;
                    }
                    restored = true;
                }
            }
            next = DecodedCode.NONE;
            for (Edge edge : block.out()) {
                if (!replaced && edge.kind() != Edge.Kind.RETURN && !seen.get(edge.to())) {
                    seen.set(edge.to());
                    pending.add(graph.target(edge));
                }
            }
        }
        return restored;
    }

    /** Whether a reader of the copy puts it back, reloads it, or spills it in turn. */
    private boolean restores(Block block, int reader, int copy, int source) {
        int saved = Access.first(code.operand(copy, 0));
        if (source == scc ? code.writes(reader, Implicit.SCC) : isCopyTo(reader, source)) {
            return true;
        } else if (code.is(reader, Trait.RELOADS)) {
            return code.is(copy, Trait.SPILLS);
        }
        return spillsToMemory(reader, saved) || (code.is(reader, Trait.SPILLS) && onlySaves(block, reader, saved));
    }

    private boolean isCopyTo(int instruction, int register) {
        return code.is(instruction, Trait.COPIES) && covers(code.operand(instruction, 0), register);
    }

    /** The SGPRs that share one VGPR are spilled a lane at a time, and each keeps the other lanes. */
    private boolean addsLane(int instruction, int saved) {
        return code.is(instruction, Trait.SPILLS) && isCopyTo(instruction, Access.first(saved));
    }

    /** A store to scratch, or to a buffer with no address for each lane, as the scratch of older processors is. */
    private boolean spillsToMemory(int instruction, int register) {
        int data = code.find(instruction, "vdata");
        int address = code.find(instruction, "vaddr");
        if (code.traffic(instruction) != Traffic.STORE || data == DecodedCode.NONE) {
            return false;
        }
        boolean hasAddress = address != DecodedCode.NONE && Access.isUsed(code.operand(instruction, address));
        boolean isBuffer = code.find(instruction, "soffset") != DecodedCode.NONE;
        return (code.is(instruction, Trait.SCRATCH) || isBuffer)
                && !hasAddress
                && covers(code.operand(instruction, data), register);
    }

    /** {@link Use#READ} if it reads any of the registers; else {@link Use#WRITE} if it writes the first; else 0. */
    private int useOf(int instruction, int registers) {
        int use = 0;
        for (int i = 0; i < implicit.countWithOperands(instruction); i++) {
            int access = implicit.withOperands(instruction, i);
            boolean coversFirst = covers(access, Access.first(registers));
            if (Access.reads(access) && (coversFirst || covers(registers, Access.first(access)))) {
                return Use.READ;
            }
            use |= Access.writes(access) && coversFirst ? Use.WRITE : 0;
        }
        return use;
    }

    private static boolean covers(int access, int register) {
        return register >= Access.first(access) && register < Access.first(access) + Access.count(access);
    }
}
