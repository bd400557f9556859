package org.gfxas.disassemble.write;

import java.util.HexFormat;
import java.util.Map;
import org.gfxas.disassemble.program.Area;
import org.gfxas.disassemble.program.Decoders;
import org.gfxas.disassemble.program.InlineDistance;
import org.gfxas.disassemble.program.Label;
import org.gfxas.disassemble.program.Reference;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.RelocationType;
import org.gfxas.isa.SyntaxHints;
import org.gfxas.isa.decode.Decoded;
import org.gfxas.isa.decode.InstructionPrinter;
import org.gfxas.target.Feature;
import org.gfxas.target.Target;

/** Writes an instruction as text if that gives its bytes again, and otherwise as words with the text beside them. */
final class InstructionWriter {
    /** On some processors the assembler puts an {@code s_nop} after a branch to a label this many words away. */
    private static final int GUARDED_OFFSET = 0x3f;

    private static final int ADDRESS_DIGITS = 6;
    private static final String UNSPELLED_DISTANCE =
            "the instruction before this line holds this distance as a plain number, so the code between must keep its size";

    private final SourceText listing;
    private final Decoders decoders;
    private final Expressions expressions;
    private final DataWriter data;
    private final InstructionPrinter printer;
    private final RoundTripCheck roundTrip;
    private final boolean guardsBranches;
    private final boolean showsEncoding;

    private record InstructionText(String text, boolean exact) {}

    InstructionWriter(SourceText listing, Decoders decoders, Target target, boolean showsEncoding) {
        this.showsEncoding = showsEncoding;
        this.listing = listing;
        this.decoders = decoders;
        this.expressions = new Expressions(listing);
        this.data = new DataWriter(listing);
        this.printer = new InstructionPrinter(decoders.set());
        this.roundTrip = new RoundTripCheck(decoders.set(), target);
        this.guardsBranches = target.has(Feature.BRANCH_OFFSET_3F_BUG);
    }

    /** Writes the instruction at an offset of the area's code, and returns the offset after what it wrote. */
    long write(Area area, byte[] code, int at) {
        int waveSize = area.waveSize(at);
        Decoded instruction = decoders.of(waveSize).decode(code, at, code.length);
        if (instruction == null) {
            return data.words(area, at, (long) at + Integer.BYTES, showsEncoding ? encoding(area, at, 0) : null);
        }
        long end = (long) at + instruction.size();
        Bytes bytes = area.contents().slice(at, instruction.size());
        Map.Entry<Long, Reference> field = area.references().ceilingEntry((long) at);
        InstructionText line = field == null || field.getKey() >= end
                ? numeric(instruction, waveSize, bytes)
                : symbolic(instruction, waveSize, bytes, field.getValue(), (int) (field.getKey() - at));
        InlineDistance distance = area.inlineDistances().get((long) at);
        if (distance != null) {
            line = inlined(instruction, waveSize, bytes, distance);
        }
        String remark = area.remarkAt(at);
        if (showsEncoding) {
            remark = encoding(area, at, instruction.size()) + (remark == null ? "" : "  " + remark);
        }
        boolean hasOtherField =
                field != null && area.references().headMap(end, false).higherKey(field.getKey()) != null;
        if (!line.exact() || hasOtherField) {
            long after = data.words(area, at, end, remark == null ? line.text() : line.text() + "  // " + remark);
            Label programCounter = area.programCounters().get(end);
            if (programCounter != null) {
                listing.line(listing.name(programCounter) + (after == end ? ":" : " = .-" + (after - end)));
            }
            if (distance != null) {
                long value = distance.target().offset() - distance.origin().offset();
                listing.assertion(difference(distance), value, UNSPELLED_DISTANCE);
            }
            return after;
        }
        listing.statement(line.text(), remark);
        return end;
    }

    /** Such as {@code 001600: c0060100 00000000}. */
    private static String encoding(Area area, int at, int size) {
        String address = Long.toHexString(area.section().address() + at);
        StringBuilder text =
                new StringBuilder("0".repeat(Math.max(0, ADDRESS_DIGITS - address.length())) + address + ":");
        for (int i = 0; i < size; i += Integer.BYTES) {
            text.append(' ').append(HexFormat.of().toHexDigits(area.contents().i32(at + i)));
        }
        return text.toString();
    }

    private InstructionText numeric(Decoded instruction, int waveSize, Bytes bytes) {
        String text = printer.print(instruction);
        boolean exact = roundTrip.isExact(text, waveSize, bytes, null, 0);
        if (!exact && instruction.literalSize() > 0) {
            String function = instruction.literalSize() == Long.BYTES ? "lit64" : "lit";
            String forced =
                    printer.print(instruction, new SyntaxHints(null, SyntaxHints.NO_OPERAND, null, function, null));
            if (roundTrip.isExact(forced, waveSize, bytes, null, 0)) {
                return new InstructionText(forced, true);
            }
        }
        String flips = exact ? "" : roundTrip.flipsFor(text, waveSize, bytes);
        return !flips.isEmpty() && roundTrip.isExact(text + flips, waveSize, bytes, null, 0)
                ? new InstructionText(text + flips, true)
                : new InstructionText(text, exact);
    }

    private InstructionText symbolic(Decoded instruction, int waveSize, Bytes bytes, Reference reference, int field) {
        String operand = isOperand(instruction, reference, field) ? expressions.operand(reference, field) : null;
        String text = printer.print(instruction, new SyntaxHints(operand, SyntaxHints.NO_OPERAND, null, "", null));
        return new InstructionText(
                text,
                operand != null
                        && !wouldBeGuarded(reference)
                        && roundTrip.isExact(text, waveSize, bytes, reference, field));
    }

    private InstructionText inlined(Decoded instruction, int waveSize, Bytes bytes, InlineDistance distance) {
        String text =
                printer.print(instruction, new SyntaxHints(difference(distance), distance.operand(), null, "", null));
        return new InstructionText(text, roundTrip.isExactInline(text, waveSize, bytes));
    }

    private String difference(InlineDistance distance) {
        return listing.name(distance.target()) + "-" + listing.name(distance.origin());
    }

    /** A specifier names its relocation, which may then cover only the first half of a wide literal. */
    private static boolean isOperand(Decoded instruction, Reference reference, int field) {
        if (reference instanceof Reference.Branch) {
            return field == 0;
        }
        int literal = instruction.literalSize();
        boolean specified =
                reference instanceof Reference.Relocated relocated && relocated.type() != RelocationType.REL32;
        return field == instruction.size() - literal
                && (reference.width() == literal || (specified && reference.width() < literal));
    }

    private boolean wouldBeGuarded(Reference reference) {
        return guardsBranches
                && reference instanceof Reference.Branch branch
                && (short) branch.word() == GUARDED_OFFSET;
    }
}
