package org.gfxas.flow.graph;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.gfxas.flow.code.CodeImage;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.scalar.ScalarMachine;
import org.gfxas.flow.scalar.ScalarState;
import org.gfxas.flow.scalar.ScalarValue;
import org.gfxas.isa.Operation;
import org.gfxas.isa.decode.InstructionDecoder;

/**
 * Decodes the code that entries lead to, and nothing else, since data may lie between. Each instruction is visited once.
 *
 * <p>To see through a long jump or a call, it runs the scalar instructions from an {@code s_getpc_b64} on, along the first
 * path that it finds. A target found so is real, but another path may bring another address; {@link #retarget} takes the
 * verdict of a pass that has seen them all.
 */
public final class Explorer {
    private record Start(int word, ScalarState known) {}

    private final DecodedCode code;
    private final InstructionDecoder decoder;
    private final CodeImage image;
    private final ScalarMachine machine;
    private final ArrayDeque<Start> pending = new ArrayDeque<>();

    /** The instructions that start a block. */
    private final BitSet leaders = new BitSet();

    /** By instruction, the word to which it goes. */
    private final Map<Integer, Integer> targets = new HashMap<>();

    /** The instructions that may go elsewhere too. */
    private final BitSet doubtful = new BitSet();

    public Explorer(DecodedCode code, InstructionDecoder decoder) {
        this.decoder = decoder;
        this.code = code;
        image = code.image();
        machine = new ScalarMachine(code);
    }

    public void explore(int entry) {
        pending.push(new Start(entry, ScalarState.UNKNOWN));
        while (!pending.isEmpty()) {
            run(pending.pop());
        }
    }

    /**
     * Takes the one target that a jump or call has on all paths, or {@link CodeImage#NOWHERE} if there is no such one.
     * Returns whether that is news.
     */
    public boolean retarget(int instruction, int word) {
        Integer known = targets.get(instruction);
        if (word != CodeImage.NOWHERE && (known == null || known != word)) {
            targets.put(instruction, word);
            explore(word);
            return true;
        }
        boolean newDoubt = known != null && word == CodeImage.NOWHERE && !doubtful.get(instruction);
        if (newDoubt) {
            doubtful.set(instruction);
        }
        return newDoubt;
    }

    /** The graph of all that has been explored. */
    public FlowGraph graph() {
        return new GraphBuilder(code, leaders, targets, doubtful).build();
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
            int instruction = code.decode(decoder, word, limit);
            Operation operation = code.operation(instruction);
            word = code.end(instruction);
            if (operation.endsBlock()) {
                leave(instruction, operation, tracking);
                return;
            } else if (image.isBarrier(word)) {
                return;
            }
            tracking |= operation == Operation.GET_PC;
            if (tracking) {
                machine.run(instruction);
            }
        }
        leaders.set(code.at(word));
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
        if (target != CodeImage.NOWHERE && !fallsOff) {
            targets.put(instruction, target);
            enqueue(target, known, machine.mayGo(instruction, true));
        }
        if (operation.runsOn() && !image.isBarrier(code.end(instruction))) {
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
