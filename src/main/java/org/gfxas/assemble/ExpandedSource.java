package org.gfxas.assemble;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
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
    private record EarlyUse(Expression.Reference name, boolean inBranch, int start, int end) {}

    private final List<EarlyUse> earlyUses = new ArrayList<>();

    /** The source, in the encoding that it was read in. */
    public byte[] bytes() {
        return Utf8.encode(text.toString());
    }

    @Override
    public void instruction(MachineCode code, Tokens statement, int position) {
        int start = text.length() + 1;
        statement(statement);
        Fixup fixup = code.fixup();
        if (fixup != null) {
            noteEarlyUses(fixup, statement, start);
        }
    }

    @Override
    public void withdrawLines() {
        super.withdrawLines();
        for (int i = 0; i < earlyUses.size(); i++) {
            EarlyUse use = earlyUses.get(i);
            int shift = use.start() < provisionalEnd ? 0 : provisionalStart - provisionalEnd;
            earlyUses.set(i, new EarlyUse(use.name(), use.inBranch(), use.start() + shift, use.end() + shift));
        }
    }

    @Override
    public void finish(Evaluator evaluator) {
        StringBuilder reworded = new StringBuilder();
        int copied = 0;
        for (EarlyUse use : earlyUses) {
            OptionalLong value = evaluator.known(use.name(), use.name().position());
            if (value.isPresent()) {
                // LLVM never takes a difference for an address. A branch needs the number itself.
                String name = text.substring(use.start(), use.end());
                reworded.append(text, copied, use.start());
                reworded.append(use.inBranch() ? "(" + value.getAsLong() + ")" : "(" + name + "-0)");
                copied = use.end();
            }
        }
        text.replace(0, copied, reworded.toString());
    }

    /** The statement was copied to the text at {@code start}. */
    private void noteEarlyUses(Fixup fixup, Tokens statement, int start) {
        boolean inBranch = fixup.kind() == Fixup.Kind.BRANCH;
        Map<Integer, Expression.Reference> byPosition = new HashMap<>();
        for (Expression.Reference name :
                inBranch ? References.in(fixup.expression()) : References.outsideDifferences(fixup.expression())) {
            byPosition.put(name.position(), name);
        }
        int offset = start;
        int measured = statement.start();
        for (; !statement.atEnd(); statement.advance()) {
            Expression.Reference name = byPosition.get(statement.position());
            if (name != null) {
                offset += Utf8.decode(statement.source(), measured, statement.start() - measured)
                        .length();
                measured = statement.start();
                int end = offset + statement.text().length();
                earlyUses.add(new EarlyUse(name, inBranch, offset, end));
            }
        }
    }
}
