package org.gfxas.descriptor;

import org.gfxas.target.Processor;
import org.gfxas.target.Target;

/** The fields of a descriptor, whether it is finished or still being put together. */
public interface DescriptorValues {
    Processor processor();

    long get(DescriptorField field);

    default int waveSize() {
        return get(DescriptorField.WAVEFRONT_SIZE32) != 0 ? 32 : 64;
    }

    /** A target in the wave size of a launch, if its processor has that size. */
    default Target launchedOn(Target target) {
        return target.processor().supportsWaveSize(waveSize()) ? target.withWaveSize(waveSize()) : target;
    }

    default EntryRegisters entryRegisters() {
        return new EntryRegisters(this);
    }
}
