package org.gfxas.check.flow;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import org.gfxas.isa.Syntax;
import org.gfxas.isa.decode.Decoded;
import org.jspecify.annotations.Nullable;

/**
 * Carries the values of the SGPRs from a kernel's entry to its loads. A value at a block can only turn unknown, once,
 * so loops settle after a bounded number of rounds.
 */
final class PointerTracker {
    /** The words that kernels may track again after another kernel did, beyond twice the size of the code. */
    private static final int SHARED_WORDS = 1 << 20;
    /** Merging the state at a block costs about as much as this many words. */
    private static final int WORDS_PER_BLOCK = 32;

    private final Explorer explorer;
    private final ScalarMachine machine;
    private final ScalarState state;
    private final Loads loads;
    private final PriorityQueue<Block> queue = new PriorityQueue<>();
    private final List<Block> reached = new ArrayList<>();
    /** The registers in which the kernel's calls leave their return addresses. */
    private final BitSet links = new BitSet();

    private long allowance;
    /** Whether some path goes on out of sight, where it may write any register and come back. */
    private boolean pathLost;

    PointerTracker(CodeImage image, Explorer explorer) {
        this.explorer = explorer;
        machine = explorer.newMachine();
        state = machine.state;
        loads = new Loads(image, machine);
        allowance = SHARED_WORDS + 2L * image.code().length;
    }

    void track(List<Block> entries, ScalarState atEntry) {
        loads.clear();
        links.clear();
        pathLost = false;
        state.copyFrom(atEntry);
        for (Block entry : entries) {
            flowTo(entry);
        }
        while (!queue.isEmpty()) {
            Block block = queue.remove();
            block.queued = false;
            state.copyFrom(Objects.requireNonNull(block.state));
            run(block);
        }
        for (Block block : reached) {
            block.state = null;
            block.trackedBefore = true;
        }
        reached.clear();
        if (pathLost) {
            loads.keepBlindLoadsWithin(entries.get(0).start, entries.get(0).end);
        }
    }

    List<KernelFlow.KernargLoad> kernargLoads() {
        return loads.throughKernargPointer();
    }

    List<KernelFlow.BlindLoad> blindLoads() {
        return loads.blind();
    }

    private void run(Block block) {
        for (int word = block.start; word < block.end; ) {
            long footprint = explorer.footprint(word);
            Role role = Footprint.role(footprint);
            if (role.computes()) {
                machine.run(explorer.decode(word), word, footprint);
            } else if (role == Role.CALL || role == Role.JUMP) {
                transfer(block, footprint);
                return;
            } else {
                if (role.loads()) {
                    loads.observe(explorer.decode(word), word, role);
                }
                pathLost |= role == Role.LOST || (role == Role.BRANCH && block.target == null);
                state.forget(footprint);
            }
            word += Footprint.words(footprint);
        }
        flowTo(block.target);
        flowTo(block.next);
    }

    private void transfer(Block block, long footprint) {
        Decoded instruction = explorer.decode(block.last);
        int link = machine.register(instruction, 0);
        Block target = block.target;
        // The explorer saw one path to here, and another may bring another address.
        boolean certain = target != null
                && (instruction.operand(instruction.valueCount() - 1).syntax() == Syntax.BRANCH
                        || machine.target(instruction, block.last) == target.start);
        if (Footprint.role(footprint) == Role.JUMP) {
            pathLost |= !certain && !links.get(link);
            flowTo(target);
            return;
        }
        boolean plainLink = link != Reach.ANY_EXIT;
        links.set(link, plainLink);
        state.forget(footprint);
        flowTo(target);
        if (target != null && certain && plainLink && target.reach.exit == link) {
            state.forget(target.reach);
        } else {
            state.forgetAll();
        }
        flowTo(block.next);
    }

    private void flowTo(@Nullable Block block) {
        if (block == null) {
            return;
        }
        if (!block.reach.loads) {
            pathLost |= block.reach.exit != Reach.NO_EXIT && !links.get(block.reach.exit);
            return;
        }
        ScalarState known = block.state;
        boolean changed = known == null ? enter(block) : known.merge(state);
        if (changed && !block.queued) {
            block.queued = true;
            queue.add(block);
        }
    }

    private boolean enter(Block block) {
        allowance -= block.trackedBefore ? block.end - block.start + WORDS_PER_BLOCK : 0;
        if (block.trackedBefore && allowance < 0) {
            pathLost = true;
            return false;
        }
        ScalarState copy = new ScalarState();
        copy.copyFrom(state);
        block.state = copy;
        reached.add(block);
        return true;
    }
}
