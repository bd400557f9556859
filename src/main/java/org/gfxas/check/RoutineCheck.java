package org.gfxas.check;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.gfxas.collect.IntList;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.flow.CodeFlow;
import org.gfxas.flow.FileFlow;
import org.gfxas.flow.KernelFlow;
import org.gfxas.flow.Routine;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Block;
import org.gfxas.kernel.CodeObject;
import org.gfxas.kernel.Kernel;
import org.jspecify.annotations.Nullable;

/** Follows one kernel or function, and runs the rules on its code. It keeps their findings, and lets go of the graph. */
final class RoutineCheck implements Runnable, Reporter {
    /**
     * What the jobs of a file share.
     *
     * @param reporter is only asked what it wants
     * @param hasIdleWorker whether a job may hand a part of its work to another thread
     */
    record Setting(CodeObject object, FileFlow file, CodeFindings findings, Reporter reporter, boolean hasIdleWorker) {}

    private final @Nullable Kernel kernel;
    private final @Nullable Routine function;
    private final Setting setting;
    private final List<Message> messages = new ArrayList<>();
    private final IntList functionsReached = new IntList();
    private List<LineRemedies.Finding> timingFindings = List.of();
    private boolean leavesFile;

    private RoutineCheck(@Nullable Kernel kernel, @Nullable Routine function, Setting setting) {
        this.kernel = kernel;
        this.function = function;
        this.setting = setting;
    }

    static RoutineCheck ofKernel(Kernel kernel, Setting setting) {
        return new RoutineCheck(kernel, null, setting);
    }

    static RoutineCheck ofFunction(Routine function, Setting setting) {
        return new RoutineCheck(null, function, setting);
    }

    @Override
    public void run() {
        CodeFlow whole =
                kernel != null ? setting.file.follow(kernel) : setting.file.follow(Objects.requireNonNull(function));
        if (whole != null) {
            noteFunctions(whole);
        }
        if (kernel != null && kernel.damaged()) {
            return;
        }
        CodeFlow flow = whole == null || DamagedCode.isReached(whole.graph(), setting.object.origins()) ? null : whole;
        TimingRules timing =
                flow == null ? null : TimingRules.start(flow, setting.findings, setting.hasIdleWorker, this);
        if (kernel != null) {
            checkKernel(new KernelFlow(kernel, flow));
        }
        if (flow != null && timing != null) {
            new IgnoredBitsRules(flow.graph(), setting.findings).check(this);
            new CoverageRules(flow, setting.findings).check(this);
            timingFindings = timing.finish();
        }
    }

    List<Message> messages() {
        return messages;
    }

    List<LineRemedies.Finding> timingFindings() {
        return timingFindings;
    }

    boolean leavesFile() {
        return leavesFile;
    }

    /** Sets the words at which the functions start that it has reached. */
    void markFunctions(BitSet words) {
        for (int i = 0; i < functionsReached.size(); i++) {
            words.set(functionsReached.get(i));
        }
    }

    @Override
    public void report(Message message) {
        messages.add(message);
    }

    @Override
    public boolean wants(Check check) {
        return setting.reporter.wants(check);
    }

    @Override
    public boolean wants(Check check, String rule) {
        return setting.reporter.wants(check, rule);
    }

    private void checkKernel(KernelFlow flow) {
        CodeObject object = setting.object;
        CodeFindings findings = setting.findings;
        new MissingArgumentRules(flow, findings).check(this);
        new KernargLoadRules(flow, findings, object.version()).check(this);
        new KernargPointerRules(flow, findings, object.version()).check(this);
        new RegisterRules(flow, findings, object.target(), object.version()).check(this);
        new UnsetRegisterRules(flow, findings, object.version()).check(this);
        new KernelEndRules(flow, findings).check(this);
        new ScratchRules(flow, findings).check(this);
        leavesFile = !flow.isKnownWhole();
    }

    private void noteFunctions(CodeFlow flow) {
        DecodedCode code = flow.graph().code();
        for (Block block : flow.graph().distinctBlocks()) {
            if (code.image().startsFunction(code.word(block.first()))) {
                functionsReached.add(code.word(block.first()));
            }
        }
    }
}
