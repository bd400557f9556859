package org.gfxas.kernel;

import org.gfxas.metadata.KernelMetadata;
import org.gfxas.metadata.WorkgroupSize;
import org.jspecify.annotations.Nullable;

/**
 * What the user has said of how kernels are launched, which no file tells.
 *
 * @param workgroupSize null if it is not given
 * @param addedLds the bytes of LDS that the launch adds to a kernel's own; null if they are not given
 */
public record Launch(
        @Nullable WorkgroupSize workgroupSize, @Nullable Long addedLds) {
    public static final Launch UNKNOWN = new Launch(null, null);

    /** The size that the kernel requires, or else the given one if the kernel allows it, or else null. */
    public @Nullable WorkgroupSize workgroupOf(@Nullable KernelMetadata entry) {
        if (entry == null) {
            return workgroupSize;
        }
        WorkgroupSize required = entry.requiredWorkgroupSize();
        if (required != null || workgroupSize == null) {
            return required;
        }
        return workgroupSize.items() <= entry.mostItems() ? workgroupSize : null;
    }

    /** How many work-items a work-group of the kernel can have. */
    public int mostItems(@Nullable KernelMetadata entry) {
        WorkgroupSize size = workgroupOf(entry);
        int most = size != null ? size.items() : entry != null ? entry.mostItems() : KernelMetadata.LARGEST_WORKGROUP;
        return Math.min(most, KernelMetadata.LARGEST_WORKGROUP);
    }

    /** And how many waves. */
    public int mostWaves(@Nullable KernelMetadata entry, int waveSize) {
        return (mostItems(entry) + waveSize - 1) / waveSize;
    }
}
