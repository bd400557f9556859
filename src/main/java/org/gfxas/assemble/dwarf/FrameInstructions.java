package org.gfxas.assemble.dwarf;

import java.util.List;
import java.util.OptionalInt;
import org.gfxas.assemble.state.Operands;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.elf.ByteSink;
import org.gfxas.syntax.Token;
import org.gfxas.syntax.Tokens;

/** Reads the directives that each stand for one call frame instruction, and encodes it. */
final class FrameInstructions {
    static final List<String> DIRECTIVES = List.of(
            ".cfi_def_cfa",
            ".cfi_def_cfa_register",
            ".cfi_def_cfa_offset",
            ".cfi_adjust_cfa_offset",
            ".cfi_llvm_def_aspace_cfa",
            ".cfi_offset",
            ".cfi_rel_offset",
            ".cfi_val_offset",
            ".cfi_register",
            ".cfi_restore",
            ".cfi_undefined",
            ".cfi_same_value",
            ".cfi_remember_state",
            ".cfi_restore_state",
            ".cfi_escape");

    /** The bytes in which offsets of saved registers are counted. The stack grows upwards. */
    static final int STACK_UNIT = 4;

    /** The low six bits of the three primary opcodes hold an operand that is below this. */
    static final int INLINE_LIMIT = 64;

    private static final int OFFSET = 0x80;
    private static final int RESTORE = 0xc0;
    private static final int OFFSET_EXTENDED = 0x05;
    private static final int RESTORE_EXTENDED = 0x06;
    private static final int UNDEFINED = 0x07;
    private static final int SAME_VALUE = 0x08;
    private static final int REGISTER = 0x09;
    private static final int REMEMBER_STATE = 0x0a;
    private static final int RESTORE_STATE = 0x0b;
    private static final int DEF_CFA = 0x0c;
    private static final int DEF_CFA_REGISTER = 0x0d;
    private static final int DEF_CFA_OFFSET = 0x0e;
    private static final int OFFSET_EXTENDED_SIGNED = 0x11;
    private static final int VAL_OFFSET = 0x14;
    private static final int VAL_OFFSET_SIGNED = 0x15;
    private static final int DEF_ASPACE_CFA = 0x30;

    private final Tokens tokens;
    private final Operands operands;

    FrameInstructions(Operands operands) {
        this.tokens = operands.tokens();
        this.operands = operands;
    }

    ByteSink encode(String directive, Frame frame) {
        ByteSink out = new ByteSink();
        return switch (directive) {
            case ".cfi_def_cfa" -> cfa(out.u8(DEF_CFA).uleb128(register()), frame, next("the offset"));
            case ".cfi_def_cfa_register" -> out.u8(DEF_CFA_REGISTER).uleb128(register());
            case ".cfi_def_cfa_offset" -> cfa(out.u8(DEF_CFA_OFFSET), frame, offset());
            case ".cfi_adjust_cfa_offset" -> cfa(out.u8(DEF_CFA_OFFSET), frame, frame.cfaOffset + offset());
            case ".cfi_llvm_def_aspace_cfa" ->
                cfa(out.u8(DEF_ASPACE_CFA).uleb128(register()), frame, next("the offset"))
                        .uleb128(next("the address space"));
            case ".cfi_offset" -> saved(out, register(), next("the offset") / STACK_UNIT);
            case ".cfi_rel_offset" -> saved(out, register(), (next("the offset") - frame.cfaOffset) / STACK_UNIT);
            case ".cfi_val_offset" -> computed(out, register(), next("the offset") / STACK_UNIT);
            case ".cfi_register" -> out.u8(REGISTER).uleb128(register()).uleb128(nextRegister());
            case ".cfi_restore" -> restored(out, register());
            case ".cfi_undefined" -> out.u8(UNDEFINED).uleb128(register());
            case ".cfi_same_value" -> out.u8(SAME_VALUE).uleb128(register());
            case ".cfi_remember_state" -> out.u8(REMEMBER_STATE);
            case ".cfi_restore_state" -> out.u8(RESTORE_STATE);
            default -> escape(out);
        };
    }

    private static ByteSink cfa(ByteSink out, Frame frame, long offset) {
        frame.cfaOffset = offset;
        return out.uleb128(offset);
    }

    private static ByteSink saved(ByteSink out, long register, long units) {
        if (units < 0) {
            return out.u8(OFFSET_EXTENDED_SIGNED).uleb128(register).sleb128(units);
        }
        return withRegister(out, OFFSET, OFFSET_EXTENDED, register).uleb128(units);
    }

    private static ByteSink computed(ByteSink out, long register, long units) {
        return units < 0
                ? out.u8(VAL_OFFSET_SIGNED).uleb128(register).sleb128(units)
                : out.u8(VAL_OFFSET).uleb128(register).uleb128(units);
    }

    private static ByteSink restored(ByteSink out, long register) {
        return withRegister(out, RESTORE, RESTORE_EXTENDED, register);
    }

    private static ByteSink withRegister(ByteSink out, int primary, int extended, long register) {
        return register < INLINE_LIMIT
                ? out.u8(primary | (int) register)
                : out.u8(extended).uleb128(register);
    }

    private ByteSink escape(ByteSink out) {
        do {
            int position = tokens.position();
            long value = operands.constant("a byte");
            if (value < Byte.MIN_VALUE || value > 0xff) {
                throw new SourceError(position, value + " does not fit in a byte, -128 to 255");
            }
            out.u8((int) value);
        } while (tokens.accept(','));
        return out;
    }

    /** A register by name, or its DWARF number. */
    long register() {
        if (tokens.kind() == Token.INTEGER) {
            int position = tokens.position();
            long number = operands.constant("a register number");
            if (number >>> Integer.SIZE != 0) {
                throw new SourceError(position, "a register number must be 0 to 4294967295, not " + number);
            }
            return number;
        }
        OptionalInt number = RegisterNumbers.of(tokens.text());
        if (number.isEmpty()) {
            throw tokens.unexpected("a DWARF register number, one SGPR, VGPR or AGPR, 'exec', 'exec_lo' or 'pc'");
        }
        tokens.advance();
        return number.getAsInt();
    }

    long nextRegister() {
        tokens.expect(',', "a comma");
        return register();
    }

    private long offset() {
        return operands.constant("the offset");
    }

    long next(String what) {
        tokens.expect(',', "a comma and " + what);
        return operands.constant(what);
    }
}
