package org.gfxas.check;

import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.isa.Form;
import org.gfxas.isa.IgnoredBits;

/** The check {@code ignored-bits} for a binary. In a source, the assembler applies it to each line. */
record IgnoredBitsRules(DecodedCode code) {
    void check(Reporter reporter) {
        for (int word = 0; word < code.image().words().length; word++) {
            int instruction = code.at(word);
            Form form = instruction == DecodedCode.NONE ? null : code.form(instruction);
            String text = form == null || (form.traits() & IgnoredBits.TRAITS) == 0
                    ? null
                    : IgnoredBits.find(form, code.words(instruction));
            if (text != null) {
                reporter.report(Message.of(
                        Check.IGNORED_BITS,
                        Message.NOWHERE,
                        text + CodeFindings.place(code.image().locate(word))));
            }
        }
    }
}
