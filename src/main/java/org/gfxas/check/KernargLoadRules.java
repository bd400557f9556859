package org.gfxas.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.gfxas.descriptor.DescriptorField;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.Text;
import org.gfxas.elf.Rounding;
import org.gfxas.flow.KernelFlow;
import org.gfxas.flow.pass.KernargLoads;
import org.gfxas.kernel.Kernel;
import org.gfxas.metadata.ArgumentIndex;
import org.gfxas.metadata.KernelMetadata;
import org.gfxas.metadata.Keys;
import org.gfxas.metadata.ValueKind;
import org.gfxas.target.CodeObjectVersion;

/** What a kernel loads or preloads from its kernarg segment touches an argument. A wide load may take more. */
record KernargLoadRules(KernelFlow flow, CodeFindings findings, CodeObjectVersion version) {
    private static final int HIDDEN_ALIGNMENT = 8;

    void check(Reporter reporter) {
        Kernel kernel = flow.kernel();
        KernelMetadata entry = kernel.metadata();
        if (entry == null || MissingArgumentRules.isBrokenBy(entry)) {
            return;
        }
        ArgumentIndex listed = new ArgumentIndex(entry.arguments());
        DescriptorField preload = DescriptorField.USER_SGPR_KERNARG_PRELOAD_OFFSET;
        long first = Integer.BYTES * kernel.descriptor().get(preload);
        long size = Integer.BYTES * kernel.descriptor().get(DescriptorField.USER_SGPR_KERNARG_PRELOAD_LENGTH);
        if (size > 0 && !listed.touches(first, size)) {
            Message message =
                    DescriptorFindings.at(Check.KERNARG_LOAD, kernel, preload, text("preloads", first, size, entry));
            reporter.report(explain(message, first, size, entry));
        }
        Set<Long> reported = new HashSet<>();
        for (KernargLoads.Load load : flow.kernargLoads()) {
            long offset = load.offset().orElse(0);
            if (load.offset().isPresent() && !listed.touches(offset, load.size()) && reported.add(offset)) {
                Message message = findings.at(
                        Check.KERNARG_LOAD, flow, load.location(), Text.of(text("loads", offset, load.size(), entry)));
                reporter.report(explain(message, offset, load.size(), entry));
            }
        }
    }

    private String text(String verb, long offset, long size, KernelMetadata entry) {
        long segment = entry.keys().integer(Keys.KERNARG_SEGMENT_SIZE).orElse(Long.MAX_VALUE);
        String what = flow.kernel().describe() + " " + verb + " " + size + (size == 1 ? " byte" : " bytes")
                + " at kernarg offset " + offset;
        if (offset < 0) {
            return what + ", before the start of the segment; correct the offset";
        }
        String where = offset >= segment ? ", past its segment of " + segment + " bytes" : ", where no argument lies";
        return what + where + "; correct the offset, or list the argument in " + Keys.ARGS;
    }

    private Message explain(Message message, long offset, long size, KernelMetadata entry) {
        int position = entry.keys().position(entry.arguments().isEmpty() ? Keys.KERNARG_SEGMENT_SIZE : Keys.ARGS);
        List<String> hidden = hiddenArguments(offset, size, entry);
        return hidden.isEmpty()
                ? DescriptorFindings.pointingAt(
                        message, position, "HIP and OpenCL pass only the bytes that " + Keys.ARGS + " lists")
                : message.withNote(
                        position,
                        "code object " + version + " usually has " + String.join(", ", hidden)
                                + ", but a hidden argument is filled in only if it is listed");
    }

    private List<String> hiddenArguments(long offset, long size, KernelMetadata entry) {
        long block = Rounding.alignTo(entry.explicitEnd(), HIDDEN_ALIGNMENT);
        List<String> found = new ArrayList<>();
        for (ValueKind kind : ValueKind.values()) {
            OptionalInt inBlock = kind.hiddenOffset(version);
            long start = block + inBlock.orElse(0);
            if (inBlock.isPresent()
                    && start < offset + size
                    && offset < start + kind.size().orElse(0)) {
                found.add(kind.id() + " at " + start);
            }
        }
        return found;
    }
}
