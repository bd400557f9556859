package org.gfxas.flow.pass;

import java.util.List;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.code.HardwareWrite;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.Edge;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.graph.Pass;
import org.gfxas.flow.graph.Solver;
import org.gfxas.flow.graph.Summary;
import org.gfxas.isa.Operation;
import org.gfxas.isa.Property;
import org.gfxas.isa.Use;
import org.gfxas.isa.VgprBanks;
import org.gfxas.isa.decode.Access;
import org.jspecify.annotations.Nullable;

/**
 * Works out which VGPRs the operands really mean, where a mode of the wave adds to their numbers. Each operand lies in
 * one of four slots: three for sources and one for the result. On gfx1250 each slot has a bank of 256 registers:
 *
 * <pre>
 * s_set_vgpr_msb 0x40   // the result's slot gets bank 1
 * v_mov_b32 v3, v4      // writes v259
 * </pre>
 *
 * On gfx8 and gfx9, {@code s_set_gpr_idx_on} adds an index to some slots. Then, or where paths disagree on a bank, the
 * operand is marked as displaced.
 */
public final class VgprModes implements Pass<VgprModes.Mode> {
    private static final int SLOTS = VgprBanks.SLOTS;
    private static final int ALL_SLOTS = (1 << SLOTS) - 1;
    private static final List<Operation> SETTERS = List.of(
            Operation.SET_BANKS, Operation.START_INDEXING, Operation.STOP_INDEXING, Operation.SET_HARDWARE_REGISTER);

    /** The hardware register MODE holds the banks from this bit on, with that of the result first. */
    private static final int BANKS_IN_MODE = 12;

    private final FlowGraph graph;
    private final DecodedCode code;

    /**
     * The mode at one place.
     *
     * @param banks two bits for each slot; 0 for one that is displaced
     * @param displaced a bit for each slot
     */
    record Mode(int banks, int displaced) {
        static final Mode PLAIN = new Mode(0, 0);
        static final Mode UNKNOWN = new Mode(0, ALL_SLOTS);

        int bank(int slot) {
            return VgprBanks.of(banks, slot);
        }

        boolean isDisplaced(int slot) {
            return (displaced >>> slot & 1) != 0;
        }
    }

    private VgprModes(FlowGraph graph) {
        this.graph = graph;
        code = graph.code();
    }

    /** Corrects the operands of the graph's code, once. Returns whether the code sets any mode. */
    public static boolean apply(FlowGraph graph, List<Block> entries) {
        boolean any = false;
        for (Block entry : entries) {
            any |= entry.ahead().has(Operation.SET_BANKS) || entry.ahead().has(Operation.START_INDEXING);
        }
        if (any) {
            VgprModes pass = new VgprModes(graph);
            Solver<Mode> solver = new Solver<>(graph, pass);
            solver.solve(entries, Mode.PLAIN);
            for (Block block : solver.reached()) {
                pass.correct(block, solver.before(block));
            }
        }
        return any;
    }

    @Override
    public Mode through(Block block, Mode before) {
        Mode mode = before;
        for (int instruction = block.first(); instruction < block.end(); instruction++) {
            mode = after(instruction, mode);
        }
        return mode;
    }

    /**
     * A mode comes back from a function by its return, mixed with those of its other callers. So it goes around a function
     * that sets none. One that is out of sight may leave any.
     */
    @Override
    public @Nullable Mode along(Block block, Edge edge, Mode after) {
        if (edge.kind() == Edge.Kind.RESUME) {
            return followsCallThatKeepsMode(graph.target(edge)) ? null : after;
        } else if (edge.kind() != Edge.Kind.OVER_CALL) {
            return after;
        }
        Summary callee = callee(block);
        return callee == null ? Mode.UNKNOWN : keepsMode(callee) ? after : null;
    }

    private boolean followsCallThatKeepsMode(Block block) {
        for (Edge edge : block.in()) {
            if (edge.kind() == Edge.Kind.OVER_CALL) {
                Summary callee = callee(graph.blocks().get(edge.from()));
                return callee != null && keepsMode(callee);
            }
        }
        return false;
    }

    /** What the block's call may do; null if some of that is out of sight. */
    private @Nullable Summary callee(Block caller) {
        Edge call = caller.edge(Edge.Kind.CALL);
        Summary callee = call == null || caller.hasUnknownEdge()
                ? null
                : graph.target(call).ahead();
        return callee == null || callee.jumpsOutOfSight() ? null : callee;
    }

    private static boolean keepsMode(Summary callee) {
        for (Operation setter : SETTERS) {
            if (callee.has(setter)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public Mode join(Mode known, Mode arriving) {
        int banks = 0;
        int displaced = known.displaced | arriving.displaced;
        for (int slot = 0; slot < SLOTS; slot++) {
            displaced |= known.bank(slot) != arriving.bank(slot) ? 1 << slot : 0;
            banks |= (displaced >>> slot & 1) != 0 ? 0 : known.bank(slot) << slot * VgprBanks.BITS;
        }
        return displaced == known.displaced ? known : new Mode(banks, displaced);
    }

    private void correct(Block block, Mode before) {
        int bankSize = code.set().get(Property.VGPRS);
        Mode mode = before;
        for (int instruction = block.first(); instruction < block.end(); instruction++) {
            for (int i = 0; i < code.operandCount(instruction); i++) {
                int access = code.operand(instruction, i);
                int slot = Use.slot(Access.use(access));
                if (Access.isVgprs(access) && slot != Use.NO_SLOT) {
                    code.moveOperand(instruction, i, mode.bank(slot) * bankSize, mode.isDisplaced(slot));
                }
            }
            mode = after(instruction, mode);
        }
    }

    private Mode after(int instruction, Mode mode) {
        return switch (code.operation(instruction)) {
            case SET_BANKS -> new Mode(lastNumber(instruction) & VgprBanks.MASK, 0);
            case START_INDEXING -> new Mode(0, lastNumber(instruction) & ALL_SLOTS);
            case STOP_INDEXING -> Mode.PLAIN;
            case SET_HARDWARE_REGISTER -> afterSetting(instruction, mode);
            default -> mode;
        };
    }

    private int lastNumber(int instruction) {
        return (int) code.number(instruction, code.operandCount(instruction) - 1);
    }

    /** With a literal, gfx1250 may take the banks from it even if the field that is named does not cover them. */
    private Mode afterSetting(int instruction, Mode mode) {
        HardwareWrite write = HardwareWrite.of(code, instruction);
        if (code.set().get(Property.VGPR_REACH) == code.set().get(Property.VGPRS)
                || write.register() != HardwareWrite.MODE) {
            return mode;
        } else if ((write.mask() >>> BANKS_IN_MODE & VgprBanks.MASK) != 0) {
            return Mode.UNKNOWN;
        } else if (!write.isKnown()) {
            return mode;
        }
        int resultFirst = code.image().words()[code.literalWord(instruction)] >>> BANKS_IN_MODE & VgprBanks.MASK;
        return join(
                mode,
                new Mode(
                        (resultFirst >>> VgprBanks.BITS | resultFirst << (SLOTS - 1) * VgprBanks.BITS) & VgprBanks.MASK,
                        0));
    }
}
