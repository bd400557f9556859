package org.gfxas.flow.pass;

import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.code.HardwareWrite;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.graph.Pass;
import org.gfxas.flow.graph.Solver;
import org.gfxas.isa.Operation;
import org.gfxas.isa.Property;
import org.gfxas.isa.Use;
import org.gfxas.isa.VgprBanks;
import org.gfxas.isa.decode.Access;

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
    /** The hardware register MODE holds the banks from this bit on, with that of the result first. */
    private static final int BANKS_IN_MODE = 12;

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

    private VgprModes(DecodedCode code) {
        this.code = code;
    }

    /** Corrects the operands of the graph's code, once. The copies of a function share those, so their modes are joined. */
    public static void apply(FlowGraph graph) {
        if (!graph.code().has(Operation.SET_BANKS) && !graph.code().has(Operation.START_INDEXING)) {
            return;
        }
        VgprModes pass = new VgprModes(graph.code());
        Solver<Mode> modes = Solver.forwards(graph, pass, Mode.PLAIN);
        for (Block block : graph.distinctBlocks()) {
            Mode mode = modes.before(block);
            for (Block copy : graph.copiesOf(block.first())) {
                mode = pass.join(mode, modes.before(copy));
            }
            pass.correct(block, mode);
        }
    }

    @Override
    public Mode through(Block block, Mode before) {
        Mode mode = before;
        for (int instruction = block.first(); instruction < block.end(); instruction++) {
            mode = after(instruction, mode);
        }
        return mode;
    }

    @Override
    public Mode overUnseenCall(Mode state) {
        return Mode.UNKNOWN;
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
