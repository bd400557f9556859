package org.gfxas.check;

import org.gfxas.descriptor.DescriptorField;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.kernel.Kernel;

/** Places findings at a kernel's descriptor. */
final class DescriptorFindings {
    private DescriptorFindings() {}

    /** A finding at a field of a descriptor.  */
    static Message at(Check check, Kernel kernel, DescriptorField field, String text) {
        return Message.ofKernel(kernel.name(), check, kernel.source().position(field), text);
    }

    /** Adds a note that does nothing but point at the other place involved, if there is a source. */
    static Message pointingAt(Message message, int position, String text) {
        return position == Message.NOWHERE ? message : message.withNote(position, text);
    }
}
