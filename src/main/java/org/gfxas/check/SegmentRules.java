package org.gfxas.check;

import org.gfxas.descriptor.DescriptorField;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.flow.lds.LdsAnalysis;
import org.gfxas.kernel.CodeObject;
import org.gfxas.kernel.Kernel;
import org.gfxas.metadata.KernelMetadata;
import org.gfxas.metadata.Keys;
import org.gfxas.target.Processor;
import org.jspecify.annotations.Nullable;

/** Descriptor and metadata agree on the size of each segment, since raw HSA reads one and HIP the other. */
final class SegmentRules implements Rules {
    private static final SegmentSize KERNARG = new SegmentSize(
            "kernarg", Check.KERNARG_SIZE, DescriptorField.KERNARG_SIZE, Keys.KERNARG_SEGMENT_SIZE, true);
    private static final SegmentSize LDS = new SegmentSize(
            "LDS", Check.SEGMENT_SIZE, DescriptorField.GROUP_SEGMENT_FIXED_SIZE, Keys.GROUP_SEGMENT_FIXED_SIZE, false);
    private static final SegmentSize SCRATCH = new SegmentSize(
            "scratch",
            Check.SEGMENT_SIZE,
            DescriptorField.PRIVATE_SEGMENT_FIXED_SIZE,
            Keys.PRIVATE_SEGMENT_FIXED_SIZE,
            false);

    private record SegmentSize(
            String name, Check check, DescriptorField field, String key, boolean zeroIsUnspecified) {}

    @Override
    public void check(CodeObject object, Reporter reporter) {
        for (Kernel kernel : object.kernels()) {
            if (kernel.damaged()) {
                continue;
            }
            checkLds(kernel, object.target().processor(), reporter);
            KernelMetadata entry = kernel.metadata();
            if (entry != null) {
                checkAgreement(kernel, entry, KERNARG, reporter);
                checkAgreement(kernel, entry, SCRATCH, reporter);
            }
        }
    }

    /** The sizes of LDS may differ where the code is shown to stay within the smaller. Takes what shows that, if anything can. */
    static void checkLdsAgreement(Kernel kernel, @Nullable LdsAnalysis code, Reporter reporter) {
        KernelMetadata entry = kernel.metadata();
        if (entry == null) {
            return;
        }
        long described = kernel.descriptor().get(LDS.field);
        long listed = entry.keys().integer(LDS.key).orElse(described);
        if (described != listed && (code == null || !code.staysWithin(Math.min(described, listed)))) {
            checkAgreement(kernel, entry, LDS, reporter);
        }
    }

    private static void checkAgreement(Kernel kernel, KernelMetadata entry, SegmentSize segment, Reporter reporter) {
        long described = kernel.descriptor().get(segment.field());
        long listed = entry.keys().integer(segment.key()).orElse(described);
        if (described != listed && !(described == 0 && segment.zeroIsUnspecified())) {
            Message message = DescriptorFindings.at(
                    segment.check(),
                    kernel,
                    segment.field(),
                    "the " + segment.name() + " size of " + kernel.describe() + " is " + described
                            + " in its descriptor, but " + listed + " in its metadata; make them equal");
            reporter.report(DescriptorFindings.pointingAt(
                    message, entry.keys().position(segment.key()), "HIP and OpenCL use this value"));
        }
    }

    private static void checkLds(Kernel kernel, Processor processor, Reporter reporter) {
        DescriptorField field = DescriptorField.GROUP_SEGMENT_FIXED_SIZE;
        long described = kernel.descriptor().get(field);
        KernelMetadata entry = kernel.metadata();
        if (described > processor.ldsBytes()) {
            reporter.report(
                    DescriptorFindings.at(Check.LDS_SIZE, kernel, field, tooMuchLds(kernel, described, processor)));
        } else if (entry != null) {
            long listed = entry.keys().integer(Keys.GROUP_SEGMENT_FIXED_SIZE).orElse(0);
            if (listed < 0 || listed > processor.ldsBytes()) {
                reporter.report(Message.ofKernel(
                        kernel.name(),
                        Check.LDS_SIZE,
                        entry.keys().position(Keys.GROUP_SEGMENT_FIXED_SIZE),
                        tooMuchLds(kernel, listed, processor)));
            }
        }
    }

    private static String tooMuchLds(Kernel kernel, long bytes, Processor processor) {
        return kernel.describe() + " asks for " + bytes + " bytes of LDS, but a work-group on " + processor
                + " can have 0 to " + processor.ldsBytes();
    }
}
