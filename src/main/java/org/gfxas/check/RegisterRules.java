package org.gfxas.check;

import java.util.Objects;
import java.util.OptionalInt;
import org.gfxas.descriptor.DescriptorField;
import org.gfxas.descriptor.HeaderField;
import org.gfxas.descriptor.KernelDescriptor;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Fix;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.RegisterFocus;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.Severity;
import org.gfxas.diagnostic.Text;
import org.gfxas.elf.Rounding;
import org.gfxas.flow.KernelFlow;
import org.gfxas.flow.KernelFlow.HighestRegister;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Landmark;
import org.gfxas.isa.OperandKind;
import org.gfxas.isa.Property;
import org.gfxas.isa.RegisterFile;
import org.gfxas.isa.decode.Access;
import org.gfxas.kernel.Kernel;
import org.gfxas.target.CodeObjectVersion;
import org.gfxas.target.Feature;
import org.gfxas.target.Processor;
import org.gfxas.target.RegisterBudget;
import org.gfxas.target.Target;

/** The code that a kernel reaches stays within the registers that its descriptor allocates. */
record RegisterRules(KernelFlow flow, CodeFindings findings, Target target, CodeObjectVersion version) {
    private static final int SHARED_VGPR_GRANULE = 8;
    private static final int VCC_SGPRS = 2;

    void check(Reporter reporter) {
        KernelDescriptor descriptor = flow.kernel().descriptor();
        // A header of code object v2 has no place for the offset.
        OptionalInt accumOffset = version == CodeObjectVersion.V2 ? OptionalInt.empty() : descriptor.accumOffset();
        HighestRegister vgpr = flow.highest(RegisterFile.VGPR);
        HighestRegister agpr = flow.highest(RegisterFile.AGPR);
        HighestRegister sgpr = flow.highest(RegisterFile.SGPR);
        long vgprs = descriptor.vgprs() + SHARED_VGPR_GRANULE * descriptor.get(DescriptorField.SHARED_VGPR_COUNT);
        int firstAgpr = accumOffset.orElse(0);
        // One count serves both files, so each message asks for what both need.
        int vgprEnd = vgpr == null ? 0 : vgpr.number() + 1;
        int offset = accumOffset.isPresent() && agpr != null
                ? Math.max(firstAgpr, (int) Rounding.alignTo(vgprEnd, RegisterBudget.ACCUM_OFFSET_GRANULE))
                : firstAgpr;
        int needed = Math.max(vgprEnd, agpr == null ? 0 : offset + agpr.number() + 1);
        if (vgpr != null && vgpr.number() >= vgprs) {
            int granule = descriptor.launchedOn(target).vgprAllocationGranule();
            long owned = vgprs - descriptor.vgprs() + Rounding.alignTo(descriptor.vgprs(), granule);
            Message excess = excess(RegisterFile.VGPR, vgpr, vgprs + " VGPRs", DescriptorField.NEXT_FREE_VGPR, needed);
            reporter.report(withOffset(vgpr.number() < owned ? tolerated(excess, owned) : excess, firstAgpr, offset));
        } else if (vgpr != null && agpr != null && vgpr.number() >= accumOffset.orElse(Integer.MAX_VALUE)) {
            reporter.report(overlap(vgpr, agpr, firstAgpr, offset, needed));
        }
        if (agpr != null && firstAgpr + agpr.number() >= vgprs) {
            String allocated = accumOffset.isPresent()
                    ? vgprs + " vector registers, with the AGPRs starting at " + firstAgpr
                    : vgprs + " AGPRs, as many as VGPRs";
            reporter.report(withOffset(
                    excess(RegisterFile.AGPR, agpr, allocated, DescriptorField.NEXT_FREE_VGPR, needed),
                    firstAgpr,
                    offset));
        }
        if (sgpr != null) {
            checkSgprs(sgpr, descriptor, reporter);
        }
        checkUserSgprs(descriptor, reporter);
    }

    private void checkSgprs(HighestRegister sgpr, KernelDescriptor descriptor, Reporter reporter) {
        DescriptorField field = DescriptorField.NEXT_FREE_SGPR;
        int owned = RegisterBudget.allocatedSgprs(descriptor.processor(), descriptor.sgprs());
        boolean underVcc = !descriptor.processor().has(Feature.FIXED_SGPR_ALLOCATION)
                && sgpr.number() >= owned - VCC_SGPRS
                && sgpr.number() < owned
                && flow.first(Landmark.VCC_USE) != DecodedCode.NONE;
        if (underVcc) {
            String allocated = owned + " SGPRs, and the last two are vcc, which it uses too";
            reporter.report(excess(RegisterFile.SGPR, sgpr, allocated, field, sgpr.number() + 1)
                    .withSeverity(Severity.WARNING));
        } else if (sgpr.number() >= descriptor.sgprs()) {
            Message excess = excess(RegisterFile.SGPR, sgpr, descriptor.sgprs() + " SGPRs", field, sgpr.number() + 1);
            reporter.report(sgpr.number() < owned ? tolerated(excess, owned) : excess);
        }
    }

    private void checkUserSgprs(KernelDescriptor descriptor, Reporter reporter) {
        long count = descriptor.entryRegisters().userSgprs();
        int most = descriptor.processor().maxUserSgprs();
        if (count > most) {
            String text = flow.kernel().describe() + " has " + count + " user SGPRs, but " + descriptor.processor()
                    + " sets up " + most + " at most; enable or preload less";
            reporter.report(
                    DescriptorFindings.at(Check.REGISTER_COUNT, flow.kernel(), DescriptorField.USER_SGPR_COUNT, text)
                            .withSeverity(Severity.WARNING));
        }
    }

