package org.gfxas.disassemble.recover;

import org.gfxas.disassemble.program.Area;
import org.gfxas.disassemble.program.Label;
import org.gfxas.disassemble.program.Labels;
import org.gfxas.disassemble.program.Reference;
import org.gfxas.elf.RelocationType.Part;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.scalar.ScalarMachine;
import org.gfxas.flow.scalar.ScalarState;
import org.gfxas.flow.scalar.ScalarValue;
import org.gfxas.isa.Implicit;
import org.gfxas.isa.Operation;
import org.gfxas.isa.decode.Access;
import org.jspecify.annotations.Nullable;

/**
 * Turns the literals that code adds to the program counter into references, so that they follow edits.
 *
 * <pre>
 * s_getpc_b64 s[4:5]
 * s_add_u32   s4, s4, 0x1234   // becomes table@rel32@lo+4
 * s_addc_u32  s5, s5, 0        // becomes table@rel32@hi+12, if it is a literal
 * </pre>
 *
 * Compilers write that, or add one literal to both halves; Tensile first puts the literal in an SGPR. The {@link
 * ScalarMachine}, run in the order of the code, tells which literal and which {@code s_getpc_b64} meet in a sum. It
 * does not run over the flow graph, because code that no kernel reaches needs its references too. What it
 * leaves is for {@link CountedDistances}.
 */
final class PcReferences {
    /** The addition of a literal to the low half, which waits for that to the high half. Both are words of the image. */
    private record LowHalf(int getPc, int literal) {}

    private final Area area;
    private final Labels labels;
    private final Addresses addresses;
    private final DecodedCode code;
    private final ScalarMachine machine;
    private @Nullable LowHalf waiting;

    PcReferences(Area area, Labels labels, Addresses addresses, DecodedCode code) {
        this.area = area;
        this.labels = labels;
        this.addresses = addresses;
        this.code = code;
        machine = new ScalarMachine(code);
    }

    void step(int instruction) {
        Operation operation = code.operation(instruction);
        if (code.writes(instruction, Implicit.SCC)) {
            finish(operation == Operation.ADD_HIGH ? instruction : DecodedCode.NONE);
        }
        if (operation == Operation.GET_PC || operation == Operation.ADD_TO_PC) {
            area.programCounterReads().set(offset(code.end(instruction)));
        }
        switch (operation) {
            case ADD, ADD_LOW -> {
                sum(instruction, 1, 2, 1);
                sum(instruction, 2, 1, 1);
            }
            case SUBTRACT, SUBTRACT_LOW -> sum(instruction, 1, 2, -1);
            case ADD_TO_PC -> addWhole(instruction, offset(code.end(instruction)));
            default -> {}
        }
        machine.run(instruction);
        if (!operation.runsOn() && !code.hasLabel(instruction)) {
            machine.load(ScalarState.UNKNOWN);
        }
    }

    /** Ends a sum whose low half waits. Unless an instruction adds a literal to the high half, the low one gives the distance. */
    void finish(int highHalf) {
        LowHalf low = waiting;
        if (low == null) {
            return;
        }
        waiting = null;
        long distance = code.image().words()[low.literal()];
        if (highHalf != DecodedCode.NONE && code.literalWord(highHalf) < code.end(highHalf)) {
            int literal = code.literalWord(highHalf);
            distance = (long) code.image().words()[literal] << Integer.SIZE | Integer.toUnsignedLong((int) distance);
            addresses.relative(area, offset(literal), Part.HIGH, origin(low.getPc()), distance);
        }
        addresses.relative(area, offset(low.literal()), Part.LOW, origin(low.getPc()), distance);
    }

    /** Looks whether one operand is the program counter, and the other stems from a literal. */
    private void sum(int instruction, int counterOperand, int distanceOperand, int sign) {
        if (code.operandCount(instruction) <= 2) {
            return;
        }
        ScalarValue counter = machine.read(instruction, counterOperand, 0);
        ScalarValue distance = machine.read(instruction, distanceOperand, 0);
        if (counter == null || counter.kind() != ScalarValue.Kind.CODE_LOW || !counter.hasSource()) {
            return;
        } else if (distance == null || distance.kind() != ScalarValue.Kind.CONSTANT || !distance.hasSource()) {
            return;
        }
        int getPc = counter.source();
        if (sign < 0 || !code.isLiteral(instruction, distanceOperand)) {
            jump(origin(getPc), distance, sign);
        } else if (Access.count(code.operand(instruction, 0)) == 1) {
            waiting = new LowHalf(getPc, distance.source());
        } else {
            addWhole(instruction, origin(getPc));
        }
    }

    private void addWhole(int instruction, long origin) {
        int literal = offset(code.literalWord(instruction));
        switch (code.end(instruction) - code.literalWord(instruction)) {
            case 1 ->
                addresses.relative(
                        area, literal, Part.NARROW, origin, area.contents().i32(literal));
            case 2 ->
                addresses.relative(
                        area, literal, Part.WIDE, origin, area.contents().i64(literal));
            default -> {}
        }
    }

    /** A distance that came through an SGPR is added to the program counter, or subtracted if the sign is -1. */
    private void jump(long origin, ScalarValue distance, int sign) {
        int field = offset(distance.source());
        long literal = area.contents().i32(field);
        long target = origin + (long) sign * distance.number();
        boolean forward = sign < 0 == distance.negated();
        if (addresses.isRelocated(area, field) || !area.holds(target, 0)) {
            if (forward) {
                addresses.relative(area, field, Part.LOW, origin, literal);
            }
            return;
        }
        Label to = labels.local(area, target);
        Label from = labels.origin(area, origin);
        long addend = literal - (forward ? target - origin : origin - target);
        area.refer(
                field, new Reference.Distance(Integer.BYTES, forward ? to : from, forward ? from : to, addend, false));
    }

    /** The offset for which the result of an {@code s_getpc_b64} stands. */
    private long origin(int getPc) {
        return (long) offset(getPc) + Integer.BYTES;
    }

    private int offset(int word) {
        return code.image().locate(word).offset();
    }
}
