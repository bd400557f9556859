package org.gfxas.disassemble.recover;

import java.util.HashMap;
import java.util.Map;
import org.gfxas.disassemble.program.Area;
import org.gfxas.disassemble.program.Label;
import org.gfxas.disassemble.program.Labels;
import org.gfxas.disassemble.program.Reference;
import org.gfxas.disassemble.recover.Addresses.Part;
import org.gfxas.isa.Implicit;
import org.gfxas.isa.InlineConstants;
import org.gfxas.isa.Operand;
import org.gfxas.isa.OperandKind;
import org.gfxas.isa.Trait;
import org.gfxas.isa.decode.Decoded;
import org.jspecify.annotations.Nullable;

/**
 * Follows the program counter from {@code s_getpc_b64} through SGPRs, in the order of the code, to the literals that
 * make an address of it. Compilers add a literal to each half, or one to both; Tensile first puts it in an SGPR.
 */
final class PcArithmetic {
    private static final String UNFOLLOWED = "the distance from here is a plain number, and does not follow edits";

    private enum Step {
        GET_PC,
        MOVE,
        ABSOLUTE,
        ADD,
        SUBTRACT,
        ADD_CARRY,
        ADD_WIDE,
        ADD_TO_PC,
        OTHER
    }

    /** What an SGPR is known to hold. */
    private sealed interface Held {}

    /** The low half of the address after the instruction at {@code source}. */
    private record Pc(int source) implements Held {
        long origin() {
            return (long) source + Integer.BYTES;
        }
    }

    /** The literal at {@code field} plus a constant; negated if the sign is -1. */
    private record Offset(int field, long literal, long constant, int sign) implements Held {
        long value() {
            return sign * (literal + constant);
        }
    }

    /** The addition of a literal to the low half, which waits for that to the high half. */
    private record LowHalf(Pc pc, Offset offset) {}

    private final Area area;
    private final Labels labels;
    private final Addresses addresses;
    private final Map<Integer, Held> registers = new HashMap<>();
    private @Nullable LowHalf waiting;

    PcArithmetic(Area area, Labels labels, Addresses addresses) {
        this.area = area;
        this.labels = labels;
        this.addresses = addresses;
    }

    void step(Decoded instruction, int at) {
        Step step = stepOf(instruction.form().instruction().mnemonic());
        LowHalf low = waiting;
        if (low != null && instruction.form().instruction().writes(Implicit.SCC)) {
            waiting = null;
            addHighHalf(low, step == Step.ADD_CARRY ? instruction : null, at);
        }
        Held result = apply(step, instruction, at);
        if (!registers.isEmpty()) {
            forgetWritten(instruction);
        }
        if (result != null) {
            registers.put(instruction.code(0), result);
        }
    }

    void finish() {
        if (waiting != null) {
            addHighHalf(waiting, null, 0);
        }
    }

    private static Step stepOf(String mnemonic) {
        return switch (mnemonic) {
            case "s_getpc_b64", "s_get_pc_i64" -> Step.GET_PC;
            case "s_mov_b32", "s_mov_b64" -> Step.MOVE;
            case "s_abs_i32" -> Step.ABSOLUTE;
            case "s_add_u32", "s_add_i32", "s_add_co_u32", "s_add_co_i32" -> Step.ADD;
            case "s_sub_u32", "s_sub_i32", "s_sub_co_u32", "s_sub_co_i32" -> Step.SUBTRACT;
            case "s_addc_u32", "s_add_co_ci_u32" -> Step.ADD_CARRY;
            case "s_add_nc_u64" -> Step.ADD_WIDE;
            case "s_add_pc_i64" -> Step.ADD_TO_PC;
            default -> Step.OTHER;
        };
    }

    /** Returns what the destination holds afterwards. */
    private @Nullable Held apply(Step step, Decoded instruction, int at) {
        return switch (step) {
            case GET_PC -> {
                area.remark(at, UNFOLLOWED);
                yield new Pc(at);
            }
            case MOVE -> source(instruction, 1, at);
            case ABSOLUTE ->
                source(instruction, 1, at) instanceof Offset offset
                        ? new Offset(
                                offset.field(),
                                offset.literal(),
                                offset.constant(),
                                offset.value() < 0 ? -offset.sign() : offset.sign())
                        : null;
            case ADD, ADD_WIDE -> {
                Held sum = add(step, instruction, 1, 2, at);
                yield sum != null ? sum : add(step, instruction, 2, 1, at);
            }
            case SUBTRACT -> {
                if (source(instruction, 1, at) instanceof Pc pc
                        && source(instruction, 2, at) instanceof Offset offset) {
                    jump(pc, offset, -1);
                }
                yield null;
            }
            case ADD_TO_PC -> {
                if (instruction.literalSize() > 0) {
                    addWhole(instruction, at, at + instruction.size());
                }
                yield null;
            }
            case ADD_CARRY, OTHER -> null;
        };
    }

