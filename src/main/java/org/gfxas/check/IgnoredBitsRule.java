package org.gfxas.check;

import java.util.List;
import org.gfxas.check.flow.CodeFlow;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.isa.Encoding;
import org.gfxas.isa.InstructionSet;
import org.gfxas.isa.decode.Decoded;
import org.gfxas.kernel.Kernel;

/** The check {@code ignored-bits} for a binary. In a source, the assembler applies it to each line. */
record IgnoredBitsRule(Reporter reporter) implements CodeFlow.Visitor {
    @Override
    public List<Encoding> encodings(InstructionSet set) {
        return set.partlyReadEncodings();
    }

    @Override
    public void visit(Decoded instruction, Kernel.Location location) {
        String text = instruction.ignoredBits();
        if (text != null) {
            reporter.report(Message.of(Check.IGNORED_BITS, Message.NOWHERE, text + CodeFindings.place(location)));
        }
    }
}
