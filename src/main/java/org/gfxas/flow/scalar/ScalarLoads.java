package org.gfxas.flow.scalar;

import java.util.OptionalLong;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.isa.Syntax;
import org.gfxas.isa.Trait;
import org.gfxas.isa.decode.Access;

/** Where a scalar load reads, when a machine is about to run it. */
public record ScalarLoads(DecodedCode code, ScalarMachine machine) {
    /**
     * The distance of its first byte from the base of a pointer; empty if a register of unknown value is added. The operand
     * after the pointer is a number or a register, and a modifier may add to a register.
     */
    public OptionalLong offset(int load, ScalarValue pointer) {
        int operand = code.find(load, "sbase") + 1;
        if (!code.image().isKnown(code.word(load)) || !code.image().isKnown(code.end(load) - 1)) {
            return OptionalLong.empty();
        }
        long offset = pointer.number() + code.modifier(load, "offset");
        if (code.syntax(load, operand) == Syntax.VALUE) {
            ScalarValue added = machine.read(load, operand, 0);
            if (added == null || added.kind() != ScalarValue.Kind.CONSTANT) {
                return OptionalLong.empty();
            }
            offset += Integer.toUnsignedLong(added.number())
                    * (code.modifier(load, "scale_offset") != 0 ? size(load) : 1);
        } else {
            long number = code.isLiteral(load, operand)
                    ? Integer.toUnsignedLong(code.image().words()[code.literalWord(load)])
                    : code.number(load, operand);
            offset += number * (code.is(load, Trait.OFFSET_IN_WORDS) ? Integer.BYTES : 1);
        }
        // The hardware ignores the bits below the size of an element.
        return OptionalLong.of(offset & -Math.min(size(load), Integer.BYTES));
    }

    /** In bytes. It serves for a vector load too. */
    public int size(int load) {
        if (code.is(load, Trait.LOADS_BYTE)) {
            return 1;
        }
        return code.is(load, Trait.LOADS_SHORT) ? Short.BYTES : Access.count(code.operand(load, 0)) * Integer.BYTES;
    }
}
