package org.gfxas.check;

import java.util.List;
import org.gfxas.descriptor.DescriptorField;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.Severity;
import org.gfxas.diagnostic.Text;
import org.gfxas.flow.KernelFlow;
import org.gfxas.flow.pass.KernargLoads;
import org.gfxas.kernel.Kernel;
import org.gfxas.metadata.KernelMetadata;
import org.gfxas.metadata.Keys;

/** A kernel with a kernarg segment lists its arguments, since HIP and OpenCL pass no byte that is not listed. */
record MissingArgumentRules(KernelFlow flow, CodeFindings findings) {
    static boolean isBrokenBy(KernelMetadata entry) {
        return entry.arguments().isEmpty() && segmentSize(entry) > 0;
    }

    void check(Reporter reporter) {
        KernelMetadata entry = flow.kernel().metadata();
        if (entry != null && isBrokenBy(entry)) {
            reporter.report(finding(flow.kernel(), entry));
        }
    }

    private Message finding(Kernel kernel, KernelMetadata entry) {
        Message message = Message.ofKernel(
                kernel.name(),
                Check.ARGS_MISSING,
                entry.keys().position(Keys.KERNARG_SEGMENT_SIZE),
                kernel.describe() + " has a kernarg segment of " + segmentSize(entry) + " bytes but no " + Keys.ARGS
                        + ", so HIP and OpenCL pass it nothing; list its arguments");
        DescriptorField preload = DescriptorField.USER_SGPR_KERNARG_PRELOAD_LENGTH;
        if (kernel.descriptor().isSet(preload)) {
            long bytes = Integer.BYTES * kernel.descriptor().get(preload);
            message = message.withSeverity(Severity.ERROR)
                    .withNote(
                            kernel.source().position(preload),
                            "the descriptor preloads " + bytes + " bytes of arguments");
        }
        List<KernargLoads.Load> loads = flow.kernargLoads();
        if (!loads.isEmpty()) {
            message = message.withSeverity(Severity.ERROR)
                    .withNote(findings.note(flow, loads.get(0).location(), Text.of("the code loads arguments")));
        }
        return message;
    }

    private static long segmentSize(KernelMetadata entry) {
        return entry.keys().integer(Keys.KERNARG_SEGMENT_SIZE).orElse(0);
    }
}
