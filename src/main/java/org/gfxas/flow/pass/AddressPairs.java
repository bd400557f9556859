package org.gfxas.flow.pass;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.Edge;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.graph.Solver;
import org.gfxas.flow.graph.UnionPass;
import org.gfxas.isa.Operation;
import org.gfxas.isa.Trait;
import org.gfxas.isa.Unit;
import org.gfxas.isa.decode.Access;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether the values in two neighbouring registers become the halves of a 64-bit address, through copies, sums and
 * masks. It goes backwards from the accesses to memory. The state has two bits for each register, one for each half.
 */
public final class AddressPairs implements UnionPass {
    private static final int HALVES = 2;

    /** An address is looked for in so many instructions after a watched one, in the order of the blocks. */
    private static final int REACH = 2048;

    private static final String[] SCALAR_BASES = {"sbase", "saddr", "srsrc"};

    private final BitSet none = new BitSet();
    private final FlowGraph graph;
    private final DecodedCode code;

    /** By instruction, the state after it. */
    private final Map<Integer, BitSet> after = new HashMap<>();

    private final BitSet watched = new BitSet();

    /** The blocks within reach, by their numbers. */
    private final BitSet nearby = new BitSet();

    private boolean solved;

    public AddressPairs(FlowGraph graph) {
        this.graph = graph;
        code = graph.code();
    }

    /** Announces an instruction for {@link #isAddress}, before the first call of that. */
    public void watch(int instruction) {
        watched.set(instruction);
    }

    /** Whether a register and the next, as they are after an instruction, become an address on some path. */
    public boolean isAddress(int instruction, int register) {
        if (!solved) {
            solved = true;
            findNearbyBlocks();
            Solver.backwards(graph, this, none);
        }
        BitSet halves = after.getOrDefault(instruction, none);
        return halves.get(HALVES * register) && halves.get(HALVES * (register + 1) + 1);
    }

    @Override
    public BitSet through(Block block, BitSet atEnd) {
        if (!nearby.get(block.number())) {
            return none;
        }
        BitSet halves = (BitSet) atEnd.clone();
        for (int instruction = block.last(); instruction >= block.first(); instruction--) {
            if (watched.get(instruction)) {
                after.put(instruction, join(after.getOrDefault(instruction, none), halves));
            }
            if (writesHalves(instruction, halves)) {
                passToSources(instruction, halves);
            }
            Unit unit = code.unit(instruction);
            int address = unit.accessesMemory() && unit != Unit.LDS ? addressOf(instruction) : DecodedCode.NONE;
            if (address != DecodedCode.NONE) {
                halves.set(HALVES * address);
                halves.set(HALVES * (address + 1) + 1);
            }
        }
        return halves;
    }

    /** The function may have written any register. */
    @Override
    public BitSet overUnseenCall(BitSet state) {
        return none;
    }

    @Override
    public @Nullable BitSet along(Block block, Edge edge, BitSet atStart) {
        return atStart.isEmpty() ? null : atStart;
    }

    private void findNearbyBlocks() {
        int left = 0;
        for (Block block : graph.blocks()) {
            int next = watched.nextSetBit(block.first());
            boolean isWatched = next >= 0 && next < block.end();
            nearby.set(block.number(), isWatched || left > 0);
            left = isWatched ? REACH : Math.max(left - (block.end() - block.first()), 0);
        }
    }

    private boolean writesHalves(int instruction, BitSet halves) {
        for (int i = 0; i < code.operandCount(instruction); i++) {
            int access = code.operand(instruction, i);
            int next = Access.writes(access) ? halves.nextSetBit(start(access)) : -1;
            if (next >= 0 && next < end(access)) {
                return true;
            }
        }
        return false;
    }

    private void passToSources(int instruction, BitSet halves) {
        int result = code.operand(instruction, 0);
        boolean keepsWords = code.is(instruction, Trait.FORWARDS)
                || code.is(instruction, Trait.SUMS)
                || code.operation(instruction) == Operation.MASK;
        BitSet ofResult = keepsWords ? halves.get(start(result), end(result)) : null;
        for (int i = 0; i < code.operandCount(instruction); i++) {
            int access = code.operand(instruction, i);
            if (Access.writes(access)) {
                halves.clear(start(access), end(access));
            }
        }
        for (int i = 0; ofResult != null && i < code.operandCount(instruction); i++) {
            int access = code.operand(instruction, i);
            if (Access.reads(access) && Access.count(access) == Access.count(result)) {
                for (int bit = ofResult.nextSetBit(0); bit >= 0; bit = ofResult.nextSetBit(bit + 1)) {
                    halves.set(start(access) + bit);
                }
            }
        }
    }

    /** The first register of its 64-bit address, or of a buffer's descriptor, which starts with one. */
    private int addressOf(int instruction) {
        for (String field : SCALAR_BASES) {
            int base = pairIn(instruction, field);
            if (base != DecodedCode.NONE) {
                return base;
            }
        }
        return pairIn(instruction, "vaddr");
    }

    private int pairIn(int instruction, String field) {
        int operand = code.find(instruction, field);
        int access = operand == DecodedCode.NONE ? 0 : code.operand(instruction, operand);
        boolean fits =
                Access.count(access) == HALVES || (Access.count(access) == 2 * HALVES && !Access.isVgprs(access));
        return Access.reads(access) && fits ? Access.first(access) : DecodedCode.NONE;
    }

    private static int start(int access) {
        return HALVES * Access.first(access);
    }

    private static int end(int access) {
        return HALVES * (Access.first(access) + Access.count(access));
    }
}
