package org.gfxas.metadata;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.document.Mapping;
import org.gfxas.document.Node;

/** What one note or stream says, under the names of {@link Keys} whatever its format. */
public record Metadata(Mapping keys, List<KernelMetadata> kernels) {
    public Metadata {
        kernels = List.copyOf(kernels);
    }

    /** Takes any tree: what is missing or has the wrong type reads as absent. */
    public static Metadata of(Mapping root) {
        List<KernelMetadata> kernels = new ArrayList<>();
        for (Node item : root.items(Keys.KERNELS)) {
            if (item instanceof Mapping entry) {
                kernels.add(KernelMetadata.of(entry));
            }
        }
        return new Metadata(root, kernels);
    }
}
