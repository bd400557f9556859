package org.gfxas.check;

import org.gfxas.descriptor.DescriptorField;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.Text;
import org.gfxas.flow.KernelFlow;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.graph.Landmark;
import org.gfxas.isa.Operation;
import org.gfxas.kernel.Kernel;
import org.gfxas.target.Feature;

/** Wherever a wave starts or goes, it finds instructions of its kernel. {@link EntryRules} has the rules that need no graph. */
record KernelEndRules(KernelFlow flow, CodeFindings findings) {
    private static final DescriptorField PRELOAD = DescriptorField.USER_SGPR_KERNARG_PRELOAD_LENGTH;

    void check(Reporter reporter) {
        FlowGraph graph = flow.graph();
        if (graph == null) {
            return;
        }
        Kernel kernel = flow.kernel();
        int last = flow.first(Landmark.OPEN_END);
        if (last != DecodedCode.NONE) {
            DecodedCode code = graph.code();
            boolean padding = code.operation(last) == Operation.END;
            reporter.report(findings.at(
                    Check.KERNEL_END,
                    code,
                    last,
                    Text.of(kernel.describe() + (padding ? " runs into " : " runs off the end of its code after ")
                            + code.mnemonic(last) + "; end that path with s_endpgm")));
        }
        if (kernel.descriptor().isSet(PRELOAD)
                && kernel.descriptor().processor().has(Feature.PRELOAD_PROLOGUE)
                && flow.entries().size() == 1) {
            reporter.report(DescriptorFindings.at(
                    Check.KERNEL_END,
                    kernel,
                    PRELOAD,
                    kernel.describe() + " preloads arguments, so it may be entered 256 bytes in, where none of its"
                            + " instructions starts; begin it with a prologue of that size, as .gfxas_preload writes"));
        }
    }
}
