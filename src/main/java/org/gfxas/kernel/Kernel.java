package org.gfxas.kernel;

import org.gfxas.descriptor.DescriptorField;
import org.gfxas.descriptor.KernelDescriptor;
import org.gfxas.elf.Section;
import org.gfxas.elf.Symbol;
import org.gfxas.metadata.KernelMetadata;
import org.gfxas.metadata.Keys;
import org.gfxas.text.Printable;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a file holds on one kernel.
 *
 * @param name the descriptor's symbol less {@code .kd}
 * @param symbol the descriptor's symbol
 * @param descriptor in code object v2, the one that the kernel's header amounts to
 * @param location where the descriptor lies
 * @param entry where the first instruction lies; null if that is outside this file's contents
 * @param metadata null if no entry names this descriptor
 * @param damaged whether an error in the source may have made the descriptor wrong
 */
public record Kernel(
        String name,
        Symbol symbol,
        KernelDescriptor descriptor,
        SectionOffset location,
        @Nullable SectionOffset entry,
        @Nullable KernelMetadata metadata,
        Origins.Definition source,
        boolean damaged) {
    /** A byte in the contents of a section. */
    public record SectionOffset(int sectionIndex, Section section, int offset) {
        /** In an object, where sections have no address yet, this is the offset. */
        public long address() {
            return section.address() + offset;
        }
    }

    /** In bytes. Runtimes differ on whether the descriptor or the metadata gives it, so this is the larger of the two. */
    public long ownLds() {
        long listed = metadata == null
                ? 0
                : metadata.keys().integer(Keys.GROUP_SEGMENT_FIXED_SIZE).orElse(0);
        return Math.max(descriptor.get(DescriptorField.GROUP_SEGMENT_FIXED_SIZE), listed);
    }

    /** What a message calls it, such as {@code kernel 'scale'}. */
    public String describe() {
        return "kernel " + Printable.quote(name);
    }
}