    /** The hardware allocates in larger blocks than the descriptor counts. */
    private Message tolerated(Message excess, long owned) {
        return excess.withSeverity(Severity.WARNING)
                .withNote(
                        excess.position(),
                        "it still runs, since " + target.processor() + " rounds that up to " + owned);
    }

    private Message excess(
            RegisterFile file, HighestRegister use, String allocated, DescriptorField field, int needed) {
        String cure = "raise "
                + (version == CodeObjectVersion.V2 ? inHeader(field, needed) : field.directive() + " to " + needed);
        Message message = at(
                Check.REGISTER_COUNT,
                file,
                use,
                Text.of(
                        flow.kernel().describe() + " uses ",
                        Text.register(file.prefix() + use.number()),
                        ", but its descriptor allocates " + allocated + "; " + cure));
        int count = flow.kernel().source().position(field);
        message = version == CodeObjectVersion.V2 ? message : message.withFix(Fix.replaceNumber(count, needed));
        return DescriptorFindings.pointingAt(message, count, "the allocation is this count, rounded up");
    }

    /** A finding at the first operand that covers a register. */
    private Message at(Check check, RegisterFile file, HighestRegister use, Text text) {
        Kernel.SectionOffset place = use.location();
        Message message = findings.at(check, flow, place, text);
        if (findings.origins().instruction(place.sectionIndex(), place.offset()) == Message.NOWHERE) {
            return message;
        }
        DecodedCode code = Objects.requireNonNull(flow.graph()).code();
        int instruction = CodeFindings.instructionAt(code, place);
        int index = -1;
        int count = 0;
        for (int i = 0; i < code.operandCount(instruction); i++) {
            int access = code.operand(instruction, i);
            int first = numberIn(file, access, code);
            if (first >= 0) {
                boolean covers = first <= use.number() && use.number() < first + Access.count(access);
                index = index < 0 && covers ? count : index;
                count++;
            }
        }
        return index < 0
                ? message
                : message.focusedOn(new RegisterFocus(file.prefix().charAt(0), index, count));
    }

    /** The number of an operand's first register; negative unless that is written with the file's prefix. */
    private static int numberIn(RegisterFile file, int access, DecodedCode code) {
        int first = Access.first(access);
        int kind = Access.kind(access);
        if (file == RegisterFile.SGPR) {
            return OperandKind.SGPR.isIn(kind) && first < code.set().get(Property.SGPRS) ? first : -1;
        }
        if (file == RegisterFile.AGPR) {
            return OperandKind.AGPR.isIn(kind) ? first - Access.FIRST_AGPR : -1;
        }
        return (kind & OperandKind.VECTORS) != 0 && Access.isVgprs(access) ? first - Access.FIRST_VGPR : -1;
    }

    /** Where the VGPRs have outgrown the start of the AGPRs, a larger count alone would leave the two overlapping. */
    private Message withOffset(Message message, int accumOffset, int offset) {
        if (offset == accumOffset) {
            return message;
        }
        DescriptorField field = DescriptorField.ACCUM_OFFSET;
        int position = flow.kernel().source().position(field);
        return DescriptorFindings.pointingAt(
                message.withFix(Fix.replaceNumber(position, offset)),
                position,
                "also raise " + field.directive() + " to " + offset + ", so that the AGPRs start after the VGPRs");
    }

    /** A header holds a number of blocks, less one, and its SGPRs include the room for named registers. */
    private String inHeader(DescriptorField field, int needed) {
        KernelDescriptor descriptor = flow.kernel().descriptor();
        Processor processor = descriptor.processor();
        if (field == DescriptorField.NEXT_FREE_SGPR) {
            int total = needed + RegisterBudget.extraSgprs(processor, true, true, true);
            return HeaderField.GRANULATED_WAVEFRONT_SGPR_COUNT.key() + " to "
                    + (total - 1) / RegisterBudget.SGPR_ENCODING_GRANULE;
        }
        int granule = processor.vgprEncodingGranule(descriptor.waveSize() == 32);
        return HeaderField.GRANULATED_WORKITEM_VGPR_COUNT.key() + " to " + (needed - 1) / granule;
    }

    private Message overlap(HighestRegister vgpr, HighestRegister agpr, int accumOffset, int offset, int total) {
        DescriptorField field = DescriptorField.ACCUM_OFFSET;
        String more = total > flow.kernel().descriptor().vgprs()
                ? " and " + DescriptorField.NEXT_FREE_VGPR.directive() + " to " + total
                : "";
        Message message = at(
                Check.ACCUM_OFFSET,
                RegisterFile.VGPR,
                vgpr,
                Text.of(
                        flow.kernel().describe() + " uses ",
                        Text.register("v" + vgpr.number()),
                        ", but its AGPRs start at " + accumOffset + ", so that register is also ",
                        Text.register("a" + (vgpr.number() - accumOffset)),
                        "; raise " + field.directive() + " to " + offset + more));
        message = message.withNote(findings.note(
                flow, agpr.location(), Text.of("it uses AGPRs up to ", Text.register("a" + agpr.number()))));
        return DescriptorFindings.pointingAt(message, flow.kernel().source().position(field), "the offset is set here");
    }
}
