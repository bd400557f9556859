package org.gfxas.descriptor;

import org.gfxas.diagnostic.Message;

/**
 * One directive of an {@code .amdhsa_kernel} block, with its value worked out.
 *
 * @param late whether the value was known only at the end of the file, where LLVM no longer checks it
 */
public record FieldValue(DescriptorField field, long value, int position, boolean late) {
    /** A value that stands nowhere in a source. */
    public static FieldValue of(DescriptorField field, long value) {
        return new FieldValue(field, value, Message.NOWHERE, false);
    }
}
