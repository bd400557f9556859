package org.gfxas.metadata;

import java.util.List;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.elf.Bytes;

/** The metadata format of 2016, which has a section of its own and is no {@link MetadataFormat} of a note. */
public final class KeyValueStream {
    public static final String SECTION = ".AMDGPU.runtime_metadata";

    private KeyValueStream() {}

    /** The kernels of a section. Throws a {@link SourceError} that gives the offset if it is malformed. */
    public static List<KernelMetadata> read(Bytes section) {
        return new StreamReader(section).read();
    }

    /** Throws a {@link SourceError} if the format cannot hold a kernel's layout or numbers. */
    public static Bytes write(List<KernelMetadata> kernels) {
        return new StreamWriter().write(kernels);
    }
}
