package org.gfxas.assemble;

import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.OptionalLong;
import org.gfxas.assemble.object.Evaluator;
import org.gfxas.assemble.object.References;
import org.gfxas.isa.encode.Fixup;
import org.gfxas.isa.encode.MachineCode;
import org.gfxas.syntax.Expression;
import org.gfxas.syntax.Tokens;
import org.gfxas.text.Utf8;

/**
 * Collects the source as it is assembled: with no macros, loops, conditions or includes, and in need of no other file.
 *
 * <p>LLVM takes a name that an operand uses before its definition for an address. Where it turns out to be a constant,
 * the operand is reworded so that LLVM writes that constant too.
 */
public final class ExpandedSource extends TextListener {
    /** A name in an operand, between two offsets of the text. */
    private record EarlyUse(Expression.SymbolReference name, boolean inBranch, int start, int end) implements Revision {
        @Override
        public String reword(String written, Evaluator evaluator) {
            OptionalLong value = evaluator.known(name, name.position());
            // LLVM never takes a difference for an address. A branch needs the number itself.
            return value.isEmpty() ? written : inBranch ? "(" + value.getAsLong() + ")" : "(" + written + "-0)";
        }
    }

    /** The source, in the encoding that it was read in. */
    public byte[] bytes() {
        return Utf8.encode(text.toString());
    }

    @Override
    public void instruction(MachineCode code, Tokens statement, int position) {
        Fixup fixup = code.fixup();
        boolean inlines = fixup != null && fixup.kind().isInline();
        if (code.isFlipped() || inlines) {
            for (int i = 0; i < code.wordCount(); i++) {
                text.append(i == 0 ? "\t.long 0x" : ", 0x")
                        .append(HexFormat.of().toHexDigits(code.word(i)));
                if (i == 0 && fixup != null) {
                    text.append(" | (").append(inlinedBits(fixup, statement)).append(')');
                }
            }
            text.append(" //");
        }
        int start = text.length() + 1;
        statement(statement);
        if (fixup != null && !inlines) {
            noteEarlyUses(fixup, statement, start);
        }
    }

    /** LLVM has no {@code inline()}. The codes of 0 to 64 count up from 128, and those of -1 to -16 from 193. */
    private static String inlinedBits(Fixup fixup, Tokens statement) {
        int start = statement.mark();
        String value = "(" + new ExpressionText(statement).of(fixup.expression()) + ")";
        statement.reset(start);
        return fixup.kind() == Fixup.Kind.INLINE16
                ? value + "&0xffff"
                : "(128+" + value + "+((" + value + "<0)&(64-2*" + value + ")))<<" + fixup.offset() * Byte.SIZE;
    }

    /** The statement was copied to the text at {@code start}. */
    private void noteEarlyUses(Fixup fixup, Tokens statement, int start) {
        boolean inBranch = fixup.kind() == Fixup.Kind.BRANCH;
        Map<Integer, Expression.SymbolReference> byPosition = new HashMap<>();
        for (Expression.SymbolReference name :
                inBranch ? References.in(fixup.expression()) : References.outsideDifferences(fixup.expression())) {
            byPosition.put(name.position(), name);
        }
        int offset = start;
        int measured = statement.start();
        for (; !statement.atEnd(); statement.advance()) {
            Expression.SymbolReference name = byPosition.get(statement.position());
            if (name != null) {
                offset += statement.spell(measured, statement.start()).length();
                measured = statement.start();
                int end = offset + statement.text().length();
                revisions.add(new EarlyUse(name, inBranch, offset, end));
            }
        }
    }
}
