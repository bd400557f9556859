package org.gfxas.check;

import org.gfxas.descriptor.DescriptorField;
import org.gfxas.descriptor.KernelDescriptor;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.Text;
import org.gfxas.flow.KernelFlow;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.graph.Landmark;
import org.gfxas.kernel.Kernel;
import org.gfxas.metadata.Keys;
import org.gfxas.target.Feature;

/** A kernel that has scratch instructions has scratch memory, and its address. */
record ScratchRules(KernelFlow flow, CodeFindings findings) {
    void check(Reporter reporter) {
        FlowGraph graph = flow.graph();
        int access = flow.first(Landmark.SCRATCH_ACCESS);
        if (graph == null || access == DecodedCode.NONE) {
            return;
        }
        Kernel kernel = flow.kernel();
        KernelDescriptor descriptor = kernel.descriptor();
        DescriptorField enable = DescriptorField.enablingScratchOn(descriptor.processor());
        DescriptorField size = DescriptorField.PRIVATE_SEGMENT_FIXED_SIZE;
        // Where the metadata alone has a size, segment-size says so.
        boolean listed = kernel.metadata() != null
                && kernel.metadata()
                                .keys()
                                .integer(Keys.PRIVATE_SEGMENT_FIXED_SIZE)
                                .orElse(0)
                        != 0;
        if (!descriptor.isSet(size) && !descriptor.isSet(DescriptorField.USES_DYNAMIC_STACK) && !listed) {
            String also = descriptor.isSet(enable) ? "" : ", and enable it with " + enable.directive() + " 1";
            report(
                    graph,
                    access,
                    size,
                    "has no scratch memory; give its bytes with " + size.directive() + also,
                    reporter);
        } else if (!descriptor.isSet(enable)) {
            report(graph, access, enable, "does not enable scratch; set " + enable.directive() + " 1", reporter);
        } else if (!descriptor.processor().has(Feature.ARCHITECTED_FLAT_SCRATCH)
                && flow.isKnownWhole()
                && flow.first(Landmark.SCRATCH_BASE_WRITE) == DecodedCode.NONE) {
            DescriptorField init = DescriptorField.USER_SGPR_FLAT_SCRATCH_INIT;
            String first = descriptor.isSet(init) ? "" : "set " + init.directive() + " 1, and ";
            report(
                    graph,
                    access,
                    init,
                    "never sets flat_scratch; " + first
                            + "write the sum of flat_scratch_init and the wave's offset to it",
                    reporter);
        }
    }

    private void report(FlowGraph graph, int access, DescriptorField field, String problem, Reporter reporter) {
        Kernel kernel = flow.kernel();
        Message message = findings.at(
                Check.SCRATCH,
                graph.code(),
                access,
                Text.of(kernel.describe() + " uses " + graph.code().mnemonic(access) + ", but " + problem));
        reporter.report(
                DescriptorFindings.pointingAt(message, kernel.source().position(field), "its descriptor is here"));
    }
}