    private @Nullable Held add(Step step, Decoded instruction, int first, int second, int at) {
        Held left = source(instruction, first, at);
        if (left instanceof Offset offset && isInlineInteger(instruction, second) && step == Step.ADD) {
            long constant = offset.constant() + offset.sign() * instruction.number(second);
            return new Offset(offset.field(), offset.literal(), constant, offset.sign());
        }
        if (left instanceof Pc pc && source(instruction, second, at) instanceof Offset offset) {
            if (instruction.kind(second) != OperandKind.LITERAL.bit()) {
                jump(pc, offset, 1);
            } else if (step == Step.ADD) {
                waiting = new LowHalf(pc, offset);
            } else if (addWhole(instruction, at, pc.origin())) {
                area.forgetRemark(pc.source());
            }
        }
        return null;
    }

    private boolean addWhole(Decoded instruction, int at, long origin) {
        boolean wide = instruction.literalSize() == Long.BYTES;
        long distance = wide ? instruction.literal() : (int) instruction.literal();
        return addresses.relative(area, field(instruction, at), wide ? Part.WIDE : Part.NARROW, origin, distance);
    }

    /** Where the high half is no literal, the low one alone gives the distance. */
    private void addHighHalf(LowHalf low, @Nullable Decoded carry, int at) {
        long origin = low.pc().origin();
        long distance = low.offset().literal();
        if (carry != null && carry.literalSize() > 0) {
            distance = carry.literal() << Integer.SIZE | Integer.toUnsignedLong((int) distance);
            addresses.relative(area, field(carry, at), Part.HIGH, origin, distance);
        }
        if (addresses.relative(area, low.offset().field(), Part.LOW, origin, distance)) {
            area.forgetRemark(low.pc().source());
        }
    }

    /** An offset that came through an SGPR is added to the program counter, or subtracted if the sign is -1. */
    private void jump(Pc pc, Offset offset, int sign) {
        long target = pc.origin() + sign * offset.value();
        boolean forward = sign == offset.sign();
        boolean followed;
        if (addresses.isRelocated(area, offset.field()) || !area.holds(target, 0)) {
            followed = forward && addresses.relative(area, offset.field(), Part.LOW, pc.origin(), offset.literal());
        } else {
            Label to = labels.local(area, target);
            Label from = labels.local(area, pc.origin());
            followed = area.refer(
                    offset.field(),
                    new Reference.Distance(
                            Integer.BYTES, forward ? to : from, forward ? from : to, -offset.constant(), false));
        }
        if (followed) {
            area.forgetRemark(pc.source());
        }
    }

    private @Nullable Held source(Decoded instruction, int value, int at) {
        if (instruction.kind(value) == OperandKind.LITERAL.bit()) {
            boolean narrow = instruction.literalSize() == Integer.BYTES;
            return narrow || instruction.valueCount() > 2
                    ? new Offset(field(instruction, at), (int) instruction.literal(), 0, 1)
                    : null;
        }
        return instruction.kind(value) == OperandKind.SGPR.bit() ? registers.get(instruction.code(value)) : null;
    }

    private static boolean isInlineInteger(Decoded instruction, int value) {
        return instruction.kind(value) == OperandKind.INLINE.bit()
                && InlineConstants.isInteger(instruction.code(value));
    }

    private static int field(Decoded instruction, int at) {
        return at + instruction.size() - instruction.literalSize();
    }

    private void forgetWritten(Decoded instruction) {
        if (instruction.form().is(Trait.ENDS) || instruction.form().is(Trait.JUMPS_INDIRECTLY)) {
            registers.clear();
        }
        for (int value = 0; value < instruction.valueCount(); value++) {
            if (instruction.operand(value).is(Operand.Mark.WRITTEN)
                    && instruction.kind(value) == OperandKind.SGPR.bit()) {
                for (int i = 0; i < instruction.width(value); i++) {
                    registers.remove(instruction.code(value) + i);
                }
            }
        }
    }
}
