package org.gfxas.check;

import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.isa.Form;
import org.gfxas.isa.IgnoredBits;
import org.gfxas.kernel.Kernel;
import org.gfxas.kernel.Origins;

/** The check {@code ignored-bits} for a binary, and for words that a source writes as data. The assembler applies it to the rest. */
record IgnoredBitsRules(DecodedCode code, Origins origins) {
    void check(Reporter reporter) {
        for (int word = 0; word < code.image().words().length; word++) {
            int instruction = code.at(word);
            Form form = instruction == DecodedCode.NONE ? null : code.form(instruction);
            String text = form == null || (form.traits() & IgnoredBits.TRAITS) == 0
                    ? null
                    : IgnoredBits.find(form, code.words(instruction));
            if (text != null) {
                Kernel.SectionOffset place = code.image().locate(word);
                int position = origins.statement(place.sectionIndex(), place.offset());
                if (origins.instruction(place.sectionIndex(), place.offset()) == Message.NOWHERE) {
                    reporter.report(Message.of(
                            Check.IGNORED_BITS,
                            position,
                            text + (position == Message.NOWHERE ? CodeFindings.place(place) : "")));
                }
            }
        }
    }
}
