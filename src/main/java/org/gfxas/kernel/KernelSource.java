package org.gfxas.kernel;

import java.util.Map;
import org.gfxas.descriptor.DescriptorField;
import org.gfxas.diagnostic.Message;

/**
 * Where a source defines one kernel.
 *
 * @param descriptor the position of its descriptor's block
 * @param fields the position of each value that the block gives
 * @param entry the position of its label
 * @param waveSize the wave size that its code was assembled for; 0 if that is not known
 */
public record KernelSource(int descriptor, Map<DescriptorField, Integer> fields, int entry, int waveSize) {
    /** For a kernel that comes from a binary. */
    public static final KernelSource NONE = new KernelSource(Message.NOWHERE, Map.of(), Message.NOWHERE, 0);

    public KernelSource {
        fields = Map.copyOf(fields);
    }

    /** Where the field's value stands, or the block if it leaves the field out. */
    public int position(DescriptorField field) {
        return fields.getOrDefault(field, descriptor);
    }
}
