package org.gfxas.assemble.kernel;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import org.gfxas.isa.Form;
import org.gfxas.isa.InlineConstants;
import org.gfxas.isa.Operand;
import org.gfxas.isa.OperandKind;
import org.gfxas.isa.Operation;
import org.gfxas.isa.Property;
import org.gfxas.isa.RegisterFile;
import org.gfxas.isa.RegisterRange;
import org.gfxas.isa.Trait;
import org.gfxas.isa.Use;
import org.gfxas.isa.VgprBanks;
import org.gfxas.isa.decode.Access;
import org.gfxas.isa.decode.Decoded;
import org.gfxas.isa.decode.InstructionDecoder;
import org.gfxas.isa.encode.MachineCode;
import org.jspecify.annotations.Nullable;

/**
 * Tells what an instruction's operands are, given the instructions above it. A descriptor is derived while the source is
 * read, so this goes by the order of the lines; the checks follow the branches.
 *
 * <pre>
 * s_set_vgpr_msb 0x40
 * v_mov_b32 v3, v4        // gfx1250 has banks of 256 VGPRs, and this writes v259
 * s_mov_b32 m0, 5
 * s_barrier_join m0       // the operand is 5, since no label lies between
 * </pre>
 */
final class OperandTracker {
    private final Map<Integer, Long> constants = new HashMap<>();
    private @Nullable InstructionDecoder decoder;
    private @Nullable Decoded decoded;
    private boolean literalIsKnown;
    private int bankSize;
    private int firstTtmp;
    private int banks;

    /** Whether an instruction may lie in other banks than it says, or may change what is known here. */
    boolean mustRead(Form form) {
        Operation operation = form.instruction().operation();
        return banks != 0
                || operation == Operation.MOVE
                || operation == Operation.SET_BANKS
                || (!constants.isEmpty() && (losesConstants(form) || mayWriteScalars(form)));
    }

    /** Makes an instruction the current one. */
    void read(MachineCode code) {
        if (decoder == null || decoder.waveSize() != code.waveSize()) {
            decoder = new InstructionDecoder(code.set(), code.waveSize());
            bankSize = code.set().get(Property.VGPRS);
            firstTtmp = code.set().get(Property.FIRST_TTMP);
        }
        decoded = decoder.read(code.form(), code.secondForm(), code.words());
        literalIsKnown = code.fixup() == null;
    }

    Decoded current() {
        return Objects.requireNonNull(decoded);
    }

    /** The {@link Access} of one of its values, with a VGPR in its bank. */
    int access(int value) {
        int access = current().access(value);
        int slot = Use.slot(Access.use(access));
        return banks != 0 && Access.isVgprs(access) && slot != Use.NO_SLOT
                ? Access.moved(access, VgprBanks.of(banks, slot) * bankSize, false)
                : access;
    }

    /** Whether the value includes a VGPR or a trap register. */
    boolean covers(int value, RegisterRange register) {
        int number = register.first() + (register.file() == RegisterFile.VGPR ? Access.FIRST_VGPR : firstTtmp);
        int first = Access.first(access(value));
        return number >= first && number < first + Access.count(access(value));
    }

    /** An integer that is written there, or that was moved into a scalar register. */
    OptionalLong constant(int value) {
        Decoded instruction = current();
        int kind = instruction.kind(value);
        if (Access.isUsed(access(value))) {
            Long held = constants.get(Access.first(access(value)));
            return held == null ? OptionalLong.empty() : OptionalLong.of(held);
        }
        boolean known = kind == OperandKind.INLINE.bit()
                ? InlineConstants.isInteger(instruction.code(value))
                : literalIsKnown && (kind == 0 || kind == OperandKind.LITERAL.bit());
        return known ? OptionalLong.of(instruction.number(value)) : OptionalLong.empty();
    }

    /** Takes in what the current instruction does. */
    void advance() {
        Decoded instruction = current();
        Operation operation = instruction.form().instruction().operation();
        OptionalLong moved =
                operation == Operation.MOVE && instruction.width(0) == 1 ? constant(1) : OptionalLong.empty();
        for (int i = 0; i < instruction.valueCount() && !constants.isEmpty(); i++) {
            for (int part = 0; Access.writesScalars(access(i)) && part < instruction.width(i); part++) {
                constants.remove(Access.first(access(i)) + part);
            }
        }
        // Not vcc or exec, which instructions write without naming them.
        if (moved.isPresent() && (Access.first(access(0)) < Access.VCC || OperandKind.M0.isIn(instruction.kind(0)))) {
            constants.put(Access.first(access(0)), moved.getAsLong());
        } else if (operation == Operation.SET_BANKS) {
            banks = (int) instruction.number(0) & VgprBanks.MASK;
        } else if (losesConstants(instruction.form())) {
            forgetConstants();
        }
    }

    /** For a place that other code may reach. */
    void forgetConstants() {
        constants.clear();
    }

    void beginKernel() {
        forgetConstants();
        banks = 0;
    }

    private static boolean losesConstants(Form form) {
        return form.instruction().operation() == Operation.CALL || form.is(Trait.RELATIVE);
    }

    /** A modifier can turn the first operand into a result, as in a scalar atomic. */
    private static boolean mayWriteScalars(Form form) {
        Operand[] operands = form.operands();
        for (int i = 0; i < operands.length; i++) {
            if ((i == 0 || (operands[i].use() & Use.WRITE) != 0) && (operands[i].kinds() & ~OperandKind.VECTORS) != 0) {
                return true;
            }
        }
        return false;
    }
}
