package org.gfxas.check;

import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.kernel.Kernel;
import org.gfxas.kernel.Origins;

/** Places findings at a kernel's instructions: by line where there is one, and else by section and offset. */
record CodeFindings(Kernel kernel, Origins origins) {
    Message at(Check check, Kernel.SectionOffset location, String text) {
        int position = position(location);
        return position != Message.NOWHERE
                ? Message.of(check, position, text)
                : Message.of(check, kernel.source().entry(), text + place(location));
    }

    Message withNoteAt(Message message, Kernel.SectionOffset location, String text) {
        int position = position(location);
        return message.withNote(position, position != Message.NOWHERE ? text : text + place(location));
    }

    private int position(Kernel.SectionOffset location) {
        return origins.statement(location.sectionIndex(), location.offset());
    }

    static String place(Kernel.SectionOffset location) {
        return " (instruction at " + DescriptorFindings.spell(location) + ")";
    }
}
