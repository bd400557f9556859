package org.gfxas.check;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.flow.FileFlow;
import org.gfxas.flow.KeptFlows;
import org.gfxas.flow.Routine;
import org.gfxas.kernel.CodeObject;
import org.gfxas.kernel.Kernel;
import org.gfxas.kernel.Launch;
import org.jspecify.annotations.Nullable;

/** Runs the rules on code. Each kernel is a job of its own, and so is each function that no kernel calls or that is exported. */
final class CodeRules {
    /** A thread takes longer to start than this many words take to check. */
    private static final int WORDS_WORTH_A_THREAD = 700;

    private CodeRules() {}

    /** Returns whether a kernel may run code that is not in the file. */
    static boolean check(
            CodeObject object,
            Launch launch,
            boolean withFunctions,
            int threads,
            @Nullable KeptFlows kept,
            Reporter reporter) {
        FileFlow file = new FileFlow(object);
        CodeFindings findings = new CodeFindings(object);
        List<Routine> functions = withFunctions ? file.functions() : List.of();
        if (object.kernels().isEmpty() && functions.isEmpty()) {
            return false;
        }
        int workers = file.image().size() >= WORDS_WORTH_A_THREAD ? threads : 1;
        int threadsOfEach = Math.max(1, workers / Math.max(object.kernels().size(), 1));
        StallRules stalls = StallRules.of(file.image(), findings, launch, reporter);
        RoutineCheck.Setting setting =
                new RoutineCheck.Setting(object, launch, file, findings, stalls, kept, reporter, threadsOfEach);
        List<RoutineCheck> jobs = new ArrayList<>();
        for (Kernel kernel : object.kernels()) {
            jobs.add(RoutineCheck.ofKernel(kernel, setting));
        }
        RoutineCheck.runAll(jobs, workers);

        boolean leavesFile = false;
        BitSet called = new BitSet();
        for (RoutineCheck job : jobs) {
            leavesFile |= job.leavesFile();
            job.markFunctions(called);
        }
        for (Routine function : functions) {
            if (!called.get(function.word()) || file.image().startsExportedFunction(function.word())) {
                jobs.add(RoutineCheck.ofFunction(function, setting));
            }
        }
        RoutineCheck.runAll(jobs.subList(object.kernels().size(), jobs.size()), workers);
        report(jobs, reporter);
        if (stalls != null) {
            stalls.report(reporter);
        }
        return leavesFile;
    }

    /** The order depends on the file alone: each job's messages in turn, and then the faults of timing by their places. */
    private static void report(List<RoutineCheck> jobs, Reporter reporter) {
        List<LineRemedies.Finding> timing = new ArrayList<>();
        for (RoutineCheck job : jobs) {
            for (Message message : job.messages()) {
                reporter.report(message);
            }
            timing.addAll(job.timingFindings());
        }
        if (!timing.isEmpty()) {
            Collections.sort(timing);
            new LineRemedies(reporter).report(timing);
        }
    }
}
