package org.gfxas.descriptor;

import org.gfxas.target.Processor;

/** The fields of a descriptor, whether it is finished or still being put together. */
public interface DescriptorValues {
    Processor processor();

    long get(DescriptorField field);
}
