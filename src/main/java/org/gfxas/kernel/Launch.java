package org.gfxas.kernel;

import org.jspecify.annotations.Nullable;

/**
 * What the user has said of how kernels are launched, which no file tells.
 *
 * @param workgroupSize null if it is not given
 * @param addedLds the bytes of LDS that the launch adds to a kernel's own; null if they are not given
 */
public record Launch(@Nullable WorkgroupSize workgroupSize, @Nullable Integer addedLds) {
    public static final Launch UNKNOWN = new Launch(null, null);
}
