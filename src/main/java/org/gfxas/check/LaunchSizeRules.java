package org.gfxas.check;

import static org.gfxas.metadata.KernelMetadata.LARGEST_WORKGROUP;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.OptionalLong;
import java.util.Set;
import org.gfxas.descriptor.DescriptorField;
import org.gfxas.descriptor.KernelDescriptor;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.Severity;
import org.gfxas.kernel.CodeObject;
import org.gfxas.kernel.Kernel;
import org.gfxas.metadata.KernelMetadata;
import org.gfxas.metadata.Keys;
import org.gfxas.metadata.WorkgroupSize;
import org.gfxas.target.CodeObjectVersion;
import org.gfxas.target.Processor;
import org.gfxas.target.Target;

/** A kernel has one wave size, and a work-group size with which it can be launched. */
final class LaunchSizeRules implements Rules {
    @Override
    public void check(CodeObject object, Reporter reporter) {
        // The metadata of a kernel with a signature is derived from the same lines as its descriptor.
        Set<String> damaged = new HashSet<>();
        for (Kernel kernel : object.kernels()) {
            if (kernel.damaged()) {
                damaged.add(kernel.name());
            } else {
                checkWaveSize(kernel, assembledWaveSize(kernel, object), reporter);
                checkFit(kernel, object.target(), reporter);
            }
        }
        for (KernelMetadata entry : object.entries()) {
            OptionalLong largest = entry.keys().integer(Keys.MAX_FLAT_WORKGROUP_SIZE);
            if (largest.isPresent() && !damaged.contains(entry.name())) {
                checkWorkgroupSize(entry, largest.getAsLong(), reporter);
            }
        }
    }

    /** It is 0 unless {@code .amdhsa_kernel} gave the descriptor and an instruction starts the code. */
    private static int assembledWaveSize(Kernel kernel, CodeObject object) {
        Kernel.SectionOffset entry = kernel.entry();
        boolean hasBlock = kernel.source().descriptor() != Message.NOWHERE && object.version() != CodeObjectVersion.V2;
        return entry != null && hasBlock ? object.origins().waveSize(entry.sectionIndex(), entry.offset()) : 0;
    }

    private static void checkWaveSize(Kernel kernel, int assembled, Reporter reporter) {
        DescriptorField field = DescriptorField.WAVEFRONT_SIZE32;
        int launched = kernel.descriptor().waveSize();

        if (assembled != 0 && assembled != launched) {
            reporter.report(DescriptorFindings.at(
                    Check.WAVE_SIZE,
                    kernel,
                    field,
                    runs(kernel) + ", but its code was assembled for wave" + assembled
                            + "; assemble with -mattr=+wavefrontsize" + launched + ", or set " + field.directive() + " "
                            + (assembled == 32 ? 1 : 0)));
        }
        KernelMetadata entry = kernel.metadata();
        long listed = entry == null
                ? launched
                : entry.keys().integer(Keys.WAVEFRONT_SIZE).orElse(launched);
        if (entry != null && listed != launched) {
            Message message = Message.ofKernel(
                    kernel.name(),
                    Check.WAVE_SIZE,
                    entry.keys().position(Keys.WAVEFRONT_SIZE),
                    runs(kernel) + ", but its " + Keys.WAVEFRONT_SIZE + " is " + listed + "; make them equal");
            reporter.report(DescriptorFindings.pointingAt(
                    message, kernel.source().position(field), "the descriptor decides the wave size"));
        }
    }

    private static String runs(Kernel kernel) {
        return kernel.describe() + " runs as wave" + kernel.descriptor().waveSize();
    }

    private static void checkWorkgroupSize(KernelMetadata entry, long largest, Reporter reporter) {
        int position = entry.keys().position(Keys.MAX_FLAT_WORKGROUP_SIZE);
        if (largest < 1) {
            reporter.report(Message.ofKernel(
                    entry.name(),
                    Check.WORKGROUP_SIZE,
                    position,
                    stated(entry, largest) + ", but must be 1 to " + LARGEST_WORKGROUP));
            return;
        } else if (largest > LARGEST_WORKGROUP) {
            String text = stated(entry, largest) + ", but no launch can have more than " + LARGEST_WORKGROUP
                    + " work-items; lower it";
            reporter.report(Message.ofKernel(entry.name(), Check.WORKGROUP_SIZE, position, text)
                    .withSeverity(Severity.WARNING));
        }
        BigInteger required = requiredWorkItems(entry);
        if (required.compareTo(BigInteger.valueOf(largest)) > 0) {
            Message message = Message.ofKernel(
                    entry.name(),
                    Check.WORKGROUP_SIZE,
                    entry.keys().position(Keys.REQD_WORKGROUP_SIZE),
                    Keys.REQD_WORKGROUP_SIZE + " of " + entry.describe() + " makes " + required + " work-items, but "
                            + Keys.MAX_FLAT_WORKGROUP_SIZE + " allows " + largest + ", so every launch fails");
            reporter.report(DescriptorFindings.pointingAt(message, position, "the limit is set here"));
        }
    }

    private static String stated(KernelMetadata entry, long largest) {
        return Keys.MAX_FLAT_WORKGROUP_SIZE + " of " + entry.describe() + " is " + largest;
    }

    /** With {@code tg_split}, the waves of a work-group need not share a compute unit. */
    private static void checkFit(Kernel kernel, Target target, Reporter reporter) {
        KernelDescriptor descriptor = kernel.descriptor();
        KernelMetadata entry = kernel.metadata();
        if (entry == null || descriptor.isSet(DescriptorField.TG_SPLIT) || target.processor() == Processor.GENERIC) {
            return;
        }
        WorkgroupSize required = entry.requiredWorkgroupSize();
        String key = required != null ? Keys.REQD_WORKGROUP_SIZE : Keys.MAX_FLAT_WORKGROUP_SIZE;
        int size =
                required != null ? required.items() : entry.largestWorkgroup().orElse(0);
        int fits = descriptor.mostWorkItems(target);
        if (size > fits) {
            Message message = Message.ofKernel(
                            entry.name(),
                            Check.WORKGROUP_SIZE,
                            entry.keys().position(key),
                            "a work-group of " + size + " work-items cannot fit the " + descriptor.vgprs()
                                    + " VGPRs of " + kernel.describe() + ", which leave room for " + fits + "; lower "
                                    + key + " to that, or use fewer registers")
                    .withSeverity(Severity.WARNING);
            reporter.report(DescriptorFindings.pointingAt(
                    message,
                    kernel.source().position(DescriptorField.NEXT_FREE_VGPR),
                    "the registers are counted here"));
        }
    }

    private static BigInteger requiredWorkItems(KernelMetadata entry) {
        BigInteger product = BigInteger.ONE;
        for (long side : entry.requiredSides()) {
            product = product.multiply(BigInteger.valueOf(side));
        }
        return product;
    }
}
