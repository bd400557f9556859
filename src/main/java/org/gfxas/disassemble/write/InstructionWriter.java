package org.gfxas.disassemble.write;

import java.util.Map;
import org.gfxas.disassemble.program.Area;
import org.gfxas.disassemble.program.Decoders;
import org.gfxas.disassemble.program.Reference;
import org.gfxas.elf.Bytes;
import org.gfxas.isa.Wording;
import org.gfxas.isa.decode.Decoded;
import org.gfxas.isa.decode.InstructionPrinter;
import org.gfxas.target.Feature;
import org.gfxas.target.Target;
import org.jspecify.annotations.Nullable;

/** Writes an instruction as text if that gives its bytes again, and otherwise as words with the text beside them. */
final class InstructionWriter {
    /** On some processors the assembler puts an {@code s_nop} after a branch to a label this many words away. */
    private static final int GUARDED_OFFSET = 0x3f;

    private final Listing listing;
    private final Decoders decoders;
    private final Expressions expressions;
    private final DataWriter data;
    private final InstructionPrinter printer;
    private final Proofreader proofreader;
    private final boolean guardsBranches;

    InstructionWriter(Listing listing, Decoders decoders, Target target) {
        this.listing = listing;
        this.decoders = decoders;
        this.expressions = new Expressions(listing);
        this.data = new DataWriter(listing);
        this.printer = new InstructionPrinter(decoders.set());
        this.proofreader = new Proofreader(decoders.set(), target);
        this.guardsBranches = target.has(Feature.BRANCH_OFFSET_3F_BUG);
    }

    /** Writes the instruction at an offset of the area's code, and returns the offset after what it wrote. */
    long write(Area area, byte[] code, int at) {
        int waveSize = area.waveSize(at);
        listing.useWaveSize(waveSize);
        Decoded instruction = decoders.of(waveSize).decode(code, at, code.length);
        if (instruction == null) {
            return data.words(area, at, (long) at + Integer.BYTES, null);
        }
        long end = (long) at + instruction.size();
        Map.Entry<Long, Reference> field = area.references().ceilingEntry((long) at);
        Reference reference = field == null || field.getKey() >= end ? null : field.getValue();
        String operand = field == null || reference == null
                ? null
                : operand(instruction, reference, (int) (field.getKey() - at));
        String text = printer.print(instruction, new Wording(operand, null, "", null));
        Bytes bytes = area.contents().slice(at, instruction.size());
        String exact = null;
        if (reference == null || (operand != null && !wouldBeGuarded(reference))) {
            exact = proofreader.isExact(text, waveSize, bytes, reference) ? text : null;
        }
        if (exact == null && reference == null && instruction.literalSize() > 0) {
            String function = instruction.literalSize() == Long.BYTES ? "lit64" : "lit";
            String forced = printer.print(instruction, new Wording(null, null, function, null));
            exact = proofreader.isExact(forced, waveSize, bytes, null) ? forced : null;
        }
        String remark = area.remarkAt(at);
        if (exact == null) {
            return data.words(area, at, end, remark == null ? text : text + "  // " + remark);
        }
        listing.statement(exact, remark);
        return end;
    }

    private @Nullable String operand(Decoded instruction, Reference reference, int field) {
        boolean isOperand = reference instanceof Reference.Branch
                ? field == 0
                : reference.width() == instruction.literalSize() && field + reference.width() == instruction.size();
        return isOperand ? expressions.operand(reference, field) : null;
    }

    private boolean wouldBeGuarded(Reference reference) {
        return guardsBranches
                && reference instanceof Reference.Branch branch
                && (short) branch.word() == GUARDED_OFFSET;
    }
}
