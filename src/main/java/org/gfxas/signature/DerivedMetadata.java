package org.gfxas.signature;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.descriptor.DescriptorField;
import org.gfxas.descriptor.FieldValue;
import org.gfxas.descriptor.KernelDescriptor;
import org.gfxas.document.Mapping;
import org.gfxas.document.Node;
import org.gfxas.document.Scalar;
import org.gfxas.document.Sequence;
import org.gfxas.metadata.Keys;
import org.gfxas.target.CodeObjectVersion;
import org.gfxas.target.Feature;
import org.gfxas.target.Target;

/** Writes the metadata of kernels that have a signature. */
public final class DerivedMetadata {
    private DerivedMetadata() {}

    /** An item of {@code amdhsa.kernels}, in which the given keys replace derived ones. */
    public static Mapping kernel(
            String name,
            KernargSegment segment,
            DerivedDescriptor descriptor,
            List<Mapping.Entry> given,
            int position) {
        Target target = descriptor.launched();
        long stated = descriptor.get(DescriptorField.KERNARG_SIZE);
        Entries entries = new Entries(position);
        entries.put(Keys.NAME, name);
        entries.put(Keys.SYMBOL, name + KernelDescriptor.SYMBOL_SUFFIX);
        // A descriptor's kernarg size of 0 means that it is not stated.
        entries.put(
                Keys.KERNARG_SEGMENT_SIZE,
                stated == 0
                        ? Scalar.integer(segment.size(), position)
                        : copy(descriptor, DescriptorField.KERNARG_SIZE));
        entries.put(Keys.KERNARG_SEGMENT_ALIGN, segment.alignment());
        entries.put(Keys.GROUP_SEGMENT_FIXED_SIZE, copy(descriptor, DescriptorField.GROUP_SEGMENT_FIXED_SIZE));
        entries.put(Keys.PRIVATE_SEGMENT_FIXED_SIZE, copy(descriptor, DescriptorField.PRIVATE_SEGMENT_FIXED_SIZE));
        entries.flag(".uses_dynamic_stack", descriptor.get(DescriptorField.USES_DYNAMIC_STACK) != 0);
        entries.put(Keys.WAVEFRONT_SIZE, target.waveSize());
        if (target.has(Feature.WGP_MODE)) {
            entries.put(".workgroup_processor_mode", copy(descriptor, DescriptorField.WORKGROUP_PROCESSOR_MODE));
        }
        entries.put(Keys.SGPR_COUNT, descriptor.sgprs());
        entries.put(Keys.VGPR_COUNT, copy(descriptor, DescriptorField.NEXT_FREE_VGPR));
        if (target.has(Feature.AGPRS)) {
            entries.put(".agpr_count", descriptor.agprs());
        }
        entries.put(Keys.MAX_FLAT_WORKGROUP_SIZE, descriptor.largestWorkgroup());
        for (Mapping.Entry entry : given) {
            entries.put(entry);
        }
        entries.put(Keys.ARGS, new Sequence(segment.arguments(position), position));
        return entries.toMapping();
    }

    /** A document that lists the kernels after those of the author's block, and has what else that block lacks. */
    public static Mapping merge(Mapping block, List<Node> kernels, Target target, CodeObjectVersion version) {
        int position = block.position();
        Entries entries = new Entries(position);
        int minor = Math.min(version.number(), CodeObjectVersion.V5.number()) - CodeObjectVersion.V3.number();
        entries.put(
                Keys.VERSION,
                new Sequence(List.of(Scalar.integer(1, position), Scalar.integer(minor, position)), position));
        if (version.isAtLeast(CodeObjectVersion.V4)) {
            entries.put(Keys.TARGET, target.id(version));
        }
        for (Mapping.Entry entry : block.entries()) {
            entries.put(entry);
        }
        // Anything but a list is left for the schema to refuse.
        if (!block.has(Keys.KERNELS) || block.get(Keys.KERNELS) instanceof Sequence) {
            List<Node> all = new ArrayList<>(block.items(Keys.KERNELS));
            all.addAll(kernels);
            entries.put(Keys.KERNELS, new Sequence(all, block.position(Keys.KERNELS)));
        }
        return entries.toMapping();
    }

    private static Scalar copy(DerivedDescriptor descriptor, DescriptorField field) {
        FieldValue value = descriptor.setting(field);
        return Scalar.integer(value.value(), value.position());
    }
}
