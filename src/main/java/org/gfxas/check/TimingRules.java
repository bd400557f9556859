package org.gfxas.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.flow.CodeFlow;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.hazard.Hazards;
import org.gfxas.flow.timing.Inquiry;
import org.gfxas.flow.timing.Routine;
import org.gfxas.flow.timing.Shortfall;
import org.gfxas.flow.wait.MissingWaits;
import org.gfxas.parallel.HelperTask;

/** The checks of waits and hazards. The analyses say what is wrong, and this says where. */
final class TimingRules {
    private static final int INSTRUCTIONS_WORTH_A_THREAD = 500;

    private final CodeFindings findings;
    private final Reporter reporter;
    private final Inquiry inquiry;
    private final HelperTask<List<Shortfall>> hazards;
    private final DecodedCode code;

    private record HazardSearch(Inquiry inquiry, boolean wanted) implements Callable<List<Shortfall>> {
        @Override
        public List<Shortfall> call() {
            return wanted ? Hazards.find(inquiry) : List.of();
        }
    }

    private TimingRules(
            CodeFindings findings, CodeFlow flow, SpoiltCode spoilt, boolean mayUseHelper, Reporter reporter) {
        this.findings = findings;
        this.reporter = reporter;
        code = flow.graph().code();
        List<Routine> sound = new ArrayList<>();
        for (Routine routine : flow.routines()) {
            if (!spoilt.isReachedBy(flow.graph(), routine)) {
                sound.add(routine);
            }
        }
        boolean strict = reporter.wants(Check.HAZARD_STRICT);
        inquiry = flow.inquiry(sound, strict ? Inquiry.Standard.STRICT : Inquiry.Standard.AGREED);
        boolean wanted = reporter.wants(Check.HAZARD) || strict;
        hazards = new HelperTask<>(
                new HazardSearch(inquiry, wanted),
                wanted && mayUseHelper && code.count() >= INSTRUCTIONS_WORTH_A_THREAD);
    }

    /** Starts to look for hazards, beside the other rules if a helper thread may do so. */
    static TimingRules start(
            CodeFindings findings, CodeFlow flow, SpoiltCode spoilt, boolean mayUseHelper, Reporter reporter) {
        return new TimingRules(findings, flow, spoilt, mayUseHelper, reporter);
    }

    DecodedCode code() {
        return code;
    }

    void check(LineRemedies remedies) {
        List<Shortfall> found = new ArrayList<>();
        if (reporter.wants(Check.MISSING_WAIT)) {
            found.addAll(MissingWaits.find(inquiry));
        }
        found.addAll(hazards.result());
        Map<Long, Shortfall> inOrder = new TreeMap<>();
        for (Shortfall shortfall : found) {
            inOrder.put((long) code.word(shortfall.instruction()) << Integer.SIZE | inOrder.size(), shortfall);
        }
        for (Shortfall shortfall : inOrder.values()) {
            remedies.add(toMessage(shortfall), code, shortfall.instruction(), shortfall.remedy());
        }
    }

    private Message toMessage(Shortfall shortfall) {
        Message message = findings.at(shortfall.check(), code, shortfall.instruction(), shortfall.problem())
                .withRule(shortfall.rule());
        return shortfall.origin() == DecodedCode.NONE
                ? message
                : message.withNote(findings.note(code, shortfall.origin(), shortfall.beginning()));
    }
}
