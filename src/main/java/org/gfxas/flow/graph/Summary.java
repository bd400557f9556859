package org.gfxas.flow.graph;

import org.gfxas.flow.code.CodeImage;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.code.HardwareWrite;
import org.gfxas.flow.code.RegisterTops;
import org.gfxas.isa.Effects;
import org.gfxas.isa.Implicit;
import org.gfxas.isa.Operation;
import org.gfxas.isa.Property;
import org.gfxas.isa.RegisterFile;
import org.gfxas.isa.RegisterUse;
import org.gfxas.isa.Trait;
import org.gfxas.isa.decode.Access;

/** What the code of a graph may do, on any path through it. */
public final class Summary {
    private static final int NO_WORD = Integer.MAX_VALUE;
    private static final int NOTABLE = Implicit.VCC.bit() | Implicit.FLAT_SCRATCH.bit();

    private final RegisterUse registers = new RegisterUse();

    /** By {@link Landmark}, the lowest word. */
    private final int[] landmarks = {NO_WORD, NO_WORD, NO_WORD, NO_WORD};

    private boolean jumpsOutOfSight;
    private boolean hasUnknownEdge;

    public Summary(FlowGraph graph) {
        DecodedCode code = graph.code();
        for (Block block : graph.distinctBlocks()) {
            add(code, block.first(), block.end());
            if (hasOpenEnd(graph, block)) {
                add(Landmark.OPEN_END, code.word(block.last()));
            }
        }
        for (Block block : graph.blocks()) {
            boolean leaves = block.hasUnknownEdge() && !graph.isSharedReturn(block.last());
            hasUnknownEdge |= leaves;
            jumpsOutOfSight |= leaves && code.operation(block.last()) != Operation.CALL;
        }
    }

    /** How many registers of a file it is sure to name, leaving aside those with names, such as {@code vcc}. */
    public int registerCount(RegisterFile file) {
        return registers.count(file);
    }

    /** The first word of the image whose instruction names the highest register of a file. */
    public int highestUse(RegisterFile file) {
        return registers.place(file);
    }

    /** Whether a path goes on at an unknown place, from where it may come back anywhere with any register changed. */
    public boolean jumpsOutOfSight() {
        return jumpsOutOfSight;
    }

    /** Whether it neither jumps to nor calls an unknown place. */
    public boolean isKnownWhole() {
        return !hasUnknownEdge;
    }

    /** The first word of the image whose instruction is of this kind, or {@link CodeImage#NOWHERE}. */
    public int first(Landmark kind) {
        return landmarks[kind.ordinal()] == NO_WORD ? CodeImage.NOWHERE : landmarks[kind.ordinal()];
    }

    private void add(Landmark kind, int word) {
        landmarks[kind.ordinal()] = Math.min(landmarks[kind.ordinal()], word);
    }

    private void add(DecodedCode code, int first, int end) {
        // Past the highest register so far of each file. Only an instruction that goes further needs a closer look.
        int sgprs = 0;
        int vgprs = 0;
        int agprs = 0;
        for (int instruction = first; instruction < end; instruction++) {
            Operation operation = code.operation(instruction);
            long own = code.effects(instruction);
            int tops = code.tops(instruction);
            if (((Effects.reads(own) | Effects.writes(own)) & NOTABLE) != 0
                    || operation == Operation.SET_HARDWARE_REGISTER) {
                addUnnamedLandmarks(code, instruction);
            }
            if (RegisterTops.hasSpecial(tops)) {
                addNamedLandmarks(code, instruction);
            }
            // An index may be negative, so the register that a relative move names need not exist.
            if ((RegisterTops.sgprs(tops) > sgprs
                            || RegisterTops.vgprs(tops) > vgprs
                            || RegisterTops.agprs(tops) > agprs)
                    && !code.is(instruction, Trait.RELATIVE)) {
                sgprs = raise(RegisterFile.SGPR, sgprs, RegisterTops.sgprs(tops), code.word(instruction));
                vgprs = raise(RegisterFile.VGPR, vgprs, RegisterTops.vgprs(tops), code.word(instruction));
                agprs = raise(RegisterFile.AGPR, agprs, RegisterTops.agprs(tops), code.word(instruction));
            }
        }
    }

    private int raise(RegisterFile file, int known, int count, int word) {
        if (count > known) {
            registers.add(file, count, word);
        }
        return Math.max(known, count);
    }

    /** Whether a wave that has run a block may find no code of its own. Compilers end a function with a trap or a call that never returns. */
    private static boolean hasOpenEnd(FlowGraph graph, Block block) {
        DecodedCode code = graph.code();
        int last = block.last();
        Operation ending = code.operation(last);
        if (!ending.runsOn() || ending == Operation.CALL || code.is(last, Trait.TRAPS)) {
            return code.is(last, Trait.PADS);
        }
        return !graph.hasNext(block) || code.image().startsKernel(code.end(last));
    }

    private void addUnnamedLandmarks(DecodedCode code, int instruction) {
        int word = code.word(instruction);
        if (code.is(instruction, Trait.SCRATCH)) {
            add(Landmark.SCRATCH_ACCESS, word);
        } else if (code.reads(instruction, Implicit.VCC) || code.writes(instruction, Implicit.VCC)) {
            add(Landmark.VCC_USE, word);
        } else if (code.operation(instruction) == Operation.SET_HARDWARE_REGISTER
                && HardwareWrite.registerOf(code, instruction) == HardwareWrite.FLAT_SCRATCH_LOW) {
            add(Landmark.SCRATCH_BASE_WRITE, word);
        }
    }

    /** Between the SGPRs and {@code vcc} lie only {@code flat_scratch} and {@code xnack_mask}, which no kernel writes. */
    private void addNamedLandmarks(DecodedCode code, int instruction) {
        for (int i = 0; i < code.operandCount(instruction); i++) {
            int access = code.operand(instruction, i);
            int register = Access.isUsed(access) ? Access.first(access) : Access.SCALARS;
            if (register == Access.VCC || register == Access.VCC + 1) {
                add(Landmark.VCC_USE, code.word(instruction));
            } else if (register >= code.set().get(Property.SGPRS) && register < Access.VCC && Access.writes(access)) {
                add(Landmark.SCRATCH_BASE_WRITE, code.word(instruction));
            }
        }
    }
}
