package org.gfxas.assemble.kernel;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.gfxas.assemble.object.FragmentOffset;
import org.gfxas.isa.encode.MachineCode;
import org.gfxas.kernel.Origins;
import org.gfxas.syntax.Token;
import org.gfxas.syntax.Tokens;

/**
 * Notes where a kernel computes with an argument's offset. The bytes show only a number, so the check that asks what
 * becomes of it needs to be told.
 *
 * <pre>
 * v_mul_lo_u32 v2, k.n, v0       // noted, as k.n - 1 would be
 * s_load_dword s4, s[0:1], k.n   // not: an offset is what it takes
 * s_mov_b32 s4, k.c % 4 * 8      // not: whoever writes such a term knows what the symbol is
 * </pre>
 */
final class OffsetOperands {
    private final SignatureOutput output;
    private final Set<Integer> symbols = new HashSet<>();
    private final List<Use> uses = new ArrayList<>();

    private record Use(FragmentOffset location, String symbol) {}

    OffsetOperands(SignatureOutput output) {
        this.output = output;
    }

    /** Takes the name of a symbol that holds the offset of one of the kernel's arguments. */
    void addSymbol(int name) {
        symbols.add(name);
    }

    /** For an instruction that is about to be written, with the cursor at its mnemonic. */
    void watch(MachineCode code, Tokens statement, int position) {
        if (code.form().instruction().unit().accessesMemory()) {
            return;
        }
        statement.advance();
        for (boolean startsOperand = true; !statement.atEnd(); statement.advance()) {
            if (startsOperand
                    && statement.kind() == Token.NAME
                    && fillsOperand(statement)
                    && symbols.contains(statement.name())) {
                uses.add(new Use(output.location(position), statement.text()));
                return;
            }
            startsOperand = statement.kind() == ',' || (startsOperand && statement.kind() == '(');
        }
    }

    /** Once the layout is final. */
    List<Origins.OffsetOperand> operands() {
        List<Origins.OffsetOperand> operands = new ArrayList<>();
        for (Use use : uses) {
            operands.add(new Origins.OffsetOperand(use.location.section(), use.location.offset(), use.symbol));
        }
        return operands;
    }

    /** Whether the operand ends after the current token, or after a number that is added to it. */
    private static boolean fillsOperand(Tokens statement) {
        boolean adds = (statement.peek(1) == '+' || statement.peek(1) == '-') && statement.peek(2) == Token.INTEGER;
        int ahead = adds ? 3 : 1;
        while (statement.peek(ahead) == ')') {
            ahead++;
        }
        int next = statement.peek(ahead);
        return next == Token.END || next == ',' || next == Token.NAME || next == Token.COLON_COLON;
    }
}
