package org.gfxas.assemble;

import java.util.HexFormat;
import java.util.StringJoiner;
import org.gfxas.assemble.object.References;
import org.gfxas.diagnostic.Limit;
import org.gfxas.isa.InstructionSet;
import org.gfxas.isa.decode.Decoded;
import org.gfxas.isa.decode.InstructionDecoder;
import org.gfxas.isa.decode.InstructionPrinter;
import org.gfxas.isa.encode.Fixup;
import org.gfxas.isa.encode.MachineCode;
import org.gfxas.syntax.Expression;
import org.gfxas.syntax.Tokens;
import org.jspecify.annotations.Nullable;

/** Collects each instruction's canonical text and bytes, laid out as by {@code llvm-mc -show-encoding}. */
public final class Listing extends TextListener {
    /** Where comments start, after a tab. */
    private static final int COMMENT_COLUMN = 32;

    private static final HexFormat HEX = HexFormat.of();

    private @Nullable InstructionDecoder decoder;
    private @Nullable InstructionPrinter printer;

    public String text() {
        return text.toString();
    }

    /** Like llvm-mc's, a listing may branch to labels that are not there. */
    @Override
    public boolean needsObject() {
        return false;
    }

    @Override
    public void instruction(MachineCode code, Tokens statement, int position) {
        Limit.EXPANDED_SOURCE.enforce(text.length(), position);
        Fixup fixup = code.fixup();
        String symbolic = fixup == null ? null : new ExpressionText(statement).of(fixup.expression());
        line(canonical(code, symbolic), "encoding: " + bytes(code, fixup));
        if (fixup != null) {
            line("", "  fixup A - offset: " + fixup.offset() + ", value: " + symbolic + ", kind: " + kind(fixup));
        }
    }

    private String canonical(MachineCode code, @Nullable String symbolic) {
        InstructionSet set = code.set();
        if (decoder == null || printer == null || decoder.waveSize() != code.waveSize()) {
            decoder = new InstructionDecoder(set, code.waveSize());
            printer = new InstructionPrinter(set);
        }
        Decoded decoded = decoder.read(code.form(), code.secondForm(), code.words());
        return printer.print(decoded, code.syntaxHints(symbolic));
    }

    private void line(String instruction, String comment) {
        text.append('\t').append(instruction).append(" ".repeat(Math.max(1, COMMENT_COLUMN - instruction.length())));
        text.append("; ").append(comment).append('\n');
    }

    private static String bytes(MachineCode code, @Nullable Fixup fixup) {
        StringJoiner list = new StringJoiner(",", "[", "]");
        for (int i = 0; i < code.wordCount() * Integer.BYTES; i++) {
            boolean open = fixup != null
                    && i >= fixup.offset()
                    && i < fixup.offset() + fixup.kind().width();
            list.add(open ? "A" : "0x" + HEX.toHexDigits((byte) (code.word(i / Integer.BYTES) >> i * Byte.SIZE)));
        }
        return list.toString();
    }

    private static String kind(Fixup fixup) {
        if (fixup.kind() == Fixup.Kind.BRANCH) {
            return "fixup_si_sopp_br";
        } else if (fixup.kind().isInline()) {
            return "inline";
        }
        boolean relative = false;
        for (Expression.SymbolReference reference : References.outsideDifferences(fixup.expression())) {
            relative |= !reference.specifier().startsWith("abs");
        }
        return (relative ? "FK_PCRel_" : "FK_Data_") + fixup.kind().width();
    }
}
