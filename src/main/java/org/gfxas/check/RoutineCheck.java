package org.gfxas.check;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.gfxas.collect.IntList;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.flow.CodeFlow;
import org.gfxas.flow.FileFlow;
import org.gfxas.flow.KeptFlows;
import org.gfxas.flow.KernelFlow;
import org.gfxas.flow.Routine;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.lds.LdsAnalysis;
import org.gfxas.flow.timing.TimingQuery;
import org.gfxas.kernel.CodeObject;
import org.gfxas.kernel.Kernel;
import org.gfxas.kernel.Launch;
import org.gfxas.parallel.SharedJobs;
import org.jspecify.annotations.Nullable;

/** Follows one kernel or function, and runs the rules on its code. It keeps their findings, and lets go of the graph. */
final class RoutineCheck implements Runnable, Reporter {
    /**
     * What the jobs of a file share.
     *
     * @param stalls null unless they are wanted
     * @param kept null unless a report follows
     * @param reporter is only asked what it wants
     * @param threadsOfEach how many may work on one job
     */
    record Setting(
            CodeObject object,
            Launch launch,
            FileFlow file,
            CodeFindings findings,
            @Nullable StallRules stalls,
            @Nullable KeptFlows kept,
            Reporter reporter,
            int threadsOfEach) {}

    private final @Nullable Kernel kernel;

    /** Null for a kernel whose code is not in the file. */
    private final @Nullable Routine routine;

    private final Setting setting;
    private final List<Message> messages = new ArrayList<>();
    private final IntList functionsReached = new IntList();
    private List<LineRemedies.Finding> timingFindings = List.of();

    /** Only while the rules run, since it holds the graph. */
    private @Nullable LdsAnalysis lds;

    private boolean leavesFile;
    private boolean needsLargerShare;

    /** How many jobs share the allowance in a second run; 0 in the first. */
    private int shares;

    private RoutineCheck(@Nullable Kernel kernel, @Nullable Routine routine, Setting setting) {
        this.kernel = kernel;
        this.routine = routine;
        this.setting = setting;
    }

    static RoutineCheck ofKernel(Kernel kernel, Setting setting) {
        return new RoutineCheck(kernel, setting.file.routineOf(kernel), setting);
    }

    static RoutineCheck ofFunction(Routine function, Setting setting) {
        return new RoutineCheck(null, function, setting);
    }

    /** Those that reach too much code for an equal share of the file's allowance run again, and share it among themselves. */
    static void runAll(List<RoutineCheck> jobs, int workers) {
        SharedJobs.run(jobs, workers);
        List<RoutineCheck> again = new ArrayList<>();
        for (RoutineCheck job : jobs) {
            if (job.needsLargerShare) {
                again.add(job);
            }
        }
        for (RoutineCheck job : again) {
            job.shares = again.size();
        }
        SharedJobs.run(again, workers);
    }

    @Override
    public void run() {
        stopIfCancelled();
        CodeFlow whole = routine == null
                ? null
                : shares == 0 ? setting.file.follow(routine) : setting.file.follow(routine, shares);
        needsLargerShare = shares == 0 && whole != null && whole.isConfined();
        if (needsLargerShare) {
            return;
        }
        if (whole != null) {
            noteFunctions(whole);
        }
        if (kernel != null && kernel.damaged()) {
            return;
        }
        CodeFlow flow = whole == null || DamagedCode.isReached(whole.graph(), setting.object.origins()) ? null : whole;
        if (flow != null) {
            check(flow);
        } else if (kernel != null) {
            checkKernel(new KernelFlow(kernel, null));
            SegmentRules.checkLdsAgreement(kernel, null, this);
        }
    }

    private void check(CodeFlow flow) {
        CodeFindings findings = setting.findings;
        TimingRules timing = new TimingRules(flow, findings, this);
        analyse(flow, timing);
        if (kernel == null) {
            LdsRules.checkFunction(timing.query(), findings, this);
        } else {
            if (lds != null) {
                new LdsRules(kernel, flow.graph(), lds, findings).check(this);
                new BankConflictRules(flow.graph().code(), lds, findings).check(this);
            }
            SegmentRules.checkLdsAgreement(kernel, leavesFile ? null : lds, this);
        }
        new IgnoredBitsRules(flow.graph(), findings).check(this);
        BarrierRules.check(flow, kernel, setting.launch, findings, this);
        new LostFlagRules(flow, findings).check(this);
        new DeadValueRules(flow, setting.object, findings).check(this);
        new CoverageRules(flow, findings).check(this);
        timingFindings = timing.finish(lds);
        if (setting.stalls != null) {
            setting.stalls.add(flow, lds, this);
        }
        // With a larger share, it may have come further than a report would.
        if (setting.kept != null && kernel != null && shares == 0) {
            setting.kept.offer(kernel, flow);
        }
        lds = null;
    }

    /**
     * Runs the costly analyses side by side, the longest first. Only {@link #checkKernel} reports, so the order of messages does not
     * depend on the threads. What the flow makes on demand is for one thread at a time: its {@link CodeFlow#pathTests} are left to
     * the search for waits.
     */
    private void analyse(CodeFlow flow, TimingRules timing) {
        Kernel own = kernel;
        List<Runnable> analyses = own == null
                ? List.of(timing::findHazards, timing::findWaits)
                : List.of(
                        () -> lds = analyseLds(own, timing.query()),
                        timing::findHazards,
                        timing::findWaits,
                        () -> checkKernel(new KernelFlow(own, flow)));
        SharedJobs.run(analyses, setting.threadsOfEach);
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
    public void stopIfCancelled() {
        setting.reporter.stopIfCancelled();
    }

    /** Each costly analysis asks this before it starts, so cancelled work ends here. */
    @Override
    public boolean wants(Check check) {
        stopIfCancelled();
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
        new ArgumentUseRules(flow, findings).check(this);
        new KernargPointerRules(flow, findings, object.version()).check(this);
        new RegisterRules(flow, findings, object.target(), object.version()).check(this);
        new UnsetRegisterRules(flow, findings, object.version()).check(this);
        new ReusedRegisterRules(flow, findings).check(this);
        new KernelEndRules(flow, findings).check(this);
        new ScratchRules(flow, findings).check(this);
        leavesFile = !flow.isKnownWhole();
    }

    /** Null if no check wants it, or the kernel never goes to LDS. */
    private @Nullable LdsAnalysis analyseLds(Kernel of, TimingQuery query) {
        boolean isWanted = wants(Check.LDS_RACE)
                || wants(Check.LDS_BOUNDS)
                || wants(Check.SEGMENT_SIZE)
                || wants(Check.BANK_CONFLICT)
                || setting.stalls != null;
        return isWanted ? LdsAnalysis.of(query, setting.object, of, setting.launch) : null;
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
