package org.gfxas.report;

import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import org.gfxas.descriptor.DescriptorField;
import org.gfxas.descriptor.KernelDescriptor;
import org.gfxas.diagnostic.Message;
import org.gfxas.document.Mapping;
import org.gfxas.flow.KernelFlow;
import org.gfxas.kernel.AddedLds;
import org.gfxas.kernel.CodeObject;
import org.gfxas.kernel.Kernel;
import org.gfxas.kernel.Launch;
import org.gfxas.metadata.Argument;
import org.gfxas.metadata.KernelMetadata;
import org.gfxas.metadata.Keys;
import org.gfxas.metadata.WorkgroupSize;
import org.gfxas.target.Target;
import org.jspecify.annotations.Nullable;

/** One kernel, of which the file may lack the metadata or the descriptor. */
final class KernelFacts {
    final String name;
    final boolean hasMetadata;

    /** Empty if there is no metadata. */
    final Mapping keys;

    final List<Argument> arguments;
    final @Nullable KernelDescriptor descriptor;
    final Target target;

    /** Null if its code is not in the file. */
    final @Nullable UsedRegisters used;

    final long ownLds;

    /** Whether the kernel says that its launch adds LDS. */
    final boolean hasDynamicLds;

    /** The bytes of LDS that the user says it adds. */
    final long addedLds;

    /** The three sides of the only work-group that may launch it; empty if any may. */
    final List<Long> requiredSides;

    final OptionalInt largestWorkgroup;

    /** Null if the user gives none. */
    final @Nullable WorkgroupSize givenWorkgroup;

    /** As {@link Launch#workgroupOf}. */
    final @Nullable WorkgroupSize workgroup;

    KernelFacts(@Nullable KernelMetadata entry, @Nullable KernelFlow flow, CodeObject object, Launch launch) {
        Kernel kernel = flow == null ? null : flow.kernel();
        used = flow == null || flow.graph() == null ? null : UsedRegisters.of(flow);
        addedLds = Objects.requireNonNullElse(launch.addedLds(), 0L);
        ownLds = kernel != null ? kernel.ownLds() : 0;
        hasDynamicLds = kernel != null && object.addedLds(kernel) == AddedLds.SOME;
        requiredSides = entry != null ? entry.requiredSides() : List.of();
        largestWorkgroup = entry != null ? entry.largestWorkgroup() : OptionalInt.empty();
        givenWorkgroup = launch.workgroupSize();
        workgroup = launch.workgroupOf(entry);
        target = object.target();
        hasMetadata = entry != null;
        keys = entry != null ? entry.keys() : new Mapping(List.of(), Message.NOWHERE);
        arguments = entry != null ? entry.arguments() : List.of();
        descriptor = kernel != null ? kernel.descriptor() : null;
        name = keys.string(Keys.NAME).orElse(kernel != null ? kernel.name() : "");
    }

    /** The metadata's size, or else the descriptor's, or else just enough for the arguments. */
    long segmentSize() {
        long size = descriptor != null ? descriptor.get(DescriptorField.KERNARG_SIZE) : 0;
        if (size == 0) {
            for (Argument argument : arguments) {
                size = Math.max(size, argument.end());
            }
        }
        return keys.integer(Keys.KERNARG_SEGMENT_SIZE).orElse(size);
    }
}
