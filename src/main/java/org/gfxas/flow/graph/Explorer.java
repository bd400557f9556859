package org.gfxas.flow.graph;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gfxas.flow.code.CodeDecoder;
import org.gfxas.flow.code.CodeImage;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.scalar.ScalarMachine;
import org.gfxas.flow.scalar.ScalarState;
import org.gfxas.flow.scalar.ScalarValue;
import org.gfxas.isa.Operation;

/**
 * Decodes the code that entries lead to, and nothing else, since data may lie between. Each instruction is visited once.
 *
 * <p>To see through a long jump or a call, it runs the scalar instructions from an {@code s_getpc_b64} on, along the first
 * path that it finds. A target found so is real, but other paths may bring other addresses; {@link #retarget} takes the
 * verdict of a pass that has seen them all.
 */
public final class Explorer {
    /**
     * How far to go.
     *
     * @param start the first word of the image that is followed
     * @param end the word past the last
     * @param instructions after so many it gives up
     */
    public record Reach(int start, int end, long instructions) {
        public static final Reach ALL = new Reach(0, Integer.MAX_VALUE, Long.MAX_VALUE);

        boolean holds(int word) {
            return word >= start && word < end;
        }
    }

    private record Start(int word, ScalarState known) {}

    private final DecodedCode code;
    private final CodeDecoder decoder;
    private final Reach reach;
    private final CodeImage image;
    private final ScalarMachine machine;
    private final ArrayDeque<Start> pending = new ArrayDeque<>();

    /** The instructions that start a block. */
    private final BitSet leaders = new BitSet();

    /** By instruction, the words to which it goes, in rising order. */
    private final Map<Integer, int[]> targets = new HashMap<>();

    /** The instructions that may go elsewhere too. */
    private final BitSet doubtful = new BitSet();

    public Explorer(DecodedCode code, CodeDecoder decoder, Reach reach) {
        this.decoder = decoder;
        this.code = code;
        this.reach = reach;
        image = code.image();
        machine = new ScalarMachine(code);
    }

    public void explore(int entry) {
        pending.push(new Start(entry, ScalarState.UNKNOWN));
        while (!pending.isEmpty() && !hasGivenUp()) {
            run(pending.pop());
        }
    }

    /** Whether it has met more instructions than it may. It then has no graph. */
    public boolean hasGivenUp() {
        return code.count() > reach.instructions;
    }

    /** Takes the targets that a jump or call has on all paths together; none if they are not known. Returns whether that is news. */
    public boolean retarget(int instruction, int[] words) {
        int[] known = targets.get(instruction);
        if (doubtful.get(instruction) || Arrays.equals(known, words)) {
            return false;
        }
        boolean followed = words.length > 0;
        for (int word : words) {
            followed &= reach.holds(word);
        }
        if (!followed) {
            doubtful.set(instruction, known != null);
            return known != null;
        }
        targets.put(instruction, words);
        for (int word : words) {
            explore(word);
        }
        return true;
    }

    /** The graph from some of the entries that have been explored. */
    public FlowGraph graph(List<Integer> entries) {
        return new FlowGraph(new Skeleton(code, leaders, targets, doubtful), entries);
    }

    /** Decodes straight code, to its end or to an instruction that has been seen. */
    private void run(Start start) {
        int limit = image.limit(start.word());
        boolean tracking = start.known().holds(ScalarValue.Kind.CODE_LOW);
        // Instructions are skipped while nothing is tracked, so no constant may stay behind.
        machine.load(tracking ? start.known() : ScalarState.UNKNOWN);
        leaders.set(code.count());
        int word = start.word();
        while (code.at(word) == DecodedCode.NONE) {
            int instruction = decoder.decode(code, word, limit);
            Operation operation = code.operation(instruction);
            word = code.end(instruction);
            if (operation.endsBlock()) {
                leave(instruction, operation, tracking);
                return;
            } else if (!runsInto(word) || instruction > reach.instructions) {
                return;
            }
            tracking |= operation == Operation.GET_PC;
            if (tracking) {
                machine.run(instruction);
            }
        }
        leaders.set(code.at(word));
    }

    private boolean runsInto(int word) {
        return !image.isBarrier(word) && word < reach.end;
    }

    private void leave(int instruction, Operation operation, boolean tracking) {
        int target = operation.hasTarget() ? machine.target(instruction) : CodeImage.NOWHERE;
        machine.run(instruction);
        ScalarState known = tracking && operation != Operation.CALL ? machine.state() : ScalarState.UNKNOWN;
        // A label at the very end of a function stands for a path that never runs, not for the next function.
        boolean fallsOff = operation != Operation.CALL
                && code.hasLabel(instruction)
                && target > code.word(instruction)
                && image.isEnd(target);
        if (target != CodeImage.NOWHERE && !fallsOff && reach.holds(target)) {
            targets.put(instruction, new int[] {target});
            enqueue(target, known, machine.mayGo(instruction, true));
        }
        if (operation.runsOn() && runsInto(code.end(instruction))) {
            enqueue(code.end(instruction), known, machine.mayGo(instruction, false));
        }
    }

    /** A way that this path cannot take is open to others, but what this path knows does not hold there. */
    private void enqueue(int word, ScalarState known, boolean open) {
        if (open) {
            pending.addFirst(new Start(word, known));
        } else {
            pending.addLast(new Start(word, ScalarState.UNKNOWN));
        }
    }
}
