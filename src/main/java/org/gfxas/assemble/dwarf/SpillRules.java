package org.gfxas.assemble.dwarf;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.assemble.state.Operands;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.elf.ByteSink;
import org.gfxas.syntax.Tokens;

/**
 * The directives that say where a register is saved when no plain rule of DWARF can: in two registers, in lanes of
 * VGPRs, or only for the active lanes. Each becomes a {@code DW_CFA_expression}. For the return address in s30 and s31,
 * {@code .cfi_llvm_register_pair 16, 62, 32, 63, 32} gives {@code regx 62, piece 4, regx 63, piece 4}.
 */
final class SpillRules {
    static final List<String> DIRECTIVES = List.of(
            ".cfi_llvm_register_pair",
            ".cfi_llvm_vector_registers",
            ".cfi_llvm_vector_offset",
            ".cfi_llvm_vector_register_mask");

    private static final int CFA_EXPRESSION = 0x10;

    private static final int SWAP = 0x16;
    private static final int REG0 = 0x50;
    private static final int REGISTERS_WITH_OPCODES = 32;
    private static final int REGX = 0x90;
    private static final int PIECE = 0x93;
    private static final int DEREF_SIZE = 0x94;
    private static final int BIT_PIECE = 0x9d;

    /** Comes before each of LLVM's own operations, which follow. */
    private static final int LLVM_USER = 0xe9;

    private static final int OFFSET_UCONST = 0x05;
    private static final int CALL_FRAME_ENTRY_REG = 0x07;
    private static final int SELECT_BIT_PIECE = 0x0c;

    /** {@code DW_OP_deref_size} has one byte for the mask's size in bytes. */
    private static final int WIDEST_MASK = 0xff * Byte.SIZE;

    private static final long LARGEST_NUMBER = 0xffffffffL;

    private final Tokens tokens;
    private final Operands operands;
    private final FrameInstructions instructions;

    private record Lane(long register, long index, long bits) {}

    private record Mask(long register, long bits) {}

    SpillRules(Operands operands, FrameInstructions instructions) {
        this.tokens = operands.tokens();
        this.operands = operands;
        this.instructions = instructions;
    }

    ByteSink encode(String directive) {
        long saved = instructions.register();
        ByteSink place =
                switch (directive) {
                    case ".cfi_llvm_register_pair" -> withPiece(withPiece(new ByteSink()));
                    case ".cfi_llvm_vector_registers" -> inLanes();
                    case ".cfi_llvm_vector_offset" -> activeLanesInMemory(saved);
                    default -> activeLanesInRegister(saved);
                };
        return new ByteSink()
                .u8(CFA_EXPRESSION)
                .uleb128(saved)
                .uleb128(place.size())
                .bytes(place.toBytes());
    }

    private ByteSink withPiece(ByteSink out) {
        locate(out, instructions.nextRegister());
        long bits = next("the size in bits", LARGEST_NUMBER);
        return bits % Byte.SIZE == 0
                ? out.u8(PIECE).uleb128(bits / Byte.SIZE)
                : out.u8(BIT_PIECE).uleb128(bits).uleb128(0);
    }

    private ByteSink inLanes() {
        List<Lane> lanes = new ArrayList<>();
        do {
            lanes.add(new Lane(
                    instructions.nextRegister(),
                    next("the lane", LARGEST_NUMBER),
                    next("the size in bits", LARGEST_NUMBER)));
        } while (!tokens.atEnd());
        ByteSink out = new ByteSink();
        Lane first = lanes.get(0);
        if (lanes.size() == 1 && first.bits() % Byte.SIZE == 0) {
            return offsetBy(locate(out, first.register()), first.bits() / Byte.SIZE * first.index());
        }
        for (Lane lane : lanes) {
            locate(out, lane.register()).u8(BIT_PIECE).uleb128(lane.bits()).uleb128(lane.bits() * lane.index());
        }
        return out;
    }

    /** The frame's address is on the stack when the expression starts. */
    private ByteSink activeLanesInMemory(long saved) {
        long laneBits = next("a lane's size in bits", LARGEST_NUMBER);
        Mask mask = mask();
        ByteSink out = locate(new ByteSink(), saved).u8(SWAP);
        return selected(offsetBy(out, instructions.next("the offset")), laneBits, mask);
    }

    private ByteSink activeLanesInRegister(long saved) {
        ByteSink out = locate(locate(new ByteSink(), saved), instructions.nextRegister());
        return selected(out, next("a lane's size in bits", LARGEST_NUMBER), mask());
    }

    private Mask mask() {
        return new Mask(instructions.nextRegister(), next("the mask's size in bits", WIDEST_MASK));
    }

    /** Takes each lane from one of the two places on the stack, by the mask's value at the function's entry. */
    private static ByteSink selected(ByteSink out, long laneBits, Mask mask) {
        out.u8(LLVM_USER).u8(CALL_FRAME_ENTRY_REG).uleb128(mask.register());
        out.u8(DEREF_SIZE).u8((int) mask.bits() / Byte.SIZE);
        return out.u8(LLVM_USER).u8(SELECT_BIT_PIECE).uleb128(laneBits).uleb128(mask.bits());
    }

    private static ByteSink offsetBy(ByteSink out, long bytes) {
        return out.u8(LLVM_USER).u8(OFFSET_UCONST).uleb128(bytes);
    }

    private static ByteSink locate(ByteSink out, long register) {
        return register < REGISTERS_WITH_OPCODES
                ? out.u8(REG0 + (int) register)
                : out.u8(REGX).uleb128(register);
    }

    private long next(String what, long largest) {
        tokens.expect(',', "a comma and " + what);
        int position = tokens.position();
        long value = operands.constant(what);
        if (value < 0 || value > largest) {
            throw new SourceError(position, what + " must be 0 to " + largest + ", not " + value);
        }
        return value;
    }
}
