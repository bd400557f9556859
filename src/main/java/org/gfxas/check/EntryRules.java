package org.gfxas.check;

import org.gfxas.descriptor.DescriptorField;
import org.gfxas.descriptor.KernelDescriptor;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.elf.Section;
import org.gfxas.kernel.CodeObject;
import org.gfxas.kernel.Kernel;
import org.gfxas.text.Printable;

/** A kernel's entry lies in code, and so does all that the hardware prefetches from there. */
final class EntryRules implements Rules {
    @Override
    public boolean needsAllDeclarations() {
        return true;
    }

    @Override
    public void check(CodeObject object, Reporter reporter) {
        for (Kernel kernel : object.kernels()) {
            Kernel.SectionOffset entry = kernel.entry();
            if (kernel.damaged() || (entry == null && !object.isLinked())) {
                continue;
            }
            if (entry == null || !entry.section().has(Section.EXECUTE)) {
                String where = entry == null
                        ? "outside every section"
                        : "in " + Printable.quote(entry.section().name());
                reporter.report(DescriptorFindings.at(
                        Check.KERNEL_END,
                        kernel,
                        DescriptorField.KERNARG_SIZE,
                        "the entry of " + kernel.describe() + " lies " + where
                                + ", which is no code; put its label before an instruction in .text"));
            } else if (object.isLinked()) {
                checkPrefetch(kernel, entry, reporter);
            }
        }
    }

    private static void checkPrefetch(Kernel kernel, Kernel.SectionOffset entry, Reporter reporter) {
        DescriptorField field = DescriptorField.INST_PREF_SIZE;
        long lines = kernel.descriptor().get(field);
        long room = entry.section().size() - entry.offset();
        // A line that begins inside the section lies in the same page as its end.
        long linesWithCode = (room + KernelDescriptor.PREFETCH_UNIT - 1) / KernelDescriptor.PREFETCH_UNIT;
        if (lines > linesWithCode) {
            reporter.report(DescriptorFindings.at(
                    Check.KERNEL_END,
                    kernel,
                    field,
                    kernel.describe() + " prefetches " + lines * KernelDescriptor.PREFETCH_UNIT
                            + " bytes, but its section ends "
                            + room + " bytes after its entry; lower " + field.directive() + " to "
                            + linesWithCode + ", or pad the section with s_code_end"));
        }
    }
}
