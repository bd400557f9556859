package org.gfxas.disassemble.write;

import org.gfxas.assemble.FlippedBits;
import org.gfxas.assemble.LineEncoder;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.disassemble.program.Reference;
import org.gfxas.elf.Bytes;
import org.gfxas.isa.InstructionSet;
import org.gfxas.isa.encode.Fixup;
import org.gfxas.isa.encode.MachineCode;
import org.gfxas.target.Target;
import org.jspecify.annotations.Nullable;

/** Tells whether a line gives an instruction's very bytes, by handing it to the encoder. */
final class RoundTripCheck implements Reporter {
    private static final int BRANCH_OFFSET = 0xffff;

    private final LineEncoder encoder;
    private boolean objected;

    RoundTripCheck(InstructionSet set, Target target) {
        encoder = new LineEncoder(set, target, this);
    }

    @Override
    public void report(Message message) {
        objected = true;
    }

    /** With a reference, the line must leave just its field open, which lies this many bytes into the instruction. */
    boolean isExact(String line, int waveSize, Bytes instruction, @Nullable Reference reference, int field) {
        MachineCode code = encode(line, waveSize);
        if (code == null || code.wordCount() * Integer.BYTES != instruction.length()) {
            return false;
        }
        Fixup fixup = code.fixup();
        if (reference == null ? fixup != null : fixup == null || fixup.offset() != field) {
            return false;
        }
        int end = field + (reference == null ? 0 : reference.width());
        int comparedInField = reference instanceof Reference.Branch ? ~BRANCH_OFFSET : 0;
        for (int at = 0; at < instruction.length(); at += Integer.BYTES) {
            int compared = at >= field && at < end ? comparedInField : -1;
            if (((code.word(at / Integer.BYTES) ^ instruction.i32(at)) & compared) != 0) {
                return false;
            }
        }
        return true;
    }

    /** For a line with {@code inline()}, whose operand is left open. */
    boolean isExactInline(String line, int waveSize, Bytes instruction) {
        MachineCode code = encode(line, waveSize);
        Fixup fixup = code == null ? null : code.fixup();
        if (code == null || fixup == null || code.wordCount() * Integer.BYTES != instruction.length()) {
            return false;
        }
        int open = ((1 << (fixup.kind().width() * Byte.SIZE)) - 1) << (fixup.offset() * Byte.SIZE);
        return code.wordCount() == 1 && code.word(0) == (instruction.i32(0) & ~open);
    }

    /** The modifier with which a line would give the bytes, or "". Whether it may have that is still to be tested. */
    String flipsFor(String line, int waveSize, Bytes instruction) {
        MachineCode code = encode(line + FlippedBits.spell(0), waveSize);
        if (code == null || code.wordCount() * Integer.BYTES != instruction.length()) {
            return "";
        }
        int[] masks = new int[code.wordCount()];
        for (int i = 0; i < masks.length; i++) {
            masks[i] = code.word(i) ^ instruction.i32(i * Integer.BYTES);
        }
        return FlippedBits.spell(masks);
    }

    private @Nullable MachineCode encode(String line, int waveSize) {
        objected = false;
        try {
            MachineCode code = encoder.encode(line, waveSize);
            return objected ? null : code;
        } catch (SourceError refusal) {
            return null;
        }
    }
}
