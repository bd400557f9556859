package org.gfxas.check;

import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.Severity;
import org.gfxas.kernel.CodeObject;
import org.gfxas.kernel.Kernel;
import org.gfxas.kernel.descriptor.DescriptorField;
import org.gfxas.kernel.metadata.KernelMetadata;
import org.gfxas.kernel.metadata.Keys;

/** A kernel with a kernarg segment lists its arguments, since HIP and OpenCL pass no byte that is not listed. */
final class MissingArgumentRules implements Rules {
    @Override
    public void check(CodeObject object, Reporter reporter) {
        for (Kernel kernel : object.kernels()) {
            KernelMetadata entry = kernel.metadata();
            if (entry != null && entry.arguments().isEmpty() && segmentSize(entry) > 0) {
                reporter.report(finding(kernel, entry));
            }
        }
    }

    private static Message finding(Kernel kernel, KernelMetadata entry) {
        Message message = Message.of(
                Check.ARGS_MISSING,
                entry.keys().position(Keys.KERNARG_SEGMENT_SIZE),
                kernel.describe() + " has a kernarg segment of " + segmentSize(entry) + " bytes but no " + Keys.ARGS
                        + ", so HIP and OpenCL pass it nothing; list its arguments");
        DescriptorField preload = DescriptorField.USER_SGPR_KERNARG_PRELOAD_LENGTH;
        if (kernel.descriptor().isSet(preload)) {
            long bytes = Integer.BYTES * kernel.descriptor().get(preload);
            return message.withSeverity(Severity.ERROR)
                    .withNote(
                            kernel.source().position(preload),
                            "the descriptor preloads " + bytes + " bytes of arguments");
        }
        return message;
    }

    private static long segmentSize(KernelMetadata entry) {
        return entry.keys().integer(Keys.KERNARG_SEGMENT_SIZE).orElse(0);
    }
}
