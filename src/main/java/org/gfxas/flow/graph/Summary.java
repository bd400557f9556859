package org.gfxas.flow.graph;

import org.gfxas.flow.code.CodeImage;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.code.HardwareWrite;
import org.gfxas.flow.code.ScalarSet;
import org.gfxas.isa.Counter;
import org.gfxas.isa.Effects;
import org.gfxas.isa.Implicit;
import org.gfxas.isa.Operation;
import org.gfxas.isa.Property;
import org.gfxas.isa.RegisterFile;
import org.gfxas.isa.RegisterUse;
import org.gfxas.isa.Trait;
import org.gfxas.isa.decode.Access;

/**
 * What some code may do, on any path through it. Each block has that of all the code it leads to, so a function that a
 * thousand kernels call is summed up once. It changes only while the graph is built.
 */
public final class Summary {
    private static final int NO_WORD = Integer.MAX_VALUE;
    private static final int NOTABLE = Implicit.VCC.bit() | Implicit.FLAT_SCRATCH.bit();

    private final RegisterUse registers = new RegisterUse();
    private ScalarSet written = ScalarSet.NONE;

    /** A bit for each {@link Operation}. */
    private long operations;

    private int counters;

    /** By {@link Landmark}, the lowest word. */
    private final int[] landmarks = {NO_WORD, NO_WORD, NO_WORD, NO_WORD};

    private boolean jumpsOutOfSight;
    private boolean hasUnknownEdge;

    Summary() {}

    /** How many registers of a file it is sure to name, leaving aside those with names, such as {@code vcc}. */
    public int registerCount(RegisterFile file) {
        return registers.count(file);
    }

    /** The first word of the image whose instruction names the highest register of a file. */
    public int highestUse(RegisterFile file) {
        return registers.place(file);
    }

    public ScalarSet written() {
        return written;
    }

    public boolean has(Operation operation) {
        return (operations >>> operation.ordinal() & 1) != 0;
    }

    /** Whether a path goes on at an unknown place, from where it may come back anywhere with any register changed. */
    public boolean jumpsOutOfSight() {
        return jumpsOutOfSight;
    }

    /** Whether it neither jumps to nor calls an unknown place. */
    public boolean isKnownWhole() {
        return !hasUnknownEdge;
    }

    public boolean bumps(Counter counter) {
        return (counters & counter.bit()) != 0;
    }

    /** The first word of the image whose instruction is of this kind, or {@link CodeImage#NOWHERE}. */
    public int first(Landmark kind) {
        return landmarks[kind.ordinal()] == NO_WORD ? CodeImage.NOWHERE : landmarks[kind.ordinal()];
    }

    void add(Landmark kind, int word) {
        landmarks[kind.ordinal()] = Math.min(landmarks[kind.ordinal()], word);
    }

    void add(DecodedCode code, int first, int end) {
        int sgprs = code.set().get(Property.SGPRS);
        RegisterUse inBlock = new RegisterUse();
        // Past the highest register so far of each file. Only an operand that goes further needs a closer look.
        int sgprEnd = 0;
        int vgprEnd = Access.FIRST_VGPR;
        int agprEnd = Access.FIRST_AGPR;
        for (int instruction = first; instruction < end; instruction++) {
            operations |= 1L << code.operation(instruction).ordinal();
            counters |= code.counters(instruction);
            if (code.writesScalars(instruction)) {
                written = written.withWritesOf(code, instruction);
            }
            long effects = code.effects(instruction);
            if (((Effects.reads(effects) | Effects.writes(effects)) & NOTABLE) != 0
                    || code.operation(instruction) == Operation.SET_HARDWARE_REGISTER) {
                addUnnamedLandmarks(code, instruction);
            }
            for (int at = code.firstAccess(instruction), last = code.firstAccess(instruction + 1); at < last; at++) {
                int access = code.access(at);
                int register = Access.first(access);
                if (register >= sgprs && register < Access.SCALARS && Access.isUsed(access)) {
                    addNamedLandmarks(code, instruction, access);
                }
                int known = register >= Access.FIRST_AGPR
                        ? agprEnd
                        : register >= Access.FIRST_VGPR ? vgprEnd : register < sgprs ? sgprEnd : Integer.MAX_VALUE;
                if (register + Access.count(access) > known) {
                    count(code, instruction, access, inBlock);
                    sgprEnd = inBlock.count(RegisterFile.SGPR);
                    vgprEnd = Access.FIRST_VGPR + inBlock.count(RegisterFile.VGPR);
                    agprEnd = Access.FIRST_AGPR + inBlock.count(RegisterFile.AGPR);
                }
            }
        }
        registers.add(inBlock);
    }

    void add(Summary other) {
        registers.add(other.registers);
        written = written.with(other.written);
        operations |= other.operations;
        counters |= other.counters;
        for (int i = 0; i < landmarks.length; i++) {
            landmarks[i] = Math.min(landmarks[i], other.landmarks[i]);
        }
        hasUnknownEdge |= other.hasUnknownEdge;
        jumpsOutOfSight |= other.jumpsOutOfSight;
    }

    void addUnknownEdge(boolean isCall) {
        written = ScalarSet.ALL;
        hasUnknownEdge = true;
        jumpsOutOfSight |= !isCall;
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
    private void addNamedLandmarks(DecodedCode code, int instruction, int access) {
        int register = Access.first(access);
        if (register == Access.VCC || register == Access.VCC + 1) {
            add(Landmark.VCC_USE, code.word(instruction));
        } else if (register < Access.VCC && Access.writes(access)) {
            add(Landmark.SCRATCH_BASE_WRITE, code.word(instruction));
        }
    }

    private static void count(DecodedCode code, int instruction, int access, RegisterUse use) {
        // An index may be negative, so the register that a relative move names need not exist.
        if (!Access.isUsed(access) || code.is(instruction, Trait.RELATIVE)) {
            return;
        }
        int first = Access.first(access);
        int end = first + Access.sureCount(access);
        int word = code.word(instruction);
        if (first >= Access.FIRST_AGPR) {
            use.add(RegisterFile.AGPR, end - Access.FIRST_AGPR, word);
        } else if (first >= Access.FIRST_VGPR) {
            use.add(RegisterFile.VGPR, end - Access.FIRST_VGPR, word);
        } else {
            use.add(RegisterFile.SGPR, Math.min(end, code.set().get(Property.SGPRS)), word);
        }
    }
}
