package org.gfxas.check;

import java.util.Locale;
import java.util.Map;
import org.gfxas.descriptor.DescriptorField;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.Text;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.lane.Transfers;
import org.gfxas.flow.lds.Gap;
import org.gfxas.flow.lds.LdsAnalysis;
import org.gfxas.flow.lds.LdsBounds;
import org.gfxas.flow.timing.TimingQuery;
import org.gfxas.kernel.Kernel;

/** A kernel stays inside its LDS. These rules also tell which accesses the search for races has left out. */
record LdsRules(Kernel kernel, FlowGraph graph, LdsAnalysis analysis, CodeFindings findings) {
    private static final DescriptorField SIZE = DescriptorField.GROUP_SEGMENT_FIXED_SIZE;

    void check(Reporter reporter) {
        LdsAnalysis.Overrun overrun = analysis.overrun();
        if (overrun != null) {
            reporter.report(describe(overrun));
        }
        if (reporter.wants(Check.UNCHECKED)) {
            for (Map.Entry<Integer, Gap> gap : analysis.gaps().entrySet()) {
                reporter.report(unchecked(graph.code(), gap.getKey(), gap.getValue(), findings));
            }
        }
    }

    /** A function is followed only from the kernels that call it. */
    static void checkFunction(TimingQuery query, CodeFindings findings, Reporter reporter) {
        Transfers transfers = reporter.wants(Check.UNCHECKED) ? new Transfers(query) : null;
        for (int instruction = 0;
                transfers != null && instruction < query.code().count();
                instruction++) {
            if (transfers.useOf(instruction) != null) {
                reporter.report(unchecked(query.code(), instruction, Gap.ADDRESS, findings));
            }
        }
    }

    private static Message unchecked(DecodedCode code, int instruction, Gap gap, CodeFindings findings) {
        String reason =
                switch (gap) {
                    case ADDRESS -> "its address is not known";
                    case LANES -> "it is not known which lanes are on";
                    case PATH -> "it is not known which waves come here, or where they go on";
                    case ORDER -> "the waves use named barriers, or poll flags";
                    case GROUP_SIZE -> "the size of the work-group is a guess; give --workgroup-size";
                };
        Text text = Text.of(code.mnemonic(instruction), " may have races that no check sees, since ", reason);
        return findings.at(Check.UNCHECKED, code, instruction, text)
                .withRule("lds-" + gap.name().toLowerCase(Locale.ROOT).replace('_', '-'));
    }

    private Message describe(LdsAnalysis.Overrun overrun) {
        DecodedCode code = graph.code();
        LdsBounds bounds = analysis.bounds();
        String needed = overrun.end() > 0 ? " needs " + overrun.end() + " bytes of LDS" : " uses LDS";
        String cure = overrun.end() > bounds.mostOfProcessor()
                ? ", and no work-group can have more than " + bounds.mostOfProcessor()
                : "; " + (bounds.isEmpty() ? "set " : "raise ") + SIZE.directive()
                        + ", or say that the launch adds LDS with .gfxas_dynamic_lds or --lds";
        String has = ", but " + kernel.describe() + " has " + (bounds.isEmpty() ? "none" : bounds.declared());
        Text text = Text.of(code.mnemonic(overrun.instruction()), needed, has, cure);
        Message message = findings.at(Check.LDS_BOUNDS, code, overrun.instruction(), text);
        return bounds.isEmpty()
                ? message
                : DescriptorFindings.pointingAt(message, kernel.source().position(SIZE), "the size is set here");
    }
}
