package org.gfxas.check;

import java.util.List;
import org.gfxas.descriptor.KernelDescriptor;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.CodeLocation;
import org.gfxas.diagnostic.Fix;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.kernel.CodeObject;
import org.gfxas.kernel.Kernel;

/** Entries and descriptors are aligned, since the hardware drops the low bits of their addresses. */
final class AlignmentRules implements Rules {
    @Override
    public void check(CodeObject object, Reporter reporter) {
        for (Kernel kernel : object.kernels()) {
            Kernel.SectionOffset entry = kernel.entry();
            if (entry != null && !kernel.damaged() && isMisaligned(entry, KernelDescriptor.ENTRY_ALIGNMENT, object)) {
                reporter.report(finding(
                        "entry",
                        kernel,
                        entry,
                        KernelDescriptor.ENTRY_ALIGNMENT,
                        kernel.source().entry()));
            }
            if (isMisaligned(kernel.location(), KernelDescriptor.ALIGNMENT, object)) {
                reporter.report(finding(
                        "descriptor",
                        kernel,
                        kernel.location(),
                        KernelDescriptor.ALIGNMENT,
                        kernel.source().descriptor()));
            }
        }
    }

    /** Before linking, only the bits below the section's own alignment are certain. After a hole, none is. */
    private static boolean isMisaligned(Kernel.SectionOffset location, int alignment, CodeObject object) {
        long certain = object.isLinked()
                ? alignment
                : Math.min(alignment, Math.max(1, location.section().alignment()));
        return location.address() % certain != 0
                && !object.origins().damage().hasHole(location.sectionIndex(), 0, location.offset() + 1L);
    }

    private static Message finding(
            String part, Kernel kernel, Kernel.SectionOffset location, int alignment, int position) {
        String address = CodeLocation.spellAddress(location.section().name(), location.address());
        String directive = ".p2align " + Integer.numberOfTrailingZeros(alignment);
        return Message.ofKernel(
                        kernel.name(),
                        Check.ALIGNMENT,
                        position,
                        "the " + part + " of " + kernel.describe() + " (" + address + ") is not aligned to " + alignment
                                + " bytes; put '" + directive + "' before it")
                .withFix(Fix.insertStatements(position, List.of(directive)));
    }
}
