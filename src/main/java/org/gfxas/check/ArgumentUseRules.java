package org.gfxas.check;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.Text;
import org.gfxas.flow.KernelFlow;
import org.gfxas.flow.code.CodeImage;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.pass.AddressPairs;
import org.gfxas.flow.pass.KernargLoads;
import org.gfxas.isa.RegisterFile;
import org.gfxas.isa.RegisterRange;
import org.gfxas.isa.decode.Access;
import org.gfxas.kernel.Origins;
import org.gfxas.metadata.Argument;
import org.gfxas.metadata.ArgumentIndex;
import org.gfxas.metadata.KernelMetadata;
import org.gfxas.metadata.ValueKind;
import org.gfxas.text.Printable;
import org.jspecify.annotations.Nullable;

/** A kernel takes its arguments for what they are: no offset stands for a value, and no address is made of two. */
record ArgumentUseRules(KernelFlow flow, CodeFindings findings) {
    /** Two loaded words that no one argument holds. Either may lie where there is none. */
    private record Straddle(
            int load,
            int register,
            long offset,
            @Nullable Argument low,
            @Nullable Argument high) {
        boolean isOfNumbers() {
            return low != null && high != null && !isPointer(low) && !isPointer(high);
        }
    }

    void check(Reporter reporter) {
        FlowGraph graph = flow.graph();
        KernelMetadata entry = flow.kernel().metadata();
        if (graph != null && entry != null && reporter.wants(Check.KERNARG_LOAD)) {
            checkOffsets(graph.code(), reporter);
            checkAddresses(graph, new ArgumentIndex(entry.arguments()), reporter);
        }
    }

    private void checkOffsets(DecodedCode code, Reporter reporter) {
        List<Origins.OffsetOperand> operands =
                findings.origins().offsetOperands(flow.kernel().name());
        BitSet instructions = new BitSet();
        for (Origins.OffsetOperand operand : operands) {
            if (instructionOf(operand, code) != DecodedCode.NONE) {
                instructions.set(instructionOf(operand, code));
            }
        }
        BitSet misused = instructions.isEmpty() ? instructions : flow.misusedOffsets(instructions);
        for (Origins.OffsetOperand operand : operands) {
            int instruction = instructionOf(operand, code);
            if (instruction != DecodedCode.NONE && misused.get(instruction)) {
                String text = Printable.quote(operand.symbol())
                        + " is taken for a value, but it is the argument's offset in the kernarg segment; load the argument from "
                        + flow.kernel().name() + ".kernarg_ptr at that offset";
                reporter.report(findings.at(Check.KERNARG_LOAD, code, instruction, Text.of(text)));
            }
        }
    }

    private static int instructionOf(Origins.OffsetOperand operand, DecodedCode code) {
        int word = code.image().wordIn(operand.section(), operand.offset());
        return word == CodeImage.NOWHERE ? DecodedCode.NONE : code.at(word);
    }

    /**
     * A signature gives real types. A list that passes a pointer as two numbers may only cut up a buffer that the host
     * packs in its own way, and then its bounds mean nothing.
     */
    private void checkAddresses(FlowGraph graph, ArgumentIndex listed, Reporter reporter) {
        List<Straddle> straddles = straddlingAddresses(graph, listed);
        for (Straddle pair : straddles) {
            if (pair.isOfNumbers() && !hasSignature()) {
                return;
            }
        }
        BitSet reported = new BitSet();
        for (Straddle pair : straddles) {
            if (!reported.get(pair.load)) {
                reported.set(pair.load);
                reporter.report(finding(pair, graph.code()));
            }
        }
    }

    private List<Straddle> straddlingAddresses(FlowGraph graph, ArgumentIndex listed) {
        DecodedCode code = graph.code();
        AddressPairs addresses = new AddressPairs(graph);
        List<Straddle> straddles = new ArrayList<>();
        boolean mayBeTold = hasSignature();
        for (KernargLoads.Load load : flow.kernargLoads()) {
            int instruction = CodeFindings.instructionAt(code, load.location());
            for (int at = 0; load.offset().isPresent() && at + Long.BYTES <= load.size(); at += Long.BYTES) {
                long offset = load.offset().getAsLong() + at;
                Argument low = argumentAt(listed, offset);
                Argument high = argumentAt(listed, offset + Integer.BYTES);
                if ((low == null ? -1 : low.index()) != (high == null ? -1 : high.index())) {
                    int register = Access.first(code.operand(instruction, 0)) + at / Integer.BYTES;
                    Straddle pair = new Straddle(instruction, register, offset, low, high);
                    straddles.add(pair);
                    mayBeTold |= !pair.isOfNumbers();
                }
            }
        }
        List<Straddle> used = new ArrayList<>();
        for (Straddle pair : mayBeTold ? straddles : List.<Straddle>of()) {
            if (addresses.isAddress(pair.load, pair.register, pair.register + 1)) {
                used.add(pair);
            }
        }
        return used;
    }

    private boolean hasSignature() {
        return findings.origins().hasSignature(flow.kernel().name());
    }

    private Message finding(Straddle pair, DecodedCode code) {
        Text text = Text.of(
                flow.kernel().describe() + " uses ",
                Text.register(
                        RegisterRange.of(RegisterFile.SGPR, pair.register, 2).spell()),
                " as an address, but loads it from kernarg offset " + pair.offset + ", across " + describe(pair.low)
                        + " and " + describe(pair.high) + "; correct the offset");
        Message message = findings.at(Check.KERNARG_LOAD, code, pair.load, text);
        for (Argument argument : new Argument[] {pair.low, pair.high}) {
            if (argument != null) {
                message = DescriptorFindings.pointingAt(
                        message,
                        argument.position(),
                        argument.describe() + " has " + argument.size() + " bytes at offset " + argument.offset());
            }
        }
        return message;
    }

    private static String describe(@Nullable Argument argument) {
        return argument == null ? "bytes of no argument" : argument.describe();
    }

    private static @Nullable Argument argumentAt(ArgumentIndex listed, long offset) {
        List<Argument> found = listed.within(offset, Integer.BYTES, 1);
        return found.isEmpty() ? null : found.get(0);
    }

    private static boolean isPointer(Argument argument) {
        return argument.kind() != null && argument.kind() != ValueKind.BY_VALUE && argument.size() == Long.BYTES;
    }
}
