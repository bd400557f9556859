package org.gfxas.flow.lds;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gfxas.flow.code.BarrierUse;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.graph.Loops;
import org.gfxas.flow.lane.Slice;
import org.gfxas.flow.lane.Transfers;
import org.gfxas.isa.Formula.Output;
import org.gfxas.isa.Trait;
import org.gfxas.isa.Unit;
import org.gfxas.isa.decode.Access;

/** Tells whether waves wait for each other in other ways than at the work-group's barrier. No analysis follows those. */
final class Synchronisation {
    /** A loop that only waits is short. */
    private static final int LONGEST_POLL = 32;

    private static final List<String> ADDRESS_FIELDS =
            List.of("addr", "vaddr", "saddr", "sbase", "offset", "soffset", "srsrc");

    private final DecodedCode code;
    private final Slice slice;
    private final Transfers transfers;

    private Synchronisation(DecodedCode code, Slice slice) {
        this.code = code;
        this.slice = slice;
        transfers = slice.transfers();
    }

    /** In the code that some entries lead to. */
    static boolean hasOtherMeans(FlowGraph graph, List<Block> entries, Slice slice) {
        Synchronisation search = new Synchronisation(graph.code(), slice);
        boolean mayHaveOtherBarriers =
                graph.code().has(Trait.NAMES_BARRIER) || slice.transfers().has(Output.ARRIVES);
        if (!mayHaveOtherBarriers && !slice.hasSteeringLoads()) {
            return false;
        }
        List<Block> blocks =
                entries.size() == graph.entries().size() ? graph.blocks() : Block.reachedFrom(entries, graph.blocks());
        for (int i = 0; mayHaveOtherBarriers && i < blocks.size(); i++) {
            if (search.hasOtherBarrier(blocks.get(i))) {
                return true;
            }
        }
        for (List<Integer> loop : shortLoops(graph.loops(), blocks)) {
            if (search.polls(loop, blocks)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a value from LDS may decide a branch, so that it could be a flag, in a loop of any shape or in none. */
    static boolean mayBranchOnLds(DecodedCode code, Slice slice) {
        for (int instruction = 0; slice.hasSteeringLoads() && instruction < code.count(); instruction++) {
            if (code.unit(instruction) == Unit.LDS
                    && slice.transfers().useOf(instruction) != null
                    && slice.steers(instruction)) {
                return true;
            }
        }
        return false;
    }

    /** A named one, or one that lies in LDS. */
    private boolean hasOtherBarrier(Block block) {
        for (int instruction = block.first(); instruction < block.end(); instruction++) {
            BarrierUse use = code.is(instruction, Trait.BARRIER) ? BarrierUse.of(code, instruction) : null;
            if ((use != null && use.mayBeNamed()) || transfers.useOf(instruction) == Output.ARRIVES) {
                return true;
            }
        }
        return false;
    }

    private boolean hasBarrier(List<Block> blocks) {
        for (Block block : blocks) {
            for (int instruction = block.first(); instruction < block.end(); instruction++) {
                if (code.is(instruction, Trait.BARRIER)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The instructions of each, without those of its inner loops. */
    private static List<List<Integer>> shortLoops(Loops nesting, List<Block> blocks) {
        Map<Loops.Loop, List<Integer>> loops = new HashMap<>();
        for (Block block : blocks) {
            Loops.Loop loop = nesting.around(block);
            if (loop != null) {
                List<Integer> all = loops.getOrDefault(loop, new ArrayList<>());
                for (int instruction = block.first();
                        instruction < block.end() && all.size() <= LONGEST_POLL;
                        instruction++) {
                    all.add(instruction);
                }
                loops.put(loop, all);
            }
        }
        List<List<Integer>> found = new ArrayList<>();
        for (List<Integer> loop : loops.values()) {
            if (loop.size() <= LONGEST_POLL) {
                found.add(loop);
            }
        }
        return found;
    }

    /**
     * Whether a loop reads one place again and again, and branches on it. A flag in global memory is for other work-groups if the
     * kernel has a barrier for its own.
     */
    private boolean polls(List<Integer> loop, List<Block> kernel) {
        boolean found = false;
        for (int instruction : loop) {
            Output use = transfers.useOf(instruction);
            if (code.is(instruction, Trait.BARRIER) || use == Output.WRITES) {
                return false;
            }
            found = found
                    || (slice.steers(instruction)
                            && !movesAddress(loop, instruction)
                            && (use != null || !hasBarrier(kernel)));
        }
        return found;
    }

    private boolean movesAddress(List<Integer> loop, int load) {
        for (String field : ADDRESS_FIELDS) {
            int operand = code.find(load, field);
            for (int i = 0; operand != DecodedCode.NONE && i < loop.size(); i++) {
                if (computes(loop.get(i), code.operand(load, operand))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether an instruction writes some of these registers, with anything but a constant. */
    private boolean computes(int instruction, int registers) {
        boolean writes = false;
        boolean reads = false;
        for (int i = 0; i < code.operandCount(instruction); i++) {
            int access = code.operand(instruction, i);
            reads |= Access.reads(access);
            writes |= Access.writes(access)
                    && Access.first(access) < Access.first(registers) + Access.count(registers)
                    && Access.first(registers) < Access.first(access) + Access.count(access);
        }
        return writes && reads && Access.isUsed(registers);
    }
}
