package org.gfxas.check;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.gfxas.descriptor.DescriptorField;
import org.gfxas.descriptor.EntryLocation;
import org.gfxas.descriptor.EntryRegisters;
import org.gfxas.descriptor.EntryValue;
import org.gfxas.descriptor.KernelDescriptor;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.Text;
import org.gfxas.flow.KernelFlow;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.pass.BlindLoads;
import org.gfxas.flow.pass.UnsetReads;
import org.gfxas.flow.pass.UnsetReads.UnsetRead;
import org.gfxas.isa.RegisterFile;
import org.gfxas.isa.decode.Access;
import org.gfxas.isa.decode.RegisterNames;
import org.gfxas.kernel.Kernel;
import org.gfxas.target.CodeObjectVersion;
import org.jspecify.annotations.Nullable;

/** A kernel reads only registers that its code has written, or that its descriptor sets up. */
record UnsetRegisterRules(KernelFlow flow, CodeFindings findings, CodeObjectVersion version) {
    private static final List<EntryValue> GROUP_IDS =
            List.of(EntryValue.WORKGROUP_ID_X, EntryValue.WORKGROUP_ID_Y, EntryValue.WORKGROUP_ID_Z);
    private static final List<EntryValue> ITEM_IDS =
            List.of(EntryValue.WORKITEM_ID_X, EntryValue.WORKITEM_ID_Y, EntryValue.WORKITEM_ID_Z);

    private static final List<EntryValue> SCRATCH_BASES =
            List.of(EntryValue.PRIVATE_SEGMENT_BUFFER, EntryValue.FLAT_SCRATCH_INIT);

    /** The accumulators that one loop leaves uncleared are one mistake. */
    private static final int MOST_FOR_A_KERNEL = 8;

    void check(Reporter reporter) {
        if (!reporter.wants(Check.UNSET_REGISTER)) {
            return;
        }
        UnsetReads.Result result = flow.unsetReads();
        if (!result.complete()) {
            reporter.report(WorkBound.UNSET_REGISTER.metIn(Objects.requireNonNull(flow.graph()), findings));
        }
        List<UnsetRead> reads = result.reads();
        if (reads.isEmpty()) {
            return;
        }
        Set<Integer> blindBases = new HashSet<>();
        for (BlindLoads.BlindLoad load : flow.blindLoads()) {
            blindBases.addAll(List.of(load.base(), load.base() + 1));
        }
        DecodedCode code = Objects.requireNonNull(flow.graph()).code();
        int told = 0;
        for (UnsetRead read : reads) {
            // The check kernarg-pointer has told of those.
            if (!blindBases.contains(read.register())
                    && !preparesUnusedScratch(read, code)
                    && told++ < MOST_FOR_A_KERNEL) {
                reporter.report(finding(read, code));
            }
        }
    }

    /** clang adds the wave's offset to the base of scratch before it knows that no function needs any, and then does not enable it. */
    private boolean preparesUnusedScratch(UnsetRead read, DecodedCode code) {
        KernelDescriptor descriptor = flow.kernel().descriptor();
        EntryRegisters entry = descriptor.entryRegisters();
        if (descriptor.isSet(DescriptorField.PRIVATE_SEGMENT_FIXED_SIZE) || read.register() != entry.sgprs()) {
            return false;
        }
        for (EntryValue value : SCRATCH_BASES) {
            EntryLocation base = entry.find(value);
            for (int i = 0; base != null && i < code.operandCount(read.instruction()); i++) {
                int access = code.operand(read.instruction(), i);
                if (Access.reads(access) && Access.first(access) == base.first()) {
                    return true;
                }
            }
        }
        return false;
    }

    private Message finding(UnsetRead read, DecodedCode code) {
        Kernel kernel = flow.kernel();
        String name = RegisterNames.of(read.register(), code.set());
        EntryLocation preloaded = kernel.descriptor().entryRegisters().find(EntryValue.PRELOADED_ARGUMENTS);
        if (preloaded != null
                && read.register() >= preloaded.first()
                && read.register() < preloaded.first() + preloaded.count()) {
            return findings.at(
                    Check.UNSET_REGISTER,
                    code,
                    read.instruction(),
                    Text.of(
                            code.mnemonic(read.instruction()) + " reads ",
                            Text.register(name),
                            ", which only newer firmware preloads; older firmware enters " + kernel.describe()
                                    + " at its start, so load it there, as .gfxas_preload does"));
        }
        EntryLocation meant = version == CodeObjectVersion.V2 || read.width() > 1 ? null : meantValue(read.register());
        Message message = findings.at(
                Check.UNSET_REGISTER,
                code,
                read.instruction(),
                Text.of(
                        code.mnemonic(read.instruction()) + " reads ",
                        Text.register(name),
                        ", which neither the code nor the descriptor of " + kernel.describe() + " has set; "
                                + (meant == null ? "write it first" : advice(meant, name))));
        return meant == null || meant.enabled()
                ? message
                : DescriptorFindings.pointingAt(
                        message,
                        kernel.source().position(meant.value().field()),
                        "the descriptor does not enable " + meant.value().id());
    }

    /** The id that lies in a register where all three are enabled, on a processor that gives each a register of its own. */
    private @Nullable EntryLocation meantValue(int register) {
        EntryRegisters entry = flow.kernel().descriptor().entryRegisters();
        boolean vector = register >= Access.FIRST_VGPR;
        long axis = register - (vector ? Access.FIRST_VGPR : entry.enabledUserSgprs());
        axis = !vector && register >= entry.userSgprs() ? register - entry.userSgprs() : axis;
        List<EntryValue> ids = vector ? ITEM_IDS : GROUP_IDS;
        return axis >= 0 && axis < ids.size() ? entry.place(ids.get((int) axis)) : null;
    }

    private String advice(EntryLocation meant, String name) {
        EntryValue value = meant.value();
        DescriptorField field = value.field();
        String setting = field.directive() + " " + value.enabledFrom();
        boolean ownSeat = meant.file() == RegisterFile.TTMP || !meant.fillsItsRegisters();
        if (ownSeat) {
            return flow.kernel().descriptor().processor() + " keeps " + value.id() + " in " + meant.describe()
                    + (meant.enabled() ? "" : ", once " + setting + " is set");
        } else if (meant.enabled()) {
            return value.id() + " is in " + meant.operand();
        }
        // Where user SGPRs are padded, one more id takes from the padding.
        EntryRegisters entry = flow.kernel().descriptor().entryRegisters();
        boolean mayMove = meant.file() == RegisterFile.SGPR && entry.userSgprs() > entry.enabledUserSgprs();
        return "for " + value.id() + (mayMove || meant.operand().equals(name) ? "" : " in " + meant.operand())
                + ", set " + setting;
    }
}
