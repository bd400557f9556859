package org.gfxas.check;

import org.gfxas.descriptor.DescriptorField;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.kernel.Kernel;
import org.gfxas.text.Printable;

/** Words a finding so that it reads well with a source and without one. */
final class DescriptorFindings {
    private DescriptorFindings() {}

    /** A finding at a field of a descriptor. With no source to point at, it says where the descriptor lies. */
    static Message at(Check check, Kernel kernel, DescriptorField field, String text) {
        int position = kernel.source().position(field);
        return Message.of(
                check,
                position,
                position == Message.NOWHERE ? text + " (descriptor at " + spell(kernel.location()) + ")" : text);
    }

    /** Adds a note that does nothing but point at the other place involved, if there is a source. */
    static Message pointingAt(Message message, int position, String text) {
        return position == Message.NOWHERE ? message : message.withNote(position, text);
    }

    /** A location such as {@code .text+0x100}. */
    static String spell(Kernel.SectionOffset location) {
        return Printable.brief(location.section().name()) + "+0x" + Integer.toHexString(location.offset());
    }
}
