package org.gfxas.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.gfxas.descriptor.DescriptorField;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.Severity;
import org.gfxas.kernel.CodeObject;
import org.gfxas.kernel.Kernel;
import org.gfxas.kernel.Launch;
import org.gfxas.metadata.KernelMetadata;
import org.gfxas.metadata.Keys;
import org.gfxas.metadata.WorkgroupSize;
import org.gfxas.target.Processor;

/**
 * The launch that the user gives suits the kernels. One launch stands for all kernels of a file, which may be meant for
 * others. So these findings are warnings, and each names the first kernel and counts the rest.
 */
final class GivenLaunchRules implements Rules {
    private final Launch launch;

    GivenLaunchRules(Launch launch) {
        this.launch = launch;
    }

    @Override
    public void check(CodeObject object, Reporter reporter) {
        WorkgroupSize size = launch.workgroupSize();
        if (size != null) {
            checkSize(size, object, reporter);
        }
        Long added = launch.addedLds();
        if (added != null) {
            checkLds(added, object, reporter);
        }
    }

    /** A kernel keeps its required size in silence, as long as the given one may be meant for another kernel. */
    private void checkSize(WorkgroupSize size, CodeObject object, Reporter reporter) {
        List<KernelMetadata> tooSmall = new ArrayList<>();
        List<KernelMetadata> requiringOther = new ArrayList<>();
        for (Kernel kernel : object.kernels()) {
            KernelMetadata entry = kernel.metadata();
            WorkgroupSize taken = launch.workgroupOf(entry);
            if (entry != null && !kernel.damaged() && !size.equals(taken)) {
                (taken == null ? tooSmall : requiringOther).add(entry);
            }
        }
        if (!tooSmall.isEmpty()) {
            KernelMetadata first = tooSmall.get(0);
            String text = "--workgroup-size gives " + size.items() + " work-items, but " + first.describe()
                    + " allows " + first.largestWorkgroup().orElseThrow() + ", so that launch fails"
                    + likewise(tooSmall.size()) + "; give a smaller size, or raise " + Keys.MAX_FLAT_WORKGROUP_SIZE;
            reporter.report(atKey(first, Keys.MAX_FLAT_WORKGROUP_SIZE, text));
        } else if (!requiringOther.isEmpty()
                && requiringOther.size() == object.kernels().size()) {
            KernelMetadata first = requiringOther.get(0);
            String text = "--workgroup-size " + size + " has no effect, since " + first.describe() + " requires "
                    + Objects.requireNonNull(first.requiredWorkgroupSize())
                    + (requiringOther.size() == 1 ? "" : " and no other kernel takes it") + "; leave the option out";
            reporter.report(atKey(first, Keys.REQD_WORKGROUP_SIZE, text));
        }
    }

    /** {@link SegmentRules} tells of a kernel whose own LDS is too much already. */
    private static void checkLds(long added, CodeObject object, Reporter reporter) {
        Processor processor = object.target().processor();
        List<Kernel> tooLarge = new ArrayList<>();
        for (Kernel kernel : object.kernels()) {
            long room = processor.ldsBytes() - kernel.ownLds();
            if (!kernel.damaged() && room >= 0 && added > room) {
                tooLarge.add(kernel);
            }
        }
        if (!tooLarge.isEmpty()) {
            Kernel first = tooLarge.get(0);
            String text = "--lds adds " + added + " bytes to the " + first.ownLds() + " of " + first.describe()
                    + ", but a work-group on " + processor + " can have " + processor.ldsBytes()
                    + ", so that launch fails" + likewise(tooLarge.size()) + "; this kernel has room for "
                    + (processor.ldsBytes() - first.ownLds()) + " more";
            reporter.report(DescriptorFindings.at(Check.LDS_SIZE, first, DescriptorField.GROUP_SEGMENT_FIXED_SIZE, text)
                    .withSeverity(Severity.WARNING));
        }
    }

    private static Message atKey(KernelMetadata entry, String key, String text) {
        return Message.ofKernel(entry.name(), Check.WORKGROUP_SIZE, entry.keys().position(key), text)
                .withSeverity(Severity.WARNING);
    }

    private static String likewise(int kernels) {
        return kernels == 1 ? "" : ", as it does for " + (kernels - 1) + " more kernel" + (kernels == 2 ? "" : "s");
    }
}
