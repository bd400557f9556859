package org.gfxas.check;

import java.util.BitSet;
import org.gfxas.descriptor.DescriptorField;
import org.gfxas.descriptor.EntryLocation;
import org.gfxas.descriptor.EntryValue;
import org.gfxas.descriptor.HeaderField;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.Text;
import org.gfxas.flow.KernelFlow;
import org.gfxas.flow.pass.BlindLoads;
import org.gfxas.kernel.Kernel;
import org.gfxas.target.CodeObjectVersion;

/** A scalar load's base was written by the code or set up by the descriptor. */
record KernargPointerRules(KernelFlow flow, CodeFindings findings, CodeObjectVersion version) {
    private static final DescriptorField POINTER = EntryValue.KERNARG_SEGMENT_PTR.field();

    void check(Reporter reporter) {
        BitSet reported = new BitSet();
        for (BlindLoads.BlindLoad load : flow.blindLoads()) {
            if (!reported.get(load.base())) {
                reported.set(load.base());
                reporter.report(finding(flow.kernel(), load));
            }
        }
    }

    private Message finding(Kernel kernel, BlindLoads.BlindLoad load) {
        EntryLocation pointer = kernel.descriptor().entryRegisters().find(EntryValue.KERNARG_SEGMENT_PTR);
        String enable = version == CodeObjectVersion.V2
                ? HeaderField.ENABLE_SGPR_KERNARG_SEGMENT_PTR.key() + " = 1"
                : POINTER.directive() + " 1";
        String cure = pointer != null
                ? "the kernarg pointer is in " + pointer.operand()
                : "for the kernarg pointer, set " + enable;
        Message message = findings.at(
                Check.KERNARG_POINTER,
                flow,
                load.location(),
                Text.of(
                        kernel.describe() + " loads through ",
                        Text.register(pair(load.base())),
                        ", where neither its code nor its descriptor has put an address; " + cure));
        String note = pointer != null
                ? "the pointer follows the user SGPRs that are enabled before it"
                : "the descriptor does not enable the kernarg pointer";
        return DescriptorFindings.pointingAt(message, kernel.source().position(POINTER), note);
    }

    private static String pair(int first) {
        return "s[" + first + ":" + (first + 1) + "]";
    }
}
