package org.gfxas.flow.pass;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.Edge;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.isa.Operation;
import org.gfxas.isa.Trait;
import org.gfxas.isa.Unit;
import org.gfxas.isa.decode.Access;

/**
 * Tells whether the values in two registers become the halves of one 64-bit address, through copies, sums and masks. Each
 * pair is followed by itself, since a compiler may keep two addresses in (v10, v1) and (v0, v11), where v0 is a low half and v1
 * a high half and yet they are no pair. The state has two bits for each register, one for each half that it may come from.
 */
public final class AddressPairs {
    private static final int HALVES = 2;

    /** An address is looked for in so many instructions, the nearest first. This bound keeps the time linear. */
    private static final int REACH = 2048;

    private static final String[] SCALAR_BASES = {"sbase", "saddr", "srsrc"};

    private final FlowGraph graph;
    private final DecodedCode code;

    /** The rest of a block, and the state before it. */
    private record Path(Block block, int first, BitSet halves) {}

    public AddressPairs(FlowGraph graph) {
        this.graph = graph;
        code = graph.code();
    }

    /** Whether two registers, as they are after an instruction, become an address on some path. */
    public boolean isAddress(int instruction, int low, int high) {
        ArrayDeque<Path> pending = new ArrayDeque<>();
        for (Block block : graph.copiesOf(instruction)) {
            BitSet halves = new BitSet();
            halves.set(HALVES * low);
            halves.set(HALVES * high + 1);
            pending.add(new Path(block, instruction + 1, halves));
        }
        Map<Integer, BitSet> entered = new HashMap<>();
        int left = REACH;
        while (left > 0 && !pending.isEmpty()) {
            Path path = pending.remove();
            for (int next = path.first; next < path.block.end() && left > 0 && !path.halves.isEmpty(); next++, left--) {
                if (accesses(next, path.halves)) {
                    return true;
                }
                passToResult(next, path.halves);
            }
            for (Edge edge : path.block.out()) {
                // A function that is not seen may write any register.
                if (edge.kind() != Edge.Kind.OVER_CALL && !path.halves.isEmpty()) {
                    enter(graph.target(edge), path.halves, entered, pending);
                }
            }
        }
        return false;
    }

    /** Only if the state brings something new to the block. */
    private static void enter(Block block, BitSet halves, Map<Integer, BitSet> entered, ArrayDeque<Path> pending) {
        BitSet known = entered.get(block.number());
        BitSet all = (BitSet) halves.clone();
        if (known != null) {
            all.or(known);
        }
        if (!all.equals(known)) {
            entered.put(block.number(), all);
            pending.add(new Path(block, block.first(), (BitSet) halves.clone()));
        }
    }

    private boolean accesses(int instruction, BitSet halves) {
        Unit unit = code.unit(instruction);
        int address = unit.accessesMemory() && unit != Unit.LDS ? addressOf(instruction) : DecodedCode.NONE;
        return address != DecodedCode.NONE && halves.get(HALVES * address) && halves.get(HALVES * (address + 1) + 1);
    }

    private void passToResult(int instruction, BitSet halves) {
        if (!namesHalves(instruction, halves)) {
            return;
        }
        int result = code.operand(instruction, 0);
        boolean keepsWords = code.is(instruction, Trait.FORWARDS)
                || code.is(instruction, Trait.SUMS)
                || code.operation(instruction) == Operation.MASK;
        BitSet ofResult = new BitSet();
        for (int i = 0; keepsWords && Access.writes(result) && i < code.operandCount(instruction); i++) {
            int access = code.operand(instruction, i);
            if (Access.reads(access) && Access.count(access) == Access.count(result)) {
                ofResult.or(halves.get(start(access), end(access)));
            }
        }
        for (int i = 0; i < code.operandCount(instruction); i++) {
            int access = code.operand(instruction, i);
            if (Access.writes(access)) {
                halves.clear(start(access), end(access));
            }
        }
        for (int bit = ofResult.nextSetBit(0); bit >= 0; bit = ofResult.nextSetBit(bit + 1)) {
            halves.set(start(result) + bit);
        }
    }

    private boolean namesHalves(int instruction, BitSet halves) {
        for (int i = 0; i < code.operandCount(instruction); i++) {
            int access = code.operand(instruction, i);
            int next = Access.isUsed(access) ? halves.nextSetBit(start(access)) : -1;
            if (next >= 0 && next < end(access)) {
                return true;
            }
        }
        return false;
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
